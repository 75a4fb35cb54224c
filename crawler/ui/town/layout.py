"""A notice as a whole screen but for its hint line: the status, a picture, prose, options and news."""

from crawler.ui.board.log_rows import paragraph_rows
from crawler.ui.ink import BAD, FAINT, GOOD, KEY, PLAIN, RULE, STRONG, Ink
from crawler.ui.rows import Row, blank, centred, fit, para, rule, spread, text
from crawler.ui.town import scenery
from crawler.ui.town.details import clipped, company_strip, company_table, detail_rows
from crawler.ui.town.notice import GAP, Heading, Option
from crawler.ui.town.stroll import Stroll
from crawler.view.view import View
from crawler.words.results import chapter_line, setbacks_line

_BAR = Ink("text", "bar")
_WIDEST, _PASSAGE, _LEAST_BODY, _BODY, _TALL = 118, 70, 9, 24, 36


def town_rows(stroll: Stroll, width: int, height: int) -> list[Row]:
    inner = min(width - 2, _WIDEST)
    lay_out = _passage if stroll.notice.is_passage else _place
    rows = lay_out(stroll, inner, height - 1)
    rows = [()] * ((height - 1 - len(rows)) // 2) + [blank((width - inner) // 2) + row for row in rows]
    return [_status(stroll.view, width), *rows, *[()] * height][:height]


def _status(view: View, width: int) -> Row:
    campaign = view.state.campaign
    assert campaign
    left = text(f" {campaign.name}", Ink("white", "bar", bold=True)) + text(
        f" · {chapter_line(campaign)}", _BAR
    )
    right = text(f"{setbacks_line(campaign, view.rules)} · ", _BAR)
    return spread(left, right + text(f"{campaign.purse} gold ", Ink("yellow", "bar", bold=True)), width, _BAR)


def _picture(stroll: Stroll, width: int) -> list[Row]:
    campaign, option = stroll.view.state.campaign, stroll.option
    if campaign and campaign.visit:
        return scenery.town_rows(
            campaign.visit.town.services, (option and option.sight) or stroll.notice.sight, width
        )
    return scenery.hill_rows(width)


def _news(stroll: Stroll, width: int) -> list[Row]:
    return [row for paragraph in stroll.news for row in paragraph_rows(paragraph, width)]


def _passage(stroll: Stroll, width: int, height: int) -> list[Row]:
    notice, margin = stroll.notice, blank((width - _PASSAGE) // 2)
    news = _news(stroll, _PASSAGE)
    news = [(), *clipped(news, height - 6, "log")] if news else []
    prose = detail_rows(notice.prose, _PASSAGE, height - 4 - len(news))
    rows = [centred(text(notice.heading, KEY), width), (), *(margin + row for row in (*prose, *news))]
    rows += [(), centred(text("▸ ", KEY) + text(notice.options[0].label, STRONG), width)]
    picture = _picture(stroll, width) if notice.picture == "town" else scenery.hill_rows(width)
    return [*picture, (), *rows] if len(rows) + len(picture) < height else rows


def _place(stroll: Stroll, width: int, height: int) -> list[Row]:
    notice, view, is_tall = stroll.notice, stroll.view, height >= _TALL
    head = [_heading(stroll, width), *detail_rows(notice.prose, width, 5)]
    foot = clipped(_news(stroll, width), 3, "log")
    if is_tall:
        head += [()] * (4 - len(head))
        foot = [*company_table(view, width), (), *foot, *[()] * (3 - len(foot))]
    elif notice.picture:
        foot = foot or company_strip(view, width)
    else:
        foot += [()] * ((1 if notice.is_weighed else 2) - len(foot))
    if (is_tall or notice.picture) and len(head) + len(foot) + scenery.HEIGHT + 2 + _LEAST_BODY <= height:
        head = [*_picture(stroll, width), *[()] * is_tall, *head]
    # The figures of a shop need the room; elsewhere a long name may have it.
    left = 38 if width >= 100 else 29 if notice.members or notice.picture else 31
    tall = min(_BODY, height - len(head) - len(foot) - 2)
    right = width - left - 2
    options, about = _weighed(stroll, left - 1, right)
    if not 0 < len(options) <= tall:
        options, about = _options(stroll, left - 1, tall), _about(stroll, right, tall)
    body = [
        fit(one, left) + text("│ ", RULE) + other
        for one, other, _ in zip(options + [()] * tall, about + [()] * tall, range(tall), strict=False)
    ]
    top, bottom = (rule(left) + text(joint, RULE) + rule(right + 1) for joint in "┬┴")
    return [*head, top, *body, bottom, *foot]


def _heading(stroll: Stroll, width: int) -> Row:
    heading, members = text(stroll.notice.heading, KEY), stroll.notice.members
    tabs: Row = ()
    for member in members:
        card, is_chosen = stroll.view.catalog.companion(member.kind), member is stroll.hero
        name = (
            member.name if is_chosen or sum(len(it.name) + 2 for it in members) < width - 20 else card.glyph
        )
        tabs += text(f"[{name}]", Ink(card.colour, bold=True)) if is_chosen else text(f" {name} ", FAINT)
    return spread(heading, tabs, width) if tabs else heading


def _weighed(stroll: Stroll, left: int, right: int) -> tuple[list[Row], list[Row]]:
    """Each option beside all that there is to tell of it."""
    options: list[Row] = []
    about: list[Row] = []
    for option in stroll.notice.options if stroll.notice.is_weighed else ():
        details = [it for it in option.about() if it not in (GAP, Heading(option.label))]
        block = [*detail_rows(details, right), *para(stroll.refusal(option), right, BAD)] or [()]
        options += [_option(stroll, option, left), *[()] * len(block)]
        about += [*block, ()]
    return options[:-1], about[:-1]


def _options(stroll: Stroll, width: int, height: int) -> list[Row]:
    options = stroll.notice.options
    if len(options) <= height:
        return [_option(stroll, it, width) for it in options] or para(stroll.notice.if_empty, width, FAINT)
    first = max(0, min(stroll.index - height // 2, len(options) - height + 1))
    rows = [_option(stroll, it, width) for it in options[first : first + height - 1]]
    hidden = (("↑", first), ("↓", len(options) - first - len(rows)))
    return [
        *rows,
        text("  ".join(f"{way} {count} more" for way, count in hidden if count).rjust(width), FAINT),
    ]


def _option(stroll: Stroll, option: Option, width: int) -> Row:
    here, is_refused = option is stroll.option, bool(stroll.refusal(option))
    row = text("▸" if here else " ", KEY) + text(f"{option.key} ", KEY)
    row += text(option.label, STRONG if here else FAINT if is_refused else PLAIN)
    row += text(" ↑" * option.is_better, GOOD)
    price = text(
        "" if option.price is None else f" {option.price:>4}", FAINT if is_refused else Ink("yellow")
    )
    aside = text(option.aside, FAINT)
    return spread(row, (aside if len(row + aside + price) < width else ()) + price, width)


def _about(stroll: Stroll, width: int, height: int) -> list[Row]:
    if not (option := stroll.option):
        return []
    refusal = para(stroll.refusal(option), width, BAD)
    return [*detail_rows(option.about(), width, height - len(refusal)), *refusal]

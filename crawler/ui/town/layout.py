"""A notice as a whole screen but for its hint line: the status, a picture, prose, options and news."""

from crawler.narration.results import chapter_line, setbacks_line
from crawler.ui.board.render.log_rows import paragraph_rows
from crawler.ui.core.rows import Row, blank, centred, fit, padded, para, rule, spread, text
from crawler.ui.core.style import BAD, FAINT, GOOD, KEY, PLAIN, RULE, STRONG, Ink
from crawler.ui.town import scenery
from crawler.ui.town.controller import TownController
from crawler.ui.town.details import clipped, company_strip, company_table, detail_rows
from crawler.ui.town.notice import GAP, Heading, Option
from crawler.view.view import View

_BAR, _GOLD = Ink("text", "bar"), Ink("yellow")
_WIDEST, _PASSAGE, _LEAST_BODY, _BODY, _TALL = 118, 70, 9, 24, 36


def town_rows(controller: TownController, width: int, height: int) -> list[Row]:
    inner = min(width - 2, _WIDEST)
    lay_out = _passage if controller.notice.is_passage else _place
    rows = lay_out(controller, inner, height - 1)
    rows = [()] * ((height - 1 - len(rows)) // 2) + [blank((width - inner) // 2) + row for row in rows]
    return padded([_status(controller.view, width), *rows], height)


def _status(view: View, width: int) -> Row:
    campaign = view.state.campaign
    assert campaign
    left = text(f" {campaign.name}", Ink("white", "bar", bold=True))
    left += text(f" · {chapter_line(campaign)}", _BAR)
    right = text(f"{setbacks_line(campaign, view.rules)} · ", _BAR)
    return spread(left, right + text(f"{campaign.purse} gold ", Ink("yellow", "bar", bold=True)), width, _BAR)


def _picture(controller: TownController, width: int) -> list[Row]:
    campaign, option = controller.view.state.campaign, controller.option
    if campaign and campaign.visit:
        pointed = (option and option.sight) or controller.notice.sight
        return scenery.town_rows(campaign.visit.town.services, pointed, width)
    return scenery.hill_rows(width)


def _news(controller: TownController, width: int) -> list[Row]:
    return [row for paragraph in controller.news for row in paragraph_rows(paragraph, width)]


def _passage(controller: TownController, width: int, height: int) -> list[Row]:
    notice, margin = controller.notice, blank((width - _PASSAGE) // 2)
    news = _news(controller, _PASSAGE)
    news = [(), *clipped(news, height - 6, "log")] if news else []
    prose = detail_rows(notice.prose, _PASSAGE, height - 4 - len(news))
    rows = [centred(text(notice.heading, KEY), width), (), *(margin + row for row in (*prose, *news))]
    rows += [(), centred(text("▸ ", KEY) + text(notice.options[0].label, STRONG), width)]
    picture = _picture(controller, width) if notice.picture == "town" else scenery.hill_rows(width)
    return [*picture, (), *rows] if len(rows) + len(picture) < height else rows


def _place(controller: TownController, width: int, height: int) -> list[Row]:
    notice, view, is_tall = controller.notice, controller.view, height >= _TALL
    head = [_heading(controller, width), *detail_rows(notice.prose, width, 5)]
    foot = clipped(_news(controller, width), 3, "log")
    if is_tall:
        head += [()] * (4 - len(head))
        foot = [*company_table(view, width), (), *padded(foot, 3)]
    elif notice.picture:
        foot = foot or company_strip(view, width)
    else:
        foot += [()] * ((1 if notice.is_weighed else 2) - len(foot))
    if (is_tall or notice.picture) and len(head) + len(foot) + scenery.HEIGHT + 2 + _LEAST_BODY <= height:
        picture = _picture(controller, width)
        head = [*picture, (), *head] if is_tall else picture + head
    # The figures of a shop need the room; elsewhere a long name may have it.
    left = 38 if width >= 100 else 29 if notice.members or notice.picture else 31
    tall = min(_BODY, height - len(head) - len(foot) - 2)
    right = width - left - 2
    options, about = _weighed(controller, left - 1, right) if notice.is_weighed else ([], [])
    if not 0 < len(options) <= tall:
        options, about = _options(controller, left - 1, tall), _about(controller, right, tall)
    sides = zip(padded(options, tall), padded(about, tall), strict=True)
    body = [fit(one, left) + text("│ ", RULE) + other for one, other in sides]
    top, bottom = (rule(left) + text(joint, RULE) + rule(right + 1) for joint in "┬┴")
    return [*head, top, *body, bottom, *foot]


def _heading(controller: TownController, width: int) -> Row:
    heading, members = text(controller.notice.heading, KEY), controller.notice.members
    names_fit = sum(len(it.name) + 2 for it in members) < width - 20
    tabs: Row = ()
    for member in members:
        card, is_chosen = controller.view.catalog.companion(member.kind), member is controller.hero
        name = member.name if is_chosen or names_fit else card.glyph
        tabs += text(f"[{name}]", Ink(card.colour, bold=True)) if is_chosen else text(f" {name} ", FAINT)
    return spread(heading, tabs, width) if tabs else heading


def _weighed(controller: TownController, left: int, right: int) -> tuple[list[Row], list[Row]]:
    """Each option beside all that there is to tell of it."""
    options: list[Row] = []
    about: list[Row] = []
    for option in controller.notice.options:
        details = [it for it in option.about() if it not in (GAP, Heading(option.label))]
        block = [*detail_rows(details, right), *para(controller.refusal(option), right, BAD)] or [()]
        options += [_option(controller, option, left), *[()] * len(block)]
        about += [*block, ()]
    return options[:-1], about[:-1]


def _options(controller: TownController, width: int, height: int) -> list[Row]:
    options = controller.notice.options
    if not options:
        return para(controller.notice.if_empty, width, FAINT)
    if len(options) <= height:
        return [_option(controller, it, width) for it in options]
    first = max(0, min(controller.index - height // 2, len(options) - height + 1))
    rows = [_option(controller, it, width) for it in options[first : first + height - 1]]
    hidden = (("↑", first), ("↓", len(options) - first - len(rows)))
    more = "  ".join(f"{way} {count} more" for way, count in hidden if count)
    return [*rows, text(more.rjust(width), FAINT)]


def _option(controller: TownController, option: Option, width: int) -> Row:
    here, is_refused = option is controller.option, bool(controller.refusal(option))
    row = text("▸" if here else " ", KEY) + text(f"{option.key} ", KEY)
    row += text(option.label, STRONG if here else FAINT if is_refused else PLAIN)
    if option.is_better:
        row += text(" ↑", GOOD)
    price = () if option.price is None else text(f" {option.price:>4}", FAINT if is_refused else _GOLD)
    aside = text(option.aside, FAINT)
    return spread(row, (aside if len(row + aside + price) < width else ()) + price, width)


def _about(controller: TownController, width: int, height: int) -> list[Row]:
    if not (option := controller.option):
        return []
    refusal = para(controller.refusal(option), width, BAD)
    return [*detail_rows(option.about(), width, height - len(refusal)), *refusal]

"""A notice as a whole screen but for its hint line: the status, a picture, prose, options and news."""

from crawler.narration.results import chapter_line, setbacks_line
from crawler.ui.board.render.log_rows import paragraph_rows
from crawler.ui.core.art.picture import shows_pictures
from crawler.ui.core.chrome import in_the_middle, lit_if, more_row
from crawler.ui.core.mouse import Entry, Tab, clickable
from crawler.ui.core.rows import Row, blank, centred, fit, padded, para, rule, spread, text
from crawler.ui.core.style import BAD, FAINT, GOOD, KEY, PLAIN, RULE, STRONG, Ink, Look
from crawler.ui.town import scenery
from crawler.ui.town.controller import TownController
from crawler.ui.town.details import clipped, company_cards, company_strip, detail_rows
from crawler.ui.town.notice import GAP, Heading
from crawler.view.view import View

_BAR, _GOLD = Ink("text", "bar"), Ink("yellow")
_WIDEST, _PASSAGE, _PICTURE = 140, 70, 22
_LEAST_BODY, _FULL_BODY = 9, 15
"""Rows for the options and what is told of them: in the square, and where there are figures to compare."""
_ROOMY, _TALL = 30, 44
"""Rows from which every place has a picture, and from which the company has cards."""


def town_rows(controller: TownController, look: Look, width: int, height: int) -> list[Row]:
    inner = min(width - 2, _WIDEST)
    lay_out = _passage if controller.notice.is_passage else _place
    tall, rows = lay_out(controller, inner, height - 1, _PICTURE if shows_pictures(look) else scenery.HEIGHT)
    picture = _picture(controller, look, width, tall) if tall >= scenery.HEIGHT else []
    rows = [blank((width - inner) // 2) + row for row in rows]
    return [_status(controller.view, width), *picture, *in_the_middle(rows, height - 1 - len(picture))]


def _status(view: View, width: int) -> Row:
    campaign = view.state.campaign
    assert campaign
    left = text(f" {campaign.name}", Ink("white", "bar", bold=True))
    left += text(f" · {chapter_line(campaign)}", _BAR)
    right = text(f"{setbacks_line(campaign, view.rules)} · ", _BAR)
    return spread(left, right + text(f"{campaign.purse} gold ", Ink("yellow", "bar", bold=True)), width, _BAR)


def _picture(controller: TownController, look: Look, width: int, height: int) -> list[Row]:
    view, notice, option = controller.view, controller.notice, controller.option
    if (campaign := view.state.campaign) and campaign.visit and notice.picture != "hills":
        pointed = (option and option.sight) or notice.sight
        doors = {it.sight: Entry(index) for index, it in enumerate(notice.options) if it.sight}
        return scenery.town_rows(campaign.visit.town.services, pointed, doors, width, height, look)
    heroes = (it for it in view.scene.heroes if it.side == "hero")
    party = [(it.kind, view.catalog.companion(it.kind).colour) for it in heroes]
    return scenery.hill_rows(party, width, height, look)


def _news(controller: TownController, width: int) -> list[Row]:
    return [row for paragraph in controller.news for row in paragraph_rows(paragraph, width)]


def _passage(controller: TownController, width: int, height: int, tallest: int) -> tuple[int, list[Row]]:
    """The rows that are left for a picture, and those that go under it."""
    notice, margin = controller.notice, blank((width - _PASSAGE) // 2)
    news = _news(controller, _PASSAGE)
    news = [(), *clipped(news, height - 6, "log")] if news else []
    prose = detail_rows(notice.prose, _PASSAGE, height - 4 - len(news))
    rows = [centred(text(notice.heading, KEY), width), (), *(margin + row for row in (*prose, *news))]
    onward = text(" ▸ ", KEY) + text(f"{notice.options[0].label}  ", STRONG)
    rows += [(), centred(clickable(lit_if(True, onward, len(onward)), Entry(0)), width)]
    return min(height - len(rows) - 2, tallest), rows


def _place(controller: TownController, width: int, height: int, tallest: int) -> tuple[int, list[Row]]:
    """The rows that are left for a picture, and those that go under it."""
    notice, view = controller.notice, controller.view
    head = [_heading(controller, width), *detail_rows(notice.prose, width, 5)]
    foot = clipped(_news(controller, width), 3, "log")
    if height >= _TALL:
        head = [(), *head, *[()] * (3 - len(head))]
        foot = [*company_cards(view, width), *padded(foot, 3)]
    elif height >= _ROOMY:
        head += [()] * (3 - len(head))
        foot = padded([*foot, *company_strip(view, width)], 3)
    elif notice.picture:
        foot = foot or company_strip(view, width)
    else:
        foot += [()] * ((1 if notice.is_weighed else 2) - len(foot))
    room = height - len(head) - len(foot) - 2
    picture = min(tallest, room - _FULL_BODY)
    if notice.picture and room >= _LEAST_BODY + scenery.HEIGHT:
        picture = min(tallest, max(scenery.HEIGHT, room - _LEAST_BODY - height // 12))
    tall = room - picture if picture >= scenery.HEIGHT else room
    # The figures of a shop need the room; elsewhere a long name may have it.
    left = 38 if width >= 100 else 29 if notice.members or notice.picture else 31
    right = width - left - 2
    options, about = _weighed(controller, left - 1, right) if notice.is_weighed else ([], [])
    if not 0 < len(options) <= tall:
        options, about = _options(controller, left - 1, tall), _about(controller, right, tall)
    sides = zip(padded(options, tall), padded(about, tall), strict=True)
    body = [fit(one, left) + text("│ ", RULE) + other for one, other in sides]
    top, bottom = (rule(left) + text(joint, RULE) + rule(right + 1) for joint in "┬┴")
    return picture, [*head, top, *body, bottom, *foot]


def _heading(controller: TownController, width: int) -> Row:
    heading, members = text(controller.notice.heading, KEY), controller.notice.members
    names_fit = sum(len(it.name) + 2 for it in members) < width - 20
    tabs: Row = ()
    for member in members:
        card, is_chosen = controller.view.catalog.companion(member.kind), member is controller.hero
        name = member.name if is_chosen or names_fit else card.glyph
        tab = text(f"[{name}]", Ink(card.colour, bold=True)) if is_chosen else text(f" {name} ", FAINT)
        tabs += clickable(tab, Tab(member.id))
    return spread(heading, tabs, width) if tabs else heading


def _weighed(controller: TownController, left: int, right: int) -> tuple[list[Row], list[Row]]:
    """Each option beside all that there is to tell of it."""
    options: list[Row] = []
    about: list[Row] = []
    for index, option in enumerate(controller.notice.options):
        details = [it for it in option.about() if it not in (GAP, Heading(option.label))]
        block = [*detail_rows(details, right), *para(controller.refusal(option), right, BAD)] or [()]
        options += [_option(controller, index, left), *[()] * len(block)]
        about += [*block, ()]
    return options[:-1], about[:-1]


def _options(controller: TownController, width: int, height: int) -> list[Row]:
    options = controller.notice.options
    if not options:
        return para(controller.notice.if_empty, width, FAINT)
    if len(options) <= height:
        return [_option(controller, index, width) for index in range(len(options))]
    # It scrolls only to keep the pointer in view, so that nothing slides from under the mouse.
    room = height - 1
    first = min(
        max(controller.first_shown, controller.index - room + 1), controller.index, len(options) - room
    )
    controller.first_shown, shown = first, range(first, first + room)
    return [*(_option(controller, index, width) for index in shown), more_row(shown, len(options), width)]


def _option(controller: TownController, index: int, width: int) -> Row:
    option = controller.notice.options[index]
    here, is_refused = index == controller.index, bool(controller.refusal(option))
    row = text("▸" if here else " ", KEY) + text(f"{option.key} ", KEY)
    row += text(option.label, STRONG if here else FAINT if is_refused else PLAIN)
    if option.is_better:
        row += text(" ↑", GOOD)
    price = () if option.price is None else text(f" {option.price:>4}", FAINT if is_refused else _GOLD)
    aside = text(option.aside, FAINT)
    row = spread(row, (aside if len(row + aside + price) < width else ()) + price, width)
    return clickable(lit_if(here, row, width), Entry(index))


def _about(controller: TownController, width: int, height: int) -> list[Row]:
    if not (option := controller.option):
        return []
    refusal = para(controller.refusal(option), width, BAD)
    return [*detail_rows(option.about(), width, height - len(refusal)), *refusal]

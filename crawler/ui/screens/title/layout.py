"""The title's picture and menu. They are painted before the game is loaded, so they import none of it."""

from crawler.runs.folders import has_saves, is_new_player, player
from crawler.ui.core.chrome import on_ground
from crawler.ui.core.menu import Choice, Menu
from crawler.ui.core.results import ChooseParty, Go, ShowScores
from crawler.ui.core.rows import Row, blank, centred, fit, hint_row, padded, para, rule, spread, text
from crawler.ui.core.screen import Screen
from crawler.ui.core.style import BAD, FAINT, PLAIN, Ink, Look
from crawler.ui.screens.title.picture import title_picture

_LABEL, _NOTE, _ACROSS = 20, 54, 4
_TALLEST_PICTURE = 40

CONTINUE = Choice("c", "Continue")


class LoadingTitle(Screen):
    """The title without what only the saves can tell. It takes no keys: they wait for the real one."""

    def draw(self, width: int, height: int) -> list[Row]:
        menu = Menu(title_choices(CONTINUE if has_saves() else None, ""))
        menu.has_pointer = False  # Where Enter leads is not known yet.
        return title_rows(menu, [], width, height, self.look)


def title_choices(saved: Choice | None, daily_note: str) -> list[Choice]:
    first = [saved] if saved else []
    games = [
        Choice("n", "New delve", note="One dungeon, freshly dealt", to=ChooseParty()),
        Choice("d", "Daily delve", note=daily_note, to=Go.DAILY),
        Choice("a", "Campaign", note="A story of many quests, with towns between", to=Go.CAMPAIGNS),
        Choice("u", "Quests", note="Dungeons with fixed maps and stories of their own", to=Go.QUESTS),
    ]
    tutorial = Choice("t", "Tutorial", note="The game, a lesson at a time", to=Go.TUTORIAL)
    if not saved and is_new_player():
        first.append(tutorial._replace(note="Start here: learn the game in a small dungeon"))
    else:
        games.append(tutorial)
    watching = [Choice("w", "Watch live games", to=Go.LIVE_GAMES)] if player() else []
    return [
        *first,
        *games,
        Choice("s", "Saved runs", to=Go.SAVES),
        *watching,
        Choice("r", "Replays", to=Go.REPLAYS),
        Choice("h", "High scores", to=ShowScores()),
        Choice("e", "Records", to=Go.RECORDS),
        Choice("b", "Browse the cards", to=Go.CARDS),
        Choice("o", "Settings", to=Go.SETTINGS),
        Choice("?", "How to play", to=Go.HELP),
        Choice("q", "Quit", to=Go.QUIT),
    ]


def title_rows(menu: Menu, faults: list[str], width: int, height: int, look: Look) -> list[Row]:
    """The games are a list with their notes, and all else is a grid under it."""
    inner, gap = _LABEL + _NOTE, [()] if height >= 30 else []
    games = range([choice.to for choice in menu.choices].index(Go.SAVES))
    others = [menu.line(index, _LABEL) for index in range(len(games), len(menu.choices))]
    grid = [sum(others[first : first + _ACROSS], ())[:inner] for first in range(0, len(others), _ACROSS)]
    body = [*(row for index in games for row in _game(menu, index)), rule(inner), *grid]
    tagline = centred(text("Earshot: the dungeon is listening.", Ink("story")), width)
    rows = [*gap, tagline, *gap, *(blank((width - inner) // 2) + row for row in body)]
    rows += [centred(row, width) for fault in faults for row in para(fault, width - 4, BAD)][:3]
    # A row is kept for the second line of a note, so that the picture is the same once the saves are read.
    needed = len(rows) + len(gap) + len(games) + 1 + len(grid) - len(body) + 1
    picture = title_picture(width, min(height - 1 - needed, _TALLEST_PICTURE), look)
    rows = [()] * ((height - 1 - needed - len(picture)) // 2) + picture + rows
    name = text(f"Playing as {player()}. " if player() else "", FAINT)
    hints = spread(hint_row([("↑↓", "choose"), ("enter", "go")], width), name, width)
    return [*padded(rows, height - 1), on_ground(hints, width, "bar")]


def _game(menu: Menu, index: int) -> list[Row]:
    """Its note has two rows at the most."""
    ink = PLAIN if menu.has_pointer and index == menu.index else FAINT
    first, *rest = para(menu.choices[index].note, _NOTE, ink) or [()]
    rows = [menu.line(index, _LABEL + _NOTE, fit(first, _NOTE))]
    if rest:
        rows.append(blank(_LABEL) + fit(rest[0] + text(" …" if rest[1:] else "", ink), _NOTE))
    return rows

"""The title's logo and menu. They are painted before the game is loaded, so they import none of it."""

from crawler.runs.folders import has_saves, is_new_player, player
from crawler.ui.core.menu import Choice, Menu
from crawler.ui.core.results import ChooseParty, Go, ShowScores
from crawler.ui.core.rows import Row, blank, centred, hint_row, padded, para, text
from crawler.ui.core.screen import Screen
from crawler.ui.core.style import BAD, FAINT, Ink

_LOGO = """
█████  ███  ████   ████ █   █  ███  █████
█     █   █ █   █ █     █   █ █   █   █
████  █████ ████   ███  █████ █   █   █
█     █   █ █  █      █ █   █ █   █   █
█████ █   █ █   █ ████  █   █  ███    █
""".strip("\n").split("\n")
_RIPPLES = ("     )   ) ", "  )   )   )", "   )   )   )", "  )   )   )", "     )   ) ")
_GLOW = ("yellow", "yellow", "orange", "orange", "red")
_LABEL, _NOTE = 22, 50

CONTINUE = Choice("c", "Continue")


class LoadingTitle(Screen):
    """The title without what only the saves can tell. It takes no keys: they wait for the real one."""

    def draw(self, width: int, height: int) -> list[Row]:
        menu = Menu(title_choices(CONTINUE if has_saves() else None, ""))
        menu.has_pointer = False  # Where Enter leads is not known yet.
        return title_rows(menu, [], width, height)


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
    watching = [Choice("w", "Watch a live game", to=Go.LIVE_GAMES)] if player() else []
    return [
        *first,
        *games,
        Choice("s", "Saved runs", to=Go.SAVES),
        *watching,
        Choice("r", "Replays", to=Go.REPLAYS),
        Choice("h", "High scores", to=ShowScores()),
        Choice("o", "Settings", to=Go.SETTINGS),
        Choice("?", "How to play", to=Go.HELP),
        Choice("q", "Quit", to=Go.QUIT),
    ]


def title_rows(menu: Menu, faults: list[str], width: int, height: int) -> list[Row]:
    margin = blank((width - _LABEL - _NOTE) // 2 + 2)
    body = [margin + row for row in menu.table(_LABEL, _NOTE)]
    if told := [centred(row, width) for fault in faults for row in para(fault, width - 4, BAD)]:
        body += [(), *told[:3]]
    rows = [centred(text("Earshot: the dungeon is listening.", Ink("story")), width), (), *body]
    if len(_LOGO) + 1 + len(rows) < height:
        rows = [*_logo(width), (), *rows]
    rows = [()] * ((height - 1 - len(rows)) // 2) + rows
    hints = hint_row([("↑↓", "choose"), ("enter", "go")], width)
    name = text(f"Playing as {player()}. " if player() else "", FAINT)
    return [*padded(rows, height - 1), hints + blank(width - len(hints) - len(name)) + name]


def _logo(width: int) -> list[Row]:
    rows = []
    for letters, ripples, glow in zip(_LOGO, _RIPPLES, _GLOW, strict=True):
        right = ripples.ljust(12)
        left = right[::-1].replace(")", "(")
        row = text(left, Ink("wave")) + text(letters.ljust(41), Ink(glow)) + text(right, Ink("wave"))
        rows.append(centred(row, width))
    return rows

"""Each thing that a key can mean, declared once. The hints and the help page read this."""

from typing import NamedTuple

from crawler.board.squares import Direction


class Binding(NamedTuple):
    action: str
    keys: tuple[str, ...]
    """As Textual names them, or the character itself. The first is the one that hints show."""
    help: str


BINDINGS = (
    Binding("north", ("up", "k", "8"), ""),
    Binding("south", ("down", "j", "2"), ""),
    Binding("west", ("left", "h", "4"), ""),
    Binding("east", ("right", "l", "6"), ""),
    Binding("explore", ("o",), "explore up to the next door; again to open it"),
    Binding("travel", ("t",), "travel to a door, a passage or any known square"),
    Binding("listen", ("e",), "eavesdrop at a door, with the party's best ears"),
    Binding("search", ("s",), "search: objects, clues, walls for secret doors, the floor for traps"),
    Binding("pace", ("p",), "careful pace on or off: search for traps as the party goes"),
    Binding("loot", ("g",), "go and take the nearest loot"),
    Binding("pack", ("i",), "the pack: wear, use or hand over"),
    Binding("cast", ("z",), "cast a spell, drink, throw, or help a friend up"),
    Binding("attack", ("a",), "choose a target, see the odds, close in and attack"),
    Binding("weapon", ("f",), "while aiming: another weapon"),
    Binding("reload", ("r",), "reload a firearm"),
    Binding("next", ("tab",), "next hero (out of a fight: next leader), or next choice"),
    Binding("previous", ("shift+tab",), ""),
    Binding("done", ("space", "5"), "end this hero's turn"),
    Binding("wait", (".",), "end the round"),
    Binding("undo", ("u", "backspace"), "take back a step that rolled and revealed nothing"),
    Binding("swap", ("w",), "swap places with a friend"),
    Binding("close", ("c",), "close a door, or wedge a closed one"),
    Binding("look", ("x",), "look at anything, and see who would hear a noise there"),
    Binding("log", ("m",), "read the whole log"),
    Binding("descend", (">",), "go to the stairs down, the way out or a door in the floor"),
    Binding("leave", ("<",), "go to the entrance and leave: a win with the prize, else the end"),
    Binding("confirm", ("enter",), "do it"),
    Binding("back", ("escape",), "back out of anything; on the board, the menu"),
    Binding("quit", ("q",), "quit; the run is always saved"),
    Binding("help", ("?", "f1"), "this page"),
    Binding("page-up", ("pageup",), ""),
    Binding("page-down", ("pagedown",), ""),
)

DIRECTIONS: dict[str, Direction] = {"north": "n", "south": "s", "west": "w", "east": "e"}

_ACTIONS = {key: binding.action for binding in BINDINGS for key in binding.keys}
_SHOWN = {binding.action: binding.keys[0].replace("escape", "esc") for binding in BINDINGS}


class Press(NamedTuple):
    action: str
    """What the key is bound to, or nothing."""
    char: str
    """What it types, or nothing."""


def press_of(key: str, character: str | None) -> Press:
    char = character if character and character.isprintable() else ""
    return Press(_ACTIONS.get(key) or _ACTIONS.get(char.lower(), ""), char)


def key_for(action: str) -> str:
    return _SHOWN[action]


def turn_of(press: Press) -> int:
    """1 or -1 if the key means the next or the previous of a list, else 0."""
    return (press.action in ("next", "south", "east")) - (press.action in ("previous", "north", "west"))

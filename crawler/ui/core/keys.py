"""Each thing that a key can mean, declared once. The hints and the help page read this."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from string import ascii_lowercase, punctuation
from typing import NamedTuple

from crawler.catalog.errors import quoted, unknown
from crawler.geometry.squares import Direction


class Binding(NamedTuple):
    action: str
    keys: tuple[str, ...]
    """As Textual names them, or the character itself. These are the defaults: see `key_for`."""
    help: str
    yields: bool = False
    """A settings file may be older than this action, so its keys give way to any that the file uses."""


BINDINGS = (
    Binding("north", ("up", "k", "8"), ""),
    Binding("south", ("down", "j", "2"), ""),
    Binding("west", ("left", "h", "4"), ""),
    Binding("east", ("right", "l", "6"), ""),
    Binding("explore", ("o",), "explore up to the next door with monsters behind it; again to go in"),
    Binding("travel", ("t",), "travel to a door, a passage or any known square"),
    Binding("listen", ("e",), "listen again at a door, with the party's best ears"),
    Binding("search", ("s",), "search an object, a clue, a wall for doors or the floor for traps"),
    Binding("pace", ("p",), "careful pace (search for traps as the party goes), or brisk"),
    Binding("loot", ("g",), "go and take the nearest loot, or choose a relic"),
    Binding("pack", ("i",), "the pack: wear, use or hand over"),
    Binding("cast", ("z",), "cast a spell, drink, throw, or help a friend up"),
    Binding("attack", ("a",), "choose a target, see the odds and attack; again for the next hero"),
    Binding("manoeuvre", ("d",), "the hero's first manoeuvre, in place of an attack", yields=True),
    Binding("weapon", ("f",), "the second manoeuvre; while aiming, another weapon if there is one"),
    Binding("reload", ("r",), "reload a firearm"),
    Binding("next", ("tab",), "next hero (out of a fight: next leader), or next choice"),
    Binding("previous", ("shift+tab",), ""),
    Binding("done", ("space", "5"), "end this hero's turn; one who has not acted lies in wait"),
    Binding("wait", (".",), "end the round; all who have not acted lie in wait"),
    Binding("undo", ("u", "backspace"), "take back a step that rolled and revealed nothing"),
    Binding("swap", ("w",), "swap places with a friend"),
    Binding("close", ("c",), "close a door, or wedge a closed one"),
    Binding("look", ("x",), "look at anything, and see who would hear a noise there"),
    Binding("zoom-in", ("+", "="), "larger squares", yields=True),
    Binding("zoom-out", ("-",), "smaller squares", yields=True),
    Binding("level", ("v",), "view the whole level", yields=True),
    Binding("log", ("m",), "read the whole log"),
    Binding("bestiary", ("b",), "the bestiary: every monster that the party has met"),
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

Keymap = dict[str, tuple[str, ...]]
"""The keys of each action. The first is the one that hints show."""

_ARROWS = {"north": "up", "south": "down", "west": "left", "east": "right"}
_FIXED = _ARROWS | {"confirm": "enter", "back": "escape"}
"""These keep their meaning beside any that are given, so that no file can lock a player in."""
_RESERVED = {"ctrl+c": "quits", "ctrl+q": "quits", "ctrl+z": "suspends", "ctrl+l": "repaints"}
_TWINS = {"ctrl+h": "backspace", "ctrl+i": "tab", "ctrl+j": "enter", "ctrl+m": "enter", "ctrl+[": "escape"}
_ALIASES = {"esc": "escape", "return": "enter", "pgup": "pageup", "pgdn": "pagedown", "": "space"}
NAMES = {
    *("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "insert", "delete"),
    *("enter", "escape", "space", "tab", "shift+tab", "backspace"),
    *(f"f{number}" for number in range(1, 13)),
    *(f"ctrl+{letter}" for letter in ascii_lowercase),
} - _TWINS.keys()
"""Of every key that is not named by the character that it types."""
ALT = "alt"
"""Any character typed with Alt. It cannot be bound."""
_DEFAULTS = {key: binding.action for binding in BINDINGS for key in binding.keys}

YES = "y"
"""The letter of an answer that cannot be taken back. A list that has it is guarded from stray keys."""

_keys: Keymap = {}
_actions: dict[str, str] = {}


class BadKey(Exception):
    def __init__(self, action: str, cause: str) -> None:
        super().__init__(action, cause)
        self.action, self.cause = action, cause


def keymap(given: Mapping[str, Sequence[str]] | None = None) -> Keymap:
    """The defaults, with these actions given other keys. Raises `BadKey`."""
    given = given or {}
    keys = {binding.action: binding.keys for binding in BINDINGS}
    yielding = [binding.action for binding in BINDINGS if binding.yields and binding.action not in given]
    owners = {key: action for action in keys if action not in (*given, *yielding) for key in keys[action]}
    owners |= {key: action for action, key in _FIXED.items()}
    for action, names in given.items():
        if action not in keys:
            raise BadKey(action, unknown("action", action, keys))
        fixed = [_FIXED[action]] if action in _FIXED else []
        keys[action] = tuple(dict.fromkeys(_ALIASES.get(name, name) for name in (*names, *fixed)))
        if not keys[action]:
            raise BadKey(action, "needs at least one key")
        for key in keys[action]:
            if key in _RESERVED:
                raise BadKey(action, f"{quoted(key)} always {_RESERVED[key]}")
            if key in _TWINS:
                twin = quoted(_TWINS[key])
                raise BadKey(action, f"a terminal sends {quoted(key)} as {twin}; choose another")
            if key not in NAMES and not (len(key) == 1 and key.isprintable()):
                raise BadKey(action, unknown("key", key, NAMES - _RESERVED.keys()))
            if (owner := owners.setdefault(key, action)) != action:
                cure = "always will be" if key in _FIXED.values() else "one of them needs another"
                raise BadKey(action, f"{quoted(key)} is also the key for {owner}, and {cure}")
    for action in yielding:
        keys[action] = _left_for(action, keys[action], owners)
        owners |= dict.fromkeys(keys[action], action)
    return keys


def _left_for(action: str, wanted: tuple[str, ...], taken: Mapping[str, str]) -> tuple[str, ...]:
    """Those of its own keys that are free; or else the first free function key, or key of any kind."""
    spares = (*(f"f{number}" for number in range(2, 13)), *sorted(NAMES - _RESERVED.keys()), *punctuation)
    if free := [key for key in wanted if key not in taken] or [key for key in spares if key not in taken][:1]:
        return tuple(free)
    raise BadKey(action, "no key is left for it")


def bind(keys: Keymap) -> None:
    """A process has one player, and so one set of keys."""
    _keys.update(keys)
    _actions.clear()
    _actions.update({key: action for action in keys for key in keys[action]})


bind(keymap())


class Press(NamedTuple):
    action: str
    """What the key is bound to, or nothing."""
    char: str
    """What it types, or nothing."""


def press_of(key: str, character: str | None) -> Press:
    char = character if character and character.isprintable() else ""
    return Press(_actions.get(key) or _actions.get(char.lower(), ""), char)


def is_rebound(letter: str) -> bool:
    """Whether the player has given it a meaning of their own."""
    return _actions.get(letter) not in (None, _DEFAULTS.get(letter))


def unless_rebound(letter: str) -> str:
    """For an answer that does harm. A key that is pressed for other things must not also give it."""
    return "" if is_rebound(letter) else letter


def key_for(action: str) -> str:
    return _keys[action][0].replace("escape", "esc")


def first_key(action: str) -> str:
    """As it is pressed rather than shown. Nothing, if there is no such action."""
    return _keys.get(action, ("",))[0]


def other_moves() -> str:
    """The keys that move besides the arrows, as the help names them."""
    ways = [[key for key in _keys[way] if key != _FIXED[way]] for way in ("west", "south", "north", "east")]
    sets = [
        "".join(key if len(key) == 1 else f" {key} " for key in keys if key) for keys in zip_longest(*ways)
    ]
    return " and ".join(" ".join(keys.split()).replace("4286", "the keypad") for keys in sets) or "no others"


def turn_of(press: Press) -> int:
    """1 or -1 if the key means the next or the previous of a list, else 0."""
    return {"next": 1, "south": 1, "east": 1, "previous": -1, "north": -1, "west": -1}.get(press.action, 0)

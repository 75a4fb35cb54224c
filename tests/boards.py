"""A picture of a board, made into a game that a test can play.

    game = board('''
        #########
        #.K.+.o.#
        #########
    ''', o={"speed": 0}, rules="noise=loud")
    game.load(d20=[1])
    assert game.step("K", "ee").of(ListenChecked)

A picture has the glyphs of a quest file, the letters of `HEROES` and `MONSTERS`, and those of `MARKS`.
The letters' cards and the rules' starting values are pinned here, so that tuning the content breaks no test.
"""

import json
import tempfile
import textwrap
from functools import cache
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from crawler.bots.campaigning import campaigning
from crawler.bots.habits import CAREFUL
from crawler.catalog.cards import Attack
from crawler.catalog.loading import load_catalog
from crawler.catalog.rule_settings import overridden
from crawler.dungeon.quest import set_up
from crawler.dungeon.quest_file.reader import read_quest
from crawler.geometry.squares import beside
from crawler.model.commands import AcceptPlacing, EndRound, March, Step, Strike
from crawler.model.dice import Dice
from crawler.model.run import Run
from crawler.narration.events import narrate
from crawler.runs.session import Session
from crawler.view.legal import legal, refusal
from crawler.view.view import view_of

HEROES = {"K": "knight", "D": "dwarf", "R": "ranger", "W": "wizard", "G": "gunner", "M": "marshal"}
"""In the order of the party."""
MONSTERS = {"o": "orc", "g": "goblin", "u": "ghoul", "a": "orc-archer", "f": "frogman", "z": "zombie"}
MONSTERS |= {"h": "hell-hound", "p": "pig-rider"}
MARKS = {
    "L": "a locked door",
    "|": "a pillar, which is tall",
    "=": "a table, which is low",
    "C": "a chest, which can be searched and hides nothing",
    "X": "a falling block, not yet sprung",
    "^": "a spear trap",
    "O": "a hidden pit",
    "*": "floor whose area begins explored",
    "?": "an encounter marker, drawn from the deck",
    "@": "the start, if it is not under the first hero",
}

_GEAR = {
    "K": ("longsword", "heavy", "shield"),
    "D": ("longsword", "chainmail", "tools"),
    "R": ("twin-knives", "longbow", "leather"),
    "W": ("staff",),
    "G": ("staff", "hand-cannon"),
    "M": ("longsword",),
}
_WEAPONS = {
    "longsword": (Attack("sword", 3),),
    "staff": (Attack("staff", 1),),
    "twin-knives": (Attack("knife", 2), Attack("left knife", 1)),
    "longbow": (Attack("bow", 2, range=14),),
    "hand-cannon": (Attack("gun", 6, range=10, firearm=True),),
}
_ATTACKS = {
    "o": (Attack("cleaver", 3),),
    "g": (Attack("shiv", 2),),
    "u": (Attack("claw", 2), Attack("claw", 2)),
    "a": (Attack("bow", 2, range=12), Attack("knife", 1)),
    "f": (Attack("javelin", 3, range=6, uses=1), Attack("club", 2)),
    "z": (Attack("fists", 2),),
    "h": (Attack("breath", 3, range=4, uses=1, ignores_armour=True), Attack("bite", 2)),
    "p": (Attack("tusks", 2, inflicts="prone"),),
}
_NUMBERS = (
    "sight=18 swap_cost=2 listen_target=19 unsure_bonus=4 door_listen_target=10 force_roll=3 charge_dice=1"
    " leather_fails_on=1 stand_up_cost=3 break_free_roll=3 wake_roll=5 wander_rounds=12 wedge_rounds=2"
    " spot_roll=4 pit_body=1 pit_dice=1 poison_body=1 climb_cost=4 magma_speed=2 morale_target=12"
    " unruly_steps=2 trail_rounds=6 stairs_heal=3 secret_stealth=10 warning_rounds=0"
    " door_listen_step=4 burst_steps=4 most_scouts=2 scout_rounds=2 notice_range=4 trap_body=3 big_body=6"
    " windup_rest=1 alarm_step=10 alarm_track=patrol,wake,patrol,guard,watch alarm_blow=1 alarm_blast=3"
    " alarm_burst=3 hardy_body=999"
    " alarm_knock=2 alarm_escape=3 wander_chance=1 patrol_share=0.25 guard_share=0.5 cards_per_hero=0.9"
)
_CREATURE = {"body": 9, "toughness": 2, "listen": 0, "level": 1}
_MONSTER = {"speed": 6, "windup": None}
_FURNITURE = {"|": "pillar", "=": "table", "C": "chest"}
_TRAPS = {"X": "falling-block", "^": "spear", "O": "pit"}
_FACES = {"s": "skull", "w": "white", "b": "black"}

content = cache(load_catalog)


class LoadedDice(Dice):
    """Each kind of die follows its own script, and then falls so that nothing much happens.

    A combat die shows a white shield and a d6 a 1. Any other shows its best: monsters hear, and stand firm.
    """

    def __init__(self, position=0):
        super().__init__("loaded", position=position)
        self.scripts = {}

    def roll(self, sides=6):
        return self._next(sides, 1 if sides == 6 else sides)

    def combat(self, count):
        return tuple(_FACES[self._next("combat", "w")] for _ in range(count))

    def chance(self, share):
        return self._next("chance", False)

    def _next(self, kind, default):
        self.position += 1
        return self.scripts[kind].pop(0) if self.scripts.get(kind) else default


class Events(list):
    def of(self, kind, /, **fields):
        """Those of this type whose fields have these values."""
        return Events(
            event
            for event in self
            if isinstance(event, kind) and all(getattr(event, key) == value for key, value in fields.items())
        )

    def one(self, kind, /, **fields):
        found = self.of(kind, **fields)
        assert len(found) == 1, f"expected one {kind.__name__}, found {found}"
        return found[0]

    def each(self, field):
        return [getattr(event, field) for event in self]


def id_of(who):
    """The id for a letter: "o" is the first orc and "o2" the second. An id stands for itself."""
    kind = (HEROES | MONSTERS).get(who.rstrip("0123456789"))
    return f"{kind}-{who[1:] or 1}" if kind else who


class Tabletop:
    """A session with its screen lifted. Every way of playing returns the true events that followed."""

    def __init__(self, setup):
        self.session = Session(setup)
        self.game, self.view = self.session._game, self.session.view
        self.run, self.catalog, self.rules = self.game.run, setup.catalog, setup.catalog.rules
        self.events, self.percepts = Events(self.session.events), Events(self.session.opening)

    @property
    def scene(self):
        return self.run.scene

    def __getitem__(self, who):
        return self.scene.figures[id_of(who)]

    def __contains__(self, who):
        return id_of(who) in self.scene.figures

    def tile(self, square):
        return self.scene.ground.board[square]

    def find(self, square, kind):
        return self.scene.ground.find(square, kind)

    def shown(self, square, kind):
        """That feature, as the party's chart has it."""
        return self.view.scene.ground.find(square, kind)

    def log(self):
        """All that the log has said."""
        view, said = view_of(Run(), self.catalog), []
        for percept in self.percepts:
            said.append(narrate(view, percept))
            view.update(percept)
        return " ".join(sentence.text for sentence in said if sentence)

    def charted(self, square):
        """The tile on the party's chart, or None if they have not seen it."""
        return self.view.scene.ground.board.tiles.get(square)

    def explored(self, square):
        return all(area in self.run.secrets.explored for area in self.game.layout.areas_touching(square))

    def load(self, combat="", d6=(), d20=(), chance=()):
        """Script the next rolls. Combat dice are letters: s a skull, w a white shield, b a black one."""
        self.game.dice = LoadedDice(self.game.dice.position)
        scripts = {"combat": combat.replace(" ", ""), 6: d6, 20: d20, "chance": chance}
        self.game.dice.scripts = {kind: list(script) for kind, script in scripts.items()}
        return self

    def play(self, *commands):
        first = len(self.events)
        for command in commands:
            self.percepts += self.session.play(command)
            self.events += self.session.events
        return Events(self.events[first:])

    def follow(self, order):
        return Events(event for command in order for event in self.play(command))

    def do(self, kind, who, *fields):
        """Any command of a hero, such as `do(Listen, "K", "e")`."""
        return self.play(kind(id_of(who), *fields))

    def refuses(self, kind, who=None, *fields):
        """Why that command would be refused, or None."""
        return refusal(self.view, kind(id_of(who), *fields) if who else kind())

    def step(self, who, directions):
        return self.play(*(Step(id_of(who), direction) for direction in directions))

    def march(self, who, directions):
        return self.play(*(March(id_of(who), direction) for direction in directions))

    def attack(self, who, target, using=None):
        return self.do(Strike, who, id_of(target), using)

    def end_round(self):
        return self.play(EndRound())

    def accept(self):
        return self.play(AcceptPlacing())


def board(picture, rules="", seed=1, quest=None, **figures):
    """A game on this picture, with loaded dice.

    `rules` is like "noise=off armour=toughness", and `quest` adds keys to the quest file. Each other keyword
    is a letter, with fields for its card (`o={"speed": 0}`), or `at` to stand it in a door.
    """
    rows = textwrap.dedent(picture).strip("\n").split("\n")
    glyphs = {(x, y): glyph for y, row in enumerate(rows) for x, glyph in enumerate(row)}
    marked = [(glyph, square) for square, glyph in glyphs.items() if glyph not in "# .,+/:S"]
    marked += [(letter, fields["at"]) for letter, fields in figures.items() if "at" in fields]

    def where(mark):
        return [square for glyph, square in marked if glyph == mark]

    heroes = [{"kind": kind, "at": at} for letter, kind in HEROES.items() for at in where(letter)]
    keys = {
        "format": 1,
        "start": (where("@") or [heroes[0]["at"]])[0],
        "map": "\n".join("".join(_under(glyphs, (x, y)) for x in range(len(r))) for y, r in enumerate(rows)),
        "heroes": heroes,
        "monsters": [{"kind": MONSTERS[glyph], "at": at} for glyph, at in marked if glyph in MONSTERS],
        "furniture": [{"kind": kind, "at": at} for mark, kind in _FURNITURE.items() for at in where(mark)],
        "traps": [{"kind": kind, "at": at} for mark, kind in _TRAPS.items() for at in where(mark)],
        "locked": where("L"),
        "explored": where("*"),
        "encounters": where("?"),
    } | (quest or {})
    catalog = _pinned(catalog_with(f"{_NUMBERS} {rules}"), figures)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "quest.toml")
        path.write_text("\n".join(f"{key} = {_toml(value)}" for key, value in keys.items()), "utf-8")
        return Tabletop(set_up(seed, catalog, quest=read_quest(path, catalog))).load()


def dealt(seed, party=(), rules=""):
    """A dealt delve, with the real cards and fair dice."""
    return Tabletop(set_up(seed, catalog_with(rules), party))


def catalog_with(rules):
    return replace(content(), settings=overridden(content().settings, rules.split()))


def at_random(game, seed, **weights):
    """An order of legal commands. It picks the kind first, so that the rare ones get their turn."""
    dice = Dice(seed, "random play")
    weights = {"Step": 8, "March": 8, "Strike": 6, "Leave": 0} | weights
    while not game.run.outcome:
        commands = legal(game.view)
        kinds = sorted({type(command).__name__ for command in commands})
        kind = dice.pick([kind for kind in kinds for _ in range(weights.get(kind, 1))])
        yield dice.pick([command for command in commands if type(command).__name__ == kind])


def fitfully(game, seed, habits=CAREFUL, **weights):
    """Careful play, which gets somewhere, between fits of random play."""
    dice, whims = Dice(seed, "fits"), at_random(game, seed, **weights)
    while not game.run.outcome:
        yield from islice(whims, dice.below(12))
        yield from islice(campaigning(game.view, habits), dice.below(20))


def _under(glyphs, square):
    """The tile under a glyph. A letter stands on corridor floor if any adjoins it, or its neighbours."""
    if glyphs[square] in "# .,+/:SL":
        return glyphs[square].replace("L", "+")
    patch = [square]
    for here in patch:
        patch += [
            side for side in beside(here) if glyphs.get(side, "#") not in "# .,+/:SL" and side not in patch
        ]
    return "," if any(glyphs.get(side) == "," for here in patch for side in beside(here)) else "."


def _pinned(catalog, figures):
    def cards(deck, kinds, pins):
        pinned = dict(deck)
        for letter, kind in kinds.items():
            fields = _CREATURE | pins(letter) | figures.get(letter, {})
            pinned[kind] = replace(deck[kind], **{key: fields[key] for key in fields if key != "at"})
        return pinned

    return replace(
        catalog,
        items=catalog.items | {id: replace(catalog.items[id], attacks=_WEAPONS[id]) for id in _WEAPONS},
        heroes=cards(catalog.heroes, HEROES, lambda letter: {"gear": _GEAR[letter], "stealth": 0}),
        monsters=cards(catalog.monsters, MONSTERS, lambda letter: _MONSTER | {"attacks": _ATTACKS[letter]}),
    )


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_toml(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)

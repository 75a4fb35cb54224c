"""Choosing a spell or a thing to use, and aiming it."""

from functools import partial
from itertools import chain, repeat

from msgspec.structs import replace

from crawler.board.squares import Square, distance, toward
from crawler.catalog.cards import Item
from crawler.model.commands import Aid, Cast, Use
from crawler.model.figure import Figure, Turn
from crawler.orders.outfit import administer
from crawler.orders.travel import act
from crawler.rules.armour import is_immune
from crawler.rules.powers import caught
from crawler.rules.reach import provoked_by_shot
from crawler.ui.board.choosing import Choosing
from crawler.ui.board.desk import Desk
from crawler.ui.board.map import Overlay
from crawler.ui.board.mode import Hints, Mode
from crawler.ui.board.panels import body_row, if_room, noise_rows, note_rows, odds_row
from crawler.ui.ink import BAD, FAINT, GOOD, STRONG
from crawler.ui.keys import DIRECTIONS, Press, key_for, turn_of
from crawler.ui.menu import Choice
from crawler.ui.rows import Row, spread, text
from crawler.view.earshot import earshot
from crawler.view.legal import allows, invocations, refusal
from crawler.view.odds import at_least, attack_chances
from crawler.view.view import View
from crawler.words.phrases import capital
from crawler.words.things import power_line

_LETTERS = "abcdefgimnoprstuvwxy"
"""Not those that move, quit or cast."""


def choose_power(desk: Desk) -> None:
    """In a fight, the chosen hero's spells and things; out of one, everybody's."""
    view, hero = desk.view, desk.hero
    heroes = [hero] if view.scene.fighting else view.scene.heroes
    helps = [Aid(hero.id, friend.id) for friend in view.scene.heroes]
    choices = [
        Choice("", f"Help {view.scene.figures[c.target].name}", partial(desk.give, [c]), "Wake or free them")
        for c in helps
        if allows(view, c)
    ]
    choices += [] if view.scene.fighting else _cures(desk)
    powers = [
        (h, item, item in h.spells)
        for h in heroes
        for item in dict.fromkeys((*h.spells, *h.pack))
        if item.power
    ]
    for owner, item, is_spell in sorted(powers, key=lambda power: not _aims(view, *power)):
        assert item.power
        count, whose = owner.pack.count(item), f"{owner.name}: " * (len(heroes) > 1)
        label = capital(item.name) + f" ×{count}" * (count > 1)
        note = whose + power_line(item.power)
        if not _aims(view, owner, item, is_spell):
            label, note = f"({label})", f"{_why_not(view, owner, item, is_spell)} {capital(note)}"
        choices.append(Choice("", label, partial(invoke, desk, owner, item, is_spell), note))
    if choices:
        lettered = [
            it._replace(key=key) for it, key in zip(choices, chain(_LETTERS, repeat("")), strict=False)
        ]
        desk.mode = Choosing(desk, "Cast or use what?", lettered)
    else:
        desk.complaint = f"{hero.name} has nothing to cast or use."


def meaning(desk: Desk) -> str:
    """What the cast key is good for in a fight. One who has acted can use only what takes no action."""
    view, hero = desk.view, desk.hero
    for friend in view.scene.heroes:
        if friend.helpless and allows(view, Aid(hero.id, friend.id)):
            return f"help {friend.name}"
    ready = [it for it in (*hero.spells, *hero.pack) if it.power and (hero.can_act or it.power.free)]
    return "" if not ready else "cast" if ready[0] in hero.spells else "use"


def invoke(desk: Desk, hero: Figure, item: Item, is_spell: bool) -> None:
    view, aims = desk.view, _aims(desk.view, hero, item, is_spell)
    if aims or (item.power and item.power.target == "square"):
        desk.mode = Invoking(
            desk, hero, item, aims or [(Cast if is_spell else Use)(hero.id, item.id, at=hero.at)]
        )
    else:
        desk.complaint = _why_not(view, hero, item, is_spell)


def _why_not(view: View, hero: Figure, item: Item, is_spell: bool) -> str:
    tried = invocations(view, hero, item, is_spell)
    return (refusal(_rested(view, hero), tried[0]) if tried else None) or "There is no monster in sight."


def _cures(desk: Desk) -> list[Choice]:
    """For the worst hurt hero: each cure that a friend carries, who may be anywhere in the file."""
    view = desk.view
    patient = min(view.scene.heroes, key=lambda hero: hero.body / hero.max_body)
    owners = {
        item: hero
        for hero in view.scene.heroes
        for item in hero.pack
        if item.power and item.power.effect == "heal" and not item.power.radius
    }
    return [
        Choice(
            "",
            f"Heal {patient.name}",
            partial(desk.give, administer(view, owner, item, patient)),
            f"With {owner.name}'s {item.name}: {power_line(item.power)}",
        )
        for item, owner in owners.items()
        if item.power and patient.body < patient.max_body and item not in patient.pack
    ]


def _rested(view: View, hero: Figure) -> View:
    """Out of contact, an order waits for the hero's next round; so that is the view to judge it in."""
    if view.scene.fighting:
        return view
    scene = replace(view.scene, figures=view.scene.figures | {hero.id: replace(hero, turn=Turn())})
    return View(replace(view.state, scene=scene), view.catalog)


def _aims(view: View, hero: Figure, item: Item, is_spell: bool) -> list[Cast | Use]:
    rested = _rested(view, hero)
    return [command for command in invocations(view, hero, item, is_spell) if allows(rested, command)]


class Invoking(Mode):
    def __init__(self, desk: Desk, hero: Figure, item: Item, aims: list[Cast | Use]) -> None:
        super().__init__(desk)
        assert item.power
        self._hero, self._item, self._power = hero, item, item.power
        self._aims = sorted(aims, key=self._appeal)
        self._index, self._command = 0, self._aims[0]

    def _square(self, command: Cast | Use) -> Square:
        return command.at or self.view.scene.figures[command.target or command.who].at

    def _touched(self, command: Cast | Use) -> list[Figure]:
        if self._power.target == "square" or self._power.effect in ("silence", "scry", "detect"):
            return []
        return caught(self.view.scene, self.view.rules, self._hero, self._power, self._square(command))

    def _appeal(self, command: Cast | Use) -> tuple[int, int]:
        """The most and the strongest monsters and the fewest friends; or, to help, the worst hurt."""
        touched = self._touched(command)
        if self._power.target == "monster":
            return sum(-10 - f.body if f.is_monster else 20 for f in touched), distance(
                self._hero.at, self._square(command)
            )
        return sum(f.body - f.max_body - 9 * bool(f.helpless) for f in touched), 0

    def press(self, press: Press) -> None:
        if press.action in ("confirm", "cast"):
            if reason := refusal(_rested(self.view, self._hero), self._command):
                self.desk.complaint = reason
            else:
                self.desk.give(act(self.view, self._command))
        elif press.action in DIRECTIONS and self._command.at:
            x, y = toward(self._command.at, DIRECTIONS[press.action])
            self._command = replace(self._command, at=(max(0, x), max(0, y)))
        elif turn := turn_of(press):
            self._index = (self._index + turn) % len(self._aims)
            self._command = self._aims[self._index]
        elif press.action == "back":
            self.desk.rest()

    def hints(self) -> Hints:
        aim = (
            [("arrows", "aim"), (key_for("next"), "next")]
            if self._command.at
            else [("arrows", "another target")] * (len(self._aims) > 1)
        )
        return [
            (key_for("confirm"), "cast" if isinstance(self._command, Cast) else "use"),
            *aim,
            (key_for("back"), "back"),
        ]

    @property
    def _is_loud(self) -> bool:
        return self._power.loud or self._power.effect == "din"

    def overlay(self) -> Overlay:
        at, tiles = self._square(self._command), self.view.scene.ground.board.walkable
        overlay = Overlay(
            picked={f.at: "red" if f.is_monster else "green" for f in self._touched(self._command)}, focus=at
        )
        if self._is_loud:
            overlay.mark_noise(self.view, earshot(self.view, at))
        overlay.tints |= {
            sq: "wave" for sq in tiles if self._power.radius and distance(sq, at) <= self._power.radius
        }
        overlay.picked[at] = "white"
        return overlay

    def panel(self, width: int, height: int) -> list[Row]:
        view, power, at = self.view, self._power, self._square(self._command)
        rows = [text(f" {capital(self._item.name)}", STRONG)]
        for figure in (touched := self._touched(self._command)):
            if power.attack and is_immune(figure, power.attack):
                rows.append(spread(text(f" on {figure.name}", FAINT), text("immune", FAINT), width))
            elif power.attack:
                chances = attack_chances(view.rules, [power.attack], figure)
                kills = power.attack.harms == "body" and len(touched) == 1
                rows.append(
                    odds_row(
                        f"on {figure.name}", at_least(chances, 1), width, GOOD if figure.is_monster else BAD
                    )
                )
                rows += [odds_row("kills it", at_least(chances, figure.body), width, GOOD)] * kills
            else:
                rows.append(body_row(view, figure, width))
        if not power.free and power.effect != "blink" and provoked_by_shot(view.scene, self._hero):
            rows += note_rows(["It gives a free blow!"], width, BAD)
        rows += noise_rows(earshot(view, at), at, width) if self._is_loud else []
        rows = if_room(rows, height, note_rows([capital(power_line(power))], width, FAINT))
        return if_room(rows, height, note_rows([self._item.text], width, FAINT))

"""Choosing how to make a manoeuvre: the path, the sure result, the danger after it, and its noise."""

from collections.abc import Callable

from crawler.catalog.traits import Trait
from crawler.geometry.squares import Square, distance
from crawler.model.commands import LieInWait, Manoeuvre
from crawler.model.events.reports import Collided, Noise
from crawler.model.events.turns import Shifted
from crawler.model.figure import Figure
from crawler.narration.phrases import capital, listed
from crawler.narration.traits import trait_rule
from crawler.orders.manoeuvres import ManoeuvrePlan, manoeuvre_plans
from crawler.orders.travel import walk_and_do
from crawler.orders.upshots import Upshot, best_first, upshot_of
from crawler.rules.abilities.manoeuvres import manoeuvres_of
from crawler.ui.board.actions.confirm_hazard import give_unless_warned
from crawler.ui.board.controller import BoardController
from crawler.ui.board.describe.dangers import Danger, deadly_free_blows, strandings
from crawler.ui.board.describe.glyphs import Glyph, figure_glyph
from crawler.ui.board.describe.lines import Note, Panel, SmallPrint, noise_line
from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.board.describe.paths import path_marks
from crawler.ui.board.describe.upshots import (
    danger_changes,
    free_blows,
    noise_made,
    result_lines,
)
from crawler.ui.board.mode import Hints, Mode, that_apply
from crawler.ui.board.modes.choose import pass_on
from crawler.ui.board.modes.point import Looking
from crawler.ui.core.keys import Press, turn_of
from crawler.view.forecast import Forecast
from crawler.view.legal import refusal
from crawler.view.noise_preview import earshot
from crawler.view.view import View

KEYS = ("manoeuvre", "weapon")
"""The actions for a hero's first manoeuvre, and for the second and any more."""

_PASSED_ON = ("attack", "done", "wait", "help", "cast", "swap", "pack", "log", "bestiary", "quit")


def on_key(view: View, hero: Figure, action: str) -> list[Trait]:
    traits = [trait for trait, _ in manoeuvres_of(view.rules, hero)]
    return traits[:1] if action == KEYS[0] else traits[1:]


def key_of(view: View, hero: Figure, trait: Trait) -> str:
    return KEYS[0] if trait in on_key(view, hero, KEYS[0]) else KEYS[1]


def manoeuvre_hints(view: View, hero: Figure) -> Hints:
    named = ((action, on_key(view, hero, action)) for action in KEYS if hero.can_act)
    return [(action, " or ".join(trait.name for trait in traits)) for action, traits in named if traits]


def choose_manoeuvre(
    controller: BoardController,
    traits: list[Trait],
    is_meant: Callable[[ManoeuvrePlan], bool] = lambda plan: True,
) -> None:
    """It opens on the best of the uses that are meant. If none at all can be made, the mode stays."""
    view, hero = controller.view, controller.hero
    if not view.scene.fighting:
        controller.complaint = "Manoeuvres are for when monsters are about."
    elif not traits:
        controller.complaint = f"{hero.name} has no such manoeuvre."
    elif reason := refusal(view, LieInWait(hero.id)) if not hero.can_act else None:
        controller.complaint = reason
    elif plans := [plan for plan in manoeuvre_plans(view, hero) if plan.trait in traits]:
        meant, others = [it for it in plans if is_meant(it)], [it for it in plans if not is_meant(it)]
        controller.mode = Manoeuvring(controller, [*best_first(view, meant), *best_first(view, others)])
    else:
        controller.complaint = _why_not(view, hero, traits[0])


def _why_not(view: View, hero: Figure, trait: Trait) -> str:
    """The rules' own reason, if a monster is in range of where the hero stands."""
    ability = next(ability for it, ability in manoeuvres_of(view.rules, hero) if it.id == trait.id)
    near = [it for it in view.scene.monsters if distance(hero.at, it.at) <= ability.range]
    if ability.aim == "monster" and near:
        nearest = min(near, key=lambda monster: distance(hero.at, monster.at))
        if reason := refusal(view, Manoeuvre(hero.id, trait.id, nearest.id)):
            return reason
    return f"{hero.name} can get to nothing on which {trait.name} would work."


class Manoeuvring(Mode):
    def __init__(self, controller: BoardController, plans: list[ManoeuvrePlan]) -> None:
        self.controller, self.view = controller, controller.view
        self._hero = controller.hero
        self.plans, self.index = plans, 0
        self._upshots: dict[int, Upshot] = {}

    @property
    def upshot(self) -> Upshot:
        if self.index not in self._upshots:
            self._upshots[self.index] = upshot_of(self.view, self.plans[self.index])
        return self._upshots[self.index]

    @property
    def subject(self) -> Figure | None:
        return self.view.scene.figures.get(self.plans[self.index].command.target or "")

    @property
    def _key(self) -> str:
        return key_of(self.view, self._hero, self.plans[self.index].trait)

    def press(self, press: Press) -> None:
        if press.action in ("confirm", self._key):
            self.confirm()
        elif press.action in KEYS:
            choose_manoeuvre(self.controller, on_key(self.view, self._hero, press.action))
        elif turn := turn_of(press):
            self.index = (self.index + turn) % len(self.plans)
        elif press.action == "look":
            self.controller.mode = Looking(self.controller, self.plans[self.index].at)
        elif press.action == "back":
            self.controller.rest()
        elif press.action in _PASSED_ON:
            pass_on(self.controller, press)

    def point_at(self, square: Square) -> bool:
        """At what it is aimed at, or else at the square from which it is made."""
        for squares in ([plan.at for plan in self.plans], [plan.stand for plan in self.plans]):
            if square in squares:
                if squares[self.index] != square:
                    self.index = squares.index(square)
                return True
        return False

    def confirm(self) -> None:
        order = walk_and_do(self.view, self._hero, self.upshot.plan.path, self.upshot.plan.command)
        dying = deadly_free_blows(self.view, self._hero, self.upshot.plan.provoked)
        give_unless_warned(
            self.controller, order, [*dying, *self._killings()], self._strandings(), self.forecast
        )

    def _killings(self) -> list[str]:
        fallen = [it.name for it in self.view.scene.heroes if it.id in self.upshot.killed]
        return [f"That kills {listed(fallen)}!"] if fallen else []

    def _strandings(self) -> list[Danger]:
        return strandings(self.view, self._hero, self.upshot.peril, self.upshot.after)

    def hints(self) -> Hints:
        return [
            (self._key, self.upshot.plan.trait.name),
            *that_apply((len(self.plans) > 1, "arrows", f"another way ({self.index + 1}/{len(self.plans)})")),
            *(hint for hint in manoeuvre_hints(self.view, self._hero) if hint[0] != self._key),
            *that_apply((self.view.scene.monsters, "attack", "attack")),
            ("back", "back"),
        ]

    def forecast(self) -> Forecast:
        return self.upshot.ahead

    def overlay(self) -> Overlay:
        view, upshot = self.view, self.upshot
        overlay = Overlay(focus=upshot.plan.at)
        if at := noise_made(upshot):
            overlay.mark_noise(earshot(view, at))
        overlay.marks |= path_marks(view, self._hero, upshot.plan.path, upshot.plan.provoked)
        for event in upshot.events:
            if isinstance(event, Collided):
                overlay.picked[event.at] = "orange"
            elif isinstance(event, Shifted) and (figure := view.scene.figures.get(event.who)):
                overlay.marks[event.to] = Glyph(figure_glyph(view, figure).chars, "grey")
                overlay.picked[event.to] = "grey"
        overlay.picked[upshot.plan.at] = "red" if self.subject and self.subject.is_monster else "white"
        return overlay

    def panel(self) -> Panel:
        view, upshot, target = self.view, self.upshot, self.subject
        plan, at = upshot.plan, noise_made(upshot)
        points = sum(event.alarm for event in upshot.events if isinstance(event, Noise))
        title = f"{capital(plan.trait.name)}: {target.name}" if target else capital(plan.trait.name)
        results = result_lines(view, upshot)
        rule = Note(f"{capital(trait_rule(view.rules, plan.trait.id, of_hero=True))}.")
        return [
            Note(title if at else f"{title}; quiet", "strong"),
            *(Note(warning, "alarm") for warning in self._killings()),
            *(Note(danger.as_left, "alarm") for danger in self._strandings()),
            *free_blows(view, view.scene.figures[plan.command.who], plan.provoked),
            *(results or [rule]),
            *([noise_line(view, at, points=points)] if at else []),
            *danger_changes(view, upshot.ahead, self._hero if plan.provoked else None),
            SmallPrint([[rule.text] if results else []]),
        ]

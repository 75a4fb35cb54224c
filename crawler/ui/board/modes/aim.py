"""Choosing a target: the odds, the path, what it provokes and who would hear."""

from functools import partial
from itertools import pairwise

from crawler.catalog.traits import AnyTrait
from crawler.geometry.squares import distance
from crawler.model.figure import Figure
from crawler.narration.blows import edge_notes
from crawler.narration.figures import standing
from crawler.narration.phrases import capital, counted, listed
from crawler.narration.rooms import brink_line
from crawler.narration.traits import WARNINGS, trait_line, trait_name
from crawler.orders.attack import AttackPlan, carry_out, close_in, plans
from crawler.orders.travel import route_toward
from crawler.rules.combat.reach import dice_of, in_reach
from crawler.rules.traits.deaths import BURST_BODY
from crawler.rules.traits.sequels import THORNS_BODY
from crawler.ui.board.actions import powers
from crawler.ui.board.actions.confirm_hazard import left_behind
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.board.modes.mode import Hints, Mode
from crawler.ui.board.modes.point import Looking
from crawler.ui.board.render.dangers import menace_of
from crawler.ui.board.render.glyphs import Glyph
from crawler.ui.board.render.map import Overlay
from crawler.ui.board.render.panels import ALARM, body_row, if_room, noise_rows, note_rows, odds_row
from crawler.ui.core.keys import Press, key_for, turn_of
from crawler.ui.core.menu import Choice
from crawler.ui.core.rows import Row, text
from crawler.ui.core.style import BAD, FAINT, GOOD, STRONG
from crawler.view.noise_preview import earshot
from crawler.view.odds import at_least, costs_body
from crawler.view.threats import threat

_PASSED_ON = ("done", "reload", "wait", "help", "cast", "swap", "pack", "log", "bestiary", "quit")
"""These keys give up the aim, and do what they always do."""
_BACKLASH: dict[AnyTrait, int] = {"thorns": THORNS_BODY, "bursts": BURST_BODY}
_ONCE_ABLE = {"asleep": "awake", "unconscious": "awake", "held": "freed", "routed": "rallied"}


class Aiming(Mode):
    """`bump` is the key that walked into the target: pressing it again attacks."""

    def __init__(self, controller: BoardController, target: Figure | None = None, bump: str = "") -> None:
        super().__init__(controller)
        self._hero, self._bump = controller.hero, bump
        self._plans = plans(self.view, self._hero, self.view.scene.monsters)
        for options in self._plans.values():
            options.sort(key=self._is_rash)
        self._targets = sorted(self.view.scene.monsters, key=self._appeal)
        self._index = self._targets.index(target) if target else 0
        self._weapon = 0

    def _appeal(self, monster: Figure) -> tuple[bool, bool, int, float, int]:
        best = next(iter(self._plans[monster.id]), None)
        gap = distance(self._hero.at, monster.at)
        if not best:
            return True, True, 0, 0, gap
        return False, self._is_rash(best), len(best.provoked), -best.worth, gap

    def _cleaved(self, plan: AttackPlan) -> list[Figure]:
        if plan.attacks[0].range or not self._hero.has("cleaves"):
            return []
        monsters = self.view.scene.monsters
        return [it for it in monsters if it is not plan.target and in_reach(plan.stand, it.at)]

    def _warnings(self, plan: AttackPlan) -> list[AnyTrait]:
        """Of all whom the blow would strike."""
        struck = (plan.target, *self._cleaved(plan))
        return [trait for monster in struck for trait in plan._replace(target=monster).warnings]

    def _is_fatal(self, plan: AttackPlan) -> bool:
        """Whether the hero would die of the blow, if it went well."""
        return sum(_BACKLASH.get(trait, 0) for trait in self._warnings(plan)) >= self._hero.body

    def _is_rash(self, plan: AttackPlan) -> bool:
        return bool(plan.peril) or self._is_fatal(plan)

    def _strandings(self) -> list[str]:
        """Whom going ahead leaves where the end of the round will harm them."""
        plan, lines = self._plan, []
        if plan and plan.peril:
            lines.append(f"That leaves {self._hero.name} {plan.peril}!")
        if warning := left_behind(self.view, self._hero):
            lines.append(f"That {warning}")
        return lines

    def _go_ahead(self) -> None:
        controller, plan, view, hero = self.controller, self._plan, self.view, self._hero
        go = partial(
            controller.give, carry_out(view, hero, plan) if plan else close_in(view, hero, self._target)
        )
        if warnings := self._strandings():
            choices = [Choice("", "Think again", controller.rest), Choice("y", "Do it anyway", go)]
            controller.mode = Choosing(controller, " ".join(warnings), choices)
        else:
            go()

    @property
    def _target(self) -> Figure:
        return self._targets[self._index]

    @property
    def subject(self) -> Figure:
        return self._target

    @property
    def _plan(self) -> AttackPlan | None:
        options = self._plans[self._target.id]
        return options[self._weapon % len(options)] if options else None

    def press(self, press: Press) -> None:
        if press.action and press.action in ("confirm", "attack", self._bump):
            self._go_ahead()
        elif press.action == "weapon":
            self._weapon += 1
        elif turn := turn_of(press):
            self._index, self._weapon, self._bump = (self._index + turn) % len(self._targets), 0, ""
        elif press.action == "look":
            self.controller.mode = Looking(self.controller, self._target.at)
        elif press.action == "back":
            self.controller.rest()
        elif press.action in _PASSED_ON:
            self.controller.rest()
            assert self.controller.mode
            self.controller.mode.press(press)

    def hints(self) -> Hints:
        plan, options = self._plan, self._plans[self._target.id]
        verb = "close in" if not plan else "shoot" if plan.attacks[0].range else "attack"
        hints = [(key_for("confirm"), verb), *[("arrows", "another target")] * (len(self._targets) > 1)]
        if len(options) > 1:
            hints.append(
                (key_for("weapon"), f"use the {options[(self._weapon + 1) % len(options)].attacks[0].name}")
            )
        hints += [(key_for("reload"), "reload")] * bool(self._hero.unloaded)
        hints += [(key_for("cast"), power)] if (power := powers.meaning(self.controller)) else []
        return [*hints, (key_for("done"), "hold"), (key_for("look"), "look"), (key_for("back"), "back")]

    def overlay(self) -> Overlay:
        hero, plan = self._hero, self._plan
        overlay = Overlay(picked={self._target.at: "red"}, focus=self._target.at)
        if plan and plan.loud:
            overlay.mark_noise(self.view, earshot(self.view, plan.stand))
        overlay.picked |= {monster.at: "orange" for monster in (self._cleaved(plan) if plan else ())}
        path = plan.path if plan else route_toward(self.view, hero, [self._target.at], careful=True).path
        foes = [self.view.scene.figures[who] for who in (plan.provoked if plan else ())]
        for before, square in pairwise((hero.at, *path)):
            provokes = any(in_reach(foe.at, before) and not in_reach(foe.at, square) for foe in foes)
            overlay.marks[square] = Glyph("! ", "red") if provokes else Glyph("• ", "white")
        return overlay

    def panel(self, width: int, height: int) -> list[Row]:
        view, target, plan = self.view, self._target, self._plan
        rows = [body_row(view, target, width, pointed=True)]
        if menace := menace_of(view, target):
            rows += note_rows([menace.sentence], width, ALARM)
        rows += note_rows(self._strandings(), width, ALARM)
        if not plan:
            return rows + note_rows(
                [f"{self._hero.name} cannot hit it this turn, but can close in."], width, FAINT
            )
        dice = "+".join(str(dice_of(view.rules, attack, plan.charge, plan.bonus)) for attack in plan.attacks)
        how = f"{capital(plan.attacks[0].name)}, {counted(1, 'die') if dice == '1' else f'{dice} dice'}"
        rows += note_rows([how + ", charge" * plan.charge], width, STRONG)
        odds = self._odds(plan, width)
        perils = self._perils(plan, width)
        # Where the panel is short, the odds give way to what may go wrong.
        rows += odds[: max(1, height - len(rows) - len(perils))] + perils
        rows = if_room(rows, height, note_rows(self._advantages(plan), width, FAINT))
        traits = list(dict.fromkeys(target.all_traits))
        tellings = [trait_line(trait) for trait in traits], [", ".join(map(trait_name, traits))]
        return if_room(rows, height, *(note_rows(list(map(capital, it)), width, FAINT) for it in tellings))

    def _odds(self, plan: AttackPlan, width: int) -> list[Row]:
        view, target = self.view, plan.target
        if costs_body(plan.attacks):
            rows = [
                odds_row("you wound it", at_least(plan.chances, 1), width, GOOD),
                odds_row("you kill it", at_least(plan.chances, target.body), width, GOOD),
            ]
        else:
            rows = [odds_row("you hit it", at_least(plan.chances, 1), width, GOOD)]
        reply = threat(view, target, self._hero, plan.stand)
        when = _ONCE_ABLE.get(standing(view.scene, target), "" if reply.imminent else "later")
        harm = "wounds you" if reply.wounds else "hits you"
        return [*rows, odds_row(f"{when}, {harm}" if when else f"it {harm}", reply.chance, width, BAD)]

    def _advantages(self, plan: AttackPlan) -> list[str]:
        """What traits do to the dice, and whom else the blow strikes."""
        lines = [f"Dice: {edge_notes(plan.edges)}"] * bool(plan.edges)
        if others := [monster.name for monster in self._cleaved(plan)]:
            lines.append(f"Cleaves {listed(others)} too")
        return lines

    def _perils(self, plan: AttackPlan, width: int) -> list[Row]:
        view, warnings = self.view, [WARNINGS[trait] for trait in dict.fromkeys(self._warnings(plan))]
        warnings += ["That could kill you!"] * self._is_fatal(plan)
        if plan.provoked:
            names = listed(sorted(view.scene.figures[who].name for who in plan.provoked))
            warnings.insert(0, f"Free blow for {names}!")
        rows = note_rows(warnings, width, BAD)
        if not plan.attacks[0].range and (brink := brink_line(view, plan.stand, plan.target)):
            rows += note_rows([brink], width, GOOD)
        if plan.loud:
            return rows + noise_rows(earshot(view, plan.stand), plan.stand, width)
        return [*rows, text(" Quiet: nothing hears", GOOD)]

"""Choosing a target: the odds, the path, what it provokes and who would hear."""

from functools import cached_property

from crawler.geometry.squares import Square, distance
from crawler.model.figure import Figure
from crawler.narration.events import name_of
from crawler.narration.figures import standing
from crawler.narration.news.blows import edge_notes
from crawler.narration.phrases import capital, listed
from crawler.narration.relics import guard_line, guard_of
from crawler.narration.rooms import brink_line
from crawler.narration.traits import backlash_line, trait_line, trait_names
from crawler.orders.attack import AttackPlan, close_in_and_wait, plans
from crawler.orders.travel import after_walking, route_toward, walk_and_do
from crawler.orders.upshots import Upshot, plainly_better
from crawler.rules.abilities.foresight import Backlash, backlashes
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.attacks import is_quiet_if_it_kills
from crawler.rules.combat.reach import dice_of, in_reach
from crawler.rules.morale.rout import can_rally
from crawler.rules.noise.alarm import alarm_of
from crawler.ui.board.actions.confirm_hazard import close_in_unless_warned, give_unless_warned
from crawler.ui.board.controller import BoardController
from crawler.ui.board.describe.aftermath import dying_lines, kill_odds, reaction_lines
from crawler.ui.board.describe.dangers import Danger, dangers, deadly_free_blows, menace_of, strandings
from crawler.ui.board.describe.figures import health_of, ward_lines
from crawler.ui.board.describe.lines import Note, OddsLine, OddsList, OddsPair, Panel, SmallPrint, noise_line
from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.board.describe.paths import path_marks
from crawler.ui.board.describe.upshots import dying_first, free_blows, noise_made
from crawler.ui.board.mode import Hints, Mode, that_apply
from crawler.ui.board.modes import manoeuvre, powers
from crawler.ui.board.modes.choose import pass_on
from crawler.ui.board.modes.point import Looking
from crawler.ui.core.keys import Press, turn_of
from crawler.view.forecast import Forecast, after_moving, forecast, foresee
from crawler.view.noise_preview import earshot
from crawler.view.odds import at_least, costs_body
from crawler.view.threats import threat

_PASSED_ON = ("done", "reload", "wait", "help", "cast", "swap", "pack", "log", "bestiary", "quit")
"""These keys give up the aim, and do what they always do."""
_SURE_HARMS = ("hurt", "daze", "afflict", "brand")
"""The backlashes for which another target is offered first."""
_ONCE_ABLE = {"asleep": "awake", "unconscious": "awake", "held": "freed", "routed": "rallied"}


class Aiming(Mode):
    """`bump` is the key that walked into the target: pressing it again attacks."""

    def __init__(self, controller: BoardController, target: Figure | None = None, bump: str = "") -> None:
        self.controller, self.view = controller, controller.view
        self._hero, self._bump = controller.hero, bump
        self._plans = plans(self.view, self._hero, self.view.scene.monsters)
        for options in self._plans.values():
            options.sort(key=self._drawbacks)
        self._targets = sorted(self.view.scene.monsters, key=self._appeal)
        self._index = self._targets.index(target) if target else 0
        self.weapon = 0
        """Which of the ways to attack the target is chosen."""

    def _appeal(self, monster: Figure) -> tuple[bool, tuple[int, ...], bool, float, int]:
        best = next(iter(self._plans[monster.id]), None)
        gap, is_routed = distance(self._hero.at, monster.at), monster.morale == "routed"
        if not best:
            return True, (), is_routed, 0, gap
        return False, self._drawbacks(best), is_routed, -best.worth, gap

    def _drawbacks(self, plan: AttackPlan) -> tuple[int, ...]:
        """The gravest first."""
        backfires = any(it.effect.effect in _SURE_HARMS for _, it in self._backlashes(plan))
        return self._is_rash(plan), len(plan.provoked), backfires

    def _cleaved(self, plan: AttackPlan) -> list[Figure]:
        if plan.attacks[0].range or not switch(self.view.rules, self._hero, "cleave"):
            return []
        monsters = self.view.scene.monsters
        return [it for it in monsters if it is not plan.target and in_reach(plan.stand, it.at)]

    def _backlashes(self, plan: AttackPlan) -> list[tuple[Figure, Backlash]]:
        """Of all whom the blow would strike."""
        struck = (plan.target, *self._cleaved(plan))
        return [(who, it) for who in struck for it in backlashes(plan.bout(self.view, self._hero, who))]

    def _is_fatal(self, plan: AttackPlan) -> bool:
        """Whether the hero would die of the blow, if it went well."""
        effects = [backlash.effect for _, backlash in self._backlashes(plan)]
        return sum(it.amount for it in effects if it.effect == "hurt" and it.lethal) >= self._hero.body

    def _is_rash(self, plan: AttackPlan) -> bool:
        return bool(plan.peril) or self._is_fatal(plan)

    def _strandings(self) -> list[Danger]:
        return strandings(self.view, self._hero, self._plan.peril if self._plan else None)

    @cached_property
    def _better(self) -> Upshot | None:
        """Than the best blow that the hero has. Nothing is sure that the hero may not live to do."""
        better = plainly_better(self.view, self._hero, next(iter(self._plans[self._targets[0].id]), None))
        if not better or dying_first(self.view, self._hero, better.plan.provoked):
            return None
        figures = self.view.scene.figures
        only_hits_the_routed = all(
            figures[who].morale == "routed" for who in (*better.killed, *better.interrupted)
        )
        return None if only_hits_the_routed and self._targets[0].morale != "routed" else better

    @property
    def _path(self) -> tuple[Square, ...]:
        if self._plan:
            return self._plan.path
        return route_toward(self.view, self._hero, [self.subject.at], careful=True).path

    @property
    def subject(self) -> Figure:
        """The target."""
        return self._targets[self._index]

    @property
    def targets(self) -> list[Square]:
        """From the present one on."""
        return [monster.at for monster in self._targets[self._index :] + self._targets[: self._index]]

    @property
    def ways(self) -> list[AttackPlan]:
        """To attack the target: one for each weapon that can reach it."""
        return self._plans[self.subject.id]

    @property
    def _plan(self) -> AttackPlan | None:
        return self.ways[self.weapon % len(self.ways)] if self.ways else None

    def point_at(self, square: Square) -> bool:
        squares = [monster.at for monster in self._targets]
        if square in squares:
            self._index, self.weapon, self._bump = squares.index(square), 0, ""
        return square in squares

    def confirm(self) -> None:
        plan, view, hero = self._plan, self.view, self._hero
        if plan:
            told = len(self._backlashes(plan))
            order = walk_and_do(
                view, hero, plan.path, plan.strike(hero), lambda: len(self._backlashes(plan)) > told
            )
        else:
            order = close_in_and_wait(view, hero, self.subject)
            if not self._strandings():
                close_in_unless_warned(self.controller, order, self._risks_of_closing_in())
                return
        warnings = deadly_free_blows(view, hero, plan.provoked) if plan else []
        if plan and self._is_fatal(plan):
            warnings.append(f"That could kill {hero.name}!")
        give_unless_warned(self.controller, order, warnings, self._strandings(), self.forecast)

    def _risks_of_closing_in(self) -> list[Danger]:
        """To the hero; or to anybody, if the round would end with it."""
        risks = dangers(after_walking(self.view, self._hero, self._path))
        if self.controller.selector.is_last(self._hero):
            return risks
        return [danger for danger in risks if danger.hero.id == self._hero.id]

    def press(self, press: Press) -> None:
        if press.action and press.action in ("confirm", "attack", self._bump):
            self.confirm()
        elif press.action == "weapon" and len(self.ways) > 1:
            self.weapon += 1
        elif press.action in manoeuvre.KEYS:
            self._manoeuvre(press.action)
        elif turn := turn_of(press):
            self.point_at(self.targets[turn % len(self._targets)])
        elif press.action == "look":
            self.controller.mode = Looking(self.controller, self.subject.at)
        elif press.action == "back":
            self.controller.rest()
        elif press.action in _PASSED_ON:
            pass_on(self.controller, press)

    def _manoeuvre(self, action: str) -> None:
        """The very use that is pointed out, if this is its key. Else the best use on the target."""
        if self._better and action == self.advised_key:
            advised = self._better.plan
            manoeuvre.choose_manoeuvre(self.controller, [advised.trait], lambda plan: plan == advised)
        else:
            traits, target = manoeuvre.on_key(self.view, self._hero, action), self.subject.id
            manoeuvre.choose_manoeuvre(self.controller, traits, lambda plan: plan.command.target == target)

    @property
    def advised_key(self) -> str | None:
        """For the manoeuvre that is pointed out. The second's own key may be needed for changing weapons."""
        if not self._better:
            return None
        own = manoeuvre.key_of(self.view, self._hero, self._better.plan.trait)
        return "manoeuvre" if len(self.ways) > 1 else own

    def _manoeuvre_hints(self) -> Hints:
        hints = dict(manoeuvre.manoeuvre_hints(self.view, self._hero))
        if self._better and self.advised_key:
            hints[self.advised_key] = self._better.plan.trait.name
        return [hint for hint in hints.items() if hint[0] != "weapon" or len(self.ways) <= 1]

    def forecast(self) -> Forecast | None:
        """If the blow does nothing."""
        path = self._path
        return foresee(after_moving(self.view.scene, self._hero, path), self.view.rules) if path else None

    def hints(self) -> Hints:
        verb, other = "close in", ""
        if plan := self._plan:
            verb = "shoot" if plan.attacks[0].range else "attack"
            other = self.ways[(self.weapon + 1) % len(self.ways)].attacks[0].name
        return that_apply(
            (True, "confirm", verb),
            (len(self._targets) > 1, "arrows", "target"),
            *((True, action, name) for action, name in self._manoeuvre_hints()),
            (len(self.ways) > 1, "weapon", f"use the {other}"),
            (self._hero.unloaded, "reload", "reload"),
            (power := powers.meaning(self.controller), "cast", power),
            (True, "done", "lie in wait"),
            (True, "look", "look"),
            (True, "back", "back"),
        )

    def overlay(self) -> Overlay:
        hero, plan = self._hero, self._plan
        overlay = Overlay(picked={self.subject.at: "red"}, focus=self.subject.at)
        if plan and plan.loud:
            overlay.mark_noise(earshot(self.view, plan.stand))
        overlay.picked |= {monster.at: "orange" for monster in (self._cleaved(plan) if plan else ())}
        overlay.marks |= path_marks(self.view, hero, self._path, plan.provoked if plan else ())
        return overlay

    def panel(self) -> Panel:
        view, target, plan = self.view, self.subject, self._plan
        lines: Panel = [health_of(view, target, is_pointed=True)]
        if menace := menace_of(view, target):
            lines.append(Note(menace.sentence, "alarm"))
        lines += [Note(danger.as_left, "alarm") for danger in self._strandings()]
        lines += [*self._guard(), *ward_lines(view, target), *self._advice()]
        if not plan:
            return [*lines, Note(f"{self._hero.name} cannot hit it this turn, but can close in.", "faint")]
        dice = "+".join(str(dice_of(view.rules, attack, plan.charge, plan.bonus)) for attack in plan.attacks)
        how = f"{capital(plan.attacks[0].name)}, {dice} {'die' if dice == '1' else 'dice'}"
        if plan.charge:
            how += ", charge"
        lines += [Note(how, "strong"), self._odds(plan), *self._perils(plan)]
        lines += [reaction_lines(view, self._hero, plan), self._advantages(plan)]
        traits = list(dict.fromkeys(target.all_traits))
        in_full, by_name = (
            [capital(trait_line(view.rules, it)) for it in traits],
            ", ".join(trait_names(view.rules, target, traits)),
        )
        return [*lines, SmallPrint([in_full, [capital(by_name)]])]

    def _guard(self) -> Panel:
        match guard_of(self.view, self.subject):
            case "composed":
                return [Note(guard_line(self.view, self.subject.kind), "bad")]
            case "exposed":
                return [Note("Exposed: strike now!", "good")]
        return []

    def _advice(self) -> Panel:
        if not (better := self._better):
            return []
        whom = listed([name_of(self.view, who) for who in better.killed or better.interrupted])
        what = f"kills {whom}" if better.killed else f"stops {whom}"
        how = "surely but loudly" if noise_made(better) else "surely"
        return [Note(f"{capital(better.plan.trait.name)} {what}, {how}", "good")]

    def _odds(self, plan: AttackPlan) -> OddsList:
        hits = at_least(plan.chances, 1)
        if not costs_body(plan.attacks):
            return OddsList([OddsLine("you hit it", hits, "good"), *self._reply(plan)])
        wounds, kills = OddsLine("you wound it", hits, "good"), kill_odds(self.view, self._hero, plan)
        briefly = "kill, min" if "at least" in kills.label else "kill"
        pair = OddsPair(wounds._replace(label="you wound"), kills._replace(label=briefly))
        return OddsList([wounds, kills, *self._reply(plan)], pair)

    def _reply(self, plan: AttackPlan) -> list[OddsLine]:
        """Against whomever it means to attack, or else against this hero when it can."""
        view, target = self.view, plan.target
        if target.winding or (target.morale == "routed" and not can_rally(view.rules, target)):
            return []
        victim = view.scene.figures.get((self.forecast() or forecast(view)).of(target).target or "")
        if victim and victim is not self._hero:
            reply, whom = threat(view, target, victim, victim.at), victim.name
        else:
            reply, whom = threat(view, target, self._hero, plan.stand), "you"
        when = _ONCE_ABLE.get(standing(view.scene, target), "" if victim or reply.imminent else "later")
        harm = f"wounds {whom}" if reply.wounds else f"hits {whom}"
        return [OddsLine(f"{when}, {harm}" if when else f"it {harm}", reply.chance, "bad")]

    def _advantages(self, plan: AttackPlan) -> SmallPrint:
        """What traits do to the dice, and whom else the blow strikes."""
        notes = [f"Dice: {edge_notes(self.view.rules, plan.edges)}"] if plan.edges else []
        if others := [monster.name for monster in self._cleaved(plan)]:
            notes.append(f"Cleaves {listed(others)} too")
        return SmallPrint([notes])

    def _perils(self, plan: AttackPlan) -> Panel:
        view, lines = self.view, free_blows(self.view, self._hero, plan.provoked)
        warnings = [
            backlash_line(view.rules, backlash, "" if monster is plan.target else monster.name)
            for monster, backlash in self._backlashes(plan)
        ]
        lines += [Note(warning, "bad") for warning in dict.fromkeys(warnings)]
        lines += dying_lines(view, self._hero, plan, self._cleaved(plan))
        if self._is_fatal(plan):
            lines.append(Note("That could kill you!", "bad"))
        if not plan.attacks[0].range and (brink := brink_line(view, plan.stand, plan.target)):
            lines.append(Note(brink, "good"))
        if not plan.loud:
            return [*lines, Note("Quiet: nothing hears", "good")]
        noise = noise_line(view, plan.stand, points=alarm_of(view.rules, plan.attacks[0]))
        if plan.target.is_off_guard and is_quiet_if_it_kills(plan.attacks[0]):
            return [*lines, Note("Quiet if it kills", "good"), noise._replace(opening="Else")]
        return [*lines, noise]

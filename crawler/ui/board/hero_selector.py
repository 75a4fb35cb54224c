"""Who leads the march, and which hero takes the next order."""

from collections.abc import Callable, Iterable

from crawler.bots.entering import WayIn
from crawler.catalog.traits import Trait
from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square
from crawler.model.events.turns import Entered, Marched
from crawler.model.figure import Figure
from crawler.model.state import LeapQuestion
from crawler.orders.attack import can_attack, has_options
from crawler.orders.manoeuvres import manoeuvre_plans
from crawler.ui.board.describe.dangers import Danger, dangers, interrupted, rescuer
from crawler.view.alarm import is_awaited
from crawler.view.forecast import forecast
from crawler.view.percepts import Percept
from crawler.view.view import View

MUCH_WORSE = 0.1
"""A risk that the player has accepted is asked about again if the chance of death grows by more."""


class HeroSelector:
    def __init__(self, view: View, leader: str | None = None) -> None:
        self._view = view
        self.leader = self.chosen = leader or next((hero.id for hero in view.scene.heroes), "")
        self._round = 0
        self._strikers: dict[str, bool] = {}
        self._manoeuvres: dict[str, list[Trait]] = {}
        self.posted_at: Square | None = None
        """The door at which the party has taken positions. While it has, heroes step one by one."""
        self.posted_for: WayIn = "ease"
        self._was_fighting = False
        self._accepted: dict[str, Danger] = {}
        """In this round, for each hero."""

    @property
    def hero(self) -> Figure:
        return self._view.scene.figures[self.chosen]

    def choose_next(self, turn: int = 1, among: Callable[[Figure], object] | None = None) -> bool:
        """Point at the next hero for whom this holds, coming round to the present one last."""
        roster, figures = self._view.state.company, self._view.scene.figures
        start = roster.index(self.chosen)
        for offset in range(1, len(roster) + 1):
            hero = figures.get(roster[(start + offset * turn) % len(roster)])
            if hero and (among is None or among(hero)):
                self.chosen = hero.id
                return True
        return False

    def can_strike(self, hero: Figure) -> bool:
        """Whether the hero has an attack to make in this turn. The hints ask often."""
        if hero.id not in self._strikers:
            self._strikers[hero.id] = can_attack(self._view, hero)
        return self._strikers[hero.id]

    def offensive_manoeuvres(self, hero: Figure) -> list[Trait]:
        """Those that the hero could make on a monster in this turn."""
        if hero.id not in self._manoeuvres:
            aimed = (plan for plan in manoeuvre_plans(self._view, hero) if plan.ability.aim == "monster")
            self._manoeuvres[hero.id] = list({plan.trait.id: plan.trait for plan in aimed}.values())
        return self._manoeuvres[hero.id]

    def hear(self, percepts: Iterable[Percept]) -> None:
        """After each command."""
        self._strikers.clear()
        self._manoeuvres.clear()
        if self.posted_at and (
            self._view.scene.fighting
            or self._view.scene.ground.board[self.posted_at] is not Tile.CLOSED
            or any(isinstance(percept, Marched | Entered) for percept in percepts)
        ):
            self.posted_at = None

    def accept(self, risks: Iterable[Danger]) -> None:
        self._accepted |= {danger.hero.id: danger for danger in risks}

    def worth_asking(self, risks: Iterable[Danger]) -> list[Danger]:
        """Those that the player has not accepted, and could still do something about."""
        return [it for it in risks if not self._is_accepted(it) and rescuer(self._view, it.hero)]

    def _is_accepted(self, danger: Danger) -> bool:
        known = self._accepted.get(danger.hero.id)
        return bool(known and danger.peril in (None, known.peril) and danger.dies <= known.dies + MUCH_WORSE)

    def is_last(self, hero: Figure) -> bool:
        """Whether the round would end with this hero's turn."""
        done = (hero, interrupted(self._view, hero))
        return not any(self._has_options(it) for it in self._view.scene.heroes if it not in done)

    def _has_options(self, hero: Figure) -> bool:
        """One whose move is spent may still have a manoeuvre to make, or a blow to ward off."""
        if has_options(self._view, hero):
            return True
        if not hero.can_act:
            return False
        is_threatened = forecast(self._view).risk(hero).hurt > 0 and any(manoeuvre_plans(self._view, hero))
        return is_threatened or bool(self.offensive_manoeuvres(hero))

    def pass_on(self) -> bool:
        """After an order: choose who takes the next. False if the round of a fight can end by itself."""
        scene = self._view.scene
        is_new_round, self._round = scene.round != self._round, scene.round
        if is_new_round or not scene.fighting:
            self._accepted.clear()
        if scene.heroes and self.leader not in scene.figures:
            self.leader = scene.heroes[0].id
        is_over = (not scene.fighting or is_new_round) and not self.posted_at
        if is_over or self.chosen not in scene.figures:
            self.chosen = scene.active if scene.fighting and scene.active else self.leader
        if isinstance(scene.question, LeapQuestion):
            self.chosen = scene.question.who
        is_new_fight, self._was_fighting = scene.fighting and not self._was_fighting, scene.fighting
        if is_new_fight and is_awaited(self._view) and not self.hero.can_act:
            self.choose_next(among=lambda hero: hero.can_act)
        if not scene.fighting or scene.question or self._view.state.outcome:
            return True
        if self._find_a_hero(is_new_round):
            return True
        # The round never ends by itself on a danger that could still be met.
        risks = self.worth_asking(dangers(self._view))
        if risks and (hero := rescuer(self._view, risks[0].hero)):
            self.chosen = hero.id
        return bool(risks)

    def _find_a_hero(self, is_new_round: bool) -> bool:
        """One with something left to do. Those with a blow go first: it may clear the way for others."""
        view = self._view
        goes_on = self._has_options(self.hero)
        if goes_on and (not is_new_round or view.scene.active or self.can_strike(self.hero)):
            return True
        return self.choose_next(among=self.can_strike) or goes_on or self.choose_next(among=self._has_options)

"""A fighter that looks ahead: it tries each choice out, and reads what the monsters would then do."""

from crawler.bots.choices import Choices
from crawler.bots.fighting import PATIENCE, Fighter
from crawler.bots.positioning import Doorway
from crawler.model.figure import Figure
from crawler.orders.travel import Order


class Planner(Fighter):
    def _quieten(self, hero: Figure, stake: str) -> Order:
        """A silence is weighed with the hero's other choices."""
        yield from ()

    def _turn(self, hero: Figure, way: Doorway | None, stake: str, carries: bool) -> Order:
        view = self._view
        if self._lull >= PATIENCE or not view.scene.monsters or hero.id not in view.scene.figures:
            yield from super()._turn(hero, way, stake, carries)
            return
        turn = Choices(view, hero, self._habits, way)
        stances = hero.turn.stances
        if hero.can_act and (options := list(turn.actions())):
            yield from max(options, key=lambda option: option.worth).order()
        if hero.can_act and hero.turn.stances != stances and view.scene.fighting:
            # A relic has given the hero another turn.
            yield from self._turn(hero, way, stake, carries)
            return
        if hero.id not in view.scene.figures or not view.scene.fighting:
            return
        if hero.can_act:
            yield from self._chores(hero)
        if hero.movement_left and view.scene.monsters:
            yield from max(Choices(view, hero, self._habits, way).moves(), key=lambda it: it.worth).order()
        for friend in view.scene.heroes:
            if friend is not hero and friend.id in turn.acted and friend.can_act:
                yield from self._turn(friend, way, stake, carries)

"""Rule 15.2: what sets a quest's triggers off. Their effects wait until the command is done."""

from collections.abc import Collection, Iterator

from crawler.catalog.traits import Happening, QuestTrigger
from crawler.geometry.squares import Square
from crawler.model.events.secrets import Tripped
from crawler.model.figure import Figure
from crawler.model.run import PendingTrigger
from crawler.rules.abilities.conditions import holds
from crawler.rules.engine.game import Game


def on_entering(game: Game, hero: Figure) -> None:
    """A trigger of an area works a second time only for a hero who comes in from outside."""
    for number, trigger in _waiting_for(game, "entered"):
        was_inside = bool(hero.turn.left) and _is_within(game, trigger, hero.turn.left[-1])
        is_stale = was_inside and number in game.secrets.trips
        if trigger.at == hero.at or (_is_within(game, trigger, hero.at) and not is_stale):
            _trip(game, number, hero)


def on_searching(game: Game, hero: Figure, piece: Collection[Square]) -> bool:
    """Whether searching the object on those squares has set any off."""
    here = [number for number, trigger in _waiting_for(game, "searched") if trigger.at in piece]
    return _trip_each(game, here, hero)


def on_searching_room(game: Game, hero: Figure) -> bool:
    here = [
        number for number, trigger in _waiting_for(game, "searched") if _is_within(game, trigger, hero.at)
    ]
    return _trip_each(game, here, hero)


def on_slaying(game: Game, monster: Figure, by: str | None) -> None:
    for number, trigger in _waiting_for(game, "slain"):
        if trigger.who in (monster.kind, monster.name, monster.base_name):
            slayer = next((hero for hero in game.scene.heroes if hero.id == by), None)
            _trip(game, number, slayer or game.scene.nearest_hero(monster.at))


def on_hearing(game: Game, at: Square, areas: Collection[int]) -> None:
    """Those areas hear a noise that is made on that square."""
    for number, trigger in _waiting_for(game, "heard"):
        if trigger.area and any(area in areas for area in game.layout.areas_at(trigger.area)):
            _trip(game, number, game.scene.nearest_hero(at))


def _waiting_for(game: Game, when: Happening) -> Iterator[tuple[int, QuestTrigger]]:
    for number, trigger in enumerate(game.secrets.triggers):
        is_spent = trigger.limit and game.secrets.trips.get(number, 0) >= trigger.limit
        if trigger.when == when and not is_spent and game.scene.heroes:
            yield number, trigger


def _is_within(game: Game, trigger: QuestTrigger, square: Square) -> bool:
    areas = game.layout.areas_at(trigger.area) if trigger.area else ()
    return any(area in areas for area in game.layout.areas_at(square))


def _trip_each(game: Game, numbers: list[int], hero: Figure) -> bool:
    """Whether any was set off."""
    tripped = [number for number in numbers if _trip(game, number, hero)]
    return bool(tripped)


def _trip(game: Game, number: int, hero: Figure) -> bool:
    """False if its conditions do not hold."""
    trigger, tripping = game.secrets.triggers[number], PendingTrigger(number, hero.id)
    carried = (item.id for member in game.scene.heroes for item in (*member.pack, *member.worn))
    if (trigger.needs and trigger.needs not in carried) or not holds(trigger, game.moment(hero)):
        return False
    if tripping not in game.secrets.due:
        game.emit(Tripped(tripping))
    return True

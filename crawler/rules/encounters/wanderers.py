"""Rules 9.3 and 13.3: monsters that walk in, and the patrols that the alarm sends."""

from collections.abc import Callable
from functools import partial

from crawler.catalog.cards import Result
from crawler.geometry.grid import Tile
from crawler.geometry.paths import Steps
from crawler.geometry.squares import Square, distance, grid_steps, reading_order
from crawler.model.events.reports import Stirred
from crawler.model.events.secrets import ClockReset, Drawn, Grouped
from crawler.model.events.turns import AlarmStepped
from crawler.model.features import Coming
from crawler.model.figure import Figure
from crawler.model.level import Spawn
from crawler.model.run import PendingSpawn
from crawler.rules.encounters.ambush import lay_ambush
from crawler.rules.encounters.monster_deck import share_of_cards, top_card
from crawler.rules.encounters.spawning import muster_monster, returned
from crawler.rules.engine.game import Game
from crawler.rules.movement.doors import wedge_holds
from crawler.rules.movement.visibility import refresh
from crawler.rules.noise.alarm import brought_by, raise_alarm, times_brought
from crawler.rules.noise.verdicts import hear_coming

STRONGEST_PATROL = 1.2
"""As a share of an encounter's cards."""


def tick_clock(game: Game) -> None:
    """As the dungeon's turn ends: time raises the alarm, and a step that it has passed takes effect."""
    scene, rules = game.scene, game.rules
    if game.secrets.calm >= rules.wander_rounds and not game.secrets.bloodied:
        game.emit(ClockReset())
        raise_alarm(game, 1, "time")
    if scene.alarm >= (scene.alarm_steps + 1) * rules.alarm_step:
        game.emit(AlarmStepped(brings := brought_by(rules, scene.alarm_steps + 1)))
        game.party_reacts("alarm-steps")
        if brings == "patrol" and game.dice.chance(rules.wander_chance):
            ways = [way for way in _ways_near(game, scene.heroes[0])[1] if not scene.ground.find(way, Coming)]
            # It comes out of the dark if it can, and not from under the party's feet.
            ways.sort(key=lambda way: (bool(scene.figure_at(way)), not _leads_to_dark(game, way)))
            if ways:
                hear_coming(game, ways[0], Coming("patrol", scene.round + max(1, rules.warning_rounds)))


def bring_patrols(game: Game) -> None:
    """A roll on the wandering table, and cards from the deck with it: more for each patrol before."""
    scene = game.scene
    for way, coming in sorted(scene.ground.every(Coming)):
        if coming.what != "patrol" or coming.due > scene.round or wedge_holds(game, way):
            continue
        game.remove(way, Coming)
        refresh(game, [way])
        areas = [area for area in game.layout.areas_touching(way) if area in game.secrets.explored]
        if not areas:
            continue
        area = min(areas, key=lambda it: distance(game.secrets.areas[it].middle, scene.heroes[0].at))
        result = game.tables.wandering[game.dice.roll() - 1]
        game.emit(Stirred("wanderers", way, result.text))
        share = game.rules.patrol_share * times_brought(scene, game.rules, "patrol")
        bring(game, result, area, way, cards=share_of_cards(game, min(STRONGEST_PATROL, share)))


def forget_those_come(game: Game) -> None:
    """Those that were heard coming have come, or the party has gone in to them."""
    secrets = game.secrets
    ways = {wake.through for wake in secrets.roused}
    ways.update(it.through for it in secrets.sorties.values() if it.count and it.area in secrets.markers)
    for way, coming in game.scene.ground.every(Coming):
        if coming.what != "patrol" and way not in ways:
            game.remove(way, Coming)
            refresh(game, [way])


def _leads_to_dark(game: Game, way: Square) -> bool:
    return not game.secrets.explored.issuperset(game.layout.areas_touching(way))


def call_wanderers(game: Game, hero: Figure, announce: Callable[[str], None]) -> None:
    """Roll on the wandering table. If its monsters have a way to the hero, its text is announced first."""
    result = game.tables.wandering[game.dice.roll() - 1]
    if result.monster and (come := coming(game, hero, result)):
        announce(result.text)
        come()


def _ways_near(game: Game, hero: Figure) -> tuple[int, list[Square]]:
    """The hero's area and its ways out, the nearest first."""
    layout, board = game.layout, game.scene.ground.board
    touching = (area for area in layout.areas_touching(hero.at) if area in game.secrets.explored)
    if (area := next(touching, None)) is None:
        return 0, []
    ways = [way.squares[0] for way in layout.ways_out[area] if board[way.squares[0]] is not Tile.SECRET]
    return area, sorted(ways, key=lambda square: (grid_steps(square, hero.at), reading_order(square)))


def coming(game: Game, hero: Figure, result: Result) -> Callable[[], None] | None:
    """Wanderers come by the way out that is nearest the hero. A warband needs two, to pass through."""
    area, ways = _ways_near(game, hero)
    if result.effect != "warband":
        return partial(bring, game, result, area, ways[0]) if ways else None
    return partial(bring, game, result, area, *_passage(game, ways)) if len(set(ways)) > 1 else None


def _passage(game: Game, ways: list[Square]) -> tuple[Square, Square]:
    """In by the way farthest from the heroes, and out by the one whose route keeps farthest from them."""

    def gap(square: Square) -> int:
        return min(distance(square, hero.at) for hero in game.scene.heroes)

    way_in = max(ways, key=gap)
    steps = Steps(game.scene.ground.board, [way_in], doors=True)
    others = [way for way in ways if way != way_in]
    return way_in, max(others, key=lambda way: min(map(gap, steps.path_to(way)), default=-1))


def bring(
    game: Game, result: Result, area: int, entrance: Square, bound_for: Square | None = None, cards: int = 0
) -> None:
    """So many `cards` from the monster deck come with them."""
    dice, sides, plus = result.count
    count = plus + sum(game.dice.roll(sides) for _ in range(dice))
    comers: list[Spawn | Figure] = [Spawn(result.monster, entrance)] * count if result.monster else []
    group = []
    for card in (*comers, *(top_card(game) for _ in range(cards))):
        monster = returned(game, card) if isinstance(card, Figure) else muster_monster(game, card)
        monster.bound_for = bound_for
        game.emit(Drawn(PendingSpawn(monster, area, entrance, True, True, isinstance(card, Figure))))
        group.append(monster.id)
    game.emit(Grouped(tuple(group)))
    lay_ambush(game)

"""Rules 13.2 and 13.3: the steps of the alarm as time passes, and the patrols that they send."""

from crawler.geometry.squares import distance
from crawler.model.events.reports import Stirred
from crawler.model.events.secrets import ClockReset
from crawler.model.events.turns import AlarmStepped
from crawler.model.features import Coming
from crawler.rules.encounters.monster_deck import share_of_cards
from crawler.rules.encounters.wanderers import bring, ways_near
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
            _send_patrol(game)


def _send_patrol(game: Game) -> None:
    """It comes out of the dark if it can, and not from under the party's feet."""
    scene = game.scene
    _, near = ways_near(game, scene.heroes[0])
    if ways := [way for way in near if not scene.ground.find(way, Coming)]:
        way = min(ways, key=lambda way: (bool(scene.figure_at(way)), game.is_explored(way)))
        hear_coming(game, way, Coming("patrol", scene.round + max(1, game.rules.warning_rounds)))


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

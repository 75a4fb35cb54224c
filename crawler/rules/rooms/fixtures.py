"""Fixtures: the furniture that a room's rule turns on. A hero in reach works one for an action."""

from collections.abc import Callable

from crawler.catalog.rooms import FixtureKind
from crawler.geometry.squares import Square
from crawler.model.events.turns import Acted
from crawler.model.features import Fixture
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.helpless import heal
from crawler.rules.combat.reach import in_reach
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import Refused, require
from crawler.rules.engine.turns import require_action
from crawler.rules.movement.visibility import reveal
from crawler.rules.rooms import gong, kegs, wards
from crawler.rules.rooms.gong import raise_clamour


def check_work(scene: Scene, hero: Figure, at: Square) -> None:
    fixture = scene.ground.find(at, Fixture)
    if fixture is None or not in_reach(hero.at, at):
        raise Refused("There is nothing to work in reach there.")
    require(not fixture.spent, "That has done all that it will.")
    require(fixture.kind != "kegs" or not fixture.due, "The fuse is already burning.")
    is_whole = (hero.body, hero.mind) == (hero.max_body, hero.max_mind)
    require(fixture.kind != "shrine" or not is_whole, f"{hero.name} is not hurt.")
    require_action(scene, hero)


def work(game: Game, hero: Figure, at: Square) -> None:
    fixture = game.scene.ground.find(at, Fixture)
    assert fixture
    game.emit(Acted(hero.id))
    _WORKS[fixture.kind](game, hero, at)


def run_down(game: Game) -> None:
    """On the dungeon's turn, once the monsters have acted: the fuses and alarms whose time has come."""
    ground = game.scene.ground
    for at in sorted(at for at, fixture in ground.every(Fixture) if 0 < fixture.due <= game.scene.round):
        fixture = ground.find(at, Fixture)
        if not fixture or fixture.spent or game.run.outcome:
            continue
        if fixture.kind == "kegs":
            kegs.burst(game, at, fixture.by)
        elif fixture.kind == "alarm":
            game.tell("alarm-rang", at)
            raise_clamour(game, at)


def start_alarm(game: Game, hero: Figure) -> None:
    """After a hero's step: the first at its room starts it, and it raises a clamour unless it is stopped."""
    ground = game.scene.ground
    is_set = Fixture("alarm") in [fixture for _, fixture in ground.every(Fixture)]
    if not is_set or (rule := ground.rule_about(hero.at, "alarm")) is None:
        return
    for area in game.layout.areas_touching(hero.at):
        if area not in game.secrets.explored:
            continue
        for at in game.secrets.areas[area].squares:
            if ground.find(at, Fixture) == Fixture("alarm"):
                game.put(at, Fixture("alarm", due=game.scene.round + rule.number - 1))
                # Its noise gives it away, even behind a pillar.
                reveal(game, [at])
                game.tell("alarm-set", at)


def _stop_alarm(game: Game, hero: Figure, at: Square) -> None:
    game.put(at, Fixture("alarm", spent=True))
    game.tell("alarm-stopped", at, hero)


def courage(game: Game, monster: Figure) -> int:
    """What a banner adds to the morale and rally rolls in its room: heart while it stands, then dismay."""
    ground = game.scene.ground
    if not (rule := ground.rule_at(monster.at, "banner")):
        return 0
    room = game.area_at(monster.at)
    stands = any(ground.find(square, Fixture) == Fixture("banner") for square in room.squares)
    return rule.number if stands else -rule.number


def _tear_down(game: Game, hero: Figure, at: Square) -> None:
    game.put(at, Fixture("banner", spent=True))
    game.tell("banner-torn", at, hero)


def _pray(game: Game, hero: Figure, at: Square) -> None:
    amount = game.scene.ground.rules[at].number
    game.put(at, Fixture("shrine", spent=True))
    game.tell("blessed", at, hero)
    heal(game, hero, amount, amount)


_WORKS: dict[FixtureKind, Callable[[Game, Figure, Square], None]] = {
    "gong": gong.strike,
    "alarm": _stop_alarm,
    "shrine": _pray,
    "kegs": kegs.light,
    "banner": _tear_down,
    "ward": wards.break_ward,
}

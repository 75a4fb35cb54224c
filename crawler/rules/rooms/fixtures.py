"""Fixtures: the furniture that a room's rule turns on. A hero in reach works one for an action."""

from collections.abc import Callable

from crawler.catalog.rooms import FixtureKind
from crawler.geometry.squares import Square
from crawler.model.events.turns import Acted
from crawler.model.features import Fixture
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.reach import in_reach
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import Refused, require
from crawler.rules.engine.turns import require_action
from crawler.rules.rooms import alarm, banner, gong, kegs, shrine
from crawler.rules.rooms.clamour import raise_clamour
from crawler.rules.rooms.telling import tell

_WORKS: dict[FixtureKind, Callable[[Game, Figure, Square], None]] = {
    "gong": gong.strike,
    "alarm": alarm.stop,
    "shrine": shrine.pray,
    "kegs": kegs.light,
    "banner": banner.tear_down,
}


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
            tell(game, "alarm-rang", at)
            raise_clamour(game, at)

"""Coming to a level: dealing it, and gathering the party at its start."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from crawler.catalog.errors import UsageError
from crawler.dungeon.dealing.levels import level_of
from crawler.geometry.paths import Steps
from crawler.geometry.squares import Square, reading_order
from crawler.model.events.company import Rumoured
from crawler.model.events.figures import Joined
from crawler.model.events.secrets import Dealt, Drawn, Grouped, Placed
from crawler.model.events.turns import Began, Entered, Marched, Shifted
from crawler.model.figure import Figure
from crawler.model.level import Level, Spawn
from crawler.model.run import PendingSpawn
from crawler.rules.encounters.activation import describe
from crawler.rules.encounters.spawning import muster_hero, muster_monster
from crawler.rules.engine.game import Game
from crawler.rules.engine.rounds import begin_round
from crawler.rules.movement.contact import note_contact
from crawler.rules.movement.terrain import is_sound
from crawler.rules.movement.visibility import in_sight, look
from crawler.rules.quests.triggers import on_entering
from crawler.rules.rooms.wards import under_wards


def begin(game: Game) -> None:
    """A run of one quest."""
    setup, quest = game.setup, game.setup.quest
    game.emit(Began(quest.title, quest.text, quest.theme, quest.objective))
    level = deal(game, 1)
    written = (*level.standing, *quest.heroes, *quest.hirelings)
    squares = _gathering(game, level.start, {spawn.at for spawn in written})
    if not quest.heroes and len(squares) < len(setup.party):
        raise UsageError(
            f"there is room for {len(squares)} heroes at this quest's start; choose fewer with --party"
        )
    heroes = quest.heroes or tuple(map(Spawn, setup.party, squares))
    followers = () if quest.heroes else map(Spawn, retinue(game), squares[len(heroes) :])
    enlist(game, heroes, quest.hirelings or tuple(followers))
    arrive(game, level)


def retinue(game: Game) -> list[str]:
    """The hirelings that the party's heroes bring along."""
    kinds = [kind for hero in game.setup.party for kind in game.catalog.heroes[hero].retinue]
    return kinds[: game.rules.most_hirelings]


def enlist(game: Game, heroes: Sequence[Spawn], hirelings: Sequence[Spawn]) -> None:
    for spawn in (*heroes, *hirelings):
        game.emit(Joined(muster_hero(game, spawn)))


def set_foot(game: Game, level: Level) -> None:
    """A party that is already mustered comes to the first level of a quest."""
    gather(game, game.scene.heroes[0], level.start, {monster.at for monster in level.standing})
    arrive(game, level)


def deal(game: Game, depth: int, route: str = "") -> Level:
    quest = game.quest
    level = level_of(game.setup.seed, quest, depth, game.catalog, route)
    game.emit(Entered(depth, level.start, quest.leadership + depth - 1, rank=quest.rank))
    game.emit(Dealt(level))
    return level


def arrive(game: Game, level: Level) -> None:
    look(game)
    describe(game, game.layout.areas_at(level.start)[0])
    if game.quest.foe and not game.scene.outdoors and game.scene.depth == game.quest.objective.depth:
        game.emit(Rumoured(game.quest.foe))
    seen, groups = in_sight(game.scene, game.rules), defaultdict(list)
    # Those in sight come first, so that their numbers give away none that are hidden.
    for spawn in sorted(level.standing, key=lambda spawn: spawn.at not in seen):
        area = game.layout.areas_touching(spawn.at)[0]
        monster = under_wards(game, muster_monster(game, spawn), area)
        game.emit(Drawn(PendingSpawn(monster, area, spawn.at)))
        game.emit(Placed(monster.id, monster.kind, spawn.at, "written", spawn.at in seen))
        groups[area].append(monster.id)
    for group in groups.values():
        game.emit(Grouped(tuple(group)))
    begin_round(game)
    note_contact(game)
    for hero in game.scene.heroes:
        on_entering(game, hero)


def gather(game: Game, leader: Figure, at: Square, taken: Collection[Square] = ()) -> None:
    """Whoever finds no room stays where they are."""
    party = sorted(game.scene.heroes, key=lambda hero: hero is not leader)
    squares = _gathering(game, at, {*taken, *(monster.at for monster in game.scene.monsters)})
    while len(squares) < len(party):
        staying = party.pop().at
        squares = [square for square in squares if square != staying]
    for hero, square in zip(party, squares, strict=False):
        game.emit(Shifted(hero.id, square))
    game.emit(Marched(()))


def _gathering(game: Game, at: Square, taken: set[Square]) -> list[Square]:
    """The free squares of that square's area that are off its junctions, the nearest first."""
    ground, layout = game.scene.ground, game.layout
    steps = Steps(ground.board, [at], dark=True)
    squares = layout.floor_of(layout.areas_at(at))
    free = [sq for sq in squares - taken if is_sound(ground, sq) and not layout.is_junction(sq)]
    return sorted(free, key=lambda square: (steps[square], reading_order(square)))

"""How a run begins: the quest, the level, and the party at its entrance."""

from crawler.board.paths import Steps
from crawler.board.squares import Square, reading_order
from crawler.catalog.faults import BadCall
from crawler.dungeon.levels import level_of
from crawler.model.events.figures import Joined
from crawler.model.events.secrets import Dealt, Drawn, Placed
from crawler.model.events.turns import Began, Entered
from crawler.model.level import Muster
from crawler.model.run import Arrival
from crawler.rules.activation import describe
from crawler.rules.contact import note_contact
from crawler.rules.game import Game
from crawler.rules.looking import in_sight, look
from crawler.rules.mustering import muster_hero, muster_monster
from crawler.rules.rounds import begin_round


def begin(game: Game) -> None:
    setup, quest = game.setup, game.setup.quest
    level = level_of(setup.seed, quest, 1, game.catalog)
    game.emit(Began(quest.title, quest.text, quest.theme, quest.objective))
    game.emit(Entered(1, level.start))
    game.emit(Dealt(level))
    squares = _gathering(game, {monster.at for monster in level.standing})
    if not quest.heroes and len(squares) < len(setup.party):
        raise BadCall(
            f"there is room for {len(squares)} heroes at this quest's start; choose fewer with --party"
        )
    for muster in quest.heroes or map(Muster, setup.party, squares):
        game.emit(Joined(muster_hero(game, muster)))
    look(game)
    describe(game, game.layout.areas_at(level.start)[0])
    seen = in_sight(game.scene, game.rules)
    for muster in level.standing:
        monster = muster_monster(game, muster)
        game.emit(Drawn(Arrival(monster, game.layout.areas_touching(muster.at)[0], muster.at)))
        game.emit(Placed(monster.id, monster.kind, muster.at, "written", muster.at in seen))
    begin_round(game)
    note_contact(game)


def _gathering(game: Game, taken: set[Square]) -> list[Square]:
    """The free squares of the entrance's area that are off its junctions, nearest the entrance first."""
    scene, layout = game.scene, game.layout
    steps = Steps(scene.ground.board, [scene.entrance])
    squares = {square for area in layout.areas_at(scene.entrance) for square in layout.areas[area].squares}
    free = [sq for sq in squares - taken if sq in scene.ground.board.walkable and not layout.is_junction(sq)]
    return sorted(free, key=lambda square: (steps[square], reading_order(square)))

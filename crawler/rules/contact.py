"""Rule 3.6: whether the party is in contact, and so cannot march."""

from crawler.board.paths import FAR, Steps
from crawler.model.events.company import Regrouped
from crawler.model.events.turns import FightBegan, FightEnded
from crawler.model.features import Magma
from crawler.rules.game import Game
from crawler.rules.helpless import all_clear, revive_party
from crawler.rules.rooms.kegs import burning
from crawler.rules.terrain import monster_costs
from crawler.rules.turns import is_crowded, step_back


def in_contact(game: Game) -> bool:
    """A monster that nobody sees and that has no way to the party does not hold up a march."""
    scene, monsters = game.scene, game.scene.monsters
    if game.secrets.interruption or any(monster.id in game.secrets.sighted for monster in monsters):
        return True
    if _in_a_flooding_room(game) or burning(scene.ground):
        return True
    if not (monsters := [monster for monster in monsters if monster.speed and monster.threatens]):
        return False
    steps = Steps(
        scene.ground.board,
        [hero.at for hero in scene.heroes],
        costs=monster_costs(scene.ground, battering=True),
    )
    return any(steps[monster.at] < FAR for monster in monsters)


def note_contact(game: Game) -> None:
    if game.run.outcome:
        return
    _part_friends(game)
    if in_contact(game) != game.scene.fighting:
        game.emit(FightEnded() if game.scene.fighting else FightBegan())
        if not game.scene.fighting:
            all_clear(game)
            for hireling in game.scene.hirelings:
                if hireling.morale == "routed":
                    game.emit(Regrouped(hireling.id))
    elif not game.scene.fighting:
        # A monster can strike from across a gap and be gone again, all in one turn.
        revive_party(game)


def _part_friends(game: Game) -> None:
    """Contact may end while a hero is passing a friend, and nobody could march until they had parted."""
    scene = game.scene
    hero = scene.figures[scene.active] if scene.active and scene.fighting and not scene.question else None
    if hero and is_crowded(scene, hero) and not in_contact(game):
        step_back(game, hero)


def _in_a_flooding_room(game: Game) -> bool:
    flooding = {area for square, _ in game.scene.ground.every(Magma) for area in game.layout.areas_at(square)}
    return bool(flooding) and any(
        flooding.intersection(game.layout.areas_at(hero.at)) for hero in game.scene.heroes
    )

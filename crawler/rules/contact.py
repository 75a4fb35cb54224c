"""Rule 3.6: whether the party is in contact, and so cannot march."""

from crawler.board.paths import FAR, Steps
from crawler.model.events.turns import FightBegan, FightEnded
from crawler.rules.game import Game
from crawler.rules.routes import monster_doors


def in_contact(game: Game) -> bool:
    """A monster that nobody sees and that has no way to the party does not hold up a march."""
    scene, monsters = game.scene, game.scene.monsters
    if game.secrets.interruption or any(monster.id in game.secrets.sighted for monster in monsters):
        return True
    if not monsters:
        return False
    steps = Steps(scene.ground.board, [hero.at for hero in scene.heroes], costs=monster_doors(scene.ground))
    return any(steps[monster.at] < FAR and monster.speed for monster in monsters)


def note_contact(game: Game) -> None:
    if not game.run.outcome and in_contact(game) != game.scene.fighting:
        game.emit(FightEnded() if game.scene.fighting else FightBegan())

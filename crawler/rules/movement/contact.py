"""Rule 3.6: whether the party is in contact, and so cannot march."""

from crawler.geometry.paths import FAR
from crawler.model.events.company import Regrouped
from crawler.model.events.turns import Aftermath, FightBegan, FightEnded, StandoffChanged
from crawler.model.features import Coming, Fixture, Magma
from crawler.model.figure import Figure
from crawler.rules.combat.helpless import all_clear, revive_party
from crawler.rules.engine.game import Game
from crawler.rules.engine.turns import is_crowded, step_back
from crawler.rules.movement.terrain import monster_steps
from crawler.rules.rooms.kegs import burning


def in_contact(game: Game) -> bool:
    """A monster that nobody sees and that has no way to the party does not hold up a march."""
    scene, secrets = game.scene, game.secrets
    monsters = scene.monsters
    if secrets.interruption or (monsters and any(monster.id in secrets.sighted for monster in monsters)):
        return True
    if burning(scene.ground) or _in_a_flooding_room(game) or any(scene.ground.every(Coming)):
        return True
    return bool(monsters) and _have_a_way(game, [monster for monster in monsters if monster.threatens])


def note_contact(game: Game) -> None:
    if game.run.outcome:
        return
    _part_friends(game)
    if in_contact(game) != game.scene.fighting:
        game.emit(FightEnded(_aftermath(game)) if game.scene.fighting else FightBegan())
        if not game.scene.fighting:
            stand_down(game)
        else:
            game.party_reacts("fight-begins")
    elif not game.scene.fighting:
        # A monster can strike from across a gap and be gone again, all in one turn.
        revive_party(game)
    if _is_standoff(game) != game.scene.standoff:
        game.emit(StandoffChanged(not game.scene.standoff))


def stand_down(game: Game) -> None:
    """What lasts only for a fight is over."""
    all_clear(game)
    for hireling in game.scene.hirelings:
        if hireling.morale == "routed":
            game.emit(Regrouped(hireling.id))


def _have_a_way(game: Game, monsters: list[Figure]) -> bool:
    """Whether any of these could walk to a hero, given time."""
    if not (origins := [monster.at for monster in monsters if monster.speed]):
        return False
    scene = game.scene
    if scene.ground.board.is_clear(scene.entrance):
        # Those who can both get to the entrance can get to each other. It stays put, so its steps are kept.
        home = monster_steps(scene.ground, [scene.entrance], battering=True)
        if any(home[at] < FAR for at in origins) and any(home[hero.at] < FAR for hero in scene.heroes):
            return True
    steps = monster_steps(scene.ground, origins, battering=True)
    return any(steps[hero.at] < FAR for hero in scene.heroes)


def _is_standoff(game: Game) -> bool:
    """Rule 2.2: monsters that have no way to the party do not keep it from the stairs."""
    scene, secrets = game.scene, game.secrets
    if not scene.fighting or secrets.interruption or scene.question:
        return False
    return not _have_a_way(game, [it for it in scene.monsters if it.threatens or it.id in secrets.sighted])


def _aftermath(game: Game) -> Aftermath | None:
    """None if only the dungeon itself is astir."""
    ground = game.scene.ground
    if game.secrets.roused:
        return "woken"
    if game.scene.monsters or game.secrets.waiting:
        return "lurking"
    is_ticking = any(it.is_ticking for _, it in ground.every(Fixture))
    return None if is_ticking or any(ground.every(Magma)) else "quiet"


def _part_friends(game: Game) -> None:
    """Contact may end while a hero is passing a friend, and nobody could march until they had parted."""
    scene = game.scene
    hero = scene.figures[scene.active] if scene.active and scene.fighting and not scene.question else None
    if hero and is_crowded(scene, hero) and not in_contact(game):
        step_back(game, hero)


def _in_a_flooding_room(game: Game) -> bool:
    if not any(game.scene.ground.every(Magma)):
        return False
    flooding = {area for square, _ in game.scene.ground.every(Magma) for area in game.layout.areas_at(square)}
    return any(flooding.intersection(game.layout.areas_at(hero.at)) for hero in game.scene.heroes)

"""Traits that work as each round ends, after the monsters have acted."""

from collections.abc import Callable

from crawler.catalog.traits import AnyTrait
from crawler.geometry.squares import distance, reading_order
from crawler.model.events.figures import Expended, Reloaded, TraitFired
from crawler.model.events.reports import Stirred
from crawler.model.figure import Figure
from crawler.rules.combat.helpless import daze, heal
from crawler.rules.combat.reach import enemies_in_reach
from crawler.rules.combat.wounds import hurt, kill
from crawler.rules.encounters.wanderers import call_wanderers
from crawler.rules.engine.game import Game
from crawler.rules.movement.visibility import sees
from crawler.rules.noise.verdicts import is_hushed, make_noise
from crawler.rules.traits.broods import bear, become

MENDED_BODY, MENDING_RANGE = 2, 6
DRONE_RANGE = 3
MOST_TIMES = 3
"""For mending and for brooding, in a quest."""


def round_ends(game: Game) -> None:
    """A figure that is helpless, routed or surprised does nothing of its own."""
    for figure in list(game.scene.figures.values()):
        if not (traits := figure.all_traits) or not (figure.is_monster or game.scene.fighting):
            continue
        if "poisoned" in traits and figure.body > 1:
            hurt(game, figure, 1, "poison")
        for trait, work in _TIDES.items():
            is_able = figure.threatens and not (figure.is_monster and figure.turn.over)
            if trait in traits and is_able and game.in_play(figure):
                work(game, figure)


def _regenerate(game: Game, figure: Figure) -> None:
    if figure.body < figure.max_body and not figure.turn.wounded:
        game.emit(TraitFired(figure.id, "regenerates"))
        heal(game, figure, MENDED_BODY)


def _mend(game: Game, figure: Figure) -> None:
    """The friend who has lost the most. A hero does not waste it on a scratch."""
    least = 1 if figure.is_monster else MENDED_BODY
    friends = game.scene.monsters if figure.is_monster else game.scene.heroes
    hurt_friends = [
        friend
        for friend in _within(game, figure, friends, MENDING_RANGE)
        if friend is not figure and friend.max_body - friend.body >= least
    ]
    if hurt_friends and figure.used.count("mends") < MOST_TIMES:
        patient = min(
            hurt_friends, key=lambda friend: (friend.body - friend.max_body, reading_order(friend.at))
        )
        game.emit(Expended(figure.id, "mends"))
        game.emit(TraitFired(figure.id, "mends"))
        heal(game, patient, MENDED_BODY)


def _scorch(game: Game, figure: Figure) -> None:
    for enemy in enemies_in_reach(game.scene, figure):
        hurt(game, enemy, 1, f"{figure.name}'s scorching heat", by=figure.id)


def _drone(game: Game, monster: Figure) -> None:
    if is_hushed(game.scene, monster.at):
        return
    near = _within(game, monster, game.scene.heroes, DRONE_RANGE)
    if listeners := [hero for hero in near if hero.mind > hero.shaken]:
        hero = min(listeners, key=lambda hero: (distance(hero.at, monster.at), -hero.mind))
        game.emit(TraitFired(monster.id, "drones", hero.name))
        daze(game, hero, 1)


def _load(game: Game, figure: Figure) -> None:
    if figure.unloaded and not figure.turn.left:
        game.emit(TraitFired(figure.id, "loader"))
        game.emit(Reloaded(figure.id, figure.unloaded[0].name))


def _brood(game: Game, monster: Figure) -> None:
    is_due = monster.id in game.secrets.sighted and monster.used.count("broods") < MOST_TIMES
    if is_due and bear(game, monster, "broods"):
        game.emit(Expended(monster.id, "broods"))


def _ripen(game: Game, monster: Figure) -> None:
    if _has_warned(game, monster, "ripens"):
        become(game, monster)


def _cry(game: Game, monster: Figure) -> None:
    """Once. The cry brings a wandering monster, unless a silence swallows it."""
    cried = monster.used.count("cries")
    if (
        cried > 1
        or not (cried or monster.id in game.secrets.sighted)
        or not _has_warned(game, monster, "cries")
    ):
        return
    game.emit(Expended(monster.id, "cries"))
    game.emit(TraitFired(monster.id, "cries"))
    make_noise(game, monster.at, "the alarm")
    if not is_hushed(game.scene, monster.at):
        hero = game.scene.heroes[0]
        call_wanderers(game, hero, lambda text: game.emit(Stirred("answered", hero.at, text)))


def _burn_down(game: Game, monster: Figure) -> None:
    if enemies_in_reach(game.scene, monster):
        game.emit(TraitFired(monster.id, "fused"))
        kill(game, monster, "its own fuse")


def _has_warned(game: Game, monster: Figure, trait: AnyTrait) -> bool:
    """The first time, it only gives the warning, and the party has a round to act on it."""
    if trait in monster.used:
        return True
    game.emit(Expended(monster.id, trait))
    game.emit(TraitFired(monster.id, trait, warning=True))
    return False


def _within(game: Game, figure: Figure, others: list[Figure], reach: int) -> list[Figure]:
    near = [other for other in others if distance(other.at, figure.at) <= reach]
    return [other for other in near if sees(game.scene, game.rules, other.at, figure.at)]


_TIDES: dict[AnyTrait, Callable[[Game, Figure], None]] = {
    "regenerates": _regenerate,
    "mends": _mend,
    "scorches": _scorch,
    "drones": _drone,
    "loader": _load,
    "broods": _brood,
    "cries": _cry,
    "ripens": _ripen,
    "fused": _burn_down,
}

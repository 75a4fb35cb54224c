"""Rule 6.9: wounds and death."""

from crawler.catalog.cards import Item
from crawler.catalog.rule_settings import Rules
from crawler.geometry.squares import Square
from crawler.model.dice import Face
from crawler.model.events.company import Credited
from crawler.model.events.figures import Died, TraitFired, Wounded
from crawler.model.events.reports import Hurt, Stirred
from crawler.model.features import Pile
from crawler.model.figure import Figure
from crawler.model.level import Spawn
from crawler.model.state import Scene
from crawler.rules.abilities.conditions import holds
from crawler.rules.combat.helpless import recover
from crawler.rules.combat.stances import alert
from crawler.rules.encounters.spawning import muster_monster, set_down
from crawler.rules.engine.game import Game
from crawler.rules.engine.objectives import judge
from crawler.rules.movement.visibility import look
from crawler.rules.quests.triggers import on_slaying


def the_hardy(scene: Scene, rules: Rules) -> frozenset[str]:
    """If the dungeon's turn began now, no wound in it would take their last Body."""
    return frozenset(it.id for it in scene.heroes if it.side == "hero" and it.body >= rules.hardy_body)


def wound(game: Game, figure: Figure, damage: int, cause: str, by: str | None = None) -> None:
    if damage >= figure.body and figure.id in game.hardy:
        damage = figure.body - 1
        game.emit(Stirred("hangs-on", figure.at, figure.name))
    if not damage:
        return
    game.emit(Wounded(figure.id, min(damage, figure.body), max(0, figure.body - damage)))
    if figure.body == 0:
        kill(game, figure, cause, by)
        return
    alert(game, figure)
    if figure.helpless == "asleep":
        recover(game, figure)
    game.react(("wounded", game.moment(figure)))


def hurt(
    game: Game, figure: Figure, damage: int, cause: str, dice: tuple[Face, ...] = (), by: str | None = None
) -> None:
    """Harm from the dungeon itself or from a trait, with no save and no toughness."""
    if game.in_play(figure):
        game.emit(Hurt(figure.id, cause, damage, dice))
        wound(game, figure, damage, cause, by)


def kill(game: Game, figure: Figure, cause: str, by: str | None = None) -> None:
    """All that a hero carried stays on the body. A monster drops what it had taken.

    `by` gets the credit, for this death and for any that it sets off.
    """
    seen = figure.id in game.secrets.sighted
    # Its last acts are announced while it is still on the board, and can be seen.
    for trait, ability in sorted(game.rules.abilities(figure.all_traits, "dies"), key=lambda it: it[0].order):
        if holds(ability, game.moment(figure)):
            game.emit(TraitFired(figure.id, trait.id))
    if figure.is_monster and not seen and by and by in game.run.roster:
        # The party does not perceive this death, so its credit is an event of its own.
        game.emit(Died(figure.id, cause))
        game.emit(Credited(by, figure.kind, cause))
    else:
        game.emit(Died(figure.id, cause, by))
    if figure.pack or figure.gold or not figure.is_monster:
        drop(
            game,
            figure.at,
            (*figure.worn, *figure.pack),
            figure.gold,
            "" if figure.is_monster else figure.name,
        )
    if figure.is_monster and (kind := game.catalog.monsters[figure.kind].leaves):
        # A foe that leaves a named monster is not slain until that one is.
        is_foe = figure.foe and game.catalog.monsters[kind].named
        rider = muster_monster(game, Spawn(kind, figure.at, foe=is_foe))
        set_down(game, rider, figure.at)
        if seen:
            game.emit(Stirred("dismounted", figure.at, rider.name))
    if figure.is_monster:
        on_slaying(game, figure, by)
    judge(game)
    # When the last hero falls, the board stays as they last saw it.
    if game.scene.heroes:
        look(game)
        if figure.is_monster:
            game.credit("kills", by, figure)
        game.react(("dies", game.moment(figure)._replace(killer=by)))
        game.react(*(("sees-death", game.moment(witness, figure)) for witness in game.scene.figures.values()))


def drop(game: Game, at: Square, items: tuple[Item, ...], gold: int = 0, body: str = "") -> None:
    pile = game.scene.ground.find(at, Pile) or Pile()
    game.put(at, Pile((*pile.items, *items), body or pile.body, pile.gold + gold))

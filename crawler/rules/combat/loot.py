"""Rules 3.4 and 6.9: picking up, handing over and wearing things; and monsters that rob the dead."""

from crawler.catalog.cards import Item
from crawler.geometry.squares import Square, around
from crawler.model.commands import Equip, Give
from crawler.model.events.figures import Equipped, Gained, PartedWith, Source
from crawler.model.events.turns import Acted
from crawler.model.features import Lock, Pile
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.reach import in_reach
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import Refused, require
from crawler.rules.engine.turns import require_action, require_hands


def gain(game: Game, hero: Figure, items: tuple[Item, ...], gold: int, source: Source) -> None:
    """A helm or a cloak goes straight on, if the hero has none."""
    game.emit(Gained(hero.id, items, gold, source))
    for item in items:
        if item.slot in ("head", "back") and all(worn.slot != item.slot for worn in hero.worn):
            game.emit(Equipped(hero.id, item))


def has_loot(pile: Pile | None) -> bool:
    return bool(pile and (pile.items or pile.gold))


def check_take(scene: Scene, hero: Figure, at: Square) -> None:
    require(
        has_loot(scene.ground.find(at, Pile)) and in_reach(hero.at, at), "There is nothing in reach to take."
    )
    require(
        not scene.ground.find(at, Lock), "The chains are locked: pick them quietly, or force them loudly."
    )
    require_hands(scene, hero)


def take(game: Game, hero: Figure, at: Square) -> None:
    pile = game.scene.ground.find(at, Pile)
    assert pile
    _leave(game, at, Pile(body=pile.body))
    gain(game, hero, pile.items, pile.gold, "body" if pile.body else "floor")


def rob(game: Game, monster: Figure) -> None:
    """A monster with a mind strips any body that it ends its turn next to, of all but a living captive."""
    if not (monster.max_mind and monster.threatens) or monster.bound_for:
        return
    for square in (monster.at, *around(monster.at)):
        if (pile := game.scene.ground.find(square, Pile)) and pile.body:
            left = tuple(item for item in pile.items if item.prize and game.run.objective.kind == "rescue")
            taken = tuple(item for item in pile.items if item not in left)
            if taken or pile.gold:
                _leave(game, square, Pile(left, pile.body))
                game.emit(Gained(monster.id, taken, pile.gold, "body"))


def _leave(game: Game, at: Square, pile: Pile) -> None:
    if pile.body:
        game.put(at, pile)
    else:
        game.remove(at, Pile)


def check_give(scene: Scene, hero: Figure, command: Give) -> None:
    """Out of contact the party is taken to be close enough."""
    friend = scene.figures.get(command.to)
    if friend is None or friend.is_monster or friend is hero:
        raise Refused("There is no such friend.")
    require(hero.packed(command.item), f"{hero.name} has no such thing in the pack.")
    require(friend.morale != "routed", f"{friend.name} is running away.")
    require(not scene.fighting or in_reach(hero.at, friend.at), f"{friend.name} is out of reach.")
    require_hands(scene, hero)


def give(game: Game, hero: Figure, command: Give) -> None:
    item = hero.packed(command.item)
    assert item
    game.emit(PartedWith(hero.id, item, command.to))
    gain(game, game.scene.figures[command.to], (item,), 0, "friend")


def check_equip(scene: Scene, hero: Figure, command: Equip) -> None:
    """It takes an action only in a fight."""
    item = hero.packed(command.item)
    require(item and item.slot, f"{hero.name} has no such thing to wear or wield.")
    if scene.fighting:
        require_action(scene, hero)
    else:
        require_hands(scene, hero)


def equip(game: Game, hero: Figure, command: Equip) -> None:
    item = hero.packed(command.item)
    assert item
    if game.scene.fighting:
        game.emit(Acted(hero.id))
    game.emit(Equipped(hero.id, item))

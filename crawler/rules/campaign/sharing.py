"""Handing over and putting on in a town, where nobody has a turn to lose by it."""

from crawler.catalog.cards import Item
from crawler.model.commands import Equip, Give
from crawler.model.events.campaign import Exchanged
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat import loot
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import Refused, require


def in_use(hero: Figure) -> list[Item]:
    """A spare one goes before the one that is worn, so a thing with a spare is not listed."""
    return [item for item in (*hero.worn, *hero.stable) if item not in hero.pack]


def counterpart(hero: Figure, item: Item) -> Item | None:
    """What the hero wears or has stabled in its slot."""
    return next((own for own in (*hero.worn, *hero.stable) if own.slot == item.slot), None)


def exchange(scene: Scene, command: Give) -> Exchanged | None:
    """What is in use is swapped for what the friend uses in its place. None for anything else."""
    hero, friend = scene.figures.get(command.who), scene.figures.get(command.to)
    if not hero or not (item := next((it for it in in_use(hero) if it.id == command.item), None)):
        return None
    if friend is None or friend is hero:
        raise Refused("There is no such friend.")
    back = counterpart(friend, item)
    require(friend.side == "hero" or not item.is_stabled, "Hirelings go on foot.")
    require(back or hero.side == "hero", f"{hero.name} gives it up only for something in its place.")
    require(back != item, f"{friend.name} already has one.")
    require(back or item.slot != "melee", f"{hero.name} must keep a weapon in hand.")
    require(item.slot != "barding" or friend.mount, f"{friend.name} has no mount to put it on.")
    return Exchanged(hero.id, item, friend.id, back)


def share_out(game: Game, command: Give | Equip) -> None:
    hero = game.scene.figures[command.who]
    if isinstance(command, Equip):
        loot.equip(game, hero, command)
    elif exchanged := exchange(game.scene, command):
        game.emit(exchanged)
    else:
        loot.give(game, hero, command)

"""Figures from their cards."""

from collections import Counter

from msgspec.structs import replace

from crawler.catalog.campaign import Hireling, Talent
from crawler.catalog.cards import Attack, Creature, Hero, Item, Monster
from crawler.catalog.catalog import Catalog
from crawler.catalog.rule_settings import Rules
from crawler.geometry.squares import Square
from crawler.model.events.secrets import Drawn, Placed
from crawler.model.figure import Figure, Side, Turn
from crawler.model.level import Spawn
from crawler.model.run import PendingSpawn
from crawler.model.state import State
from crawler.rules.engine.game import Game
from crawler.rules.movement.visibility import in_sight

HERO_MOVEMENT = 7
_ADDED_BY_TALENTS = ("toughness", "speed", "listen", "stealth", "charisma", "might", "aim")


def hero_of(card: Hero, catalog: Catalog, spawn: Spawn) -> Figure:
    hero = _figure(card, spawn, "hero", HERO_MOVEMENT)
    if isinstance(card, Hireling):
        hero.side, hero.wage = "hireling", card.wage
    hero.stealth, hero.knack = card.stealth, card.knack
    hero.charisma, hero.marshal = card.charisma, card.marshal
    hero.traits = card.traits
    hero.spells = tuple(catalog.spells[spell] for spell in card.spells)
    for item in (catalog.items[item_id] for item_id in (*card.gear, *spawn.items)):
        if item.slot and all(worn.slot != item.slot for worn in hero.worn):
            hero.worn += (item,)
        else:
            hero.pack += (item,)
    return hero


def with_talent(hero: Figure, talent: Talent, catalog: Catalog) -> Figure:
    """The hero is whole, as between quests."""
    body, mind = hero.max_body + talent.body, hero.max_mind + talent.mind
    numbers = {name: getattr(hero, name) + getattr(talent, name) for name in _ADDED_BY_TALENTS}
    spells = (*hero.spells, *(catalog.spells[spell] for spell in talent.spells))
    numbers |= {"knack": hero.knack or talent.knack, "traits": (*hero.traits, *talent.traits)}
    return replace(hero, **numbers, body=body, max_body=body, mind=mind, max_mind=mind, spells=spells)


def muster_hero(game: Game, spawn: Spawn) -> Figure:
    hero = hero_of(game.catalog.companion(spawn.kind), game.catalog, spawn)
    number = 1 + sum(member.kind == hero.kind for member in game.run.roster.values())
    hero.id, hero.name = f"{hero.kind}-{number}", _free_name(game, hero.name)
    return hero


def muster_monster(game: Game, spawn: Spawn) -> Figure:
    card = game.catalog.monsters[spawn.kind]
    monster = _figure(card, spawn, "monster", card.speed)
    monster.id = f"{card.id}-{game.run.drawn.get(card.id, 0) + 1}"
    monster.name = _free_name(game, monster.name)
    monster.traits, monster.fearless, monster.difficult = card.traits, card.fearless, card.difficult
    monster.fearless |= spawn.fearless
    monster.traits += tuple(it for it in game.rules.monster_traits if it not in card.traits)
    monster.attacks = attacks_at(card, game.rules, game.quest.rank)
    monster.pack = tuple(game.catalog.items[item] for item in spawn.items)
    # Where a quest wrote it is no business of the party's, and it has no square until it is placed.
    monster.foe, monster.at = spawn.foe, (0, 0)
    if spawn.body is None:
        monster.body = monster.max_body = body_at(card, game.rules, game.quest.rank, game.run.party_size)
    return monster


def set_down(game: Game, monster: Figure, at: Square) -> None:
    """If the square is taken, it comes in as squares come free."""
    game.emit(Drawn(PendingSpawn(monster, game.layout.areas_touching(at)[0], at)))
    if not game.scene.figure_at(at):
        game.emit(Placed(monster.id, monster.kind, at, "written", at in in_sight(game.scene, game.rules)))


def attacks_at(card: Monster, rules: Rules, rank: int) -> tuple[Attack, ...]:
    return tuple(attack_at(attack, rules, rank) for attack in card.attacks)


def attack_at(attack: Attack, rules: Rules, rank: int) -> Attack:
    """Rule 12.8: in a dungeon that is so many levels above the first."""
    return replace(attack, dice=attack.dice + int(rank * rules.dice_per_level))


def body_at(card: Monster, rules: Rules, rank: int, party_size: int) -> int:
    """Rules 2.3 and 12.8: a named monster grows with the party and with the dungeon."""
    if not card.named:
        return card.body
    return card.body + (party_size - 1) * rules.foe_body_per_hero + rank * rules.foe_body_per_level


def monster_from(game: Game, card: Spawn | Figure) -> Figure:
    """A card of the monster deck is a new monster, or one that has escaped."""
    return _returned(game, card) if isinstance(card, Figure) else muster_monster(game, card)


def _returned(game: Game, fugitive: Figure) -> Figure:
    """Rule 11.5: with its wounds, its spent attacks and its loot, and never to rout again."""
    name = fugitive.name
    if _free_name(game, name) != name:
        name = _free_name(game, fugitive.base_name)
    # A scout that went home has not run from anything.
    morale = "returned" if fugitive.morale == "routed" else fugitive.morale
    return replace(fugitive, name=name, at=(0, 0), morale=morale, helpless=None, shaken=False, turn=Turn())


def _figure(card: Creature, spawn: Spawn, side: Side, speed: int) -> Figure:
    body = spawn.body or card.body
    return Figure(
        id=card.id,
        kind=card.id,
        name=spawn.name or card.name,
        side=side,
        at=spawn.at,
        body=body,
        max_body=body,
        toughness=card.toughness,
        speed=speed if spawn.speed is None else spawn.speed,
        mind=card.mind,
        max_mind=card.mind,
        level=card.level,
        listen=card.listen if spawn.listen is None else spawn.listen,
    )


def _free_name(game: Game, name: str) -> str:
    """The name as it is, or with the lowest number that tells it from the others in play."""
    taken = {figure.name for figure in game.scene.figures.values()}
    taken.update(member.name for member in game.run.roster.values())
    taken.update(arrival.figure.name for arrival in game.secrets.waiting)
    names = (f"{name} {number}" if number > 1 else name for number in range(1, len(taken) + 2))
    return next(free for free in names if free not in taken)


def spent_spells(catalog: Catalog, state: State, hero: Figure) -> tuple[Item, ...]:
    """Those of the hero's card and talents that they have cast."""
    left = Counter(spell.id for spell in hero.spells)
    talents = state.roster[hero.id].talents if hero.id in state.roster else ()
    known = Counter(() if hero.is_monster else catalog.companion(hero.kind).spells)
    known.update(spell for talent in talents for spell in catalog.talents[talent].spells)
    return tuple(catalog.spells[spell] for spell in (known - left).elements())

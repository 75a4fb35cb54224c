"""Rules 1.4, 4.5, 5.1 and 5.2: exploring an area, drawing its monsters, and whether they are aware."""

from msgspec.structs import replace

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square
from crawler.model.events.ground import DoorBurst
from crawler.model.events.reports import Described, ListenChecked, Stirred, Woken
from crawler.model.events.secrets import (
    Drawn,
    Explored,
    Grouped,
    Interrupted,
    Mustered,
    Surprised,
    Unhid,
)
from crawler.model.features import Arch, Overheard, Suspicious, Trap
from crawler.model.figure import Figure
from crawler.model.level import Marker, Spawn
from crawler.model.run import PendingSpawn
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.armour import stealth
from crawler.rules.encounters.ambush import lay_ambush
from crawler.rules.encounters.monster_deck import cards_to_draw, guards_due, top_card
from crawler.rules.encounters.spawning import monster_from
from crawler.rules.engine.game import Game
from crawler.rules.movement.doors import wedge_holds
from crawler.rules.movement.visibility import look, reveal
from crawler.rules.quests.triggers import on_entering
from crawler.rules.rooms.fixtures import start_alarm
from crawler.rules.rooms.wards import under_wards
from crawler.rules.rooms.watch import are_asleep, are_watching, is_on_edge, is_on_guard, is_unexpected


def explore_from(game: Game, hero: Figure, opened_door: bool = False) -> None:
    """After a hero's step: explore what it opened or entered, and activate whatever is occupied."""
    secrets, layout = game.secrets, game.layout
    # A door that a scout has left open still has its mark.
    ground = game.scene.ground
    is_entering = opened_door or ground.find(hero.at, Overheard) or ground.find(hero.at, Arch)
    areas = layout.areas_touching(hero.at) if is_entering else layout.areas_at(hero.at)
    fresh = [area for area in areas if area not in secrets.explored]
    for area in fresh:
        _take_in_junctions(game, area)
    alerted = {area for area in fresh if is_on_guard(game, area)}
    markers = [secrets.markers[area] for area in fresh if area in secrets.markers]
    for area in fresh:
        explore(game, area)
    look(game)
    start_alarm(game, hero)
    on_entering(game, hero)
    for marker in markers:
        asleep = marker.area not in alerted and are_asleep(game, marker)
        monsters = draw_monsters(game, marker, hero.at, asleep)
        _show_traps(game, marker.area)
        if asleep:
            game.tell("asleep", hero.at)
        aware = marker.area in alerted or (not asleep and _notice(game, marker, monsters, hero))
        if not game.scene.fighting and secrets.interruption != "ambush":
            game.emit(Interrupted("ambush" if aware else "surprise"))
        if aware:
            lay_ambush(game)
        else:
            game.emit(Surprised(marker.area))


def on_junctions_of(game: Game, area: int) -> list[tuple[int, Spawn]]:
    """The monsters of other corridors that stay on a junction with this one, each with its own corridor."""
    return [
        (marker.area, monster)
        for marker in game.secrets.markers.values()
        for monster in marker.monsters
        if monster.stays and marker.area != area and area in game.layout.areas_at(monster.at)
    ]


def _take_in_junctions(game: Game, area: int) -> None:
    """A monster that stays on a junction is met in whichever of its corridors is explored first."""
    markers = game.secrets.markers
    for other, monster in on_junctions_of(game, area):
        here = markers.get(area, Marker(area, monster.at))
        game.emit(Mustered(replace(here, monsters=(*here.monsters, monster))))
        rest = tuple(it for it in markers[other].monsters if it != monster)
        game.emit(Mustered(replace(markers[other], monsters=rest)))


def wake_roused(game: Game) -> None:
    """On the dungeon's turn, every woken area whose time has come."""
    board = game.scene.ground.board
    for wake in game.secrets.roused:
        marker = game.secrets.markers[wake.area]
        is_door = wake.through in board.doors and not game.scene.ground.find(wake.through, Arch)
        if wake.due > game.scene.round or wedge_holds(game, wake.through):
            continue
        game.emit(Woken(wake.through, is_door, wake.why, wake.noise, wake.cause))
        if is_door and board[wake.through] is not Tile.OPEN:
            game.emit(DoorBurst(wake.through))
        game.emit(Explored(wake.area))
        look(game)
        draw_monsters(game, marker, wake.through)
        _show_traps(game, marker.area)
        lay_ambush(game)


def _show_traps(game: Game, area: int) -> None:
    """Monsters give the traps of their own floor away, by how they step round them."""
    ground, squares = game.scene.ground, game.secrets.areas[area].squares
    traps = [at for at, _ in ground.every(Trap) if at in squares and at in ground.board.walkable]
    if traps := [at for at in traps if not ground.find(at, Suspicious)]:
        for at in traps:
            game.put(at, Suspicious())
        reveal(game, traps)
        game.emit(Stirred("traps-shown", traps[0]))


def explore(game: Game, area: int) -> None:
    game.emit(Explored(area))
    describe(game, area)


def describe(game: Game, area: int) -> None:
    for label in game.secrets.labels:
        if label.area == area:
            game.emit(Described(label.name, label.text))


def draw_monsters(game: Game, marker: Marker, entrance: Square, asleep: bool = False) -> list[Figure]:
    """Those that the area always held, those hiding in it, and the cards drawn for it."""
    hiding = [fugitive.figure for fugitive in game.secrets.fugitives if fugitive.area == marker.area]
    for figure in hiding:
        game.emit(Unhid(figure.id))
    count = cards_to_draw(game, marker) + guards_due(game, marker)
    cards = [*marker.monsters, *hiding, *(top_card(game) for _ in range(count))]
    monsters = []
    for card in cards:
        monster = monster_from(game, card)
        monster = under_wards(game, monster, marker.area)
        if asleep and not switch(game.rules, monster, "steadfast"):
            monster.helpless, monster.shaken = "asleep", True
        post = card.at if isinstance(card, Spawn) and card.stays else None
        game.emit(
            Drawn(PendingSpawn(monster, marker.area, entrance, returning=isinstance(card, Figure), post=post))
        )
        monsters.append(monster)
    game.emit(Grouped(tuple(monster.id for monster in monsters)))
    return monsters


def _notice(game: Game, marker: Marker, monsters: list[Figure], hero: Figure) -> bool:
    if are_watching(game.scene.ground, marker, hero):
        game.tell("challenged", hero.at, hero)
        return True
    return _listen_checks(game, monsters, hero, is_on_edge(game, marker.area))


def _listen_checks(game: Game, monsters: list[Figure], hero: Figure, unsure: bool) -> bool:
    """One roll for each creature; one success makes the whole group aware."""
    bonus = game.rules.unsure_bonus if unsure else 0
    totals = tuple(game.dice.roll(20) + monster.listen + bonus for monster in monsters)
    unexpected = is_unexpected(game.scene.ground, hero)
    needed = game.rules.listen_target + stealth(hero) + (game.rules.secret_stealth if unexpected else 0)
    best = monsters[totals.index(max(totals))]
    game.emit(ListenChecked(hero.id, totals, needed, max(totals) >= needed, unsure, best.listen + bonus))
    return max(totals) >= needed

"""What is here: the place, its exits and things, the monsters and the party."""

from collections import Counter
from typing import NamedTuple

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, distance, grid_steps
from crawler.model.features import Fixture, Magma, Swept
from crawler.model.figure import Figure
from crawler.narration.figures import figure_lines, standing
from crawler.narration.phrases import objective_line, percent
from crawler.narration.places import square_lines
from crawler.narration.rooms import rule_line
from crawler.orders.explore import finds, frontiers
from crawler.rules.movement.visibility import in_sight
from crawler.ui.board.render.dangers import menace_of
from crawler.ui.board.render.panels import noise_rows
from crawler.ui.board.render.party_panel import ailments
from crawler.ui.text.bearings import WAYS, bearing
from crawler.ui.text.speech import WIDE, read_out, sentences
from crawler.view.noise_preview import earshot
from crawler.view.perils import imperilled, peril_of
from crawler.view.sample_monster import as_met
from crawler.view.threats import threat, will_fight
from crawler.view.view import View


class Sight(NamedTuple):
    at: Square
    name: str
    matters: bool = True
    """False for scenery, which is told only on request."""

    def told_from(self, start: Square) -> str:
        return f"{self.name}: {bearing(start, self.at)}"


def status_line(view: View) -> str:
    state, scene = view.state, view.scene
    purse = state.campaign.purse if state.campaign else 0
    depth = "on the road" if scene.outdoors else f"depth {scene.depth}"
    where = f"{state.title}, {depth}, round {scene.round}, {state.gold + purse} gold"
    return sentences([where, objective_line(state.objective)])


def place_line(view: View, hero: Figure) -> str:
    board, (x, y) = view.scene.ground.board, hero.at
    runs = []
    for way, (dx, dy) in WAYS.items():
        steps = 0
        while board[x + dx * (steps + 1), y + dy * (steps + 1)] in (Tile.ROOM, Tile.CORRIDOR):
            steps += 1
        runs += [f"{steps} {way}"] * bool(steps)
    kind = {Tile.ROOM: "room", Tile.CORRIDOR: "corridor"}.get(board[hero.at], "doorway")
    kind = "clearing" if view.scene.outdoors else kind
    return f"{hero.name} is in a {kind}. The floor runs {', '.join(runs) or 'no farther'}."


def rule_lines(view: View, hero: Figure) -> list[str]:
    """That of the room in which the hero stands, if it has one."""
    rule = view.scene.ground.rule_about(hero.at)
    return [rule_line(rule, view.catalog)] if rule else []


def sights(view: View, hero: Figure, everywhere: bool = False) -> list[Sight]:
    """Exits and things, the nearest first: those in sight, or all on the chart."""
    ground, lit = view.scene.ground, in_sight(view.scene, view.rules)
    mouths = [square for square in ground.board.edges() if ground.board[square] is Tile.DARK]
    squares = {*ground.board.doors, *mouths}
    squares |= {at for at, features in ground.features.items() if not all(type(f) is Swept for f in features)}
    notable = finds(view) | {at for at, _ in ground.every(Magma)}
    notable |= {at for at, fixture in ground.every(Fixture) if not fixture.spent}
    found: list[Sight] = []
    for at in sorted(squares, key=lambda at: (grid_steps(hero.at, at), at)):
        if everywhere or at in lit:
            tile, *rest = square_lines(view, at)
            if at in ground.rules and len(rest) > 1:
                # The room's rule comes last, and is told once, not with each thing in the room.
                rest.pop()
            is_floor = ground.board[at] in (Tile.ROOM, Tile.CORRIDOR)
            name = sentences(rest if is_floor else [tile, *rest]).rstrip(".")
            scenery = is_floor and at not in notable and at not in ground.board.walkable
            # The squares of one wide mouth are one exit.
            if not (at in mouths and any(s.name == name and distance(s.at, at) <= 1 for s in found)):
                found.append(Sight(at, name, not scenery))
    return found


def destinations(view: View, hero: Figure) -> list[Sight]:
    found = [sight for sight in sights(view, hero, everywhere=True) if sight.matters]
    for at in frontiers(view, hero):
        if all(distance(at, sight.at) > 2 for sight in found):
            found.append(Sight(at, "Unseen ground"))
    return sorted(found, key=lambda sight: grid_steps(hero.at, sight.at))


def monster_lines(view: View, hero: Figure) -> list[str]:
    lines = []
    for monster in sorted(view.scene.monsters, key=lambda monster: distance(monster.at, hero.at)):
        notes = (
            f"{monster.name}: {bearing(hero.at, monster.at)}",
            f"Body {monster.body} of {monster.max_body}",
            standing(view.scene, monster),
            "the one to slay" * bool(monster.foe),
            _threat_note(view, monster, hero) if will_fight(monster) else "",
        )
        line, menace = ", ".join(filter(None, notes)) + ".", menace_of(view, monster)
        lines.append(f"{line} {menace.sentence}" if menace else line)
    return lines


def _threat_note(view: View, monster: Figure, hero: Figure) -> str:
    odds = threat(view, monster, hero, hero.at)
    note = f"{'wounds' if odds.wounds else 'hits'} you {percent(odds.chance)}"
    return note if odds.imminent else f"later {note}"


def peril_lines(view: View) -> list[str]:
    return [f"{hero.name} is {peril_of(view, hero)}!" for hero in imperilled(view)]


def hero_line(view: View, hero: Figure, start: Square) -> str:
    fighting = view.scene.fighting
    notes = (
        f"{hero.name}: Body {hero.body} of {hero.max_body}",
        hero.at != start and bearing(start, hero.at),
        *(ailment.replace("/", " of ") for ailment in ailments(view, hero)),
        hero.unloaded and "unloaded",
        fighting and f"{hero.movement_left} movement left",
        fighting and ("can act" if hero.can_act else "has acted"),
    )
    return ", ".join(note for note in notes if isinstance(note, str)) + "."


def examined(view: View, at: Square) -> str:
    figure = view.scene.figure_at(at)
    who = (
        [f"{figure.name}, Body {figure.body} of {figure.max_body}", *figure_lines(figure, view.rules)]
        if figure
        else []
    )
    return sentences([*who, *square_lines(view, at)])


def noise_line(view: View, at: Square) -> str:
    if at not in view.scene.ground.board.walkable:
        return "No noise can be made there."
    return read_out(noise_rows(earshot(view, at), at, WIDE, "A noise there"))


def bestiary_lines(view: View) -> list[str]:
    slain = Counter(kind for member in view.state.roster.values() for kind in member.kills)
    lines = []
    for card in (view.catalog.monsters[kind] for kind in reversed(view.state.met)):
        figure = as_met(view, card)
        name = f"{card.name}, level {card.level}, Body {figure.max_body}, {slain[card.id] or 'none'} slain"
        lines.append(sentences([name, card.text, *figure_lines(figure, view.rules)]))
    return lines or ["The party has met nothing yet."]

"""What is here: the place, its exits and things, the monsters and the party."""

from typing import NamedTuple

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, beside, distance, grid_steps
from crawler.model.features import Fixture, Magma, Swept
from crawler.model.figure import Figure
from crawler.narration.figures import standing
from crawler.narration.phrases import objective_line, percent
from crawler.narration.places import square_lines
from crawler.narration.relics import guard_of, run_terms
from crawler.narration.rooms import rule_line
from crawler.narration.tactics import coming_line, intent_line
from crawler.narration.traits import trait_name
from crawler.orders.explore import finds, frontiers
from crawler.rules.movement.visibility import in_sight
from crawler.ui.board.describe.bestiary import kinds_met
from crawler.ui.board.describe.dangers import menace_of
from crawler.ui.board.describe.figures import ailments, card_of, lurker_line, minor_conditions
from crawler.ui.board.describe.lines import noise_line
from crawler.ui.text.bearings import WAYS, bearing
from crawler.ui.text.speech import sentences, speak
from crawler.view.alarm import read_alarm
from crawler.view.forecast import forecast
from crawler.view.perils import imperilled, peril_of
from crawler.view.view import View

_IN_PASSING = ("Opened this round", "Searched for traps", "Searched for secret doors")
"""Told of a square that is examined. In a list, they would make an old thing sound new."""


class Sight(NamedTuple):
    at: Square
    name: str
    matters: bool = True
    """False for scenery, which is told only on request."""
    squares: frozenset[Square] = frozenset()
    """All that it covers, of which `at` is the nearest."""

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
        if steps:
            runs.append(f"{steps} {way}")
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
    names = {at: _name_of(view, at) for at in squares if everywhere or at in lit}
    found: list[Sight] = []
    told: set[Square] = set()
    for at in sorted(names, key=lambda at: (grid_steps(hero.at, at), at)):
        if at not in told:
            whole = _whole_thing(view, at, names)
            told |= whole
            is_floor = ground.board[at] in (Tile.ROOM, Tile.CORRIDOR)
            scenery = is_floor and at not in notable and at not in ground.board.walkable
            found.append(Sight(at, names[at], not scenery, frozenset(whole)))
    return found


def _name_of(view: View, at: Square) -> str:
    ground = view.scene.ground
    tile, *rest = square_lines(view, at)
    if at in ground.rules and len(rest) > 1:
        # The room's rule comes last, and is told once, not with each thing in the room.
        rest.pop()
    lines = rest if ground.board[at] in (Tile.ROOM, Tile.CORRIDOR) else [tile, *rest]
    return sentences([line for line in lines if line not in _IN_PASSING] or lines).rstrip(".")


def _whole_thing(view: View, at: Square, names: dict[Square, str]) -> set[Square]:
    """The squares of a piece of furniture; or of a wide door, a wide mouth or a patch of wall."""
    ground = view.scene.ground
    if ground.board[at] in (Tile.ROOM, Tile.CORRIDOR):
        return {at, *(it for it in ground.piece_at(at) if names.get(it) == names[at])}
    whole, fringe = {at}, [at]
    while fringe:
        more = [it for it in beside(fringe.pop()) if it not in whole and names.get(it) == names[at]]
        whole.update(more)
        fringe += more
    return whole


def destinations(view: View, hero: Figure) -> list[Sight]:
    found = [sight for sight in sights(view, hero, everywhere=True) if sight.matters]
    for at in frontiers(view, hero):
        if all(distance(at, sight.at) > 2 for sight in found):
            found.append(Sight(at, "Unseen ground"))
    return sorted(found, key=lambda sight: grid_steps(hero.at, sight.at))


def monsters_near(view: View, hero: Figure) -> list[Figure]:
    """All in sight, the nearest first."""
    return sorted(view.scene.monsters, key=lambda monster: distance(monster.at, hero.at))


def monster_line(view: View, monster: Figure, start: Square) -> str:
    notes = [bearing(start, monster.at), f"Body {monster.body} of {monster.max_body}"]
    notes.append(standing(view.scene, monster))
    if guard := guard_of(view, monster):
        notes.append(guard)
    if monster.foe:
        notes.append("the one to slay")
    menace = menace_of(view, monster)
    said = [f"{monster.name}: {', '.join(notes)}", menace.sentence if menace else ""]
    return sentences([*said, _intent(view, monster, start)])


def bearings_line(hero: Figure, monsters: list[Figure]) -> str:
    return f"From {hero.name}: {'; '.join(f'{it.name}, {bearing(hero.at, it.at)}' for it in monsters)}."


def _intent(view: View, monster: Figure, start: Square) -> str:
    intent = forecast(view).of(monster)
    words = f"{'Sure' if intent.certain else 'Unsure'}: {intent_line(view, intent)}"
    if intent.marked:
        return f"{words}. Marked: {'; '.join(bearing(start, square) for square in intent.marked)}"
    return words if intent.to == monster.at else f"{words}, and ends at {bearing(start, intent.to)}"


def risk_line(view: View) -> str:
    """What the end of the round may cost the party."""
    risks = []
    for hero in view.scene.heroes:
        if (risk := forecast(view).risk(hero)).hurt:
            dies = f", dies {percent(risk.dies)}" if risk.dies else ""
            risks.append(f"{hero.name} is hurt {percent(risk.hurt)}{dies}")
    line = f"If the round ends now: {'; '.join(risks) or 'no harm is foreseen'}."
    return f"{line} {lurking}." if (lurking := lurker_line(view)) else line


def coming_lines(view: View, hero: Figure) -> list[str]:
    coming = read_alarm(view).coming
    return [f"{coming_line(view, it)}, by {bearing(hero.at, at)}." for at, it in coming.items()]


def peril_lines(view: View) -> list[str]:
    return [f"{hero.name} is {peril_of(view, hero)}!" for hero in imperilled(view)]


def hero_line(view: View, hero: Figure, start: Square) -> str:
    fighting = view.scene.fighting
    notes = (
        f"{hero.name}: Body {hero.body} of {hero.max_body}",
        hero.at != start and bearing(start, hero.at),
        *ailments(view, hero),
        *minor_conditions(hero, " of "),
        *(trait_name(view.rules, stance) for stance in hero.turn.stances),
        hero.unloaded and "unloaded",
        fighting and f"{hero.movement_left} movement left",
        fighting and ("can act" if hero.can_act else "has acted"),
    )
    return ", ".join(note for note in notes if isinstance(note, str)) + "."


def term_lines(view: View) -> list[str]:
    return [f"{name}: {rule}" for name, rule in run_terms(view)]


def examined(view: View, at: Square) -> str:
    figure = view.scene.figure_at(at)
    return sentences([speak([card_of(view, figure)]) if figure else "", *square_lines(view, at)])


def noise_at(view: View, at: Square) -> str:
    if at not in view.scene.ground.board.walkable:
        return "No noise can be made there."
    return speak([noise_line(view, at, "A noise there")])


def bestiary_lines(view: View) -> list[str]:
    lines = []
    for card, body, slain, rules in kinds_met(view):
        name = f"{card.name}, level {card.level}, Body {body}, {slain or 'none'} slain"
        lines.append(sentences([name, card.text, *rules]))
    return lines or ["The party has met nothing yet."]

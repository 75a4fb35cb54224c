"""What is known of a square, in words."""

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square
from crawler.model import features as on
from crawler.narration.phrases import capital, counted, goods, percent
from crawler.narration.relics import reliquary_line
from crawler.narration.rooms import fixture_line, rule_line
from crawler.narration.tactics import coming_line, heard_line
from crawler.view.doors import hides_something
from crawler.view.view import View

_TILES = {
    Tile.ROCK: "A wall",
    Tile.ROOM: "Room floor",
    Tile.CORRIDOR: "Corridor floor",
    Tile.CLOSED: "A closed door",
    Tile.OPEN: "An open door",
    Tile.DARK: "An unexplored passage",
}


_PLAIN: dict[type[on.Feature], str] = {
    on.Arch: "An archway",
    on.Swung: "Opened this round",
    on.Patch: "A clue points here: search it",
    on.Hatch: "A door in the floor",
    on.Concealed: "A secret door: nobody expects you through it",
    on.Swept: "Searched for secret doors",
    on.Suspicious: "Suspicious: a trap of some kind",
    on.Pit: "A pit: 3 movement to climb in, 3 to climb out",
    on.BlindDoor: "A door with only rock behind it",
    on.Winch: "A winch, which turns the room",
    on.Fountain: "A fountain. It smokes, and smells of lemons",
}
_STAIRS = {"up": "Stairs up: the entrance", "down": "Stairs down", "out": "The way out"}
_MAGMA = {
    "crack": "Cracking: magma is coming",
    "glow": "Glowing: it floods when this round ends",
    "molten": "Magma",
}


def square_lines(view: View, square: Square) -> list[str]:
    ground = view.scene.ground
    if square not in ground.board.tiles:
        return ["Unseen"]
    # What was heard through a door is old news once the party has seen the other side.
    features = ground.features.get(square, ())
    if not hides_something(ground.board, square):
        features = ground.without(square, on.Overheard)
    lines = [feature_line(view, feature) for feature in features if not isinstance(feature, on.Arch)]
    lines.insert(0, "An archway" if ground.find(square, on.Arch) else _TILES[ground.board[square]])
    if square in view.scene.checked and not ground.find(square, on.Suspicious):
        lines.append("Searched for traps")
    if rule := ground.rules.get(square):
        lines.append(rule_line(rule, view.catalog))
    return lines


def hiding_odds(view: View, kind: str) -> str:
    """Of a kind of furniture."""
    return f"{percent(min(1, view.catalog.furniture[kind].hides * view.rules.stash_scale))} hide something"


def feature_line(view: View, feature: on.Feature) -> str:
    match feature:
        case on.Furnishing(kind, tall, search):
            name = capital(view.catalog.furniture[kind].name)
            state = {None: "", "done": ", searched", "open": f", not searched: {hiding_odds(view, kind)}"}
            return (f"{name}, which blocks sight" if tall else name) + state[search]
        case on.Lock(key, firm) if key:
            opens = f"the {view.catalog.items[key].name.removeprefix('the ')} opens it"
            return f"Locked: only {opens}" if firm else f"Locked: {opens}"
        case on.Lock(firm=firm):
            return "Sealed: it has no keyhole, and will not be forced" if firm else "Locked"
        case on.Note(text, read):
            return text if read else "Something worth a closer look"
        case on.Overheard():
            return f"Heard: {heard_line(view, feature)}"
        case on.Fixture():
            return fixture_line(view, feature)
        case on.Reliquary():
            return reliquary_line(view, feature)
        case on.Coming():
            return coming_line(view, feature)
        case on.Snare(body):
            return f"A snare: it stops the first monster to step on it, for {body} Body"
        case on.Stairs(way):
            return _STAIRS[way]
        case on.Pile(items, body, gold) if body:
            return f"{body}'s body, with {goods(items, gold)}" if items or gold else f"{body}'s body"
        case on.Pile(items, _, gold):
            return capital(goods(items, gold))
        case on.Wedge(holds):
            return f"Wedged: it holds for {counted(holds, 'round')}"
        case on.Ceiling(climb):
            return f"In the ceiling: {climb} movement to climb to"
        case on.Magma(stage):
            return _MAGMA[stage]
        case on.Hush(radius, until):
            return f"Silence within {radius} squares, until round {until}"
        case on.Trail(name, until):
            return f"The trail of {name}, warm until round {until}"
    return _PLAIN[type(feature)]

"""A HeroScribe quest as a sketch: each of its objects becomes what the table of stand-ins says."""

import re
from collections import defaultdict

from crawler.dungeon.importers.heroscribe_board import Cells, Edge, Stretched, edge_between
from crawler.dungeon.importers.heroscribe_file import HEIGHT, WIDTH, BoardObject, parsed
from crawler.dungeon.importers.heroscribe_notes import sorted_notes, wanderer_in
from crawler.dungeon.importers.report import Report
from crawler.dungeon.importers.sketch import DOOR_GLYPHS, Sketch, Thing, door_in_words
from crawler.dungeon.importers.stand_ins import Role, StandIn, StandIns
from crawler.geometry.squares import Square, beside

_MARK = re.compile(r"letter([a-z])|number(\d{1,2}(?:-\d{1,2})?)", re.IGNORECASE)
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_SAME = {"door": "a closed door", "secretdoor": "a secret door"}
_MOST_QUOTED = 60


def sketch_of_heroscribe(text: str, table: StandIns, report: Report) -> Sketch:
    return _Importer(text, table, report).sketch()


class _Importer:
    def __init__(self, text: str, table: StandIns, report: Report) -> None:
        self._quest, self._table, self._report = parsed(text), table, report
        self._cells = Cells(self._quest, (WIDTH, HEIGHT))
        self._marks: dict[str, list[Square]] = defaultdict(list)
        self._unknown: list[BoardObject] = []
        self._known = [(thing, it) for thing in self._quest.objects if (it := self._stand_in(thing))]
        self._roles: dict[Role, list[tuple[BoardObject, Square]]] = defaultdict(list)
        self._doors_to_nowhere: list[Square] = []

    def sketch(self) -> Sketch:
        self._lay_tiles()
        doors = [(edge, it) for thing, it in self._known if it.door and (edge := self._hang(thing, it))]
        board = Stretched(self._cells)
        sketch = Sketch(self._quest.name, self._quest.speech, self._report, board.tiles())
        sketch.locked = [board.door(edge) for edge, it in doors if it.door == "locked"]
        sketch.traps = [Thing(it.trap, board.door(edge)) for edge, it in doors if it.trap]
        for thing, stand_in in self._known:
            if not stand_in.door:
                self._put(sketch, board, thing, stand_in)
        self._ways_in_and_out(sketch, board)
        self._hatches(sketch, board)
        self._notes(sketch, board)
        for tag in self._quest.unread:
            self._report.add("Left out, since the format has no such element", f"<{tag}>")
        return sketch

    def _stand_in(self, thing: BoardObject) -> StandIn | None:
        """An unknown id that has a monster's among its words is taken for one of those."""
        known = self._table.heroscribe
        if stand_in := known.get(thing.id.lower()):
            return stand_in
        if mark := _MARK.fullmatch(thing.id):
            self._marks[(mark[1] or mark[2]).upper()].append(thing.at)
            return None
        for word in _WORD.findall(thing.id):
            if (like := known.get(word.lower())) and like.monster:
                self._report.add("Unknown, and taken for a monster by its name", thing.id)
                return like
        self._unknown.append(thing)
        return None

    def _lay_tiles(self) -> None:
        cells = self._cells
        for role, lay in (("room", cells.lay_room), ("floor", cells.lay_floor), ("rock", cells.fill)):
            for thing, stand_in in self._known:
                if stand_in.role == role:
                    lay(thing.cells(stand_in.size))
                    if role != "rock":
                        self._report.stand_in(thing.id, "a plain room" if role == "room" else "plain floor")

    def _hang(self, thing: BoardObject, stand_in: StandIn) -> Edge | None:
        """None if it does not lead from floor to floor."""
        assert stand_in.door
        edge = self._wall_of_secret(thing) if stand_in.door == "secret" else _wall_of_door(thing)
        inside = [cell for cell in edge if cell in self._cells.regions]
        if stand_in.role:
            # Its arrow points in from an entrance, and out from an exit.
            is_reversed = (sum(thing.facing) > 0) == (stand_in.role != "exit")
            self._roles[stand_in.role].append((thing, (inside or edge)[-1 if is_reversed else 0]))
        elif len(inside) < 2:
            self._doors_to_nowhere += inside
            self._report.add("Left out", f"{thing.id} with rock behind it")
        if len(inside) < 2:
            return None
        self._cells.doors[edge] = DOOR_GLYPHS[stand_in.door]
        ours = door_in_words(stand_in.door)
        if ours != _SAME.get(thing.id.lower()):
            self._report.stand_in(thing.id, f"{ours} with a {stand_in.trap} trap" if stand_in.trap else ours)
        return edge

    def _wall_of_secret(self, thing: BoardObject) -> Edge:
        """The wall at its back or, if that leads nowhere, the only one at its square that does."""
        (x, y), (dx, dy) = thing.at, thing.facing
        back = edge_between(thing.at, (x - dx, y - dy))
        walls = list(filter(self._cells.is_wall, (edge_between(thing.at, side) for side in beside(thing.at))))
        if self._cells.is_wall(back) or len(walls) != 1:
            return back
        self._report.add("Turned to the only wall at its square", thing.id)
        return walls[0]

    def _put(self, sketch: Sketch, board: Stretched, thing: BoardObject, stand_in: StandIn) -> None:
        cells, at = thing.cells(stand_in.size), board.square(thing.at)
        if stand_in.role:
            self._roles[stand_in.role].append((thing, thing.at))
        if stand_in.monster:
            sketch.monsters.append(
                Thing(stand_in.monster, at, " ".join(_WORD.findall(thing.id)).capitalize())
            )
        if stand_in.furniture:
            right, bottom = board.square(cells[-1])
            sketch.furniture.append(
                Thing(stand_in.furniture, at, thing.id, (right - at[0] + 1, bottom - at[1] + 1))
            )
        if stand_in.trap:
            squares = [at] if stand_in.furniture else map(board.square, cells)
            sketch.traps += [Thing(stand_in.trap, square, thing.id) for square in squares]
        if stand_in.role == "wanderer":
            sketch.calls.append(at)
        trap = stand_in.trap and f"{stand_in.trap} trap"
        ours = " with a ".join(filter(None, (stand_in.monster, stand_in.furniture, trap)))
        if re.sub(r"\W", "", ours) not in ("", thing.id.lower()):
            self._report.stand_in(thing.id, ours)

    def _ways_in_and_out(self, sketch: Sketch, board: Stretched) -> None:
        roles, report = self._roles, self._report
        starts = [*roles["entrance"], *roles["stairs"], *roles["hero"], *roles["arrow"]]
        if starts:
            sketch.entrance = board.square(starts[0][1])
            report.say(f"The party starts at the {starts[0][0].id}.")
        elif self._doors_to_nowhere:
            sketch.entrance = board.square(self._doors_to_nowhere[0])
            report.say("It marks no start, so the party starts at a door that has rock behind it.")
        exits = roles["exit"] or (roles["stairs"] if roles["entrance"] else [])
        if exits:
            sketch.exit = board.square(exits[0][1])
            report.stand_in(exits[0][0].id, "the way out")
        for thing, _ in (*starts, *roles["exit"]):
            if all(thing is not used for used, _ in (*starts[:1], *exits[:1])):
                report.add("Left out, since a quest has one start and one way out", thing.id)

    def _hatches(self, sketch: Sketch, board: Stretched) -> None:
        """Those with one id lead to each other, in pairs. So do the odd ones that are left."""
        by_id: dict[str, list[BoardObject]] = defaultdict(list)
        for thing, _ in self._roles["hatch"]:
            by_id[thing.id].append(thing)
        odd = [things.pop() for things in by_id.values() if len(things) % 2]
        if len(odd) % 2:
            self._report.add("Left out", f"{odd.pop().id} that has no other end")
        for things in (*by_id.values(), odd):
            for one, other in zip(things[::2], things[1::2], strict=True):
                sketch.hatches.append((board.square(one.at), board.square(other.at)))
                self._report.stand_in(f"{one.id} and {other.id}", "a hatch")

    def _notes(self, sketch: Sketch, board: Stretched) -> None:
        notes, report = sorted_notes(self._quest.notes, self._marks, self._table), self._report
        for letter, text in notes.marked.items():
            sketch.notes += [(board.square(cell), text) for cell in self._marks.get(letter, ())]
            if letter in self._marks:
                report.add("Notes that are only prose, and are read out at their squares", letter)
            else:
                sketch.remarks.append(f"Note {letter}, which is on no square: {text}")
                report.add("Notes that are on no square, and are kept only as comments", letter)
        for letter in dict.fromkeys(notes.continued):
            report.add("Notes to which the one after was added, since it has no letter", letter)
        for letter in sorted(self._marks.keys() - notes.marked.keys()):
            text = f"The map has the mark {letter} here, and the file has no note for it."
            sketch.notes += [(board.square(cell), text) for cell in self._marks[letter]]
            report.add("Marks that have no note, and are only named on their squares", letter)
        for thing in self._unknown:
            sketch.notes.append((board.square(thing.at), f"The map has this here: {thing.id}."))
            report.add("Unknown, and only named on its square (imports.toml can add it)", thing.id)
        if notes.general:
            sketch.general_note = " ".join(notes.general)
            report.say("Only prose: the notes that have no letter can be read on a square near the start.")
        self._wandering(sketch, notes.wandering)

    def _wandering(self, sketch: Sketch, words: str) -> None:
        if (quoted := words[:_MOST_QUOTED]) != words:
            sketch.remarks.append(f"The whole note on its wandering monster: {words}")
        if named := wanderer_in(words, self._table):
            kind = self._table.heroscribe[named[0]].monster
            assert kind
            sketch.wandering = kind, named[1]
            self._report.say(f"Its wandering monster, {quoted.rstrip('.')}, is our {kind}.")
        else:
            why = f"Its wandering monster, {quoted}, is unknown" if words else "It names no wandering monster"
            self._report.say(f"{why}, so those of our theme come.")


def _wall_of_door(thing: BoardObject) -> Edge:
    """A door stands on two cells, with the wall between them."""
    first, second = thing.cells((1, 2))
    return first, second

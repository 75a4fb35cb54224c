"""Fitting a sketch to our rules, so that the quest can be finished. Whatever gives way is reported."""

from collections import defaultdict
from itertools import permutations, product
from typing import Any

from crawler.catalog.catalog import Catalog
from crawler.dungeon.dealing.traps import FLOOR_TRAPS
from crawler.dungeon.importers.floor import Floor, nearest
from crawler.dungeon.importers.sketch import DOOR_GLYPHS, Room, Sketch, Thing, Unfit
from crawler.dungeon.quest_file.reachability import LARGEST_COMPANY
from crawler.geometry.squares import Square, beside, flood, grid_steps, reading_order, rectangle

Entry = dict[str, Any]
"""A table of a quest file."""


class Fitting:
    def __init__(self, sketch: Sketch, catalog: Catalog) -> None:
        self.sketch, self.floor, self._catalog, self._report = sketch, Floor(sketch), catalog, sketch.report
        self.lists: dict[str, list[Any]] = defaultdict(list)
        """The keys of the quest file that are lists."""
        self._pieces: dict[Square, Entry] = {}
        self._trapped: set[Square] = set()
        self._blocks: set[Square] = set()
        floor = self.floor
        entrance = floor.take(sketch.entrance or self._some_entrance(), "the start")
        self.exit = sketch.exit and floor.take(sketch.exit, "the way out")
        for ends in sketch.hatches:
            self._hatch(*(floor.take(end, "a hatch", self._has_room) for end in ends))
        posts = [floor.take(monster.at, monster.name) for monster in sketch.monsters]
        for monster, at in zip(sketch.monsters, posts, strict=True):
            self.add_monster(monster._replace(at=at))
        for piece in sketch.furniture:
            self.add_furniture(piece)
        self.start = self._start(entrance)
        self._join_up()
        for trap in sketch.traps:
            self.add_trap(trap)
        self.lists["locked"] = [at for at in sketch.locked if floor.tiles.get(at) == DOOR_GLYPHS["locked"]]
        self._describe_rooms()
        self._place_notes()
        for at in sketch.calls:
            self.lists["triggers"].append(
                {"when": "entered", "at": floor.take(at, ""), "do": [{"effect": "call"}]}
            )

    def add_monster(self, monster: Thing) -> None:
        """Its square must have been taken for it."""
        entry: Entry = {"kind": monster.kind, "at": monster.at}
        if monster.name and monster.name.lower() != self._catalog.monsters[monster.kind].name.lower():
            entry["name"] = monster.name
        self.lists["monsters"].append(entry)

    def add_furniture(self, piece: Thing) -> Entry | None:
        """As much of it as stands on free floor and leaves every way open."""
        floor, (width, height) = self.floor, piece.size
        if (twin := self._pieces.get(piece.at)) and twin["kind"] == piece.kind:
            return twin
        boxes = [
            rectangle(corner, (across, down))
            for across, down in product(range(width, 0, -1), range(height, 0, -1))
            for corner in rectangle(piece.at, (width - across + 1, height - down + 1))
        ]
        squares = next(filter(self._can_fill, sorted(boxes, key=len, reverse=True)), None)
        if squares is None and (at := floor.find(piece.at, lambda square: self._can_fill([square]))):
            squares = [at]
        if squares is None:
            self._report.add("Left out", f"{piece.name or piece.kind} that would bar the way")
            return None
        if piece.name and (squares[0] != piece.at or len(squares) < width * height):
            self._report.add("Made smaller or moved, to leave a way", f"{piece.name} at {list(squares[0])}")
        entry: Entry = {"kind": piece.kind, "at": squares[0]}
        if len(squares) > 1:
            entry["size"] = squares[-1][0] - squares[0][0] + 1, squares[-1][1] - squares[0][1] + 1
        floor.passable.difference_update(squares)
        self._pieces |= dict.fromkeys((*squares, piece.at), entry)
        self.lists["furniture"].append(entry)
        return entry

    def add_trap(self, trap: Thing) -> None:
        """Rule 2.5: none lies on a junction, and no falling block can shut the way."""
        floor, kind, piece = self.floor, trap.kind, self._pieces.get(trap.at)
        is_shut = floor.tiles.get(trap.at) in (DOOR_GLYPHS["closed"], DOOR_GLYPHS["secret"])
        if kind not in FLOOR_TRAPS and (piece or is_shut):
            at = piece["at"] if piece else trap.at
            if piece and not self._catalog.furniture[piece["kind"]].hides:
                piece["search"] = True
        else:
            at = floor.take(trap.at, trap.name, lambda square: not floor.layout.is_junction(square))
            is_unfit = kind == "falling-block" and floor.would_cut([at], floor.passable - self._blocks)
            if is_unfit or kind not in FLOOR_TRAPS:
                why = "that would shut the only way" if is_unfit else "on bare floor"
                self._report.stand_in(f"a {kind} trap {why}", "a spear trap")
                kind = "spear"
        if kind == "falling-block":
            self._blocks.add(at)
        if at not in self._trapped:
            self._trapped.add(at)
            self.lists["traps"].append({"kind": kind, "at": at})

    def _some_entrance(self) -> Square:
        floor = self.floor
        self._report.say("It marks no start, so the party starts as far from its monsters as it can.")
        posts = [monster.at for monster in self.sketch.monsters]
        firsts = [area.squares[0] for area in floor.layout.areas]
        return max(firsts, key=lambda at: min((grid_steps(at, post) for post in posts), default=0))

    def _has_room(self, square: Square) -> bool:
        return self.floor.room_in(square) > LARGEST_COMPANY

    def _can_fill(self, squares: list[Square]) -> bool:
        floor = self.floor
        is_clear = all(floor.is_free(square) and not self.is_by_a_door(square) for square in squares)
        return is_clear and not floor.would_cut(squares, floor.passable)

    def _start(self, entrance: Square) -> Square:
        floor = self.floor
        floor.taken.discard(entrance)
        roomy = {at for area in floor.layout.areas if self._has_room(area.squares[0]) for at in area.squares}
        roomy = set(filter(floor.is_free, roomy))
        start = floor.find(entrance, roomy.__contains__) or nearest(roomy or {entrance}, entrance)
        if start != entrance:
            self._report.say(
                f"The entrance is too narrow for a party, which starts further in, at {list(start)}."
            )
        floor.taken.add(start)
        return start

    def _hatch(self, at: Square, to: Square) -> None:
        self.lists["hatches"].append({"at": at, "to": to, "secret": False})

    def _join_up(self) -> None:
        """Such parts are reached by magic, or by some rule that is only prose. Here a hatch leads to each."""
        floor, apart = self.floor, self.floor.parts()
        reached = next(part for part in apart if self.start in part).copy()
        while apart := [part for part in apart if not part <= reached]:
            ends = [pair for it in self.lists["hatches"] for pair in permutations((it["at"], it["to"]))]
            if led_to := next((to for at, to in ends if at in reached and to not in reached), None):
                reached |= next(part for part in apart if led_to in part)
                continue
            near = self._spots(reached)
            part = min(apart, key=lambda it: grid_steps(min(it), nearest(near, min(it))))
            to = nearest(self._spots(part), nearest(near, min(part)))
            self._hatch(floor.take(at := nearest(near, to), ""), floor.take(to, ""))
            self._report.add("Joined by a hatch, since no door leads there", f"{list(at)} to {list(to)}")
            reached |= part

    def _spots(self, part: set[Square]) -> set[Square]:
        """Where a hatch could be: in an area that holds the whole party, if there is one."""
        floor = self.floor
        free = {at for at in part if floor.is_free(at)}
        areas = [
            area for area in floor.layout.areas if area.squares[0] in part and self._has_room(area.squares[0])
        ]
        if not free:
            raise Unfit(f"nothing leads to {list(min(part))}, which has no free square for a hatch")
        return free.intersection(at for area in areas for at in area.squares) or free

    def _describe_rooms(self) -> None:
        floor, by_area = self.floor, defaultdict[int, list[Room]](list)
        for room in self.sketch.rooms:
            at = nearest(floor.squares, room.at)
            by_area[floor.layout.areas_at(at)[0]].append(room._replace(at=at))
        for area, rooms in by_area.items():
            name = next((room.name for room in rooms if room.name), "A flooded room")
            entry: Entry = {"at": rooms[-1].at, "name": name}
            if text := " ".join(room.text for room in rooms if room.text):
                entry["text"] = text
            if any(room.is_flooded for room in rooms) and floor.layout.areas[area].kind == "room":
                entry["rule"] = {"kind": "mire"}
            self.lists["rooms"].append(entry)

    def _place_notes(self) -> None:
        floor, texts = self.floor, defaultdict[Square, list[str]](list)
        for at, text in self.sketch.notes:
            texts[nearest(floor.squares, at)].append(text)
        if self.sketch.general_note:
            area = set(floor.layout.areas[floor.layout.areas_at(self.start)[0]].squares)
            spots = [at for at in flood(self.start, area) if floor.is_free(at) and at not in texts]
            # The party gathers on the nearest.
            texts[(spots[: 2 * LARGEST_COMPANY] or [self.start])[-1]].append(self.sketch.general_note)
        for at in sorted(texts, key=reading_order):
            self.lists["notes"].append({"at": at, "text": " ".join(dict.fromkeys(texts[at]))})

    def is_by_a_door(self, square: Square) -> bool:
        return any(side in self.floor.layout.doors for side in beside(square))

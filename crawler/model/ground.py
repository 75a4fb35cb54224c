"""A board with the features on it: the dungeon as it is, or as the party has charted it."""

from collections.abc import Iterator
from copy import copy
from typing import Any, TypeVar

from msgspec import Struct, field

from crawler.catalog.rooms import RoomRule, RuleKind
from crawler.geometry.grid import Board, Tile
from crawler.geometry.squares import Square, beside, flood
from crawler.model.features import Arch, Feature, Furnishing, Patch, Swept

F = TypeVar("F", bound=Feature)
_ROCK, _SECRET = Tile.ROCK, Tile.SECRET


class Ground(Struct, dict=True, forbid_unknown_fields=True):
    board: Board = field(default_factory=Board)
    features: dict[Square, tuple[Feature, ...]] = field(default_factory=dict)
    is_chart: bool = False
    rules: dict[Square, RoomRule] = field(default_factory=dict)
    """The squares of the rooms that have a rule of their own; on the chart, those that have been seen."""

    def __post_init__(self) -> None:
        self.board.is_chart = self.is_chart
        self._is_shared = False
        self._listed: dict[type[Any], list[tuple[Square, Any]]] = {}
        """The cache of `every`. Features seldom change, and the rules ask after them at every step."""
        for square, features in list(self.features.items()):
            self.set_features(square, features)
        self.mire: dict[Square, int] = {}
        """What a step onto each square of mire costs. Every search for a path asks."""
        for square, rule in self.rules.items():
            self.set_rule(square, rule)

    def twin(self) -> "Ground":
        """A copy that costs nothing: the two share what they hold until either is changed."""
        self._is_shared = True
        twin = copy(self)
        twin.__dict__.update(self.__dict__)
        twin.board = self.board.twin()
        return twin

    def _own(self) -> None:
        if self._is_shared:
            self.features, self.rules, self.mire = dict(self.features), dict(self.rules), dict(self.mire)
            self._listed, self._is_shared = dict(self._listed), False

    def set_rule(self, square: Square, rule: RoomRule) -> None:
        self._own()
        self.rules[square], self.board.step_maps = rule, {}
        if rule.kind == "mire":
            self.mire[square] = rule.number

    def rule_at(self, square: Square, kind: RuleKind) -> RoomRule | None:
        rule = self.rules.get(square)
        return rule if rule and rule.kind == kind else None

    def rule_about(self, square: Square, kind: RuleKind | None = None) -> RoomRule | None:
        """The rule of the square's room or, for a door, of a room that it opens on."""
        squares = beside(square) if square in self.board.doors else (square,)
        for near in squares:
            if (rule := self.rules.get(near)) and kind in (None, rule.kind):
                return rule
        return None

    def ruled_room(self, square: Square) -> set[Square]:
        """The squares of the room with a rule that this one lies in."""
        return set(flood(square, self.rules))

    def has_open_door(self, square: Square) -> bool:
        """One that could be shut, as an archway cannot."""
        return self.board[square] is Tile.OPEN and not self.find(square, Arch)

    def can_be_listened_at(self, square: Square) -> bool:
        """A closed door, or an archway."""
        return self.board[square] is Tile.CLOSED or bool(self.find(square, Arch))

    def piece_at(self, square: Square) -> tuple[Square, ...]:
        """The squares of the furniture there; or just that square."""
        piece = self.find(square, Furnishing)
        return piece.squares if piece and piece.squares else (square,)

    def find(self, square: Square, kind: type[F]) -> F | None:
        for feature in self.features.get(square, ()):
            if isinstance(feature, kind):
                return feature
        return None

    def every(self, kind: type[F]) -> Iterator[tuple[Square, F]]:
        """As they are now, so the ground may be changed meanwhile."""
        if (listed := self._listed.get(kind)) is None:
            listed = self._listed[kind] = [
                (square, it) for square, there in self.features.items() for it in there if type(it) is kind
            ]
        return iter(listed)

    def put(self, square: Square, feature: Feature) -> None:
        """Add a feature, in place of any of its type."""
        self.set_features(square, (*self.without(square, type(feature)), feature))

    def remove(self, square: Square, *kinds: type[Feature]) -> None:
        self.set_features(square, self.without(square, *kinds))

    def remove_every(self, kind: type[Feature]) -> None:
        for square, _ in self.every(kind):
            self.remove(square, kind)

    def set_features(self, square: Square, features: tuple[Feature, ...]) -> None:
        self._own()
        for feature in (*self.features.get(square, ()), *features):
            self._listed.pop(type(feature), None)
        if features:
            self.features[square] = features
        else:
            self.features.pop(square, None)
        obstacles = [clearance for feature in features if (clearance := feature.obstacle()) is not None]
        self.board.set_obstacle(square, min(obstacles, default=None))

    def tile_as_seen(self, square: Square) -> Tile:
        tile = self.board.tiles.get(square, _ROCK)
        return _ROCK if tile is _SECRET else tile

    def features_as_seen(self, square: Square) -> tuple[Feature, ...]:
        features = self.features.get(square, ())
        if self.board[square] is Tile.SECRET:
            features = tuple(feature for feature in features if isinstance(feature, Patch | Swept))
        return tuple(seen for feature in features if (seen := feature.as_seen()))

    def without(self, square: Square, *kinds: type[Feature]) -> tuple[Feature, ...]:
        return tuple(feature for feature in self.features.get(square, ()) if not isinstance(feature, kinds))


def blank_chart() -> Ground:
    return Ground(is_chart=True)

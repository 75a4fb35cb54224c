"""What is allowed in a quest file, but is probably not what its author meant."""

from collections.abc import Iterator

from crawler.board.grid import Board, Tile
from crawler.board.squares import Square, around, beside
from crawler.dungeon.quest import Quest
from crawler.model.features import Clue, Furnishing, Hatch, Stash
from crawler.model.level import Level


def doubts(quest: Quest) -> Iterator[str]:
    level = quest.level
    assert level
    furnished = {at for at, feature in level.features if isinstance(feature, Furnishing)}
    hinted = {at for _, clue in level.features if isinstance(clue, Clue) for at in clue.patch}
    reached = _reached(quest, level, furnished, hinted)
    if level.goal and reached.isdisjoint(
        (level.goal, *(around(level.goal) if level.goal in furnished else ()))
    ):
        yield f"no way leads to the objective at {list(level.goal)}"
    if quest.objective.kind == "clear":
        if not level.markers and not level.standing:
            yield "there is no objective and no monster, so the quest cannot be won"
        for marker in level.markers:
            if marker.at not in reached:
                yield f"no way leads to the monsters at {list(marker.at)}"
    for at, feature in level.features:
        if isinstance(feature, Stash) and at not in furnished and at not in hinted:
            yield f"no clue has the cache at {list(at)} in its patch, so it cannot be found"
        elif isinstance(feature, Hatch) and at < feature.to and hinted.isdisjoint((at, feature.to)):
            yield f"no clue has the hatch at {list(at)} in its patch, so it cannot be found"


def _reached(quest: Quest, level: Level, furnished: set[Square], hinted: set[Square]) -> set[Square]:
    """Where the party can go, if it opens every door and follows every clue."""
    board = Board(level.rows)
    hatches = {at: [hatch.to] for at, hatch in level.features if isinstance(hatch, Hatch) and at in hinted}
    queue = [hero.at for hero in quest.heroes] or [level.start]
    reached = set(queue)
    for square in queue:
        for side in (*beside(square), *hatches.get(square, ())):
            if side not in reached and side not in furnished and board[side] is not Tile.ROCK:
                reached.add(side)
                queue.append(side)
    return reached

"""Rule 5.4: when every listen check fails, the player places the monsters."""

from functools import cache, partial
from heapq import nsmallest

from crawler.geometry.paths import Steps
from crawler.geometry.squares import Square, around, beside, distance, reading_order
from crawler.model.commands import AcceptPlacing, Place
from crawler.model.events.secrets import Placed
from crawler.model.events.turns import Answered, Asked
from crawler.model.run import PendingSpawn
from crawler.model.state import PlacingQuestion, Scene
from crawler.rules.combat.reach import in_reach
from crawler.rules.encounters.ambush import free_squares
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import Refused, require
from crawler.rules.monsters.behaviour import behaviour
from crawler.rules.monsters.evasion import strikers
from crawler.rules.movement.visibility import in_sight, look, reveal_area
from crawler.rules.rooms.chasm import is_on_brink

MAX_SQUARES, MAX_MONSTERS = 1000, 20
"""In one question, since it has an answer for each pair of them. Any more monsters make another question."""
_SQUARES_WEIGHED = 40
"""For the offer: those nearest the door, and one more for each monster."""


def ask_placing(game: Game) -> bool:
    """Put the question for the first unaware group that has room, if there is one."""
    _find_at_their_posts(game)
    unaware = [arrival for arrival in game.secrets.waiting if not arrival.aware]
    for first in unaware:
        if free := free_squares(game, first):
            if len(free) > MAX_SQUARES:
                free = nsmallest(MAX_SQUARES, free, key=partial(distance, first.entrance))
            group = [arrival for arrival in unaware if arrival.area == first.area]
            group = group[: min(len(free), MAX_MONSTERS)]
            # Nobody can choose among squares that they do not know, so surprise shows the whole area.
            reveal_area(game, first.area)
            monsters = tuple(arrival.figure for arrival in group)
            game.emit(Asked(PlacingQuestion(monsters, tuple(free), _offer(game, group, free))))
            return True
    return False


def _find_at_their_posts(game: Game) -> None:
    """Nobody is asked about a monster that stays where it was drawn, unless its square is taken."""
    for arrival in game.secrets.waiting:
        monster, post = arrival.figure, arrival.post
        if post and not arrival.aware and post in free_squares(game, arrival):
            reveal_area(game, arrival.area)
            seen = post in in_sight(game.scene, game.rules)
            game.emit(Placed(monster.id, monster.kind, post, "written", seen, unaware=True))


def check_placing(scene: Scene, answer: AcceptPlacing | Place) -> None:
    if not isinstance(question := scene.question, PlacingQuestion):
        raise Refused("No monsters are waiting to be placed.")
    if isinstance(answer, Place):
        require(
            any(monster.id == answer.who for monster in question.monsters),
            "That monster is not to be placed.",
        )
        require(answer.at in question.squares, "That is not a free square of their area.")


def place(game: Game, answer: AcceptPlacing | Place) -> None:
    question = game.scene.question
    assert isinstance(question, PlacingQuestion)
    game.emit(Answered())
    for monster, square in zip(question.monsters, question.offer, strict=True):
        if not isinstance(answer, Place):
            game.emit(Placed(monster.id, monster.kind, square, "player", seen=True, unaware=True))
        elif answer.who == monster.id:
            game.emit(Placed(monster.id, monster.kind, answer.at, "player", seen=True, unaware=True))
    look(game)


def _offer(game: Game, group: list[PendingSpawn], free: list[Square]) -> tuple[Square, ...]:
    """A placing that is bad for the monsters: in sight, where most heroes can get at them, archers nearest.

    It keeps them out of reach of the way in, which they would otherwise hold like a wall.
    """
    scene, entrance = game.scene, group[0].entrance
    ground = scene.ground
    board, way_in = ground.board, [entrance, *(side for side in beside(entrance) if side in free)]
    from_door = Steps(board, [entrance])
    near = sorted(free, key=from_door.__getitem__)[: _SQUARES_WEIGHED + len(group)]
    danger = strikers(scene, group[0].figure)
    offer: dict[str, Square] = {}

    @cache
    def shelter(square: Square) -> tuple[bool, int, bool]:
        guards_door = any(in_reach(square, step) for step in way_in)
        on_brink = any(side in near for side in around(square) if is_on_brink(ground, side, square))
        return guards_door, -danger[square], not on_brink

    def badness(square: Square) -> tuple[object, ...]:
        crowded = any(distance(square, other) <= 1 for other in offer.values())
        return shelter(square), crowded, from_door[square], reading_order(square)

    for arrival in sorted(group, key=lambda arrival: behaviour(arrival.figure) != "evasive"):
        offer[arrival.figure.id] = min(
            (square for square in near if square not in offer.values()), key=badness
        )
    return tuple(offer[arrival.figure.id] for arrival in group)

"""Rule 15.1: a note is read out at its square, and never before."""

from collections.abc import Iterable

from crawler.geometry.squares import Square, around
from crawler.model.events.reports import Told
from crawler.model.features import Furnishing, Note
from crawler.model.ground import Ground
from crawler.rules.engine.game import Game
from crawler.rules.movement.terrain import is_sound
from crawler.rules.movement.visibility import refresh


def unread_notes(ground: Ground) -> list[Square]:
    return [at for at, note in ground.every(Note) if not note.read]


def reading_posts(ground: Ground, at: Square) -> tuple[Square, ...]:
    """Its own square or, if nobody could stand there, those around. An object's is read by searching it."""
    if (piece := ground.find(at, Furnishing)) and piece.search == "open":
        return ()
    if is_sound(ground, at):
        return (at,)
    return tuple(near for square in ground.piece_at(at) for near in (square, *around(square)))


def read_notes(game: Game) -> None:
    """After each command."""
    ground = game.scene.ground
    if game.charts and not game.run.outcome and (unread := unread_notes(ground)):
        party = {hero.at for hero in game.scene.heroes}
        read_out(game, [at for at in sorted(unread) if party.intersection(reading_posts(ground, at))])


def read_out(game: Game, squares: Iterable[Square]) -> None:
    for at in squares:
        if (note := game.scene.ground.find(at, Note)) and not note.read:
            game.put(at, Note(note.text, read=True))
            refresh(game, [at])
            game.emit(Told(note.text))

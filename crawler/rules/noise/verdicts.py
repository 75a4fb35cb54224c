"""Chapter 4: noise, and what it does to the areas that hear it."""

from enum import StrEnum

from crawler.catalog.cards import Attack
from crawler.geometry.layout import Layout
from crawler.geometry.squares import Square, distance, reading_order
from crawler.model.events.figures import Alerted
from crawler.model.events.reports import Muffled, Noise, Stirred
from crawler.model.events.secrets import Roused, Unsettled
from crawler.model.features import Coming, Hush
from crawler.model.ground import Ground
from crawler.model.run import PendingWake, Waking
from crawler.rules.engine.game import Game
from crawler.rules.movement.visibility import refresh, reveal
from crawler.rules.noise.alarm import raise_alarm
from crawler.rules.noise.hearing import MOST_BARRIERS_HEARD, SoundPath, carry
from crawler.rules.quests.triggers import on_hearing
from crawler.rules.rooms.acoustics import echoes, is_clamour, is_hushed
from crawler.rules.rooms.watch import wake_sleepers


class Verdict(StrEnum):
    SOURCE = "source"
    UNHEARD = "unheard"
    WOKEN = "woken"
    UNSURE = "unsure"
    HEARD = "heard"


def is_loud(attack: Attack) -> bool:
    return not (attack.range or attack.quiet) or attack.firearm or attack.loud


def verdict(path: SoundPath | None, lurking: bool, dead_end: bool) -> Verdict:
    """What a noise does to an area. `lurking` means unexplored and occupied."""
    if path is None or path.barriers > MOST_BARRIERS_HEARD:
        return Verdict.UNHEARD
    if path.through is None:
        return Verdict.SOURCE
    if not lurking:
        return Verdict.HEARD
    # With a second way out, the monsters might have been elsewhere just then.
    return Verdict.WOKEN if dead_end else Verdict.UNSURE


def waking(found: Verdict, option: str) -> Waking | None:
    """Why an unexplored, occupied area with this verdict wakes under the option `noise`, if it does."""
    wakes: dict[Verdict, Waking] = {Verdict.WOKEN: "dead-end", Verdict.SOURCE: "source"}
    if option == "loud":
        wakes[Verdict.UNSURE] = "loud"
    return None if option == "off" else wakes.get(found)


def option_at(ground: Ground, at: Square, option: str) -> str:
    """The option `noise` as it holds for a noise on this square: a clamour wakes all who hear it."""
    return "loud" if option == "certain" and is_clamour(ground, at) else option


def lift_silences(game: Game) -> None:
    """As a round begins."""
    for square, hush in game.scene.ground.every(Hush):
        if hush.until <= game.scene.round:
            game.remove(square, Hush)
            game.emit(Stirred("hush-ends", square))
            refresh(game, [square])


def areas_hearing(game: Game, at: Square) -> dict[int, SoundPath]:
    """The areas that hear a noise on that square."""
    ground = game.scene.ground
    paths = carry(ground, game.layout, at, game.secrets.explored if echoes(ground, at) else ())
    return {area: path for area, path in paths.items() if path.barriers <= MOST_BARRIERS_HEARD}


def make_noise(game: Game, at: Square, cause: str, alarm: int | None = None) -> None:
    """If it carries to an unexplored area it raises the alarm: by so much, or else as a blast does."""
    if game.run.outcome:
        return
    if is_hushed(game.scene, at):
        game.emit(Muffled(at))
        return
    points = game.rules.alarm_blast if alarm is None else alarm
    game.emit(Noise(at, cause, points))
    secrets, layout = game.secrets, game.layout
    paths = areas_hearing(game, at)
    on_hearing(game, at, paths)
    if (option := option_at(game.scene.ground, at, game.rules.noise)) == "off":
        return
    if not secrets.explored.issuperset(paths):
        raise_alarm(game, points, "noise")
    wake_sleepers(game, paths)
    for monster in game.scene.monsters:
        if monster.unaware and not paths.keys().isdisjoint(layout.areas_touching(monster.at)):
            game.emit(Alerted(monster.id))
    due = game.scene.round + game.rules.warning_rounds
    for area in sorted(secrets.markers.keys() - {wake.area for wake in secrets.roused}):
        found = verdict(paths.get(area), lurking=True, dead_end=layout.is_dead_end(area))
        if why := waking(found, option):
            through = way_through(layout, area, paths[area], at)
            game.emit(Roused(PendingWake(area, through, why, at, cause, due)))
            if game.rules.warning_rounds:
                hear_coming(game, through, Coming("woken", due))
        elif found is Verdict.UNSURE and area not in secrets.unsure:
            game.emit(Unsettled(area))


def hear_coming(game: Game, through: Square, coming: Coming) -> None:
    """A way has one mark, and a patrol is nothing but its mark."""
    if not ((old := game.scene.ground.find(through, Coming)) and old.what == "patrol"):
        game.put(through, coming)
    reveal(game, [through])
    game.emit(Stirred(coming.what, through))


def way_through(layout: Layout, area: int, path: SoundPath, at: Square) -> Square:
    """The square of a door or junction by which woken monsters come: the way that the sound took."""
    ways = [path.through] if path.through else layout.ways_out[area]
    squares = [square for way in ways for square in way.squares]
    return min(squares, key=lambda square: (distance(square, at), reading_order(square)), default=at)

"""Chapter 13: the alarm of a level, and what each step of its track brings."""

from crawler.catalog.cards import Attack
from crawler.catalog.rule_settings import AlarmStep, Rules
from crawler.model.events.turns import AlarmCause, AlarmRaised
from crawler.model.state import Scene
from crawler.rules.engine.game import Game


def raise_alarm(game: Game, points: int, cause: AlarmCause) -> None:
    if cause != "time":
        points = points_added(game.scene, game.rules, points)
    if points and not (game.scene.outdoors or game.run.outcome):
        game.emit(AlarmRaised(points, cause))


def points_added(scene: Scene, rules: Rules, points: int) -> int:
    """Past the end of the track only time raises it. Else each patrol's fight would bring the next."""
    return min(points, 0) if scene.alarm >= len(rules.alarm_track) * rules.alarm_step else points


def brought_by(rules: Rules, step: int) -> AlarmStep:
    """Steps count from 1. Past the end of the track, each brings a patrol."""
    return rules.alarm_track[step - 1] if step <= len(rules.alarm_track) else "patrol"


def times_brought(scene: Scene, rules: Rules, what: AlarmStep) -> int:
    return sum(1 for step in range(1, scene.alarm_steps + 1) if brought_by(rules, step) == what)


def alarm_of(rules: Rules, attack: Attack) -> int:
    """What a hero's attack adds, if its noise carries."""
    if attack.firearm or attack.loud:
        return rules.alarm_blast
    return 0 if attack.range or attack.quiet else rules.alarm_blow

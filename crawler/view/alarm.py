"""The alarm as the party reads it."""

from typing import NamedTuple

from crawler.catalog.rule_settings import AlarmStep
from crawler.geometry.squares import Square
from crawler.model.features import Coming
from crawler.rules.noise.alarm import brought_by, points_added
from crawler.view.noise_preview import earshot
from crawler.view.view import View


class AlarmReading(NamedTuple):
    level: int
    step: int
    """How many steps of the track have had their effect."""
    next_at: int
    """The level of the next. If it has been reached, that comes as this round ends."""
    brings: AlarmStep
    coming: dict[Square, Coming]


def read_alarm(view: View) -> AlarmReading:
    scene, rules, step = view.scene, view.rules, view.scene.alarm_steps
    coming = dict(sorted(scene.ground.every(Coming)))
    return AlarmReading(scene.alarm, step, (step + 1) * rules.alarm_step, brought_by(rules, step + 1), coming)


def alarm_added(view: View, at: Square, points: int) -> int:
    """By a noise of so many points there: nothing, if no unexplored place that the party knows of hears."""
    is_heard = points and view.rules.noise != "off" and not view.scene.outdoors and earshot(view, at).ears
    return points_added(view.scene, view.rules, points) if is_heard else 0


def knock_adds(view: View) -> int:
    return points_added(view.scene, view.rules, view.rules.alarm_knock)


def is_awaited(view: View) -> bool:
    """Monsters are heard coming, and none is in sight."""
    return not view.scene.monsters and any(view.scene.ground.every(Coming))

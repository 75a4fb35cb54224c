"""A review in sentences, for the screen and for the text mode."""

from crawler.narration.phrases import counted, percent
from crawler.narration.results import outcome_line
from crawler.review.luck import Luck, Wounds
from crawler.review.reviewing import Moment, Review

NO_MOMENTS = "In the rounds of most danger, the planner found nothing much better than what was played."
MOMENTS = "Moments when the planner, the game's best bot, would have done better"
_TOLD = 8
"""So many points of the chart are read out."""


def title_of(review: Review) -> str:
    return review.state.campaign.name if review.state.campaign else review.state.title


def standing_of(review: Review) -> str:
    state = review.state
    outcome = outcome_line(state) if state.outcome else "Still under way"
    return f"{outcome} after {counted(state.scene.round, 'round')}"


def heading_line(review: Review) -> str:
    return f"{title_of(review)}. {standing_of(review)}."


def wounds_line(verb: str, wounds: Wounds) -> str:
    blows = counted(wounds.blows, "blow")
    return f"{verb} {counted(wounds.actual, 'wound')} in {blows}, against {wounds.expected:.1f} expected."


def is_even(luck: Luck) -> bool:
    return abs(luck.net) < 0.5


def verdict_line(luck: Luck) -> str:
    if not (luck.dealt.blows or luck.taken.blows):
        return "No blow was struck."
    if is_even(luck):
        return "The dice were even."
    did, share = ("gained", luck.luckier_than) if luck.net > 0 else ("cost", 1 - luck.luckier_than)
    than = f"{'luckier' if luck.net > 0 else 'unluckier'} than about {percent(min(share, 0.99))} of parties"
    return f"The dice {did} you {abs(luck.net):.1f} Body: {than}."


def played_lines(moment: Moment) -> list[str]:
    return [
        f"{who}: {'; '.join(deeds) or 'the round is ended'}."
        for who, deeds in (("Played", moment.played), ("Planner", moment.instead))
    ]


def course_lines(review: Review) -> list[str]:
    """The chart, for a listener."""
    points = review.points
    told = [points[(len(points) - 1) * place // (_TOLD - 1)] for place in range(_TOLD)]
    stops = (f"round {it.round}, {it.body} and {it.alarm}" for it in dict.fromkeys(told))
    lowest, loudest = min(points, key=lambda it: it.body), max(points, key=lambda it: it.alarm)
    peak = f"was highest in round {loudest.round}, at {loudest.alarm}"
    return [
        f"The party's Body, and the alarm: {'; '.join(stops)}.",
        f"Body was lowest in round {lowest.round}, at {lowest.body}. "
        f"The alarm {peak if loudest.alarm else 'never rose'}.",
    ]


def luck_lines(luck: Luck) -> list[str]:
    return [wounds_line("Dealt", luck.dealt), wounds_line("Took", luck.taken), verdict_line(luck)]


def moment_lines(review: Review) -> list[str]:
    lines = [f"{number}. {moment.text}" for number, moment in enumerate(review.moments, 1)]
    return [f"{MOMENTS}:", *lines] if lines else [NO_MOMENTS]

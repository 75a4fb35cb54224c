"""What `crawler sim` shows a person: a progress bar, a table and a chart."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from crawler.bots.sim.summary import Estimate, PairedDifference, Summary

T = TypeVar("T")
Compared = tuple[str, Summary, PairedDifference]

_RATES = {
    "ambush": "groups that ambush",
    "rout": "monsters that rout",
    "escaped": "  that escape",
    "returned": "  that come back",
    "woke": "levels where noise woke",
    "plain_attacks": "plain attacks in fights",
    "door_blows": "blows on a hero in a door",
    "most_hit": "  on a fight's most-hit",
    "certain": "intents that are certain",
    "certain_at_end": "  as the round is ended",
}


def progress(things: Iterable[T], total: int) -> Iterator[T]:
    """The bar is on standard error, and only on a terminal. It has no thread, since the workers fork."""
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    console, hidden = Console(stderr=True), not sys.stderr.isatty()
    with Progress(*columns, console=console, auto_refresh=False, transient=True, disable=hidden) as bar:
        yield from bar.track(things, total)


def report(bot: str, seed: int, seconds: float, base: Summary, others: list[Compared], run: str) -> str:
    """`run` is the word for one: a delve, or a campaign."""
    sides = [(bot, base), *((setting, summary) for setting, summary, _ in others)]
    played = base.runs * len(sides)
    pace = f"{played:,} played from seed {seed} in {seconds:.1f} s: {played / seconds:.1f} {run}s a second."
    lines = [pace, "", *_table(sides, run), "", *_chart(sides)]
    if others:
        lines += ["", f"Against {bot} on the same seeds, with 95% intervals:"]
    for setting, _, gap in others:
        wins, deaths = _spread(gap.win_rate, 100, "+.1f"), _spread(gap.deaths, 1, "+.2f")
        lines.append(f"{setting}: wins {wins} points, deaths a {run} {deaths}")
    return "\n".join(lines)


def _spread(estimate: Estimate, scale: int, form: str) -> str:
    value, low, high = (format(it * scale, form) for it in (estimate.value, estimate.low, estimate.high))
    return f"{value} ({low} to {high})"


def _column(summary: Summary, run: str) -> dict[str, str]:
    rate, counts = summary.win_rate, ("runs", "won", "lost", "left", "stuck", "crashed")
    means = {name: mean for name, mean in summary.means.items() if (run, name) != ("delve", "quests")}
    return {
        **{name: f"{getattr(summary, name):,}" for name in counts},
        "win rate": f"{rate.value:.1%}",
        "  95% interval": f"{100 * rate.low:.1f}-{rate.high:.1%}",
        **{label: f"{summary.rates[name]:.1%}" for name, label in _RATES.items()},
        f"commands a {run}": f"{summary.commands / summary.runs:.0f}",
        **{f"{name} a {run}": f"{mean:.1f}" for name, mean in means.items()},
        **{f"{who} died": f"{rate:.1%}" for who, rate in summary.deaths.items()},
    }


def _table(sides: list[tuple[str, Summary]], run: str) -> list[str]:
    columns = [{"": name} | _column(summary, run) for name, summary in sides]
    labels = dict.fromkeys(label for column in columns for label in column)
    left, widths = max(map(len, labels)), [max(map(len, column.values())) + 2 for column in columns]
    return [
        label.ljust(left)
        + "".join(col.get(label, "-").rjust(w) for col, w in zip(columns, widths, strict=True))
        for label in labels
    ]


def _chart(sides: list[tuple[str, Summary]]) -> list[str]:
    left, width, lines = max(len(name) for name, _ in sides), 40, []
    for name, summary in sides:
        bar, count = "", 0
        for mark, runs in zip("#-.!", (summary.won, summary.left, summary.lost, summary.runs), strict=True):
            count = min(summary.runs, count + runs)
            bar = bar.ljust(round(width * count / summary.runs), mark)
        lines.append(f"{name:<{left}} |{bar}| {summary.win_rate.value:.0%}")
    return [*lines, f"{'':<{left}}  # won  - left  . lost  ! stuck or crashed"]

"""What many trials add up to, and how sure that is. Every interval is one of 95% confidence."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

from msgspec import Struct

from crawler.bots.sim.trial import Trial

_Z = 1.959964


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float


class Failure(Struct, frozen=True):
    seed: int
    ending: str
    fault: str
    file: str


class Summary(Struct, frozen=True):
    runs: int
    won: int
    lost: int
    left: int
    stuck: int
    crashed: int
    commands: int
    events: dict[str, int]
    actions: dict[str, int]
    """In fights."""
    rates: dict[str, float]
    win_rate: Estimate
    means: dict[str, float]
    """For each run."""
    deaths: dict[str, float]
    """The share of runs in which each hero died."""
    failures: list[Failure]


class PairedDifference(Struct, frozen=True):
    """One setting less another, seed by seed."""

    win_rate: Estimate
    deaths: Estimate
    """Heroes, for each run."""


def summarise(trials: Sequence[Trial]) -> Summary:
    endings, runs, events = Counter(trial.ending for trial in trials), len(trials), Counter[str]()
    for trial in trials:
        events.update(trial.events)
    actions = sum((trial.fights.actions for trial in trials), Counter[str]())
    blows = sum(trial.fights.blows for trial in trials)
    intents = sum((trial.fights.intents for trial in trials), Counter[bool]())
    last_intents = sum((trial.fights.last_intents for trial in trials), Counter[bool]())
    returned = sum(trial.returned for trial in trials)
    met = events["drawn"] - returned
    rates = {
        "ambush": (sum(trial.ambushes for trial in trials), events["listen_checked"]),
        "rout": (events["routed"], met),
        "escaped": (events["escaped"], met),
        "returned": (returned, met),
        "woke": (sum(len(trial.woke_on) for trial in trials), events["entered"]),
        "plain_attacks": (actions["attack"], actions.total()),
        "door_blows": (sum(trial.fights.in_doors for trial in trials), blows),
        "most_hit": (sum(trial.fights.on_most_hit for trial in trials), blows),
        "certain": (intents[True], intents.total()),
        "certain_at_end": (last_intents[True], last_intents.total()),
    }
    totals = {
        "quests": sum(trial.quests for trial in trials),
        "levels": events["entered"],
        "fights": events["fight_began"],
        "monsters": met,
        "rounds": events["round_began"],
        "alarm_steps": events["alarm_stepped"],
        "deaths": sum(trial.deaths for trial in trials),
        "gold": sum(trial.gold for trial in trials),
    }
    heroes = dict.fromkeys(who for trial in trials for who in trial.died)
    failed = [trial for trial in trials if trial.ending in ("stuck", "crashed")]
    return Summary(
        runs,
        endings["won"],
        endings["lost"],
        endings["left"],
        endings["stuck"],
        endings["crashed"],
        commands=sum(trial.commands for trial in trials),
        events=dict(sorted(events.items())),
        actions=dict(sorted(actions.items())),
        rates={name: count / whole if whole else 0.0 for name, (count, whole) in rates.items()},
        win_rate=share(endings["won"], runs),
        means={name: total / runs for name, total in totals.items()},
        deaths={who: sum(trial.died.get(who, False) for trial in trials) / runs for who in heroes},
        failures=[Failure(trial.seed, trial.ending, trial.fault, trial.file) for trial in failed],
    )


def difference(base: Sequence[Trial], other: Sequence[Trial]) -> PairedDifference:
    pairs = list(zip(base, other, strict=True))
    gained = sum(a.ending != "won" and b.ending == "won" for a, b in pairs)
    dropped = sum(a.ending == "won" and b.ending != "won" for a, b in pairs)
    deaths = [b.deaths - a.deaths for a, b in pairs]
    party = max(max(len(trial.died), trial.deaths) for trial in (*base, *other))
    margin = _Z * stdev(deaths) / sqrt(len(pairs)) if len(pairs) > 1 else 2 * party
    mean = fmean(deaths)
    return PairedDifference(paired_share(gained, dropped, len(pairs)), _around(mean, mean, margin, party))


def share(count: int, runs: int) -> Estimate:
    """Wilson's interval, which holds at 0 and at 1 too."""
    padded = runs + _Z**2
    middle = (count + _Z**2 / 2) / padded
    margin = _Z * sqrt(count * (runs - count) / runs + _Z**2 / 4) / padded
    return Estimate(count / runs, middle - margin if count else 0.0, middle + margin if count < runs else 1.0)


def paired_share(gained: int, dropped: int, runs: int) -> Estimate:
    """Bonett and Price's interval: one pair of each kind is added, so that it never shrinks to a point."""
    up, down = (gained + 1) / (runs + 2), (dropped + 1) / (runs + 2)
    margin = _Z * sqrt((up + down - (up - down) ** 2) / (runs + 2))
    return _around((gained - dropped) / runs, up - down, margin, 1)


def _around(value: float, middle: float, margin: float, bound: float) -> Estimate:
    return Estimate(value, max(-bound, middle - margin), min(bound, middle + margin))

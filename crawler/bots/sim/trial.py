"""One bot playing one seed, and what came of it."""

import traceback
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, get_args

from msgspec import Struct, field

from crawler.bots.campaigning import campaigning
from crawler.bots.habits import CAREFUL, PLANNER, RECKLESS, Habits
from crawler.bots.random_bot import at_random
from crawler.bots.sim.fight_tally import FightTally
from crawler.catalog.catalog import Catalog
from crawler.dungeon.quest import Quest, Setup, set_up, set_up_campaign
from crawler.model.dice import Dice
from crawler.model.events import Event
from crawler.model.events.figures import Died, Joined
from crawler.model.events.reports import ListenChecked, Woken
from crawler.model.events.secrets import Drawn
from crawler.model.events.turns import Entered
from crawler.model.state import Member
from crawler.runs.format.writer import RunWriter
from crawler.runs.session import Session

BOTS = {"careful": CAREFUL, "planner": PLANNER, "reckless": RECKLESS, "random": None}
MOST_COMMANDS_A_LEVEL = 5000
"""A bot that needs more is stuck. A level takes a few hundred."""

Ending = Literal["won", "lost", "left", "stuck", "crashed"]
_TAGS = {kind: str(kind.__struct_config__.tag) for kind in get_args(Event)}
_NOTED = frozenset({Entered, ListenChecked, Drawn, Joined, Died, Woken})


class Player(Struct, frozen=True):
    """All that decides a run, but for its seed."""

    catalog: Catalog
    habits: Habits | None
    """None plays at random."""
    party: tuple[str, ...] = ()
    story: str = ""
    """That of the campaign, if it plays one."""
    quest: Quest | None = None
    files: dict[str, Quest] | None = None
    """The quests that its story names."""

    def setup(self, seed: int) -> Setup:
        if self.story:
            return set_up_campaign(seed, self.catalog, self.party, self.story, self.files)
        return set_up(seed, self.catalog, self.party, self.quest)


class Trial(Struct):
    seed: int
    ending: Ending = "stuck"
    commands: int = 0
    events: Counter[str] = field(default_factory=Counter)
    """By type, whether the party perceived them or not."""
    ambushes: int = 0
    """Groups that passed their listen check."""
    returned: int = 0
    """Escaped monsters that were met again."""
    woke_on: set[int] = field(default_factory=set)
    """Levels, counted from the first of the run."""
    quests: int = 0
    """Those won."""
    gold: int = 0
    died: dict[str, bool] = field(default_factory=dict)
    """For each hero that the run began with, by id."""
    deaths: int = 0
    """Of heroes, recruits among them."""
    fights: FightTally = field(default_factory=FightTally)
    fault: str = ""
    file: str = ""

    def count(self, events: Sequence[Event], roster: Mapping[str, Member]) -> None:
        """Add the true events of one turn."""
        levels = self.events["entered"]
        self.events.update([_TAGS[type(event)] for event in events])
        for event in events:
            if type(event) not in _NOTED:
                continue
            match event:
                case Entered():
                    levels += 1
                case ListenChecked(aware=True):
                    self.ambushes += 1
                case Drawn() if event.arrival.returning:
                    self.returned += 1
                case Joined() if not self.commands and event.figure.side == "hero":
                    self.died[event.figure.id] = False
                case Died(who) if who in roster and roster[who].side == "hero":
                    self.deaths += 1
                    if who in self.died:
                        self.died[who] = True
                case Woken():
                    self.woke_on.add(levels)


def try_seed(player: Player, seed: int, file: Path, always_record: bool = False) -> Trial:
    """A run that is stuck or crashes is played again into the file, so the others need not pay for saving."""
    trial = _play(player, seed, file if always_record else None)
    if trial.ending in ("stuck", "crashed") and not always_record:
        trial.file = _play(player, seed, file).file
    return trial


def _play(player: Player, seed: int, file: Path | None) -> Trial:
    setup, trial = player.setup(seed), Trial(seed)
    writer = RunWriter.create(file, setup) if file else None
    try:
        _play_out(Session(setup, writer), player.habits, trial)
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        trial.ending = "crashed"
        trial.fault = f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}: {error}"
    if writer:
        writer.flush()
        writer.close()
        if writer.trouble:
            raise OSError(0, writer.trouble, str(file))
        trial.file = str(file)
    return trial


def _play_out(session: Session, habits: Habits | None, trial: Trial) -> None:
    view = session.view
    trial.count(session.events, view.state.roster)
    for command in campaigning(view, habits) if habits else at_random(view, Dice(trial.seed, "bot")):
        trial.commands += 1
        trial.fights.note_command(view, command)
        session.play(command)
        trial.fights.note_events(view, session.events)
        trial.count(session.events, view.state.roster)
        if trial.commands >= MOST_COMMANDS_A_LEVEL * max(1, trial.events["entered"]):
            break
    trial.ending = view.state.outcome or "stuck"
    campaign = view.state.campaign
    wins = [deed.won for deed in campaign.deeds] if campaign else [trial.ending == "won"]
    trial.quests = wins.count(True)
    if trial.ending in ("won", "left"):
        trial.gold = campaign.purse if campaign else view.state.gold

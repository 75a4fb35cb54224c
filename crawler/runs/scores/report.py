"""The plain-text report of a finished run."""

import textwrap
from collections.abc import Iterator

from crawler.catalog.errors import plain
from crawler.model.campaign import Interlude
from crawler.model.events import Event
from crawler.model.events.campaign import Arrived, CampaignBegan, Concluded, Finished, HazardMet, TookRoad
from crawler.model.events.company import Quit, Raised
from crawler.model.events.figures import Died, Joined
from crawler.model.events.turns import Asked, RoundBegan
from crawler.model.features import Furnishing, Stairs
from crawler.model.run import Run
from crawler.model.state import Member
from crawler.narration.log import Log
from crawler.narration.phrases import counted, listed, objective_line
from crawler.narration.results import chapter_line, fate_line, outcome_line, slain, terms_line
from crawler.narration.sentence import Sentence
from crawler.runs.format.recording import Recording
from crawler.runs.replay.position import percepts_of
from crawler.runs.replay.reveal import RevealedLevel, unveil
from crawler.runs.scores.daily_tries import seed_shown
from crawler.runs.scores.ranking import Score, tally

WIDTH = 78
_SEED = "Seed    "
LAST_ROUNDS, MOST_TURNS = 3, 300
LEGEND = "  + door   / open door   S secret door   < > stairs   ? monsters never met"


def report(recording: Recording, run: Run, score: Score) -> str:
    catalog = recording.header.setup.catalog
    parts = ", ".join(f"{points} for {reason}" for reason, points in tally(run, catalog).items())
    campaign = run.campaign
    where = f"in {chapter_line(campaign)}" if campaign else f"at depth {score.depth}"
    by = f", played by {score.player}" if score.player else ""
    lines = [
        f"Earshot: {score.title}",
        f"{outcome_line(run)} {where}, after {counted(score.rounds, 'round')}.",
        "",
        f"Ending  {score.ending}" if campaign else f"Quest   {objective_line(run.objective)}",
        _seed_line(score),
        f"Terms   {terms_line(score.league, score.daily, score.changes, score.ordeal)}",
        "Score   none" if score.league == "practice" else f"Score   {score.points}: {parts}".rstrip(": "),
        f"Ended   {score.ended[:16].replace('T', ' ')} UTC{by}",
        "",
        *(_story(recording, run.roster) if campaign else ()),
        "The party",
    ]
    for who, member in run.roster.items():
        name = f"{member.name}, a hireling" if member.side == "hireling" else member.name
        lines.append(f"  {name}: {fate_line(run, who)}.")
        if member.talents:
            lines.append(f"    Learnt {listed([catalog.talents[it].name for it in member.talents])}.")
        lines.append(f"    Slew {slain(member.kills, catalog)}.")
    plan: list[str] = []
    # A party that retires does so in a town, far from any board.
    if not (campaign and run.outcome == "left"):
        lines += ["", "The last rounds", *_last_rounds(recording, run.scene.round), "", "The map", LEGEND, ""]
        plan = _map(unveil(run, catalog))
    prose = [part for line in lines for part in _wrapped(plain(line))]
    return "\n".join([*prose, *map(plain, plan)]) + "\n"


def with_seed(lines: list[str], score: Score) -> list[str]:
    """A report's lines as they may be read now: its seed may have been a secret when it was written."""
    return [_seed_line(score) if line.startswith(_SEED) else line for line in lines]


def _seed_line(score: Score) -> str:
    return f"{_SEED}{seed_shown(score.seed, score.daily)}"


def _wrapped(line: str) -> list[str]:
    margin = len(line) - len(line.lstrip())
    return textwrap.wrap(line, WIDTH, subsequent_indent=" " * (margin + 2 if margin else 8)) or [""]


def _last_rounds(recording: Recording, last: int) -> Iterator[str]:
    turns = range(max(0, len(recording) - MOST_TURNS), len(recording))
    first = next((turn for turn in turns if recording.bookmark(turn).round > last - LAST_ROUNDS), turns[0])
    log = Log()
    for view, percept in percepts_of(recording, first):
        if isinstance(percept, RoundBegan):
            log.add(Sentence(f"Round {percept.round}"))
        elif view.scene.round > last - LAST_ROUNDS:
            log.hear(view, percept)
    for paragraph in log.paragraphs:
        words = " ".join(sentence.text for sentence in paragraph)
        yield f"  {words}" if words.startswith("Round ") else f"    {words}"


def _map(unveiled: RevealedLevel) -> list[str]:
    scene, catalog = unveiled.view.scene, unveiled.view.catalog
    marks = {at: catalog.furniture[piece.kind].ascii for at, piece in scene.ground.every(Furnishing)}
    marks |= {at: "<" if stairs.way == "up" else ">" for at, stairs in scene.ground.every(Stairs)}
    marks |= dict.fromkeys(unveiled.lairs, "?") | dict.fromkeys(unveiled.secret_doors, "S")
    for figure in scene.figures.values():
        marks[figure.at] = catalog.creature(figure.kind).glyph
    rows = enumerate(scene.ground.board.rows())
    return ["".join(marks.get((x, y), glyph) for x, glyph in enumerate(row)) for y, row in rows]


def _story(recording: Recording, roster: dict[str, Member]) -> Iterator[str]:
    """The events are only read, and not applied, since this is done while the player waits."""
    yield "The story"
    for turn in range(len(recording)):
        for event in recording.entry(turn).events:
            if line := _story_line(event, roster, is_opening=not turn):
                yield from line.split("\n")
    yield ""


def _story_line(event: Event, roster: dict[str, Member], is_opening: bool) -> str:
    match event:
        case CampaignBegan():
            return f"  {event.text}"
        case Arrived(visit):
            return f"\n  {visit.news.name}: {visit.town.name}"
        case Joined(figure) if not is_opening:
            return f"    {figure.name} joins."
        case Raised(figure):
            return f"    {figure.name} is raised."
        case TookRoad(offer):
            return f"    The party sets out for {offer.name}, of level {offer.level}."
        case HazardMet(hazard):
            return f"    On the road: {hazard.name}."
        case Died(who=who) if who in roster:
            return f"    {roster[who].name} dies."
        case Quit(who, why):
            return f"    {roster[who].name} {'deserts' if why == 'deserted' else 'leaves'}."
        case Concluded(deed) if deed:
            return "    The quest is won." if deed.won else "    The party turns back."
        case Asked(Interlude(passage, "town")):
            return f"    {passage.text}"
        case Finished(ending):
            return f"\n  {ending.name or 'The end'}\n    {ending.text}"
    return ""

"""The story of a finished campaign, chapter by chapter, for its report."""

from collections.abc import Iterator

from crawler.model.campaign import Interlude
from crawler.model.events import Event
from crawler.model.events.campaign import Arrived, CampaignBegan, Concluded, Finished, HazardMet, TookRoad
from crawler.model.events.company import Quit, Raised
from crawler.model.events.figures import Died, Joined
from crawler.model.events.turns import Asked
from crawler.model.state import Member
from crawler.runs.format.recording import Recording


def story_lines(recording: Recording, roster: dict[str, Member]) -> Iterator[str]:
    """The events are only read, and not applied, since this is done while the player waits."""
    yield "The story"
    for turn in range(len(recording)):
        for event in recording.entry(turn).events:
            if line := _line(event, roster, is_opening=not turn):
                yield from line.split("\n")
    yield ""


def _line(event: Event, roster: dict[str, Member], is_opening: bool) -> str:
    match event:
        case CampaignBegan():
            return f"  {event.text}"
        case Arrived(visit):
            return f"\n  {visit.news.name}: {visit.town.name}"
        case Joined(figure) if not is_opening:
            return f"    {figure.name} joins."
        case Raised(figure):
            return f"    {figure.name} is raised."
        case TookRoad(errand):
            return f"    The party sets out for {errand.name}, of level {errand.level}."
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

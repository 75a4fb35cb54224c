"""The pages that are only to be read: the story's opening, an interlude, and coming to a town."""

from crawler.model.campaign import Interlude
from crawler.model.commands import GoOn
from crawler.model.figure import Figure
from crawler.narration.phrases import counted
from crawler.narration.results import fate, outcome_line
from crawler.narration.sentence import Sentence
from crawler.rules.campaign.towns import in_town
from crawler.ui.core.results import Go
from crawler.ui.town.notice import GAP, Detail, Notice, Option, Place
from crawler.view.view import View


def opening(view: View, hero: Figure) -> Notice:
    campaign, visit = in_town(view.state)
    course = (
        f"The story has {counted(campaign.chapters, 'chapter')}: a town, a road and a quest in each. "
        "Heroes who win a quest gain a level, and keep what they find. To turn back is a setback, "
        f"and the party can afford {view.rules.setbacks or 'none'}. Every turn is saved."
    )
    prose = [Sentence(view.catalog.stories[campaign.story].text, "story"), GAP, Sentence(course, "faint")]
    begin = Option(f"On to {visit.town.name}", "begin", Go.BACK)
    return Notice(campaign.name, prose, [begin], "hills", is_passage=True)


def arrival(view: View, hero: Figure) -> Notice:
    town = in_town(view.state)[1].town
    prose = [Sentence(town.text, "story"), GAP, Sentence("The party rests, and is whole again.")]
    return Notice(town.name, prose, [Option("Into the town", "go on", Go.BACK)], "town", is_passage=True)


def interlude(view: View, hero: Figure) -> Notice:
    state, campaign, question = view.state, view.state.campaign, view.scene.question
    assert campaign and isinstance(question, Interlude)
    prose: list[Detail] = [Sentence(question.passage.text, "story")]
    if campaign.errand:
        heading, onward = campaign.hazards[-1].name, f"On to {campaign.errand.name}"
    else:
        deed = campaign.deeds[-1]
        heading = f"{deed.errand.name} is won" if deed.won else f"A setback at {deed.errand.name}"
        is_last = len(campaign.deeds) == campaign.chapters or campaign.setbacks > view.rules.setbacks
        onward = "To the end" if is_last else f"On to {view.catalog.towns[deed.errand.town].name}"
        prose += [] if deed.won else [GAP, Sentence("There is no reward, and nobody gains a level.", "bad")]
    # Off the board the company is that of the last town, and the news tells who leaves it.
    if view.scene.outdoors or not campaign.errand:
        lost = [state.roster[who] for who in state.company if who not in view.scene.figures]
        if lost:
            prose += [GAP, *(Sentence(f"{one.name}: {fate(one)}.", "bad") for one in lost)]
    go_on = Option(onward, "go on", (GoOn(),))
    return Notice(question.passage.name or heading, prose, [go_on], "hills", is_passage=True)


def ending(view: View, hero: Figure) -> Notice:
    """As a replay shows it. The player has the last screen of the run instead."""
    campaign = view.state.campaign
    assert campaign and campaign.ending
    prose, last = [Sentence(campaign.ending.text, "story")], Option(outcome_line(view.state), "", ())
    return Notice(campaign.ending.name or campaign.name, prose, [last], "hills", is_passage=True)


def fight(view: View, hero: Figure) -> Notice:
    prose = [Sentence("There is no way round.", "alarm")]
    return Notice(view.state.title, prose, [Option("To arms", "fight", Go.BACK)], "hills", is_passage=True)


OCCASIONS: dict[str, Place] = {"opening": opening, "arrival": arrival, "fight": fight}

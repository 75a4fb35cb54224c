"""How a run came out, for the report, the scores and the last screen."""

from collections import Counter
from collections.abc import Iterable

from crawler.catalog.catalog import Catalog
from crawler.catalog.rule_settings import Rules
from crawler.model.campaign import Campaign, QuestResult
from crawler.model.state import Member, State

OUTCOMES = {"won": "The quest was won", "lost": "The party was lost", "left": "The party turned back"}
_CAMPAIGN_OUTCOMES = {
    "won": "The campaign was won",
    "lost": "The campaign was lost",
    "left": "The party retired",
}
_PARTINGS = {None: "lives", "deserted": "deserted", "dismissed": "was paid off", "unpaid": "left unpaid"}


def slain(kinds: Iterable[str], catalog: Catalog) -> str:
    kills = Counter(catalog.monsters[kind].name if kind in catalog.monsters else kind for kind in kinds)
    names = [f"{name} x{count}" if count > 1 else name for name, count in kills.most_common()]
    return ", ".join(names) or "nothing"


def ordeal_line(ordeal: int) -> str:
    return f"ordeal {ordeal}" if ordeal else ""


def terms_line(league: str, daily: str, changes: Iterable[str], ordeal: int) -> str:
    details = ", ".join(filter(None, (daily, ordeal_line(ordeal), *changes)))
    return f"{league} ({details})" if details else league


def digest_line(digest: str) -> str:
    """Enough of it to tell two contests apart by eye."""
    return f"content {digest[:6]}" if digest else ""


def spoiler_warning(date: str) -> str:
    return f"This is the daily delve of {date}. Seeing it now makes your own try a practice, with no score."


def fate(member: Member) -> str:
    return f"killed by {member.killed_by}" if member.killed_by else _PARTINGS[member.gone]


def fate_line(state: State, who: str) -> str:
    """At the end of a run."""
    member, figure = state.roster[who], state.scene.figures.get(who)
    if not figure:
        return fate(member)
    if figure.helpless == "unconscious" and state.outcome == "lost":
        return "lies senseless, and is not found"
    if state.campaign and member.side == "hero":
        return f"lives, at level {member.quests + 1}"
    return f"lives, with {figure.body} of {figure.max_body} Body"


def deed_line(deed: QuestResult) -> str:
    return f"{deed.errand.name}: {'won' if deed.won else 'turned back'}"


def outcome_line(state: State) -> str:
    return (_CAMPAIGN_OUTCOMES if state.campaign else OUTCOMES)[state.outcome or "left"]


def chapter_of(campaign: Campaign) -> int:
    done = len(campaign.deeds)
    return done + 1 if campaign.visit or campaign.errand else max(1, done)


def chapter_line(campaign: Campaign) -> str:
    return f"chapter {chapter_of(campaign)} of {campaign.chapters}"


def setbacks_line(campaign: Campaign, rules: Rules) -> str:
    return f"setbacks {campaign.setbacks} of {rules.setbacks} allowed"


def standing_line(state: State) -> str:
    """Where a run stands, for whoever may take it up."""
    if not (campaign := state.campaign):
        return f"{state.title}, round {state.scene.round}"
    where = f"in {state.title}" if campaign.visit else state.title
    if campaign.errand and (state.scene.outdoors or state.is_between_quests):
        where = f"on the road to {campaign.errand.name}"
    elif not (campaign.visit or campaign.errand):
        where = f"after {state.title}"
    return f"{campaign.name}, {chapter_line(campaign)}, {where}"

"""A hazard on the road: what it may cost, the roll to avoid it, and its toll."""

from collections import Counter
from collections.abc import Iterator

from crawler.catalog.campaign import Hazard
from crawler.model.campaign import HazardQuestion
from crawler.model.commands import GoOn, PayToll
from crawler.model.figure import Figure
from crawler.narration.phrases import listed, one, percent, times
from crawler.narration.sentence import Sentence
from crawler.ui.town.notice import GAP, Detail, Fact, Notice, Option
from crawler.view.view import View


def hazard(view: View, hero: Figure) -> Notice:
    question, campaign = view.scene.question, view.state.campaign
    assert campaign and campaign.errand and isinstance(question, HazardQuestion)
    card, level, toll = question.hazard, campaign.errand.level, question.toll
    label = {"fight": "Fight", "gift": "Stop a while"}.get(card.effect, "Press on")
    label = "Scout ahead" if card.dodge else label
    label = "Walk on" if card.is_for_sale else label
    options = [Option(label, label.lower(), (GoOn(),), lambda: list(_facing(view, question, level)), "g")]
    if toll:
        about: list[Detail] = [Sentence("Nothing else befalls the party on this road."), GAP]
        if card.is_for_sale:
            about = [Fact("Buys", listed(_spoils(view, card, level)) or "nothing")]
            if card.item:
                about += [Sentence(view.catalog.items[card.item].text, "story"), GAP]
        if campaign.purse >= toll:
            about.append(Fact("Purse after", f"{campaign.purse - toll} gold"))
        options.append(Option("Pay", "pay", (PayToll(),), lambda: about, "p", price=toll))
    return Notice(card.name, [Sentence(card.text, "story")], options, "hills", is_weighed=True)


def _facing(view: View, question: HazardQuestion, level: int) -> Iterator[Detail]:
    card, heroes = question.hazard, view.scene.heroes
    if card.is_for_sale:
        yield Sentence("It costs nothing, and brings nothing.")
        return
    if card.dodge:
        scout = max(heroes, key=lambda hero: hero.hearing)
        chance = percent(max(0, min(20, 21 - card.dodge + scout.hearing)) / 20)
        roll = f"{scout.name} rolls d20{scout.hearing:+} and needs {card.dodge}"
        yield Sentence(f"{chance} to avoid it: {roll}. Otherwise:")
        yield GAP
    if card.effect != "fight":
        yield _mishap(view, card, level)
        return
    riders = [hero.name for hero in heroes if hero.mount]
    foes = Counter(view.catalog.monsters[kind].name for kind in question.foes)
    yield Fact("Foes", listed([times(name, count) for name, count in foes.items()]))
    yield Fact("Mounted", listed(riders) or "nobody")
    yield Fact("Spoils", listed(_spoils(view, card, level)) or "none")
    yield Fact("Fleeing costs", f"{percent(view.rules.fleeing_share)} of the purse")
    yield Sentence("Wounds and spells are restored afterwards, but not the dead.", "faint")


def _spoils(view: View, card: Hazard, level: int) -> list[str]:
    spoils = [f"{card.gold * level} gold"] if card.gold else []
    if card.item:
        spoils.append(one(view.catalog.items[card.item].name))
    return spoils


def _mishap(view: View, card: Hazard, level: int) -> Sentence:
    heroes = view.scene.heroes
    assert view.state.campaign
    gold = min(card.gold * level, view.state.campaign.purse)
    at_stake, loss, spared = {
        "gift": (False, "", "It costs nothing."),
        "forewarn": (True, "The monsters of the first floor will be listening for you.", ""),
        "rob": (gold, f"The purse loses {gold} gold.", "The purse is empty, so nothing can be taken."),
        "spoil": (
            any(item.power for hero in heroes for item in hero.pack),
            "One potion, charm or thing to throw is lost.",
            "Nobody carries anything that could be spoilt.",
        ),
        "lame": (any(hero.mount for hero in heroes), "One mount is lost.", "Nobody has a mount to lose."),
        "desert": (view.scene.hirelings, "One hireling deserts.", "There is no hireling to lose."),
    }[card.effect]
    return Sentence(loss, "bad") if at_stake else Sentence(spared, "good")

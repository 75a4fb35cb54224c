"""The choice of a talent, with what each does in numbers."""

from functools import partial

from crawler.catalog.campaign import Talent
from crawler.model.campaign import TalentQuestion
from crawler.model.commands import Learn
from crawler.model.figure import Figure
from crawler.narration.items import item_line
from crawler.narration.phrases import capital, counted, listed
from crawler.narration.sentence import Sentence
from crawler.narration.traits import trait_line
from crawler.rules.campaign.advancement import body_gained
from crawler.rules.encounters.spawning import with_talent
from crawler.ui.town.notice import GAP, Detail, Heading, Notice, Option
from crawler.ui.town.places.comparing import changes, number, only_changed
from crawler.view.view import View


def talents(view: View, hero: Figure) -> Notice:
    question = view.scene.question
    assert isinstance(question, TalentQuestion)
    hero = view.scene.figures[question.who]
    member = view.state.roster[hero.id]
    known = [view.catalog.talents[it].name for it in member.talents]
    grown = body_gained(member.quests, view.rules) - body_gained(member.quests - 1, view.rules)
    words = "Choose a talent, for good."
    if grown:
        words = f"The level brings {grown} Body, which makes {hero.max_body}. {words}"
    if known:
        words += f" Already learnt: {listed(known)}."
    options = [
        Option(talent.name, "learn", (Learn(talent.id),), partial(_about, view, hero, talent))
        for talent in question.talents
    ]
    return Notice(f"{hero.name} is now of level {hero.level}", [Sentence(words)], options, is_weighed=True)


def _about(view: View, hero: Figure, talent: Talent) -> list[Detail]:
    after = with_talent(hero, talent, view.catalog)
    rows = [
        number("Body", hero.max_body, after.max_body),
        number("Mind", hero.max_mind, after.max_mind),
        number("Toughness", hero.toughness, after.toughness),
        number("Charisma", hero.charisma, after.charisma),
        *changes(view, hero, after),
    ]
    spells = [view.catalog.spells[spell] for spell in talent.spells]
    gifts = [
        f"+{counted(talent.might, 'die')} for each melee attack" if talent.might else "",
        f"+{counted(talent.aim, 'die')} for each shot" if talent.aim else "",
        "A knack with locks and traps" if talent.knack else "",
        *(capital(trait_line(view.rules, trait, of_hero=True)) for trait in talent.traits),
        *(f"{capital(spell.name)}, once a quest: {item_line(view.rules, spell)}" for spell in spells),
    ]
    return [
        Heading(talent.name),
        *([Sentence(talent.text, "story")] if talent.text else []),
        GAP,
        *(Sentence(f"{gift}.", "good") for gift in gifts if gift),
        *only_changed(rows),
    ]

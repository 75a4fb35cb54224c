"""The company: each member's sheet, sharing out what is in the packs, and swapping what is in use."""

from collections import Counter
from functools import partial

from crawler.catalog.cards import Item
from crawler.model.commands import Command, Equip, Give
from crawler.model.events.campaign import with_exchange
from crawler.model.figure import Figure
from crawler.narration.figures import figure_lines
from crawler.narration.phrases import counted, goods, listed, one
from crawler.narration.sentence import Sentence
from crawler.rules.campaign.sharing import counterpart, in_use
from crawler.ui.town.notice import GAP, Detail, Fact, Heading, Notice, Option
from crawler.ui.town.places.comparing import changes, only_changed
from crawler.ui.town.places.goods import about_item, fitting, is_better, named, suited
from crawler.view.view import View


def company(view: View, hero: Figure) -> Notice:
    options = [
        Option(it.name, "fit out", gear, partial(sheet, view, it), aside=rank(it), member=it.id)
        for it in view.scene.heroes
    ]
    return Notice("The company", (), options)


def rank(figure: Figure) -> str:
    return f"level {figure.level}" if figure.side == "hero" else "hireling"


def sheet(view: View, figure: Figure) -> list[Detail]:
    member, story = view.state.roster.get(figure.id), view.catalog.companion(figure.kind).text
    facts = {
        "Talents": member and listed([view.catalog.talents[it].name for it in member.talents]),
        "Stabled": goods(figure.stable, 0, articles=False),
        "Deeds": member and member.kills and counted(len(member.kills), "kill"),
    }
    return [
        Heading(f"{figure.name}, level {figure.level}: {figure.max_body} Body, Charisma {figure.charisma}"),
        *([Sentence(story, "story")] if story else []),
        *(Sentence(line) for line in figure_lines(figure, view.rules)),
        *(Fact(label, value) for label, value in facts.items() if value),
    ]


def gear(view: View, hero: Figure) -> Notice:
    """Everything in every pack. What would suit anybody comes first, and then what can be worn."""
    heroes = view.scene.heroes
    things = [(owner, item, count) for owner in heroes for item, count in Counter(owner.pack).items()]
    things.sort(key=lambda it: (not suited(view, it[1]), not it[1].slot))
    options = [_handing(view, owner, item, count, hero) for owner, item, count in things]
    other = Option("Swap gear", "swap gear", swapping, key="s") if len(heroes) > 1 else None
    return Notice("Packs", (), options, members=heroes, other_side=other, if_empty="The packs are empty.")


def _handing(view: View, owner: Figure, item: Item, count: int, hero: Figure) -> Option:
    commands: list[Command] = [] if owner is hero else [Give(owner.id, item.id, hero.id)]
    commands += [Equip(hero.id, item.id)] if item.slot else []
    return Option(
        named(item, count),
        f"equip {hero.name}" if item.slot else f"give to {hero.name}" if commands else "",
        tuple(commands),
        lambda: [*about_item(view, item), *fitting(view, hero, item)],
        aside=owner.name,
        is_better=is_better(view, hero, item),
    )


def swapping(view: View, hero: Figure) -> Notice:
    """What the others are using, and this one is not."""
    options = [
        Option(
            named(item, 1),
            f"swap to {hero.name}",
            (Give(owner.id, item.id, hero.id),),
            partial(_about_swapping, view, owner, item, hero),
            aside=owner.name,
        )
        for owner in view.scene.heroes
        for item in in_use(owner)
        if item != counterpart(hero, item)
    ]
    other, nothing = Option("Packs", "packs", gear, key="s"), "All have the same gear."
    return Notice("Swap gear", (), options, members=view.scene.heroes, other_side=other, if_empty=nothing)


def _about_swapping(view: View, owner: Figure, item: Item, hero: Figure) -> list[Detail]:
    about, back = about_item(view, item), counterpart(hero, item)
    for figure, old, new in ((hero, back, item), (owner, item, back)):
        rows = only_changed(changes(view, figure, with_exchange(figure, old, new), item.is_stabled))
        heading = f"{figure.name}, with {one(new.name)}" if new else f"{figure.name}, without it"
        about += [GAP, Heading(heading), *(rows or [Sentence("No odds change.")])]
    return about

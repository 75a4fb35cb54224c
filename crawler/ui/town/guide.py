"""How to play between quests."""

from crawler.narration.phrases import percent
from crawler.ui.core.guide_page import guide_page
from crawler.ui.core.keys import key_for
from crawler.ui.core.results import (
    Page,
)
from crawler.ui.town.places.temple import temple_terms
from crawler.view.view import View


def town_guide(view: View) -> Page:
    keys = [
        ("up down", "choose"),
        (key_for("confirm"), "take the choice; a letter beside one takes it at once"),
        (key_for("next"), "or left and right: fit out another hero, in a shop or the packs"),
        ("s", "in a shop: sell, or buy; in the packs: swap gear that is in use"),
        (key_for("look"), "read all about a choice"),
        (key_for("log"), "read the whole log"),
        (key_for("bestiary"), "the bestiary: every monster that the party has met"),
        (key_for("back"), "back out of a place; in the square or on the road, the menu"),
    ]
    return guide_page("Between quests", {"Keys": keys}, town_rules(view))._replace(offers_cards=True)


def town_rules(view: View) -> dict[str, str]:
    rules = view.rules
    return {
        "Quests": (
            "Each chapter offers a choice of quests. Winning one brings its reward, and a level and a "
            "talent for each hero who lives. Turning back is a setback: the story goes on, but the party "
            f"can afford {rules.setbacks or 'none'}, and none in the last chapter."
        ),
        "Resting": "Body, Mind and spells come back in each town and at each dungeon's gate, for nothing.",
        "Shops": (
            "Gear that is bought is put on at once, and the old piece goes into the pack. A thing sells "
            "for half, at a shop of its kind. Whatever would suit the chosen hero is marked as better."
        ),
        "The dead": (
            "While the party has room, a hero of level 1 from a tavern joins for nothing. "
            + temple_terms(view)
        ),
        "Hirelings": (
            "They take their wage on joining and after each quest, and leave if it cannot be paid. They "
            "gain no levels, and obey the hero with the most Charisma."
        ),
        "The road": (
            "It may bring a hazard, which a toll or the party's best ears may avoid. Mounts count only in "
            f"a fight on the road. Fleeing one costs {percent(rules.fleeing_share)} of the purse."
        ),
    }

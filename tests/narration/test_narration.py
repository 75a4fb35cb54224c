"""Whatever a report can say has words. The random play in tests/rules checks the other percepts."""

from typing import get_args

from crawler.model.events import reports
from crawler.model.events.figures import Recovered
from crawler.model.features import ClueKind, FloorTrap, ObjectTrap
from crawler.model.level import Spawn
from crawler.narration.events import narrate
from crawler.narration.figures import figure_lines
from crawler.narration.items import item_line
from crawler.narration.log import without
from crawler.rules.encounters.spawning import hero_of
from tests.boards import board, content

WHO, AT = "knight-1", (2, 0)


def test_every_kind_of_report_has_a_sentence_of_its_own():
    percepts = [
        *(reports.Stirred(what, AT, "Orc") for what in get_args(reports.Stir)),
        *(reports.Decided("orc-1", reason) for reason in get_args(reports.Reason)),
        *(reports.ClueFound(kind, AT) for kind in get_args(ClueKind)),
        *(reports.TrapSprung(WHO, kind, AT) for kind in get_args(FloorTrap) + get_args(ObjectTrap)),
        *(
            reports.Tested(WHO, test, 4, 4, passed)
            for test in get_args(reports.Test)
            for passed in (True, False)
        ),
    ]
    view = board("#K.o#").view
    sentences = [narrate(view, percept).text for percept in percepts]
    # A hero is too slow for a block and for a spear in the same words, after the trap's own sentence.
    assert len(set(sentences)) >= len(percepts) - 1
    assert not any("{" in sentence for sentence in sentences)


def test_every_thing_that_can_be_bought_or_found_says_what_it_does(catalog):
    """A spike's own text does."""
    wares = [it for it in catalog.items.values() if it.common and it.id != "spike"]
    assert wares and [it.id for it in wares if item_line(content().rules, it) == it.text] == []


def test_a_hero_who_gets_free_is_told_of_even_in_brief():
    said = narrate(board("#K.z#").view, Recovered("knight-1", "held"))
    assert without([(said,)], "faint", "plain") == [(said,)]


def test_a_heros_card_names_weapons_as_the_shops_do_and_never_calls_the_hero_it(catalog):
    def card(kind):
        return " ".join(figure_lines(hero_of(catalog.heroes[kind], catalog, Spawn(kind, AT)), catalog.rules))

    assert "Longsword: 3 dice" in card("knight")
    for kind in ("knight", "dwarf"):
        assert "fails to wound the hero" in card(kind) and "wound it" not in card(kind)


def test_a_spell_that_rolls_dice_and_does_no_harm_says_so(catalog):
    assert item_line(catalog.rules, catalog.spells["anathema"]).startswith("4 dice, wounds nobody, leaves")


def test_a_wind_ups_name_can_follow_its_or_the_and_takes_a_singular_verb(catalog):
    names = [windup.attack.name.partition(" of ")[0] for windup in catalog.rules.windups.values()]
    assert [it for it in names if it.split()[0] in ("a", "an", "the") or it.endswith("s")] == []

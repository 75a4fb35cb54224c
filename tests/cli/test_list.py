"""The cards of each deck, as a command and in the game."""

import pytest

from crawler.catalog.loading import DECKS
from crawler.narration.traits import trait_rule
from tests.calls import call, write
from tests.review.recorded import cornered
from tests.ui.apps import game, press, sync


@pytest.mark.parametrize("deck", DECKS)
def test_every_card_of_every_deck_is_listed(deck, catalog):
    (cards,) = call("list", deck, "--json").objects
    ours = getattr(catalog, deck)
    assert [(card["id"], card["name"]) for card in cards] == [(it.id, it.name) for it in ours.values()]
    headings = [line.split()[0] for line in call("list", deck.upper()).out.splitlines() if line[0] != " "]
    assert headings == list(ours)


def test_a_relic_tells_its_rule(catalog):
    (cards,) = call("list", "relics", "--json").objects
    rules = [trait_rule(catalog.rules, card["id"]).lower() for card in cards]
    assert cards and [card["in_words"][0].lower() for card in cards] == rules


def test_own_cards_are_listed_with_every_field(tmp_path):
    write(tmp_path / "mine/items.toml", '[pebble]\nname = "pebble"\ntext = "Round."\n')
    (cards,) = call("list", "items", "--json", "--content", tmp_path / "mine").objects
    (pebble,) = (card for card in cards if card["id"] == "pebble")
    assert (pebble["text"], pebble["price"], pebble["in_words"]) == ("Round.", 0, [])


@pytest.mark.parametrize("asked", [["relix"], []])
def test_a_wrong_deck_gets_the_names_of_all(asked):
    status, out, err = call("list", *asked)
    assert (status, out) == (2, "") and all(deck in err for deck in DECKS)


@sync
async def test_each_deck_is_browsed_from_the_title(catalog):
    async with game() as pilot:
        assert "The cards" in await press(pilot, "b")
        for deck in sorted(DECKS):
            assert next(iter(getattr(catalog, deck))) in await press(pilot, "enter")
            await press(pilot, "escape", "down")


@sync
async def test_help_leads_to_the_cards_and_back():
    session = cornered()
    async with game(session=session) as pilot:
        assert "browse the cards" in await press(pilot, "f1")
        assert "Relics" in await press(pilot, "b")
        assert "How to play" in await press(pilot, "escape")
    session.close()

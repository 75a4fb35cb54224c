"""From the title screen to the board, by real key presses."""

from collections import Counter

import pytest

from crawler.dungeon.quest import DEFAULT_PARTY
from crawler.model.dice import parse_seed
from crawler.narration.traits import trait_line
from crawler.ui.core.results import ChooseParty
from crawler.ui.screens.party.screen import PartyScreen
from tests.ui.board.player import letters
from tests.ui.board.table import Table, played


async def at_the_title(table):
    await table.press("escape", "t")


@played
async def test_the_title_offers_to_continue_where_the_player_left_off():
    async with Table(seed=7) as table:
        await table.press("right")
        state = table.session.view.state
        await at_the_title(table)
        assert "▸c Continue" in table.screen and "q Quit" in table.screen
        await table.press("enter")
        assert table.app.navigator.session.view.state == state


@played
async def test_a_party_and_a_seed_are_chosen_and_the_first_taken_leads():
    async with Table(seed=7) as table:
        await at_the_title(table)
        await table.press("n")
        table.matches("party")
        assert "at most 4 heroes" in await table.press("up", "space")
        await table.press("down", "space", "down", "space", "down", "space", "down", "space")
        assert "Take at least one hero" in await table.press("enter")
        await table.press("down", "space", "up", "space", "s", *"jackx", "backspace", "enter")
        assert "round 1" in await table.press("enter")
        fifth = min(set(table.app.navigator.catalog.heroes) - set(DEFAULT_PARTY))
        setup = table.app.navigator.session.setup
        assert (setup.party, setup.seed) == ((fifth, "wizard"), parse_seed("jack"))


@pytest.mark.parametrize("size", [(80, 24), (112, 30), (120, 36), (160, 50)])
@pytest.mark.parametrize("ordeal", [0, 10])
def test_every_hero_is_told_whole_with_both_manoeuvres(catalog, size, ordeal):
    screen, told = PartyScreen(catalog, ChooseParty(ordeal=ordeal)), []
    for _ in catalog.heroes:
        told.append(" ".join(map(letters, screen.frame(*size))))
        screen.take_key("down", None)
    for hero in catalog.heroes.values():
        (words,) = (Counter(it.lower().split()) for it in told if f"{hero.name} " in it and _opens(hero, it))
        moves = [trait_line(catalog.rules, it, of_hero=True) for it in hero.manoeuvres]
        wanted = " ".join([hero.text, *moves]).lower().split()
        assert len(moves) == 2 and Counter(wanted) <= words
        assert all(catalog.spells[it].name.lower().split()[0] in " ".join(words) for it in hero.spells)
    assert "…" not in "".join(told)


def _opens(hero, screen):
    return " ".join(hero.text.split()[:4]) in screen

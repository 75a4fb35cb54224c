"""Choosing an ordeal, being offered the next, and the records."""

import pytest
from msgspec.structs import replace

from crawler.catalog.loading import load_catalog
from crawler.dungeon.quest import set_up_campaign
from crawler.runs.scores.ranking import Score, post
from crawler.runs.scores.track_record import TrackRecord, record_of, runs_that_count
from crawler.runs.session import Session
from crawler.ui.board.render.status import status_row
from crawler.ui.core.keys import Press
from crawler.ui.core.results import ChooseParty
from crawler.ui.screens.ending.screen import EndingScreen
from crawler.ui.screens.party.screen import PartyScreen
from crawler.ui.terminal.app import EarshotApp
from crawler.ui.terminal.opening import Opening
from crawler.ui.text.reporter import ending_lines
from crawler.ui.text.session import TextSession
from tests.runs.played import setup_of
from tests.ui.apps import game, mouse, press, sync
from tests.ui.board.player import letters


def session_at(ordeal, outcome=None):
    session = Session(replace(setup_of(), catalog=setup_of().catalog.at_ordeal(ordeal)))
    session.view.state.outcome = outcome
    return session


def words_of(screen):
    return " ".join(" ".join(map(letters, screen.draw(80, 24))).split())


def run(day, outcome, party=("Knight",), **more):
    return Score(f"run-{day}", 0, outcome=outcome, party=party, ended=f"2026-01-{day:02}", **more)


@sync
async def test_the_party_screen_chooses_the_ordeal():
    async with game() as pilot:
        assert "Ordeal: 0, Plain" in await press(pilot, "n")
        assert "Ordeal: 0, Plain" in await press(pilot, "o", "down", "escape")
        assert "In force: Sharp Ears, Stout Hearts." in await press(pilot, "o", "down", "down", "enter")
        mouse(pilot.app, "click", "Ordeal: 2")
        assert "Ordeal: -1, A Good Story" in mouse(pilot.app, "click", "A Good Story")
        await press(pilot, "s", "1", "enter", "enter")
        assert pilot.app.navigator.session.view.rules.stairs_heal == 99


def test_at_the_top_step_every_rule_is_named(catalog):
    screen = PartyScreen(catalog, ChooseParty(ordeal=10))
    assert all(card.name in words_of(screen) for card in catalog.at_ordeal(10).ordeals_in_force)


@pytest.mark.parametrize(("ordeal", "width", "is_shown"), [(3, 160, True), (3, 60, False), (0, 160, False)])
def test_the_top_line_shows_an_ordeal_if_it_has_room(ordeal, width, is_shown):
    row, _ = status_row(session_at(ordeal).view, width)
    assert (f"ordeal {ordeal}" in letters(row)) == is_shown


@pytest.mark.parametrize(
    ("ordeal", "outcome", "offered"), [(-1, "won", 0), (3, "won", 4), (10, "won", None), (3, "lost", None)]
)
def test_a_win_offers_the_next_step(ordeal, outcome, offered):
    session = session_at(ordeal, outcome)
    ending, told = EndingScreen(session, None), " ".join(ending_lines(session))
    assert ending.press(Press("", "n")).ordeal == ordeal
    if offered is None:
        assert "ordeal" not in words_of(ending) + told
    else:
        assert ending.press(Press("", "o")) == ChooseParty(session.setup.party, ordeal=offered)
        assert f"--ordeal {offered}." in told


def test_text_mode_reads_out_the_rules_in_force():
    told = TextSession(session_at(1)).begin()
    assert told[1] == "This is ordeal 1." and told[2].startswith("Sharp Ears: ")
    assert "ordeal" not in " ".join(TextSession(session_at(0)).begin())


def test_a_record_follows_a_heros_own_runs_in_the_order_that_they_ended():
    deaths = ("Knight 2, killed by Orc 3", "Wizard, killed by Troll", "Knight, killed by Orc")
    scores = [
        run(5, "won", ordeal=1),
        run(1, "won", ordeal=4),
        run(2, "lost", ("Wizard",)),
        run(3, "won"),
        run(4, "lost", ("Knight", "Knight 2", "Wizard"), ordeal=9, deaths=deaths),
        run(6, "lost", league="practice"),
        run(7, "won", league="custom", changes=("noise=off",), ordeal=10),
        run(8, "lost", player="another"),
    ]
    runs = runs_that_count(scores, "")
    assert record_of(runs, "Knight") == TrackRecord(4, 3, 4, 1, 2, [("Orc", 2)])
    assert record_of(runs, "Wizard") == TrackRecord(2, 0, None, 0, 0, [("Troll", 1)])
    assert record_of(runs) == TrackRecord(5, 3, 4, 1, 1, [("Orc", 2), ("Troll", 1)])


@sync
async def test_the_title_leads_to_the_records():
    post(run(1, "won", ordeal=3, deaths=("Knight, killed by Orc 2",)))
    async with game() as pilot:
        told = " ".join((await press(pilot, "e")).split())
        assert "Knight 3, Cold Stairs 1 1 1 1" in told and "Wizard - 0 0 0 0" in told
        assert "Killed by Orc." in told


@pytest.mark.parametrize("in_town", [False, True])
def test_the_text_mode_tells_the_records(catalog, in_town):
    text = TextSession(Session(set_up_campaign(1, catalog)) if in_town else session_at(0))
    text.begin()
    assert text.answer("records")[0].startswith("No runs yet.")
    post(run(1, "won", ordeal=3, deaths=("Knight, killed by Orc 2",)))
    told = " ".join(text.answer("records"))
    assert "Knight: 1 run, 1 won. Best ordeal won: 3, " in told and "Killed by Orc." in told
    assert "Wizard:" not in told


@sync
async def test_an_ordeal_that_is_picked_leaves_alone_what_a_rule_sets(catalog):
    key, *_ = catalog.at_ordeal(1).ordeals_in_force[0].rules
    rules = [f"{key}={getattr(catalog.rules, key)}"]
    opening = Opening(lambda: load_catalog(settings=rules), animations=False, rules=rules)
    async with EarshotApp(opening).run_test(size=(80, 24)) as pilot:
        await press(pilot, "n", "o", "down", "down", "enter", "enter")
        assert pilot.app.navigator.session.setup.catalog == load_catalog(settings=[*rules, "ordeal=2"])
        assert getattr(pilot.app.navigator.session.view.rules, key) == getattr(catalog.rules, key)
    pilot.app.navigator.close_session()

"""The short listings, which a picture and a sheet fill out on a large terminal."""

import pytest

from crawler.runs.scores.ranking import Score
from crawler.runs.scores.track_record import TrackRecord
from crawler.runs.shelf import Shelf
from crawler.ui.core.art.figures import GRAVE
from crawler.ui.core.style import Look
from crawler.ui.screens import records
from crawler.ui.screens.quest_picker import QuestsScreen, StoriesScreen
from crawler.ui.screens.saves import SavesScreen
from crawler.ui.screens.scores import ReplaysScreen, ScoresScreen

SCREENS = {
    "quests": lambda catalog: QuestsScreen(catalog, Shelf()),
    "campaigns": lambda catalog: StoriesScreen(list(catalog.stories.values())),
    "records": records.RecordsScreen,
}


def lines_of(screen, width=160, height=50):
    return ["".join(char for char, _ in row) for row in screen.frame(width, height)]


@pytest.mark.parametrize("name", SCREENS)
def test_a_large_terminal_is_filled(catalog, name):
    frame = SCREENS[name](catalog).frame(160, 50)
    empty = [row for row in frame if all((char, ink.bg) == (" ", "night") for char, ink in row[30:130])]
    assert len(empty) <= 12


@pytest.mark.parametrize("look", [Look(256, False), Look(0, True)])
@pytest.mark.parametrize("size", [(80, 24), (80, 50), (120, 36), (160, 50)])
@pytest.mark.parametrize("name", SCREENS)
def test_the_table_stays_where_it_is_whatever_is_pointed_at(catalog, name, size, look):
    screen, tops = SCREENS[name](catalog), set()
    screen.look = look
    for index in range(len(screen.items)):
        screen.point_at(index)
        tops.add(next(y for y, line in enumerate(lines_of(screen, *size)) if "▸" in line) - index)
    assert len(tops) == 1


@pytest.mark.parametrize("screen", [SavesScreen, ScoresScreen, ReplaysScreen])
def test_an_empty_listing_says_so_under_a_picture(screen):
    shown = "".join(lines_of(screen()))
    assert screen().if_empty in shown and "▄" in shown


def test_a_score_pictures_the_living_first_and_a_second_dwarf_as_a_dwarf():
    score = Score("a", 1, party=("Dwarf", "Nun", "Dwarf 2"), deaths=("Dwarf, killed by Orc",))
    assert [kind for kind, _ in ScoresScreen().miniatures(score)] == ["nun", "dwarf", GRAVE]


def test_a_quest_tells_what_it_asks(catalog):
    assert "Objective  Slay Grist" in "\n".join(lines_of(QuestsScreen(catalog, Shelf())))


def test_a_record_shows_the_ordeals_won_and_the_worst_killers(catalog, monkeypatch):
    killers = [(f"Orc of tribe {count}", count) for count in range(9, 0, -1)]
    record = TrackRecord(20, 3, 2, 0, 2, killers)
    monkeypatch.setattr(records, "own_records", lambda catalog: ({None: record}, []))
    shown = "\n".join(lines_of(records.RecordsScreen(catalog)))
    assert "■  2 " in shown and "·  3 " in shown
    assert "9 ■■■■■■■■■" in shown and "and 4 others" in shown

"""The pictures, on every kind of terminal."""

import pytest

from crawler.ui.core.art.figures import GRAVE, portrait
from crawler.ui.core.art.homecoming import ending_picture
from crawler.ui.core.palette import PALETTES
from crawler.ui.core.style import Look
from crawler.ui.screens.title.picture import title_picture
from crawler.ui.terminal.painter import whole
from crawler.ui.town.scenery import hill_rows, town_rows

PARTY = (("knight", "cyan"), ("a hero of a mod", "red"), (GRAVE, "white"))
SERVICES = ("smith", "apothecary", "stable", "tavern", "temple")
LOOKS = [*(Look(256, False, theme) for theme in PALETTES), Look(256, True), Look(16, False), Look(0, True)]


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize(("width", "height"), [(80, 7), (81, 12), (160, 34)])
def test_each_keeps_to_its_room_and_to_what_the_terminal_can_show(look, width, height):
    pictures = [
        title_picture(width, height, look),
        *(ending_picture(outcome, PARTY, width, height, look) for outcome in ("won", "lost", "left")),
        town_rows(SERVICES, "temple", {}, width, height, look),
        hill_rows(PARTY[:2], width, height, look),
    ]
    for rows in pictures:
        assert 0 < len(rows) <= height and max(map(len, rows)) <= width
        assert "?" not in whole(rows, look)


def test_every_hero_has_a_miniature_of_their_own(catalog):
    shapes = {tuple(portrait(kind, "red", LOOKS[0])) for kind in (*catalog.heroes, "a hero of a mod")}
    assert len(shapes) == len(catalog.heroes) + 1

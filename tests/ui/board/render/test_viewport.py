"""Squares into cells and back, at every size of square; and the camera."""

from itertools import product

import pytest

from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.board.render.map.camera import Camera
from crawler.ui.board.render.map.layers import map_rows
from crawler.ui.board.render.map.viewport import LARGE, MEDIUM, SMALL, ZOOMS, Viewport
from crawler.ui.board.render.medium import Medium
from tests.ui.board.player import Player, letters, staged

CELLS = (52, 17)


def in_a_room(across, down, size):
    picture = "\n".join(["", "#" * (across + 2), *["#" + "." * across + "#"] * down, "#" * (across + 2), ""])
    keys = f"""
        start = [1, 1]
        objective = {{ escape = [{across}, {down}] }}
        heroes = [{{ kind = "knight", at = [2, 2] }}]
    """
    player = Player(staged(picture, keys), size)
    assert player.screen
    return player


@pytest.mark.parametrize("zoom", ZOOMS)
def test_every_cell_of_a_square_leads_back_to_it(zoom):
    viewport = Viewport((-2, 7), 5, 3, zoom)
    assert viewport.cell_of((1, 9)) == (3 * zoom.columns, 2 * zoom.rows)
    for square in product(range(-2, 3), range(7, 10)):
        left, top = viewport.cell_of(square)
        cells = product(range(left, left + zoom.columns), range(top, top + zoom.rows))
        assert {viewport.square_at(*cell) for cell in cells} == {square}
    for outside in (-1, 0), (0, -1), (5 * zoom.columns, 0), (0, 3 * zoom.rows):
        assert viewport.square_at(*outside) is None


@pytest.mark.parametrize("zoom", ZOOMS)
def test_the_cell_on_which_a_hero_is_drawn_leads_to_their_square(zoom):
    view = in_a_room(4, 3, (80, 24)).view
    viewport = Camera(zoom).follow((2, 2), [], 53, 17)
    rows = [letters(row) for row in map_rows(view, viewport, Overlay(), None, Medium())]
    assert 53 - zoom.columns < len(rows[0]) <= 53 and 17 - zoom.rows < len(rows) <= 17
    assert [viewport.square_at(row.index("K"), y) for y, row in enumerate(rows) if "K" in row] == [(2, 2)]


@pytest.mark.parametrize(
    ("room", "size", "zoom"),
    [
        ((6, 5), (80, 24), SMALL),
        ((6, 5), (120, 36), MEDIUM),
        ((6, 5), (160, 50), LARGE),
        ((12, 12), (120, 36), SMALL),
        ((12, 12), (160, 50), MEDIUM),
        ((19, 19), (160, 50), MEDIUM),
    ],
)
def test_the_zoom_is_the_largest_at_which_the_room_fits(room, size, zoom):
    assert in_a_room(*room, size).face.camera.viewport.zoom == zoom


def test_keys_change_the_zoom_and_cost_no_time():
    player = in_a_room(6, 5, (120, 36))
    zooms = [player.press(key) and player.face.camera.viewport.zoom for key in "++--+"]
    assert zooms == [LARGE, LARGE, MEDIUM, SMALL, MEDIUM]
    assert player.face.camera.chosen is None and player.view.scene.round == 1


@pytest.mark.parametrize("room", [(6, 5), (19, 19)])
@pytest.mark.parametrize("back", ["v", "escape", "+"])
def test_one_key_shows_the_whole_level(room, back):
    player = in_a_room(*room, (80, 24))
    before = player.screen
    assert "v back to the room" in player.press("v")
    assert all(map(player.face.camera.viewport.shows, player.view.scene.ground.board.tiles))
    assert any("K" in line[:48] for line in player.screen.split("\n")[1:18])
    assert player.press(back).split("\n")[-1] == before.split("\n")[-1]


def test_the_camera_stands_still_until_the_edge_is_near_and_then_jumps():
    camera = Camera()
    corners = [camera.follow((x, 50), [], *CELLS).corner for x in range(50, 60)]
    assert corners == [(37, 42)] * 7 + [(44, 42)] * 3


def test_a_room_is_shown_whole_if_it_fits_and_else_the_figures():
    whole = Camera().follow((50, 50), [(55, 50)], *CELLS, [(50, 48), (70, 52)])
    assert whole.shows((50, 48)) and whole.shows((70, 52))
    part = Camera().follow((50, 50), [(66, 50)], *CELLS, [(50, 48), (90, 52)])
    assert part.shows((50, 50)) and part.shows((66, 50))


def test_in_a_fight_the_camera_zooms_out_but_never_in():
    camera, zooms = Camera(), []
    for far in 5, 20, 5:
        camera.fit([(0, 0), (far, 5)], 116, 41, fight=True)
        zooms.append(camera.zoom)
    assert zooms == [LARGE, MEDIUM, MEDIUM]


def test_when_the_figures_do_not_all_fit_no_room_is_wasted_behind_the_party():
    camera, monsters = Camera(MEDIUM), [(30, 5), (31, 6)]
    viewport = camera.follow((2, 5), monsters, 80, 26)
    assert viewport.corner[0] == 1 and viewport.shows((20, 5))
    assert camera.follow((3, 5), [(2, 5), *monsters], 80, 26) == viewport
    assert camera.follow((31, 6), [(2, 5), *monsters], 80, 26).shows((13, 6))

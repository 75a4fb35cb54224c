"""Squares into cells and back, at every size of square; and the camera."""

from itertools import product

import pytest

from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.board.render.camera import Camera
from crawler.ui.board.render.map import map_rows
from crawler.ui.board.render.viewport import Viewport, Zoom
from crawler.ui.core.rows import text
from tests.ui.board.player import letters, staged

ZOOMS = [Zoom(2, 1), Zoom(4, 2), Zoom(6, 3)]
CELLS = (52, 17)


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


@pytest.mark.parametrize(
    ("zoom", "picture"),
    [
        (Zoom(2, 1), ["##g1  "]),
        (Zoom(4, 2), ["#### g1     ", "####        "]),
        (Zoom(6, 3), ["######            ", "######  g1        ", "######            "]),
    ],
)
def test_a_wall_fills_its_square_and_a_figure_stands_in_the_middle(zoom, picture):
    signs = {(4, 4): text("##"), (5, 4): text("g1"), (7, 4): text("no"), (3, 4): text("no")}
    assert [letters(row) for row in Viewport((4, 4), 3, 1, zoom).paint(signs)] == picture


@pytest.mark.parametrize("zoom", ZOOMS)
def test_the_cell_on_which_a_hero_is_drawn_leads_to_their_square(zoom):
    view = staged(
        "\n#####\n#...#\n#####\n", 'start = [1, 1]\nheroes = [{ kind = "knight", at = [3, 1] }]'
    ).view
    viewport = Camera(zoom).follow((3, 1), [], 53, 17)
    rows = [letters(row) for row in map_rows(view, viewport, Overlay(), None, False)]
    assert 53 - zoom.columns < len(rows[0]) <= 53 and 17 - zoom.rows < len(rows) <= 17
    glyph = view.catalog.heroes["knight"].glyph
    assert [viewport.square_at(row.index(glyph), y) for y, row in enumerate(rows) if glyph in row] == [(3, 1)]


def test_the_camera_stands_still_until_the_edge_is_near_and_then_jumps():
    camera = Camera()
    corners = [camera.follow((x, 50), [], *CELLS).corner for x in range(50, 60)]
    assert corners == [(37, 42)] * 7 + [(44, 42)] * 3


def test_the_map_makes_way_for_a_long_log_and_does_not_jump_again_as_that_shrinks():
    camera = Camera()
    assert camera.follow((50, 50), [], *CELLS).corner == (37, 42)
    assert camera.follow((50, 52), [], 52, 10).corner == (37, 47)
    assert camera.follow((50, 52), [], *CELLS).corner == (37, 47)


def test_a_room_is_shown_whole_if_it_fits_and_else_the_figures():
    assert Camera().follow((50, 50), [(55, 50)], *CELLS, [(50, 48), (70, 52)]).corner == (46, 42)
    assert Camera().follow((50, 50), [(66, 50)], *CELLS, [(50, 48), (90, 52)]).corner == (42, 42)

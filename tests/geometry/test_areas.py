"""Rules 1.2 and 1.3."""

from itertools import combinations_with_replacement, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crawler.geometry.areas import find_areas
from tests.boards import board

SQUARES = list(product(range(6), range(5)))


@settings(max_examples=150)
@given(st.sets(st.sampled_from(SQUARES)), st.booleans())
def test_corridors_are_the_largest_rectangles_of_corridor_floor(squares, inverted):
    floor = set(SQUARES) - squares if inverted else squares
    spans = [range(low, high + 1) for low, high in combinations_with_replacement(range(6), 2)]
    boxes = [box for xs in spans for ys in spans if (box := frozenset(product(xs, ys))) <= floor]
    largest = [sorted(box) for box in boxes if not any(box < other for other in boxes)]
    assert sorted(sorted(area.squares) for area in find_areas((), floor)) == sorted(largest)


def test_a_room_has_any_shape_but_does_not_join_across_a_corner():
    areas = find_areas({(0, 0), (1, 0), (1, 1), (2, 2)}, ())
    assert [len(area.squares) for area in areas] == [3, 1]


@pytest.mark.parametrize(
    ("picture", "junction"),
    [
        ("K,,\n##,", [(2, 0)]),
        ("K,,\n#,#", [(1, 0)]),
        ("#,#\nK,,\n#,#", [(1, 1)]),
        ("K,,\n#,,", [(1, 0), (2, 0)]),
        ("K,,\n,,,\n#,,", [(1, 0), (2, 0), (1, 1), (2, 1)]),
    ],
    ids=["bend", "T", "crossing", "widening", "wide bend"],
)
def test_a_junction_is_where_two_corridors_overlap_and_is_one_way_out_of_each(picture, junction):
    layout = board(picture).game.layout
    assert [list(way.squares) for way in layout.ways] == [junction]
    assert all(layout.areas_at(square) == (0, 1) for square in junction)
    assert layout.is_dead_end(0)
    assert layout.is_dead_end(1)


def test_every_door_is_a_way_out_and_belongs_to_no_area():
    layout = board("""
        ##.##
        ##S##
        .+K/.
    """).game.layout
    (area,) = layout.areas_at((2, 2))
    doors = [way.squares[0] for way in layout.ways_out[area]]
    assert doors == [(2, 1), (1, 2), (3, 2)]
    assert not any(map(layout.areas_at, doors))

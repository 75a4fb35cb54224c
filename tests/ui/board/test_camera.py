from crawler.ui.board.render.map import Camera

SIZE = (26, 17)


def test_the_camera_stands_still_until_the_edge_is_near_and_then_jumps():
    camera = Camera()
    corners = [camera.follow((x, 50), [], SIZE) for x in range(50, 60)]
    assert corners == [(37, 42)] * 7 + [(44, 42)] * 3


def test_the_map_makes_way_for_a_long_log_and_does_not_jump_again_as_that_shrinks():
    camera = Camera()
    assert camera.follow((50, 50), [], SIZE) == (37, 42)
    assert camera.follow((50, 52), [], (26, 10)) == (37, 47)
    assert camera.follow((50, 52), [], SIZE) == (37, 47)


def test_a_room_is_shown_whole_if_it_fits_and_else_the_figures():
    assert Camera().follow((50, 50), [(55, 50)], SIZE, [(50, 48), (70, 52)]) == (46, 42)
    assert Camera().follow((50, 50), [(66, 50)], SIZE, [(50, 48), (90, 52)]) == (42, 42)

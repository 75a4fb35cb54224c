from crawler.ui.board.map import Camera

SIZE = (26, 17)


def test_the_camera_stands_still_until_the_edge_is_near_and_then_jumps():
    camera = Camera()
    corners = [camera.follow((x, 50), [], SIZE) for x in range(50, 60)]
    assert corners == [(37, 42)] * 7 + [(44, 42)] * 3


def test_the_map_makes_way_for_a_long_log_and_then_goes_back():
    camera = Camera()
    before = camera.follow((50, 50), [], SIZE)
    assert camera.follow((50, 52), [], SIZE, covered=7) == (37, 47)
    assert camera.follow((50, 52), [], SIZE) == before

from crawler.geometry.grid import Board
from crawler.model.features import Lock, Pit, Suspicious
from crawler.model.ground import Ground


def test_a_list_of_features_follows_every_change():
    ground = Ground(Board(["..."]))

    def squares():
        return [[square for square, _ in ground.every(kind)] for kind in (Pit, Suspicious, Lock)]

    assert squares() == [[], [], []]
    ground.put((0, 0), Pit())
    assert squares() == [[(0, 0)], [], []]
    ground.put((2, 0), Suspicious())
    assert squares() == [[(0, 0)], [(2, 0)], []]
    ground.remove((0, 0), Pit)
    assert squares() == [[], [(2, 0)], []]

"""Rule 3.6."""

from crawler.model.commands import March, Undo
from tests.boards import board


def squares(game):
    return [hero.at for hero in game.scene.heroes]


def test_the_rest_follow_in_file_round_a_corner():
    game = board("""
        #######
        #WRK,,#
        #####,#
            #,#
            ###
    """)
    game.march("K", "ees")
    assert squares(game) == [(5, 2), (5, 1), (4, 1)]


def test_the_leader_trades_places_with_a_friend_in_the_way():
    game = board("#KRW..#")
    game.march("K", "ee")
    assert squares(game) == [(3, 0), (1, 0), (2, 0)]


def test_stragglers_close_up_and_never_share_a_square():
    game = board("#R..W..K" + "." * 14)
    for _ in range(12):
        game.march("K", "e")
        assert len(set(squares(game))) == 3
    assert squares(game) == [(19, 0), (18, 0), (17, 0)]


def test_rounds_pass_as_movement_is_spent():
    game = board("#RK" + "." * 16)
    game.march("K", "e" * 7)
    assert game.scene.round == 1
    game.march("K", "e" * 8)
    assert game.scene.round == 3


def test_nobody_marches_farther_in_a_round_than_their_movement_score():
    game = board("#DK" + "." * 16)
    game.march("K", "e" * 7)
    assert game.scene.round == 2


def test_nobody_marches_with_a_monster_on_the_board():
    assert board("#K.....z#").refuses(March, "K", "e")
    assert board("#K..+*.z#").refuses(March, "K", "e")


def test_an_activation_ends_the_march():
    game = board("#.RK+......z#")
    game.march("K", "e")
    assert game.refuses(March, "K", "w")


def test_the_march_goes_on_when_the_last_monster_falls():
    game = board("#Kz..+o#", rules="noise=off", z={"body": 1}).load("s")
    game.attack("K", "z")
    game.march("K", "e")
    assert game["K"].at == (2, 0)


def test_undo_takes_the_whole_file_back():
    game = board("#WRK...#")
    game.march("K", "ee")
    game.play(Undo())
    assert squares(game) == [(4, 0), (3, 0), (2, 0)]


def test_two_heroes_on_one_square_part_as_contact_ends():
    picture = """
        ######
        #,RK,+.
        ###,##
        ###,#
        ###z#
        #####
    """
    game = board(picture, quest={"explored": [(3, 2)]}, z={"speed": 0})
    game.step("K", "w")
    assert game["K"].at != game["R"].at

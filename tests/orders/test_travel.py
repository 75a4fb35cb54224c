from crawler.model.commands import Listen, PickLock
from crawler.model.events.ground import Listened, LockTried
from crawler.model.events.reports import Attacked
from crawler.model.features import Overheard
from crawler.orders.errands import at_door, best_listener, best_picker
from crawler.orders.explore import explore, frontiers
from crawler.orders.travel import march_along, travel
from tests.boards import board


def test_out_of_contact_the_party_travels_as_one_over_many_rounds():
    game = board("#RK" + "." * 15 + "#")
    game.follow(travel(game.view, game.view.scene.heroes[0], (17, 0)))
    assert (game["K"].at, game["R"].at) == ((17, 0), (16, 0))


def test_travel_stops_before_a_door_that_hides_something():
    game = board("#K...+.o#")
    game.follow(travel(game.view, game.view.scene.heroes[0], (5, 0)))
    assert (game["K"].at, game.tile((5, 0))) == ((4, 0), "+")


def test_in_a_fight_one_hero_travels_round_the_enemys_reach():
    game = board("""
        R....
        .....
        K...@
        ..z..
    """)
    assert not game.follow(travel(game.view, game.view.scene.heroes[0], (4, 2))).of(Attacked)
    assert (game["K"].at, game["R"].at) == ((4, 2), (0, 0))


def test_exploring_stops_at_each_new_door_and_opens_it_when_asked_again():
    game = board("""
        ###########
        #K..+..+..#
        ###########
    """)
    leader, stops = game.view.scene.heroes[0], []
    for _ in range(3):
        game.follow(explore(game.view, leader))
        stops.append(leader.at[0])
    assert stops[:2] == [3, 6]
    assert not frontiers(game.view, leader)


def test_exploring_stops_at_contact():
    game = board("""
        ########
        #K,,,,,#
        ####,###
           #,#
           #z#
           ###
    """)
    game.follow(explore(game.view, game.view.scene.heroes[0]))
    assert (game["K"].at, game.scene.fighting) == ((4, 1), True)


def test_the_best_hero_is_sent_to_listen_or_to_pick_a_lock():
    game = board("#RDKL.#", R={"listen": 5})
    view, leader = game.view, game.view.scene.heroes[0]
    game.follow(at_door(view, best_listener(view, leader), (3, 0), (4, 0), Listen))
    game.follow(at_door(view, best_picker(view, leader), (3, 0), (4, 0), PickLock))
    assert (game.events.of(Listened)[-1].who, game.events.one(LockTried).who) == ("ranger-1", "dwarf-1")
    assert game.shown((4, 0), Overheard).pressed


def test_a_careful_march_spends_no_round_on_a_square_that_is_out_of_reach():
    game = board("#K.#..#")
    assert list(march_along(game.view, game.view.scene.heroes[0], [(4, 0)], careful=True)) == []

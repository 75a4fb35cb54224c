"""Chapter 13: what raises the alarm, and what each of its steps brings."""

import pytest

from crawler.model.commands import Burst, ForceLock, Knock, LieInWait, Listen, Manoeuvre, TakeStairs, Use
from crawler.model.events.reports import Attacked, ListenChecked, Woken
from crawler.model.events.secrets import Drawn, Escaped, Placed
from crawler.model.events.turns import AlarmRaised, AlarmStepped
from crawler.model.features import Coming, Stairs
from crawler.narration.tactics import alarm_line
from crawler.rules.movement.visibility import refresh
from crawler.view.alarm import alarm_added, read_alarm
from crawler.view.doors import ambush_chance, heard_at
from tests.boards import board, dealt
from tests.rules.rooms.test_rooms import ruled

STILL = {"speed": 0, "attacks": ()}
KEEN = {"listen": 30}


def raised(events):
    return [(event.cause, event.points) for event in events.of(AlarmRaised)]


@pytest.mark.parametrize(
    ("who", "picture", "points"),
    [("K", "#zK+.#", 1), ("R", "#zR+.#", 1), ("G", "#z.G+.#", 3), ("R", "#z.R+.#", 0), ("K", "#zK.#", 0)],
)
def test_a_loud_attack_raises_it_once_if_it_carries_to_an_unexplored_area(who, picture, points):
    game = board(picture, z=STILL)
    assert bool(alarm_added(game.view, game[who].at, 1)) == ("+" in picture)
    game.attack(who, "z")
    assert read_alarm(game.view).level == points


def test_a_monsters_blow_and_a_free_blow_add_nothing():
    game = board("#zK.+.#")
    assert game.step("K", "e").of(Attacked) and game.end_round().of(Attacked)
    assert game.scene.alarm == 0


@pytest.mark.parametrize(
    ("command", "fields", "added"),
    [
        (Knock, ("e",), ("knock", 2)),
        (Use, ("tin-rattle", None, (1, 0)), ("knock", 2)),
        (Manoeuvre, ("taunt",), ("noise", 1)),
        (ForceLock, ("e",), ("noise", 3)),
        (Burst, ("e",), ("noise", 3)),
    ],
)
def test_each_loud_act_adds_its_points(command, fields, added):
    game = board("#.KL.+.#", K={"gear": ("tin-rattle",), "manoeuvres": ("taunt",)})
    assert raised(game.do(command, "K", *fields)) == [added]


def test_a_monster_that_escapes_raises_it():
    game = board("#R..o.+...#", o={"body": 2}).load("s", d20=[1, 1])
    game.attack("R", "o")
    events = game.end_round()
    assert events.of(Escaped) and raised(events) == [("escape", 3)]


def test_time_raises_it():
    game = board("#K+.#", "wander_rounds=3")
    assert [raised(game.end_round()) for _ in range(6)] == [[], [], [("time", 1)]] * 2


def test_noise_adds_nothing_when_the_option_is_off():
    game = board("#zK+.#", "noise=off")
    assert alarm_added(game.view, (2, 0), 1) == 0 and not raised(game.attack("K", "z"))


def test_steps_come_one_a_round_as_they_were_announced_and_then_patrols():
    game = board("#K+.#", "alarm_step=1 alarm_knock=9 alarm_track=wake,guard,watch")
    game.do(Knock, "K", "e")
    for step, brings in enumerate(("wake", "guard", "watch", "patrol", "patrol"), 1):
        assert read_alarm(game.view)[:4] == (9, step - 1, step, brings)
        assert game.end_round().one(AlarmStepped).brings == brings


def test_no_step_comes_short_of_its_level():
    game = board("#K+.#", "alarm_step=3")
    game.do(Knock, "K", "e")
    assert not game.end_round().of(AlarmStepped) and alarm_line(game.view) == "Alarm 2; at 3: a patrol"


def stepped(game):
    """The first step has had its effect."""
    game.game.emit(AlarmRaised(10, "time"))
    assert game.load(chance=[True]).end_round().of(AlarmStepped)
    return game


@pytest.mark.parametrize("warning", [1, 2])
def test_a_patrol_is_heard_coming_at_a_way_out_of_the_dark(warning):
    game = stepped(board("#*+.K....+.#", f"warning_rounds={warning}"))
    assert read_alarm(game.view).coming == {(9, 0): Coming("patrol", 1 + warning)} and game.scene.fighting
    assert [bool(game.end_round().of(Placed)) for _ in range(warning)] == [False] * (warning - 1) + [True]
    assert not read_alarm(game.view).coming


def test_each_patrol_is_larger_than_the_last():
    def cards(earlier):
        game = board("#KMDR......+.#", "alarm_track=patrol")
        for _ in range(earlier):
            game.game.emit(AlarmStepped("patrol"))
            game.game.emit(AlarmRaised(10, "time"))
        return len(stepped(game).end_round().of(Drawn))

    assert cards(1) == cards(0) + 1


def test_a_woken_room_is_heard_coming_a_round_before_it_comes():
    game = board("#zK.+.o#", "warning_rounds=1", z=STILL)
    game.attack("K", "z")
    assert read_alarm(game.view).coming == {(4, 0): Coming("woken", 2)}
    assert [bool(game.end_round().of(Woken)) for _ in range(2)] == [False, True]


def test_a_patrol_that_walks_in_beside_a_waiting_hero_meets_the_held_blow_first():
    game = stepped(board("#.K.+.#", "warning_rounds=1 patrol_share=0"))
    game.do(LieInWait, "K")
    events = game.load(d6=[2]).end_round()
    assert events.of(Placed)[0].at == (3, 0) and events.of(Attacked)[0].who == "knight-1"


def test_so_does_a_woken_monster_that_takes_no_step():
    game = board("#zKR+..o#", "warning_rounds=0", z=STILL, o={"speed": 0})
    game.attack("K", "z")
    game.do(LieInWait, "R")
    assert game.end_round().one(Attacked, who="ranger-1").target == "orc-1"


def test_at_wake_sleepers_wake_and_listen_harder():
    game = stepped(ruled("#K+..o#", "sleepers", (4, 0), "alarm_track=wake"))
    assert game.load(d20=[1]).step("K", "e").one(ListenChecked).totals == (1 + 4,)


def test_at_guard_the_foe_and_nobody_else_gets_company():
    game = board("#.g+KM+o.#", "alarm_track=guard", K=KEEN, quest={"objective": {"slay": "orc"}})
    stepped(game).do(Listen, "M", "e")
    assert [heard_at(game.view, (x, 0)).count for x in (3, 6)] == [1, 2]
    assert len(game.load(d20=[1, 1]).step("M", "e").of(Drawn)) == 2


def test_at_watch_every_room_lays_an_ambush():
    game = stepped(board("#K+..o#", "alarm_track=watch"))
    assert ambush_chance(game.view, (2, 0), game["K"]) == (1, True)
    events = game.load(d20=[1]).step("K", "e")
    assert events.of(Attacked) and not events.of(ListenChecked)


def test_each_level_has_its_own():
    game = dealt(1, rules="levels_min=2 levels_max=2")
    game.game.emit(AlarmRaised(7, "time"))
    game.game.put(game.scene.heroes[0].at, Stairs("down"))
    refresh(game.game, [game.scene.heroes[0].at])
    game.do(TakeStairs, game.scene.heroes[0].id, None, "press")
    assert (game.view.scene.depth, read_alarm(game.view).level) == (2, 0)


def test_past_the_end_of_the_track_only_time_raises_it():
    game = board("#zK+.#", "alarm_step=1 alarm_track=wake wander_rounds=1", z=STILL | {"body": 99})
    assert raised(game.attack("K", "z")) == [("noise", 1)]
    game.end_round()
    assert alarm_added(game.view, game["K"].at, 1) == 0 and not raised(game.attack("K", "z"))
    assert ("time", 1) in [it for _ in range(3) for it in raised(game.end_round())]

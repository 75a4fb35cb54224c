"""The preview of a noise."""

from itertools import islice

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from crawler.bots.careful import careful
from crawler.model.commands import Listen
from crawler.model.features import Coming
from crawler.rules.noise.hearing import carry
from crawler.rules.rooms.acoustics import echoes, is_hushed
from crawler.view.noise_preview import Ear, earshot
from tests.boards import board, dealt


@pytest.mark.parametrize(
    ("behind", "noise", "roll", "forecast"),
    [
        (".o#", "certain", 20, "will wake"),
        (".o#", "certain", 1, "unknown"),
        ("..#", "certain", 20, "safe"),
        (".o+.", "certain", 20, "safe"),
        (".o+.", "loud", 20, "will wake"),
        (".o#", "off", 20, "safe"),
    ],
)
def test_listening_turns_unknown_into_will_wake_or_safe(behind, noise, roll, forecast):
    game = board(f"#K+{behind}", f"noise={noise}").load(d20=[roll])
    assert earshot(game.view, (1, 0)).ears == (Ear((2, 0), "door", "safe" if noise == "off" else "unknown"),)
    game.do(Listen, "K", "e")
    assert earshot(game.view, (1, 0)).ears == (Ear((2, 0), "door", forecast),)


def test_forcing_a_door_will_wake_even_a_through_room():
    game = board("#KL.o+.#")
    game.do(Listen, "K", "e")
    assert earshot(game.view, (2, 0)).ears == (Ear((2, 0), "door", "will wake"),)


def test_the_preview_names_corridor_mouths_and_no_door_out_of_earshot():
    game = board("""
        #########
        #K,,,,,,#
        ##/###,##
        #...#,,
        ##+##
        #...#
    """)
    game.step("K", "esnw")
    assert [(ear.at, ear.kind) for ear in earshot(game.view, (1, 1)).ears] == [((6, 2), "mouth")]


def test_the_preview_names_a_door_that_was_seen_without_the_floor_before_it():
    picture = """
        #######.##
        #######/##
        #,,,,,,,,#
        #,,,,,,,,#
        ##+#######
        ##o#######
    """
    game = board(picture, K={"at": (7, 1)}, quest={"start": [7, 0]})
    assert (game.charted((2, 4)), game.charted((2, 3))) == ("+", None)
    assert earshot(game.view, (7, 1)).ears == (Ear((2, 4), "door", "unknown"),)


@settings(max_examples=8, deadline=None)
@example(109)
@given(st.integers(0, 2**32))
def test_the_preview_names_every_known_door_through_which_a_noise_would_wake_something(seed):
    game = dealt(seed)
    for command in islice(careful(game.view), 200):
        game.play(command)
        for at in [hero.at for hero in game.scene.heroes[:1] if not is_hushed(game.scene, hero.at)]:
            layout, secrets = game.game.layout, game.run.secrets
            echo_in = secrets.explored if echoes(game.scene.ground, at) else ()
            doors = {
                path.through.squares[0]
                for area, path in carry(game.scene.ground, layout, at, echo_in).items()
                if path.barriers == 1 and area in secrets.markers and layout.is_dead_end(area)
            }
            # The door of a room that is awake already is charted by its sound, with no floor before it.
            if known := {it for it in doors if game.charted(it) == "+" and not game.shown(it, Coming)}:
                assert known <= {ear.at for ear in earshot(game.view, at).ears if ear.forecast != "safe"}, at

"""The preview of a noise."""

import pytest

from crawler.model.commands import Listen
from crawler.view.earshot import Ear, earshot
from tests.boards import board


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

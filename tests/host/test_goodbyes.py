"""What a player is told last is true of their run."""

import os
import resource
import signal

import pytest

from tests.host.hosting import TITLE
from tests.host.test_playing import delving, run_of


@pytest.mark.parametrize("ending", ["crash", "ousting", "stop"])
def test_a_goodbye_tells_of_turns_that_are_not_saved(server, own_server, ending):
    server = own_server() if ending == "stop" else server
    client, game = delving(server, ending), server.game_of(ending)
    size = run_of(server, ending).stat().st_size
    resource.prlimit(game, resource.RLIMIT_FSIZE, (size, size))
    client.press(" ").sees("Not saved")
    if ending == "crash":
        os.kill(game, signal.SIGKILL)
    elif ending == "ousting":
        server.connect(ending).sees(TITLE)
    else:
        server.stop()
    assert "The last turns could not be saved: File too large." in client.ends()[1]

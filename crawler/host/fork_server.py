"""The fork server: it has imported the game, and forks a copy of itself for each request.

It has one thread, and nothing open but the line to its parent, which no game inherits.
"""

import gc
import json
import os
import signal
import socket
import sys

from crawler.host.game import Play, run_game
from crawler.host.launch_request import LaunchRequest
from crawler.host.limits import Limits

REQUEST_BYTES = 1024


def fork_games(play: Play) -> None:
    """Until the parent closes the line, which is standard input, or dies."""
    limits, line = Limits(*json.loads(sys.argv[-1])), socket.socket(fileno=0)
    # Whatever the server was started with, as under nohup, a hang-up must end a game.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    # Pages that the collector never walks stay shared among the games.
    gc.freeze()
    gc.enable()
    line.sendall(b"!")
    while True:
        data, ends, _, _ = socket.recv_fds(line, REQUEST_BYTES, 2)
        if not data:
            return
        try:
            if len(ends) == 2 and os.fork() == 0:
                line.detach()  # The terminal is about to take its place.
                run_game(LaunchRequest(*json.loads(data)), limits, ends[0], ends[1], play)
        except OSError as error:
            print(f"crawler: a game cannot be started: {error.strerror}", file=sys.stderr)
        for end in ends:
            os.close(end)

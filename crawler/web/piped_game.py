"""Your own game as a child process behind pipes, which speak as ui/terminal/pipe_tty.py says."""

import asyncio
import contextlib
import json
import os
import subprocess
import sys
from collections.abc import Sequence

from crawler.host.limits import MAX_TYPED_AHEAD, PAGE_TERMINAL, Refusal
from crawler.startup import python_path
from crawler.web.gate import Caller, Hello

PATIENCE = 10.0
"""Seconds from hanging up on a game to killing it."""
CRASHED = "The game has crashed. The terminal in which you started it says why."


class PipedGame:
    def __init__(self, process: asyncio.subprocess.Process, caller: Caller) -> None:
        assert process.stdin
        self._process, self._keys, self._caller = process, process.stdin, caller
        self._may_paint, self._words = asyncio.Event(), ""
        self.resume()
        self.ended: asyncio.Future[tuple[int, str]] = asyncio.create_task(self._relay())

    @classmethod
    async def start(cls, program: Sequence[str], hello: Hello, caller: Caller) -> "PipedGame":
        try:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", *program),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | python_path() | PAGE_TERMINAL | {"CRAWLER_PLACE": hello.place},
                # Ctrl-C is for the server alone, which then closes the game in good order.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise Refusal(f"The game cannot be started: {error.strerror}.") from None
        game = cls(process, caller)
        game.resize(hello.size.width, hello.size.height)
        return game

    def type(self, data: bytes) -> None:
        self._tell(data.decode("latin-1"))

    def resize(self, width: int, height: int) -> None:
        self._tell([width, height])

    def pause(self) -> None:
        if not self._keys.is_closing():
            self._may_paint.clear()

    def resume(self) -> None:
        self._may_paint.set()

    def hang_up(self, words: str = "") -> None:
        if not self._keys.is_closing():
            self._words = words
            self._keys.close()
            asyncio.get_running_loop().call_later(PATIENCE, self._kill)
        self.resume()

    def _tell(self, news: object) -> None:
        if not self._keys.is_closing():
            self._keys.write(f"{json.dumps(news)}\n".encode())
            self._caller.listen(self._keys.transport.get_write_buffer_size() < MAX_TYPED_AHEAD)

    async def _relay(self) -> tuple[int, str]:
        assert self._process.stdout
        while data := await self._process.stdout.read(65536):
            self._caller.paint(data)
            await self._may_paint.wait()
        self._keys.close()
        status = await self._process.wait()
        return status, self._words or (CRASHED if status else "")

    def _kill(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            if self._process.returncode is None:
                self._process.kill()

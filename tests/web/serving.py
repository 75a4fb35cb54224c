"""`crawler web` as a process of the test's own, and a page's websocket without the page."""

import contextlib
import json
import os
import re
import secrets
import subprocess
import sys

import aiohttp
import pyte
import pytest

from crawler.catalog.loading import standard_catalog
from crawler.dungeon.quest import set_up
from crawler.runs.saves.resuming import open_slot
from crawler.runs.saves.slots import Slot
from tests.ui.board.player import drawn_quest

PATIENCE = 60
TITLE = "the dungeon is listening"
ARENA = """
###########
#.........#
#.........#
#.........#
###########
"""
DUEL = """
name = "<b>Duel</b>"
start = [3, 2]
heroes = [{ kind = "knight", at = [3, 2], body = 99 }]
monsters = [{ kind = "zombie", at = [6, 2] }]
"""


def missing(program):
    if os.environ.get("CI"):
        pytest.fail(f"{program} is not installed, and CI may skip no test")
    pytest.skip(f"{program} is not installed")


def save_a_duel(slot="duel"):
    catalog = standard_catalog()
    open_slot(Slot(slot), lambda: set_up(1, catalog, quest=drawn_quest(ARENA, DUEL, catalog))).close()
    return Slot(slot).path


class OwnGame:
    def __init__(self, *flags, **variables):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "crawler", "web", *(flags or ("--port", "0", "--no-open"))],
            env=os.environ | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        found = re.search(r"(http://127\.0\.0\.1:\d+/)#token=(\w+)", self.process.stdout.readline())
        assert found, self.stop()
        self.address, self.page, self.token = found.group(0, 1, 2)

    def stop(self):
        """Its exit status, and what it has logged."""
        self.process.terminate()
        log = self.process.communicate(timeout=PATIENCE)[1]
        return self.process.returncode, log


def guest_of(link):
    """What the page would say first, on being opened by that invitation."""
    return {"invitation": link.partition("#invite=")[2], "secret": secrets.token_hex(32)}


@contextlib.asynccontextmanager
async def calling(page, headers=None, **hello):
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(f"{page}play", origin=page.rstrip("/"), headers=headers) as socket,
    ):
        await socket.send_json({"size": {"width": 80, "height": 24}} | hello)
        yield Call(socket)


async def answer_to(page, headers=None, **hello):
    async with calling(page, headers, **hello) as call:
        return await call.told()


class Call:
    def __init__(self, socket):
        self.socket, self.screen = socket, pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.screen)

    @property
    def shown(self):
        return "\n".join(self.screen.display)

    async def told(self, *kinds):
        """The next message in words, or the next of those types."""
        while True:
            message = await self._next()
            if message and message["type"] in (kinds or ("welcome", "name", "refused", "end")):
                return message

    async def sees(self, words, keys=""):
        if keys:
            await self.socket.send_bytes(keys.encode())
        while words not in self.shown:
            await self._next()

    async def _next(self):
        message = await self.socket.receive(PATIENCE)
        if message.type == aiohttp.WSMsgType.BINARY:
            self._stream.feed(message.data)
            return None
        assert message.type == aiohttp.WSMsgType.TEXT, f"{message} after\n{self.shown}"
        return json.loads(message.data)

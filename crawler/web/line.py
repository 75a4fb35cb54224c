"""One page's websocket, from its hello to the end of its game.

Binary messages are the terminal's bytes, each way. Text messages are JSON. The page sends a `Hello` and
then each new `Size`. It is sent an object whose `type` is one of these:

    welcome   with the `name` and the `secret` to keep
    name      a name must be chosen, and `words` say why
    refused   with `words`, and whether to try `again` unasked
    beat      the line is alive
    end       with any `words`, and `again` too
"""

import asyncio
import contextlib
from collections import deque

import msgspec
from aiohttp import WSMessage, WSMsgType, web

from crawler.host.limits import STOPPING, TO_SAY_GOODBYE, Refusal
from crawler.web.gate import Admission, Caller, Gate, Hello, NameWanted, Size

MAX_MESSAGE = 32 * 1024
MESSAGES_A_SECOND, BYTES_A_SECOND = 1000, 128 * 1024
MAX_UNSENT = 64 * 1024
"""Bytes that may wait for a page, before its game must wait."""
BEAT = 15
"""Seconds between signs of life. Proxies close a line that is silent, and a page cannot see pings."""
FLOODED = "More was sent than anyone can type, so the game was closed."
REVOKED = "The host has revoked your invitation."
GARBLED = "The page has sent what this server cannot read. Reload it."


class Line:
    def __init__(self, socket: web.WebSocketResponse, address: str) -> None:
        self._socket, self._address = socket, address
        self._admission: Admission | None = None
        self._unsent: deque[bytes] = deque()
        self._has_news, self._is_paused = asyncio.Event(), False
        self._second = self._messages = self._bytes = 0
        self.has_flooded = False

    async def open(self, gate: Gate) -> bool:
        """Whether the page has been let in. If not, it has been told why."""
        message = await self._socket.receive()
        if message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            return False
        try:
            hello = msgspec.json.decode(message.data, type=Hello)
            self._admission = await gate.admit(hello, Caller(self._address, self._paint, self._listen))
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            await self._say(type="refused", words=GARBLED)
        except Refusal as refusal:
            kind = "name" if isinstance(refusal, NameWanted) else "refused"
            await self._say(type=kind, words=str(refusal), again=str(refusal) == STOPPING)
        return self._admission is not None

    async def play(self) -> None:
        """Until the game has ended, as it does when the page goes."""
        assert self._admission
        game = self._admission.game
        game.ended.add_done_callback(lambda _: self._has_news.set())
        sending = asyncio.create_task(self._send(self._admission))
        tasks = (sending, asyncio.create_task(self._hear(self._admission)), asyncio.create_task(self._beat()))
        try:
            await asyncio.shield(game.ended)
            await asyncio.wait([sending], timeout=TO_SAY_GOODBYE)
        finally:
            game.hang_up()
            for task in tasks:
                task.cancel()

    async def _hear(self, admission: Admission) -> None:
        words = "The connection was closed."
        try:
            async for message in self._socket:
                await self._take(message, admission)
        except Refusal as refusal:
            words = str(refusal)
        except ConnectionError:
            pass
        finally:
            admission.game.hang_up(words)

    async def _take(self, message: WSMessage, admission: Admission) -> None:
        self._count(len(message.data) if isinstance(message.data, str | bytes) else 0)
        if message.type == WSMsgType.BINARY:
            if not admission.holds():
                raise Refusal(REVOKED)
            admission.game.type(message.data)
        elif message.type == WSMsgType.TEXT:
            try:
                size = msgspec.json.decode(message.data, type=Size)
            except (msgspec.DecodeError, RecursionError):
                raise Refusal(GARBLED) from None
            admission.game.resize(size.width, size.height)
        elif message.type == WSMsgType.PING:
            await self._socket.pong(message.data)

    def _count(self, size: int) -> None:
        if (second := int(asyncio.get_running_loop().time())) != self._second:
            self._second, self._messages, self._bytes = second, 0, 0
        self._messages, self._bytes = self._messages + 1, self._bytes + size
        if self._messages > MESSAGES_A_SECOND or self._bytes > BYTES_A_SECOND:
            self.has_flooded = True
        if self.has_flooded:
            raise Refusal(FLOODED)

    def _listen(self, wanted: bool) -> None:
        """A page is never piped a file, so it is cut off where `ssh` would be made to wait."""
        self.has_flooded = self.has_flooded or not wanted

    def _paint(self, data: bytes) -> None:
        self._unsent.append(data)
        self._has_news.set()
        if self._admission and not self._is_paused and sum(map(len, self._unsent)) > MAX_UNSENT:
            self._is_paused = True
            self._admission.game.pause()

    async def _send(self, admission: Admission) -> None:
        game = admission.game
        await self._say(type="welcome", name=admission.name, secret=admission.secret)
        with contextlib.suppress(ConnectionError):
            while self._unsent or not game.ended.done():
                if self._unsent:
                    data = b"".join(self._unsent)
                    self._unsent.clear()
                    await self._socket.send_bytes(data)
                    continue
                if self._is_paused:
                    self._is_paused = False
                    game.resume()
                self._has_news.clear()
                await self._has_news.wait()
            words = game.ended.result()[1]
            await self._say(type="end", words=words, again=words == STOPPING)

    async def _beat(self) -> None:
        assert self._admission
        while self._admission.holds():
            await asyncio.sleep(BEAT)
            await self._say(type="beat")
        self._admission.game.hang_up(REVOKED)

    async def _say(self, **fields: object) -> None:
        with contextlib.suppress(ConnectionError):
            await self._socket.send_json(fields)

"""The HTTP server: the page's files, and the websocket at `play`."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator

from aiohttp import web
from aiohttp.http import HttpProcessingError

from crawler.host.listening import cannot_listen
from crawler.web.addresses import Addresses
from crawler.web.assets import load_assets
from crawler.web.gate import Gate
from crawler.web.line import BEAT, MAX_MESSAGE, Line
from crawler.web.lobby import Lobby, cut_off

TO_CLOSE = 1
"""Seconds for a page to close its end."""
_HEADERS = {
    # xterm.js writes style sheets of its own.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self'; "
        "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
}
_UNKNOWN_HOST = "Earshot is not served under this name. A host can give it one with --web-url.\n"


@contextlib.asynccontextmanager
async def open_site(addresses: Addresses, port: int, gate: Gate, login_seconds: int) -> AsyncIterator[int]:
    """Gives the port. The games must have been ended before it is left."""
    lobby = Lobby(login_seconds)
    server = web.Server(_Site(addresses, gate, lobby).answer, access_log=None, logger=_logger())
    try:
        listener = await asyncio.get_running_loop().create_server(
            lambda: lobby.receive(server), addresses.host, port
        )
    except (OSError, UnicodeError) as error:
        raise cannot_listen(addresses.host, port, error) from None
    try:
        yield listener.sockets[0].getsockname()[1]
    finally:
        listener.close()
        lobby.empty()
        await server.shutdown(TO_CLOSE)


class _Site:
    def __init__(self, addresses: Addresses, gate: Gate, lobby: Lobby) -> None:
        self._addresses, self._gate, self._lobby = addresses, gate, lobby
        self._assets = load_assets()

    async def answer(self, request: web.BaseRequest) -> web.StreamResponse:
        host = request.headers.get("Host", "")
        if not self._addresses.knows_host(host):
            return _response(403, _UNKNOWN_HOST)
        if request.method not in ("GET", "HEAD"):
            return _response(405, "Only GET is served.\n")
        if request.path != "/play":
            return self._file(request)
        if not self._addresses.knows_origin(request.headers.get("Origin", ""), host):
            return _response(403, "Only Earshot's own page may open a game.\n")
        return await self._play(request)

    def _file(self, request: web.BaseRequest) -> web.Response:
        if not (asset := self._assets.get(request.path.removeprefix("/") or "index.html")):
            return _response(404, "There is no such page.\n")
        response = _response(200)
        response.headers.update({"Content-Type": asset.content_type, "ETag": asset.tag})
        if request.headers.get("If-None-Match") == asset.tag:
            response.set_status(304)
        elif "gzip" in request.headers.get("Accept-Encoding", ""):
            response.headers["Content-Encoding"], response.body = "gzip", asset.packed
        else:
            response.body = asset.plain
        return response

    async def _play(self, request: web.BaseRequest) -> web.StreamResponse:
        socket = web.WebSocketResponse(
            timeout=TO_CLOSE, autoping=False, heartbeat=2 * BEAT, compress=False, max_msg_size=MAX_MESSAGE
        )
        if not (transport := request.transport) or not socket.can_prepare(request):
            return _response(400, "This is a websocket.\n")
        await socket.prepare(request)
        forwarded_for = ",".join(request.headers.getall("X-Forwarded-For", ()))
        line = Line(socket, self._addresses.caller(request.remote or "0.0.0.0", forwarded_for))
        try:
            if await line.open(self._gate):
                self._lobby.release(transport)
                await line.play()
            if not line.has_flooded:
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(socket.close(), TO_CLOSE)
        finally:
            cut_off(transport)
        return socket


def _response(status: int, words: str | None = None) -> web.Response:
    """A connection gets one answer, so that none can queue up requests and not read."""
    response = web.Response(status=status, text=words, headers=_HEADERS)
    response.force_close()
    return response


def _logger() -> logging.Logger:
    """aiohttp would log each bad request with a traceback, and with the bytes that were sent."""

    def is_our_fault(record: logging.LogRecord) -> bool:
        return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))

    logger = logging.getLogger(__name__)
    logger.addFilter(is_our_fault)
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)
    return logger

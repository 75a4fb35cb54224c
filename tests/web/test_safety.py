"""What the web servers refuse, and that one client's trouble is nobody else's."""

import asyncio
import contextlib
import http.client
import os
import socket
import sys
from urllib.parse import urlsplit

import aiohttp
import pytest

from crawler.catalog.errors import UsageError
from crawler.web.addresses import Addresses, public_address
from crawler.web.gate import Admission
from crawler.web.line import MAX_UNSENT, Line
from crawler.web.lobby import MOST_WAITING
from tests.calls import spawn
from tests.host.hosting import until
from tests.web.serving import PATIENCE, TITLE, answer_to, calling, guest_of

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "A" * 22 + "==",
}


def status_of(page, path="/", **headers):
    with contextlib.closing(http.client.HTTPConnection(urlsplit(page).netloc, timeout=PATIENCE)) as line:
        line.request("GET", path, headers=headers)
        return line.getresponse().status


def connection_to(page):
    return socket.create_connection(("127.0.0.1", urlsplit(page).port), PATIENCE)


def test_your_own_game_wants_its_host_its_origin_and_its_token(own_game):
    game = own_game()
    assert status_of(game.page) == 200
    assert status_of(game.page, Host="elsewhere.example") == 403
    assert status_of(game.page, "/../local.py") == 404
    assert status_of(game.page, "/play", Origin=game.page.rstrip("/"), **UPGRADE) == 101
    assert status_of(game.page, "/play", **UPGRADE) == 403
    for origin in ("null", "http://127.0.0.1:1", "https://elsewhere.example"):
        assert status_of(game.page, "/play", Origin=origin, **UPGRADE) == 403
    for secret in ("", game.token[:-1], "é"):
        assert "needs its token" in asyncio.run(answer_to(game.page, secret=secret))["words"]
    with connection_to(game.page) as garbled:
        garbled.sendall(f"GET /{game.token} \0 nonsense\r\n\r\n".encode())
        assert b" 400 " in garbled.recv(100)
    assert game.stop() == (0, "")


def test_the_browser_is_started_with_a_token_that_works_once(own_game, tmp_path):
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n')
    browser.chmod(0o700)
    game = own_game("--port", "0", BROWSER=str(browser))
    opened = until(lambda: (tmp_path / "opened").exists() and (tmp_path / "opened").read_text().strip())
    page, _, ticket = opened.partition("#token=")
    assert page == game.page and ticket != game.token
    assert asyncio.run(answer_to(page, secret=ticket))["secret"] == game.token
    assert asyncio.run(answer_to(page, secret=ticket))["type"] == "refused"


def test_a_port_that_is_taken_is_named(own_game):
    port = urlsplit(own_game().page).port
    second = spawn("web", "--port", port, "--no-open")
    assert f"port {port}: cannot be listened on" in second.communicate()[1].decode()
    assert second.returncode == 1


@pytest.mark.parametrize(
    "hello",
    [{"size": {"width": 501, "height": 24}}, {"place": "run/a\nb"}, {"place": "a" * 621}, {"name": 1}],
)
def test_a_bad_hello_is_refused(host, hello):
    assert "cannot read" in asyncio.run(answer_to(host.page, **hello))["words"]


def test_an_ssh_players_name_cannot_be_had_by_a_browser(host):
    host.connect("keyed").sees(TITLE)
    guest = guest_of(host.invite())
    assert "is taken" in asyncio.run(answer_to(host.page, name="keyed", **guest))["words"]
    assert "by invitation" in asyncio.run(answer_to(host.page, name="keyed", secret=guest["secret"]))["words"]
    assert asyncio.run(answer_to(host.page, name="unkeyed", **guest))["type"] == "welcome"
    assert "belongs to another" in host.run("unkeyed", "text").stderr


def test_a_flood_ends_only_the_flooders_game(host):
    async def play():
        async with (
            calling(host.page, **guest_of(host.invite("calm"))) as calm,
            calling(host.page, **guest_of(host.invite("flooder"))) as flooder,
        ):
            await flooder.sees(TITLE)
            with contextlib.suppress(aiohttp.ClientError, ConnectionError):
                for _ in range(100):
                    await flooder.socket.send_bytes(b"\0" * 30_000)
            await calm.sees(TITLE)
            await calm.sees("Who goes down", "n")

    asyncio.run(play())
    until(lambda: "flooder at 127.0.0.1, in a browser, has left: More was sent" in host.log(), host.log)


def test_a_crowd_of_silent_connections_keeps_no_player_out(host):
    with contextlib.ExitStack() as stack:
        crowd = [stack.enter_context(connection_to(host.page)) for _ in range(MOST_WAITING + 20)]
        assert asyncio.run(answer_to(host.page, **guest_of(host.invite("late"))))["type"] == "welcome"
        assert crowd[0].recv(1) == b""


def test_the_limits_are_those_of_ssh_and_a_proxy_names_the_address(own_server):
    limits = ("--max-players", "1", "--max-per-address", "1", "--login-timeout", "2")
    host = own_server("--web", "0", "--web-url", "https://earshot.example", *limits)

    async def play():
        first, second = ({"X-Forwarded-For": f"192.0.2.9, 192.0.2.{last}"} for last in (1, 2))
        async with calling(host.page, first, **guest_of(host.invite("ann"))) as ann:
            await ann.sees(TITLE)
            bob = guest_of(host.invite("bob"))
            assert "from your address" in (await answer_to(host.page, first, **bob))["words"]
            async with calling(host.page, second, **bob) as waiting:
                assert "server is full" in (await waiting.told("end"))["words"]
            assert "server is full" in host.run("cy", "text").stderr
            with connection_to(host.page) as silent:
                assert silent.recv(1) == b""
            await ann.sees("Who goes down", "n")

    asyncio.run(play())
    assert "ann at 192.0.2.1," in host.log()


def test_a_page_that_does_not_read_pauses_its_game():
    class Stalled:
        """Both the socket, which takes nothing until it may, and the game."""

        def __init__(self):
            self.may_send, self.sent, self.deeds = asyncio.Event(), 0, asyncio.Queue()
            self.ended = asyncio.get_running_loop().create_future()

        async def admit(self, hello, caller):
            self.paint = caller.paint
            return Admission(self, "ann", "")

        async def receive(self):
            return aiohttp.WSMessage(aiohttp.WSMsgType.TEXT, '{"size": {"width": 80, "height": 24}}', "")

        async def __aiter__(self):
            yield await asyncio.Future()

        async def send_json(self, fields):
            await self.may_send.wait()

        async def send_bytes(self, data):
            self.sent += len(data)

        def pause(self):
            self.deeds.put_nowait("pause")

        def resume(self):
            self.deeds.put_nowait("resume")

        def hang_up(self, words=""):
            pass

    async def play():
        stalled = Stalled()
        line = Line(stalled, "127.0.0.1")
        assert await line.open(stalled)
        playing = asyncio.create_task(line.play())
        stalled.paint(bytes(MAX_UNSENT))
        assert stalled.deeds.empty()
        stalled.paint(b"x")
        assert stalled.deeds.get_nowait() == "pause"
        stalled.may_send.set()
        assert (await stalled.deeds.get(), stalled.sent) == ("resume", MAX_UNSENT + 1)
        stalled.ended.set_result((0, ""))
        await playing

    asyncio.run(play())


@pytest.mark.parametrize(
    ("listening", "header", "is_known"),
    [
        ("127.0.0.1", "localhost:9", True),
        ("127.0.0.1", "[::1]:9", True),
        ("127.0.0.1", "Earshot.example", True),
        ("127.0.0.1", "192.0.2.1", False),
        ("0.0.0.0", "192.0.2.1:9", True),
        ("0.0.0.0", "127.0.0.1.elsewhere.example", False),
        ("0.0.0.0", "elsewhere.example@localhost", False),
        ("0.0.0.0", "[", False),
        ("0.0.0.0", "", False),
    ],
)
def test_the_names_that_are_answered_to(listening, header, is_known):
    assert Addresses(listening, "https://earshot.example/").knows_host(header) == is_known


def test_an_encrypted_site_takes_no_plain_page_and_only_its_own_proxy_is_believed():
    site = Addresses("0.0.0.0", public_address("HTTPS://Earshot.example:443/game"))
    assert site.public == "https://earshot.example/game/"
    assert site.knows_origin("https://earshot.example", "earshot.example")
    assert not site.knows_origin("http://earshot.example", "earshot.example")
    assert site.caller("192.0.2.1", "192.0.2.2") == "192.0.2.1"
    assert Addresses("127.0.0.1").caller("127.0.0.1", "192.0.2.2") == "127.0.0.1"


@pytest.mark.parametrize(
    "text", ["earshot.example", "ftp://a.example", "http://a:b", "http://a/#x", "http://"]
)
def test_a_bad_public_address_is_refused(text):
    with pytest.raises(UsageError, match="not a web address"):
        public_address(text)


def test_a_host_with_no_keys_serves_only_the_page(tmp_path):
    async def start():
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "crawler", "serve", "--web", "0"),
            env=os.environ | {"HOME": str(tmp_path)},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        first = await process.stdout.readline()
        process.terminate()
        return first, (await process.communicate())[1]

    first, log = asyncio.run(start())
    assert first.startswith(b"Browsers play at http://127.0.0.1:") and b"SSH is off" in log

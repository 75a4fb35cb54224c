"""`crawler serve --web` in real Chromium, beside players who come by `ssh`."""

import re
import shutil
import socket
import subprocess
from urllib.parse import urlsplit

import pytest

from tests.calls import ROOT
from tests.host.hosting import until
from tests.web.serving import TITLE, missing


def test_an_invitation_lets_one_browser_in_until_it_is_revoked(host, device):
    link = host.invite("Ann")
    device(host.page).sees("by invitation")
    ann = device(link).sees("Playing as ann").delve()
    assert "invite" not in ann.page.url
    device(link).sees("has been used")
    ann.go(link).sees("Continue")

    carried = ann.link_from("Use another device")
    phone = device(carried).sees("Continue").press("c").sees("round 1")
    ann.sees("from somewhere else")

    host.invite("--revoke", "ann")
    phone.press(" ").sees("revoked")
    phone.page.reload()
    phone.sees("by invitation")
    device(host.invite("ann", "--again")).sees("Continue")

    kept = host.log().encode() + b"".join(it.read_bytes() for it in host.data.rglob("*") if it.is_file())
    for secret in (link.rpartition("=")[2], carried.rpartition(":")[2]):
        assert secret.encode() not in kept
        assert not any(secret in address.partition("#")[0] for address in ann.requests + phone.requests)


def test_a_second_invitation_keeps_the_first_player(host, device):
    tab = device(host.invite("elder")).sees("Playing as elder.").go(host.invite()).sees("Choose your name")
    tab.answer("<img src=x>").sees("A name is 1 to 24").answer("Elder").sees("is taken")
    tab.answer("younger").sees("Playing as younger.")
    tab.button("younger ▾").click()
    tab.button("elder").click()
    tab.sees("Playing as elder.")


def test_a_live_game_is_watched_by_its_link_and_over_ssh(host, device):
    player = device(host.invite("actor")).delve()
    link = player.link_from("Share a link")
    assert link == f"{host.page}#live/actor"
    watcher = device(host.invite("watcher")).sees(TITLE).go(link).sees("round 1")
    by_ssh = host.connect("bystander").sees(TITLE).press("w").sees("actor").press("\r").sees_round(1)
    player.press(" ").sees("round 2")
    watcher.sees("round 2")
    by_ssh.sees_round(2)
    device(link).sees("by invitation")


def test_an_open_host_asks_for_a_name_and_a_restart_comes_back_to_the_same_turn(own_server, device):
    host = own_server("--open", "--web", "0")
    tab = device(f"{host.page}#scores").sees("Choose your name").answer("bob").sees("[standard]")
    tab.press("Escape").delve().press(" ").sees("round 2")
    assert host.stop() == 0
    tab.sees("Trying again")
    host.start("--open", "--web", str(urlsplit(host.page).port))
    tab.until(lambda: "Trying again" not in tab.shown() and "round 2" in tab.rows()[0])
    tab.press(" ").sees("round 3")


@pytest.fixture
def nginx(tmp_path):
    """Starts the manual's recipe on 127.0.0.1, with a certificate of its own."""
    if not (program := shutil.which("nginx") or shutil.which("/usr/sbin/nginx")):
        missing("nginx")
    started = []

    def start(port, behind):
        (recipe,) = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/hosts/deploying.md").read_text(), re.S)
        recipe = recipe.replace("listen 443", f"listen 127.0.0.1:{port}").replace("8080", str(behind))
        recipe = recipe.replace("/etc/letsencrypt/live/earshot.example.org", str(tmp_path))
        files = ["-keyout", tmp_path / "privkey.pem", "-out", tmp_path / "fullchain.pem"]
        request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
        subprocess.run([*request, *files], check=True, capture_output=True)
        spills = "".join(
            f"{it}_temp_path {it};" for it in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        head = "daemon off; master_process off; pid pid; events {}"
        (tmp_path / "nginx.conf").write_text(f"{head} http {{ access_log access.log; {spills} {recipe} }}")
        started.append(subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]))
        until(lambda: (tmp_path / "pid").exists() or started[0].poll() is not None)

    yield start
    for process in started:
        process.terminate()
        process.wait()


def test_the_manuals_tls_proxy_carries_a_game(own_server, nginx, device, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    host = own_server("--web", "0", "--web-url", f"https://localhost:{port}")
    nginx(port, urlsplit(host.page).port)
    link = host.invite("ann")
    assert link.startswith(f"https://localhost:{port}/#invite=")
    tab = device(link, ignore_https_errors=True).delve().press(" ").sees("round 2")
    tab.page.reload()
    tab.sees("round 2")
    logged = (tmp_path / "access.log").read_text()
    assert "GET /main.js" in logged and link.rpartition("=")[2] not in logged

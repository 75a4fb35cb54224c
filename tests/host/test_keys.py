"""Which lines of an `authorized_keys` file let a player in."""

import asyncssh
import pytest

from crawler.catalog.errors import FileError
from crawler.host.ssh.keys import GuestList
from tests.host.hosting import make_key

ANN, BOB = (asyncssh.generate_private_key("ssh-ed25519").convert_to_public() for _ in "ab")


def line_of(key):
    return key.export_public_key().decode().strip()


def guests(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "keys").write_bytes(text.encode(encoding))
    logged = []
    return GuestList(path, logged.append), logged


def lets_in(listed, key):
    return listed.options_of(key, "127.0.0.1") is not None


@pytest.mark.parametrize(
    ("comment", "encoding"),
    [
        ("josé@laptop", "utf-8"),
        ("josé@laptop", "utf-8-sig"),
        ("josé@laptop", "utf-16"),
        ("josé@laptop", "cp1252"),
        ("Дмитрий", "cp1251"),
        ('a "quote, and command="x"', "ascii"),
    ],
)
def test_a_comment_is_only_a_comment(tmp_path, comment, encoding):
    listed, logged = guests(tmp_path, f"{line_of(ANN)} {comment}\r\n{line_of(BOB)}\r\n", encoding)
    assert (lets_in(listed, ANN), lets_in(listed, BOB), logged) == (True, True, [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('command="rsync --server" KEY', "'command'"),
        ('restrict,COMMAND="a \\"b\\", c" KEY', "'command'"),
        ('form="10.0.0.1" KEY', "'form'"),
        ("no-ptty KEY", "'no-ptty'"),
        ('environment="A=b" KEY', "'environment'"),
        ("verify-required KEY", "'verify-required'"),
        ("cert-authority KEY", "'cert-authority'"),
        ('from="!bad.example.org,*" KEY', "host name"),
        ('expiry-time="soon" KEY', "expiry-time"),
        ("from KEY", "from"),
        ('from="127.0.0.1 KEY', "no public key"),
        ("ssh-ed25519 AAAAC3Nz", "no public key"),
        ("hello", "no public key"),
    ],
)
def test_a_line_that_cannot_be_honoured_is_skipped_alone_and_logged_once(tmp_path, line, cause):
    listed, logged = guests(tmp_path, f"# friends\n\n{line.replace('KEY', line_of(ANN))}\n{line_of(BOB)}\n")
    assert (lets_in(listed, ANN), lets_in(listed, BOB)) == (False, True)
    [entry] = logged
    assert "line 3 is skipped" in entry and cause in entry


@pytest.mark.parametrize(
    "options",
    ['from="127.0.0.0/8,::1,!10.*"', "restrict,pty", 'no-X11-forwarding,permitopen="a:1"', "no-user-rc"],
)
def test_options_that_hold_here_let_a_key_in(tmp_path, options):
    listed, logged = guests(tmp_path, f"{options} {line_of(ANN)} ann")
    assert (lets_in(listed, ANN), lets_in(listed, BOB), logged) == (True, False, [])


def test_a_file_with_no_usable_key_is_refused_and_one_that_is_emptied_lets_nobody_in(tmp_path):
    with pytest.raises(FileError, match="no key that can be let in"):
        guests(tmp_path, f'command="x" {line_of(ANN)}')
    listed, _ = guests(tmp_path, line_of(ANN))
    listed.path.write_text("")
    with pytest.raises(FileError, match="no key that can be let in"):
        lets_in(listed, ANN)


def test_the_server_logs_a_backup_key_and_gives_a_restricted_one_no_terminal(server):
    backup, limited = (make_key(server.folder / name) for name in ("backup", "limited"))
    listed = server.keys.read_text()
    server.keys.write_text(f'command="rsync" {backup}\nrestrict {limited} josé\n{listed}')
    assert "Permission denied" in server.run("backup", "text", keys=["backup"]).stderr
    assert "line 1 is skipped" in server.log()
    assert "no terminal" in server.run("limited", keys=["limited"], flags=["-tt"]).stderr
    assert "round 1" in server.run("limited", "text", keys=["limited"]).stdout

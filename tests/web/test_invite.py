"""`crawler invite`, with no server running."""

import os

import pytest

from crawler.host.invitations import Invitations, fingerprint_of
from crawler.host.limits import Refusal
from crawler.host.names import Names
from tests.calls import call, spawn

URL = ("--web-url", "https://earshot.example")


def invited(*words):
    (fields,) = call("invite", *words, *URL, "--json").objects
    return fields


def test_an_invitation_is_made_listed_used_and_revoked(home):
    names = Names(home / "host", 9)
    invitations, made = Invitations(home / "host", names), invited("Ann")
    address, _, token = made["link"].partition("#invite=")
    assert address == "https://earshot.example/"
    assert call("invite", "--list").out.split()[:2] == [made["id"], "ann"]
    with pytest.raises(Refusal, match="belongs to another"):
        names.check("ann", "SHA256:early")

    ours, theirs = fingerprint_of("ours"), fingerprint_of("theirs")
    assert [invitations.redeem(token, ours, str) for _ in range(2)] == ["ann", "ann"]
    with pytest.raises(Refusal, match="has been used"):
        invitations.redeem(token, theirs, str)
    assert names.keys_of("ann") == [ours]
    assert call("invite", "--list", "--json").objects[0][0]["used"]

    (home / "host" / "players" / "ann").mkdir(parents=True)
    assert call("invite", "--revoke", made["id"]).out.startswith("Revoked")
    assert not names.has_key("ann", ours) and not invitations.admits(ours)
    with pytest.raises(Refusal, match="not known"):
        invitations.redeem(token, ours, str)
    with pytest.raises(Refusal, match="belongs to another"):
        names.check("ann", theirs)


def test_a_name_is_given_twice_only_on_purpose_and_one_never_used_is_freed():
    invited("ann")
    assert "--again" in call("invite", "ann", *URL).err
    invited("ann", "--again")
    assert len(call("invite", "--revoke", "ANN").out.splitlines()) == 2
    assert invited("ann")["name"] == "ann"


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can write for another user")
def test_root_writes_as_the_servers_own_user(tmp_path):
    (data := tmp_path / "data").mkdir()
    tmp_path.chmod(0o700)
    os.chown(data, 4321, 4321)
    out, err = spawn("invite", "ann", "--data", data, *URL).communicate()
    assert b"#invite=" in out, err
    assert {path.stat().st_uid for path in data.rglob("*")} == {4321}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["invite", "ann"], "Start `crawler serve --web PORT` first"),
        (["invite", "../ann", *URL], "A name is 1 to 24"),
        (["invite", "bob", "--again", *URL], "nobody has the name"),
        (["invite", "--again", *URL], "needs the player's name"),
        (["invite", "--revoke", ""], "no invitation has"),
        (["invite", "--list", "--data", "nowhere"], "is no server's folder"),
        (["serve", *URL], "need --web PORT"),
        (["serve", "--forced", "--web", "0"], "--web has no meaning"),
    ],
)
def test_a_bad_call_is_told_why(words, cause):
    invited()
    status, _, err = call(*words)
    assert status and cause in err

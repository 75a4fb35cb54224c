"""A campaign over SSH: played, watched in town, dropped and taken up again."""

from tests.host.hosting import TITLE


def test_a_campaign_is_played_watched_and_resumed(own_server):
    server = own_server()
    ann = server.connect("ann").sees(TITLE).press("a").sees("The Ninth Bell").press("\r")
    ann.sees("who goes?").press("s1\r\r").sees("On to ")
    ann.press("\r").sees("Choose a quest")
    bob = server.connect("bob").sees(TITLE).press("w").sees("just now").press("\r").sees("Following")
    ann.press("a").sees("Apothecary: buying").press("\r").sees("Knight buys")
    bob.sees("Apothecary: buying").sees("Knight buys")
    ann.process.kill()
    ann = server.connect("ann").sees("chapter 1 of").press("c").sees("Knight buys")
    ann.press("r").sees("Retire?").press("y").sees("number 1 of 1, campaign")

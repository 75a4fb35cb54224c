"""A user's story, towns and roads: what is wrong with them is named, and what is right can be played."""

import pytest

from crawler.catalog.loading import our_content
from tests.calls import call, lines, write

STORY = """
[errand-boys]
like = "the-ninth-bell"
name = "Errand Boys"
[[errand-boys.chapters]]
name = "Monday"
text = "Nothing in the larder."
[[errand-boys.chapters.quests]]
name = "The Larder"
text = "Something in the larder."
theme = "crypt"
foe = "ghoul"
town = "lastlight"
after = { text = "Supper." }
"""
HEATH = '[heath]\nlike = "heath"\nmap = """\n{}"""'
LAWN = "############\n" + "#..........#\n" * 4 + "#@.......*>#\n############\n"


def test_our_own_content_passes_every_check():
    assert call("check", "--strict", our_content())[::2] == (0, "")


def test_a_story_of_ones_own(tmp_path):
    write(tmp_path / "stories.toml", STORY)
    options = ("--content", tmp_path, "--campaign", "Errand-Boys", "--rule", "hazard_chance=0")
    town, dungeon = call("bot", *options, stdin=lines({"do": "set_out", "quest": 0})).objects
    assert [offer["name"] for offer in town["view"]["campaign"]["town"]["offers"]] == ["The Larder"]
    assert dungeon["view"]["objective"] == {"kind": "slay", "target": "Ghoul", "depth": 1}


@pytest.mark.parametrize(
    ("deck", "text", "fault"),
    [
        ("stories", STORY.replace('"ghoul"', '"goul"'), "line 12, errand-boys.chapters[0].quests[0].foe"),
        ("stories", STORY.replace("lastlight", "nowhere"), "unknown town 'nowhere'"),
        ("stories", STORY + 'aim = "steal"', "a prize goes with steal and rescue"),
        ("stories", STORY + 'aim = "steal"\nprize = "net"', "needs prize = true"),
        ("stories", '[mine]\nlike = "the-ninth-bell"\nalms = "net"', "must be a melee weapon"),
        ("towns", '[ham]\nname = "Ham"\nservices = ["smithy"]', "did you mean 'smith'"),
        ("talents", '[knack]\nname = "Knack"\nheroes = ["night"]', "did you mean 'knight'"),
        ("hazards", '[bees]\nlike = "flood"\neffect = "fight"', "a fight needs a field and monsters"),
        ("hirelings", '[knight]\nlike = "spearman"', "a hero and a hireling have the same id"),
        ("stories", STORY + 'item = "cob"', "mounts and barding come only from a stable"),
        ("stories", STORY + 'item = "clapper"', "is a prize"),
        ("hazards", '[foal]\nlike = "hermit"\nitem = "pony"', "mounts and barding come only from a stable"),
        ("items", '[clapper]\nlike = "clapper"\nprice = 5', "a prize is not for sale"),
        ("items", '[mule]\nlike = "cob"\ntoughness = 2', "mule.toughness: a mount or barding gives"),
        ("fields", HEATH.format(LAWN.replace("@", ".")), "needs one start"),
        ("fields", HEATH.format(LAWN.replace("@.", "@!")), "line 9, heath.map: unknown glyph '!'"),
        ("fields", HEATH.format(LAWN.replace(">#", ">.")), "has no thicket"),
        ("fields", HEATH.format(LAWN.replace("*>#", "t>#").replace("...#", "*.t#")), "cut off"),
    ],
)
def test_faults_are_named(tmp_path, deck, text, fault):
    write(tmp_path / f"{deck}.toml", text)
    status, _, err = call("check", tmp_path)
    assert status == 1 and fault in err and f"{deck}.toml" in err

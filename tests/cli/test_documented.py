"""The manual's examples work, and it leaves out no key, field or command."""

import re
from typing import get_args

import pytest

from crawler.catalog import campaign, cards
from crawler.catalog.loading import DECKS
from crawler.catalog.rule_settings import Rules
from crawler.dungeon.quest_file.keys import QuestFile
from crawler.model.commands import Command
from tests.calls import ROOT, call, write


def page(name):
    (path,) = ROOT.glob(f"docs/*/{name}.md")
    return path.read_text()


def examples(name):
    return re.findall(r"```toml\n(.*?)```", page(name), re.S)


@pytest.mark.parametrize("extra", ["", *examples("quests")[1:], *examples("adventures")])
def test_quest_examples(tmp_path, extra):
    status, _, err = call("check", write(tmp_path / "q.toml", examples("quests")[0] + extra))
    assert (status, err) == (0, "")


def test_content_examples(tmp_path):
    for example in examples("content"):
        write(tmp_path / "mine" / example.split()[1], example)
    assert "ok. 5 files" in call("check", "--strict", tmp_path / "mine").out


def test_the_example_of_stand_ins(tmp_path):
    (example,) = examples("importing")
    write(tmp_path / "mine" / example.split()[1], example)
    assert call("check", "--strict", tmp_path / "mine")[::2] == (0, "")


def test_nothing_is_left_out():
    kinds = (*DECKS.values(), cards.Attack, cards.Power, cards.Result, campaign.Chapter, campaign.QuestOffer)
    fields = {
        field for kind in kinds if kind.__module__ != campaign.__name__ for field in kind.__struct_fields__
    }
    (first,) = call("bot", "--seed", 1).objects
    commands = [kind.__struct_config__.tag for kind in get_args(Command)]
    for name, words in {
        "content": fields - {"id"},
        "adventures": {field for kind in kinds for field in kind.__struct_fields__} - fields,
        "quests": QuestFile.__struct_fields__,
        "bots": [*commands, *first["view"], *first["view"]["figures"][0]],
        "commands": call("map", "--seed", 1, "--json").objects[0],
    }.items():
        assert [word for word in words if not re.search(rf"`\[?{word}\b", page(name))] == []


def anchors(path):
    headings = re.findall(r"^#+ (.+)", re.sub(r"```.*?```", "", path.read_text(), flags=re.S), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    for path in (*ROOT.glob("*.md"), *ROOT.glob("docs/*/*.md")):
        for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", path.read_text()):
            target = path.parent / name if name else path
            assert target.exists() and (not anchor or anchor in anchors(target)), (path.name, name, anchor)


def test_the_rulebook_names_only_numbers_that_exist():
    named = set(re.findall(r"`([a-z]+(?:_[a-z]+)+)`", page("rules")))
    assert named and named <= set(Rules.__struct_fields__)

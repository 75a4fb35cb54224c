"""The published schemas are those of the types, and take what `check` takes."""

import json
from functools import cache

import pytest
import tomli
from jsonschema import Draft7Validator

from crawler.catalog.loading import content_files, our_content
from crawler.cli.quests.schema import FILES, schema_of
from tests.calls import DEAD_END, ROOT, call


@cache
def validator(name):
    return Draft7Validator(json.loads((ROOT / "schema" / f"{name}.json").read_text()))


def test_they_are_up_to_date(catalog):
    published = {path.stem: validator(path.stem).schema for path in (ROOT / "schema").glob("*.json")}
    assert published == {name: schema_of(name, catalog) for name in FILES}, "run `make schema`"
    assert call("schema").out == (ROOT / "schema/quest.json").read_text()
    Draft7Validator.check_schema(published["quest"])


def test_all_our_own_files_fit():
    for deck, path in content_files(our_content()):
        errors = validator("quest" if deck == "quests" else deck).iter_errors(
            tomli.loads(path.read_text("utf-8"))
        )
        assert [f"{error.json_path}: {error.message[:80]}" for error in errors] == [], path


@pytest.mark.parametrize(
    "extra",
    [
        "monster = []",
        'monsters = [{ kind = "orc" }]',
        'monsters = [{ kind = "orc", at = [1, 2, 3] }]',
        'traps = [{ kind = "acid", at = [1, 1] }]',
        'wandering = { kind = "orc", count = "some" }',
        "rules.sight = 99",
        'cards.monsters.imp = { name = "Imp" }',
        'cards.monsters.imp = { like = "Not an id" }',
    ],
)
def test_a_fault_does_not(extra):
    assert not validator("quest").is_valid(tomli.loads(DEAD_END + extra))

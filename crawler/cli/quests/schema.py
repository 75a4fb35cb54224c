"""`crawler schema`: the JSON Schema of a quest or a file of content, made from the types that read it."""

import argparse
import json
from typing import Any

import msgspec

from crawler.catalog.catalog import OWN_DECKS, Catalog
from crawler.catalog.loading import DECKS
from crawler.catalog.rule_settings import RuleSettings
from crawler.cli import options
from crawler.dungeon.importers.stand_ins import ImportsFile
from crawler.dungeon.quest_file.keys import QuestFile

Schema = dict[str, Any]

FILES = ("quest", *DECKS, "rules", "imports")
_WHOLE: dict[str, type] = {"quest": QuestFile, "rules": RuleSettings, "imports": ImportsFile}
_CARDS = {kind.__name__ for kind in DECKS.values()}
_DICE = {"type": "string", "pattern": r"^ *(\d* ?[dD] ?\d+( ?\+ ?\d+)?|\d+( ?(-|–|to) ?\d+)?) *$"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = f"which kind of file: {', '.join(FILES)} (default: quest)"
    parser.add_argument(
        "file", nargs="?", default="quest", type=str.lower, choices=FILES, metavar="KIND", help=about
    )
    options.add_content(parser)


def run(args: argparse.Namespace) -> int:
    print(json.dumps(schema_of(args.file, options.catalog_of(args)), indent=1))
    return 0


def schema_of(file: str, catalog: Catalog) -> Schema:
    """In draft 7, the latest that editors of TOML know. The catalog gives the ids that they offer."""
    kinds = [_WHOLE.get(file) or DECKS[file]]
    if file == "quest":
        kinds += [RuleSettings, *(DECKS[deck] for deck in OWN_DECKS)]
    refs, made = msgspec.json.schema_components(kinds, ref_template="#/definitions/{name}")
    decks: set[str] = set()
    definitions = {name: _as_written(name, _in_draft_7(one, decks)) for name, one in made.items()}
    for deck in sorted(decks):
        definitions[deck] = {"anyOf": [{"enum": list(getattr(catalog, deck))}, {"type": "string"}]}
    top = _deck(refs[0]) if file in DECKS else definitions.pop(kinds[0].__name__)
    if file == "quest":
        own = {deck: _deck(ref) for deck, ref in zip(OWN_DECKS, refs[2:], strict=True)}
        cards = {"type": "object", "properties": own, "additionalProperties": False}
        top["properties"] |= {"rules": refs[1], "cards": cards}
    head = {"$schema": "http://json-schema.org/draft-07/schema#"}
    return head | top | {"title": f"Earshot: {file}", "definitions": definitions}


def _deck(card: Schema) -> Schema:
    return {"type": "object", "additionalProperties": card}


def _in_draft_7(part: Any, decks: set[str]) -> Any:
    """The decks whose ids it names are added to `decks`."""
    if isinstance(part, list | tuple):
        return [_in_draft_7(inner, decks) for inner in part]
    if not isinstance(part, dict):
        return part
    if isinstance(deck := part.get("deck"), str):
        decks.add(deck)
        return {"$ref": f"#/definitions/{deck}"}
    # TOML has no null, so that is never a choice or a default.
    schema = {key: _in_draft_7(inner, decks) for key, inner in part.items() if inner is not None}
    if "anyOf" in schema:
        schema["anyOf"] = [one for one in schema["anyOf"] if one != {"type": "null"}]
    if "prefixItems" in schema:
        schema["items"] = schema.pop("prefixItems")
    if isinstance(pattern := schema.get("pattern"), str):
        schema["pattern"] = pattern.replace("\\A", "^").replace("\\Z", "$")
    return schema


def _as_written(name: str, table: Schema) -> Schema:
    """What a file may write that the type does not say."""
    properties = table["properties"]
    if "count" in properties:
        properties["count"] = {"anyOf": [{"type": "integer", "minimum": 1}, _DICE, properties["count"]]}
    if name == RuleSettings.__name__:
        del table["required"]
    if name in _CARDS:
        required = [field for field in table.pop("required") if field != "id"]
        properties["like"] = {"description": "The card whose fields this one begins with."} | properties.pop(
            "id"
        )
        table["anyOf"] = [{"required": required}, {"required": ["like"]}]
    return table

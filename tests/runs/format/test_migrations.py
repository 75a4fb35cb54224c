"""Stored runs, and the changes that later releases will make."""

import pytest
from msgspec.structs import replace

from crawler.catalog.errors import FileError
from crawler.catalog.loading import standard_catalog
from crawler.runs.format import migrations, recording, writer
from crawler.runs.format.entries import Header, TurnRecord
from crawler.runs.format.recording import Recording
from crawler.runs.format.schema import structs_in, vocabulary
from crawler.runs.replay.verifying import verify
from tests.runs.played import doomed, forge, resume, saved, view_after


def each_map(data):
    if isinstance(data, dict):
        yield data
    if isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from each_map(part)


def renaming(old, new):
    return lambda data: {new if key == old else key: value for key, value in data.items()}


def rename_gear(data):
    for figure in [each for each in each_map(data) if "worn" in each]:
        figure["kit"] = figure.pop("worn")


def test_no_stored_type_drops_a_field_that_it_does_not_know():
    assert [struct.cls for struct in structs_in(Header, TurnRecord) if not struct.forbid_unknown_fields] == []


def test_the_vocabulary_has_tags_fields_left_out_defaults_and_words():
    lines = {"type wounded", "wounded.lost", ".worn = ()", "ended.outcome may be 'won'"}
    assert lines <= set(vocabulary(TurnRecord))


def test_a_renamed_field_is_refused_until_migrations_in_their_order_rename_it(monkeypatch):
    forge(path := saved(), "t", 0, rename_gear)
    with pytest.raises(FileError, match="unknown field `kit`"):
        resume()
    before, written_in = path.read_bytes(), migrations.FORMAT
    later = [*migrations.MIGRATIONS, renaming("kit", "outfit"), renaming("outfit", "worn")]
    monkeypatch.setattr(migrations, "MIGRATIONS", later)
    for module in (writer, recording):
        monkeypatch.setattr(module, "FORMAT", 1 + len(later))
    session = resume()
    assert (session.view.state, session.notices) == (view_after(20).state, [])
    assert path.with_suffix(f".format-{written_in}").read_bytes() == before
    session.play(doomed()[1][20])
    assert Recording(path).format == written_in + 2
    verify(Recording(path))


def test_a_snapshot_from_before_a_field_that_events_add_up_to_is_not_trusted(monkeypatch):
    def age(snapshot):
        del snapshot["met"]
        snapshot["shape"] = "an older one"

    monkeypatch.setattr(writer, "SNAPSHOT_EVERY", len(doomed()[1]) - 1)
    forge(saved(commands=-2), "s", 0, age)
    assert resume().view.state.met == view_after(-2).state.met != ()


def test_an_old_run_keeps_its_cards_and_gets_what_it_lacks_from_todays():
    def age(header):
        catalog = header["setup"]["catalog"]
        del catalog["rules"]["sight"], catalog["furniture"], catalog["monsters"]["orc"]
        header["card_fields"]["heroes"].remove("knack")
        del catalog["heroes"]["dwarf"]["knack"]
        catalog["heroes"]["dwarf"]["body"], catalog["heroes"]["wizard"]["spells"] = 77, []

    forge(path := saved(), "h", 0, age)
    today = standard_catalog()
    own = {
        "dwarf": replace(today.heroes["dwarf"], body=77),
        "wizard": replace(today.heroes["wizard"], spells=()),
    }
    assert Recording(path).header.setup.catalog == replace(today, heroes=today.heroes | own)


def test_a_rule_that_no_migration_took_away_is_refused():
    forge(saved(), "h", 0, lambda header: header["setup"]["catalog"]["rules"].update(long_gone=3))
    with pytest.raises(FileError, match="long_gone"):
        resume()

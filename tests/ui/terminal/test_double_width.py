"""A terminal that draws characters of ambiguous width in two columns."""

from unicodedata import east_asian_width

from rich.cells import cell_len

from crawler.ui.core.environment import Appearance
from tests.ui.terminal.ptys import draw_double


def test_the_board_is_laid_out_as_on_any_terminal_however_late_the_answer(launch, monkeypatch):
    draw_double(monkeypatch)
    terminal = launch(withheld=[], ready="")
    terminal.wait(lambda: terminal.withheld and b"move" in terminal.sent)
    (answer,), terminal.withheld, terminal.sent = terminal.withheld, None, b""
    terminal.until("Cafe", answer)
    terminal.until("move 6/7", b"h")
    repainted = terminal.sent.rpartition(b"\x1b[2J")[2].decode(errors="ignore")
    assert not [char for char in repainted if east_asian_width(char) == "A"]
    assert {len(line) for line in terminal.shown.split("\n")} == {80}


def test_no_character_of_ambiguous_width_is_sent_and_the_others_are_kept():
    appearance = Appearance()
    appearance.draws_double = True
    appearance.follow_settings()
    ambiguous = [char for char in map(chr, range(0x3300)) if east_asian_width(char) == "A"]
    for char in ambiguous:
        spelt = appearance.look.spell(char)
        assert spelt.isascii() and len(spelt) == cell_len(char), char
    assert appearance.look.spell("▸龍é─") == "▸龍e-"

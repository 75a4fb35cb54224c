"""Bytes to keys, with the time of each read given."""

import random
import subprocess
import sys

import pytest

from crawler.ui.core.keyboard_layouts import in_latin
from crawler.ui.core.keys import BadKey, keymap
from crawler.ui.terminal.key_parser import ESCAPE_WAIT, LATE, MAX_KEPT, KeyParser, Paste

REPORTS = [
    *(b"\x1b[I", b"\x1b[O", b"\x1b[<0;12;5M", b"\x1b[M ay", b"\x1b[M \xa0y", b"\x1b[32;1;1M", b"\x1b[12;40R"),
    *(b"\x1b[?2004;1$y", b"\x1b[?1;0;256S", b"\x1b[?64;1;2;6;9;15;16;17;18;21;22;28;29;42;52c", b"\x1b[2$"),
    *(b"\x1b]11;rgb:aaaa/1111/dddd\x07", b"\x1b]52;c;eW91cg==\x1b\\", b"\x1bP>|tmux 3.3a\x1b\\"),
    *(b"\x1b_Gi=1;OK\x1b\\", b"\x1b[97;1:3u", b"\x1b[1;1:3A", b"\x1b[121;3u", b"\x1b[201~"),
]


def heard(*reads, gap=0.0):
    """As the driver does it: the wait for the rest runs out if the next read is later than that."""
    strokes, keys = KeyParser(), []
    for count, data in enumerate(reads):
        keys += strokes.feed(data, 100 + count * gap)
        if strokes.patience and (strokes.patience < gap or count == len(reads) - 1):
            keys += strokes.give_up()
    return keys


def bytewise(data):
    return [bytes([byte]) for byte in data]


@pytest.mark.parametrize("report", REPORTS)
def test_a_report_is_no_key_and_costs_none(report):
    assert heard(b"h" + report + b"l") == heard(*bytewise(b"h" + report + b"l"), gap=0.05) == ["h", "l"]


@pytest.mark.parametrize("arrow", [b"\x1b[A", b"\x1bOA", b"\x1b[1;5A"])
def test_an_arrow_is_never_a_letter_however_slow_the_line(arrow):
    assert heard(*bytewise(arrow), gap=0.09) == heard(arrow[:-1], b"A", gap=60) == ["up"]
    assert heard(*bytewise(arrow * 2), gap=0.3) == ["escape", "up"]
    assert set(heard(*bytewise(arrow * 2), gap=2)) <= {"escape", "["}


def test_escape_is_prompt_and_the_keys_after_it_are_kept():
    strokes = KeyParser()
    assert strokes.feed(b"\x1b", 1) == [] and strokes.patience == ESCAPE_WAIT <= 0.1
    assert strokes.give_up() == ["escape"] and strokes.patience is None
    for gap in (0.02, 0.2, 1, 10):
        assert heard(b"\x1b", b"a", b"\x1b", b"\x1b[A", gap=gap) == ["escape", "a", "escape", "up"]
    assert heard(b"\x1b", b"[", gap=0.2) == ["escape", "["]
    assert heard(b"\x1b", b"]", gap=0.2) == ["escape", "]"]
    assert heard(b"\x1b", b"O", gap=LATE) == ["escape", "O"]


@pytest.mark.parametrize(
    ("reads", "keys"),
    [
        ([b"\x1ba\x1b\r\x1b."], ["alt"] * 3),
        ([b"\x1b[97u\x1b[97;2u\x1b[99;5u\x1b[27u\x1b[27;5;99~"], ["a", "A", "ctrl+c", "escape", "ctrl+c"]),
        ([b"\r\n", b"\r", b"\n", b"\r\0", b"\n"], ["enter"] * 4),
        ([b"\x1b[1;\x1b[B\x1b]0;cut\x03"], ["down", "ctrl+c"]),
        ([b"s1\r\rhhjjoo"], ["s", "1", "enter", "enter", *"hhjjoo"]),
    ],
)
def test_other_spellings_of_keys(reads, keys):
    assert heard(*reads) == keys


def test_a_bracketed_paste_is_one_text_wherever_it_is_cut():
    dice, words = random.Random(1), "<y\x03é\x1b[A\x1b\rq"
    sent = b"h\x1b[200~" + words.encode() + b"\x1b[201~l"
    for _ in range(200):
        cuts = [0, *sorted(dice.sample(range(1, len(sent)), 5)), len(sent)]
        assert heard(*map(sent.__getitem__, map(slice, cuts, cuts[1:])), gap=0.05) == ["h", Paste(words), "l"]
    assert heard(b"\x1b", b"[200~<y", b"\x1b", b"[201~", gap=1) == ["escape", Paste("<y")]


def test_a_paste_that_is_huge_or_never_closed_ends():
    assert heard(b"\x1b[200~", *[b"y" * 4096] * 50, b"\x1b[201~h") == [Paste("y" * MAX_KEPT), "h"]
    assert heard(b"\x1b[200~<y", b"h", gap=LATE + 1) == [Paste("<y"), "h"]


def test_prose_without_brackets_is_a_paste_and_so_is_its_tail():
    assert heard(b"<your name here>", b"<y", gap=0.05) == [Paste("<your name here>"), Paste("<y")]
    assert heard(b"already", b"h", gap=0.2) == [Paste("already"), "h"]


def test_a_letter_of_another_layout_is_its_key_but_never_the_yes():
    assert [in_latin(letter) for letter in "фФщЮασשａ"] == list("aAo>asaa")
    assert [in_latin(letter) for letter in "нυטé"] == list("нυטé")


@pytest.mark.parametrize("key", ["ctrl+h", "ctrl+i", "ctrl+1", "ctrl+cc", "ctrl-z", "control+l"])
def test_no_hint_leads_to_a_reserved_key(key):
    with pytest.raises(BadKey) as refused:
        keymap({"attack": [key]})
    assert not any(f"'ctrl+{letter}'" in refused.value.cause for letter in "clqz")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere other locales are installed")
@pytest.mark.parametrize(
    ("variables", "utf8"),
    [
        ({"LC_CTYPE": "UTF-8"}, True),
        ({"LC_CTYPE": "xx_XX.UTF-8", "LANG": "C"}, True),
        ({"LC_CTYPE": "C", "LANG": "xx_XX.UTF-8"}, False),
        ({"LANG": "C"}, False),
        ({}, False),
    ],
)
def test_the_locale_is_the_one_that_the_player_set(variables, utf8):
    code = "from crawler.ui.core.environment import speaks_utf8; print(speaks_utf8())"
    assert subprocess.check_output([sys.executable, "-c", code], env=variables, text=True) == f"{utf8}\n"

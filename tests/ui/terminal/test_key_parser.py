"""Bytes to keys, with the time of each read given."""

import random

import pytest

from crawler.ui.core.keys import ALT, NAMES
from crawler.ui.core.mouse import Mouse
from crawler.ui.terminal.key_parser import ESCAPE_WAIT, LATE, MAX_KEPT, Answer, KeyParser, Paste

REPORTS = [
    *(
        b"\x1b[I",
        b"\x1b[O",
        b"\x1b[<0;12;5m",
        b"\x1b[M#ay",
        b"\x1b[<1;12;5M",
        b"\x1b[32;1;1M",
        b"\x1b[12;40R",
    ),
    *(b"\x1b[?2004;1$y", b"\x1b[?1;0;256S", b"\x1b[?64;1;2;6;9;15;16;17;18;21;22;28;29;42;52c", b"\x1b[2$"),
    *(b"\x1b]11;rgb:aaaa/1111/dddd\x07", b"\x1b]52;c;eW91cg==\x1b\\", b"\x1bP>|tmux 3.3a\x1b\\"),
    *(b"\x1b_Gi=1;OK\x1b\\", b"\x1b[97;1:3u", b"\x1b[1;1:3A", b"\x1b[121;3u", b"\x1b[201~"),
]


def heard(*reads, gap=0.0):
    """As the driver does it: the wait for the rest runs out if the next read is later than that."""
    parser, keys = KeyParser(), []
    for count, data in enumerate(reads):
        keys += parser.feed(data, 100 + count * gap)
        if parser.patience and (parser.patience < gap or count == len(reads) - 1):
            keys += parser.give_up()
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
    parser = KeyParser()
    assert parser.feed(b"\x1b", 1) == [] and parser.patience == ESCAPE_WAIT <= 0.1
    assert parser.give_up() == ["escape"] and parser.patience is None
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
        ([b"\x1b[M#a\x1b[B\x1b[M", b"\x03"], ["down", "ctrl+c"]),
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


def line_noise(dice):
    """Reads of stray bytes, of keys and of reports, whole or cut short."""
    pieces = [
        *REPORTS,
        *bytewise(b"\x1b\x1b[[O<;M0129~u\r\n\x07"),
        b"\x1b[200~",
        b"\x1b[97;5u",
        b"\x1b[<0;9;9M",
    ]
    for _ in range(dice.randint(1, 20)):
        data = b"".join(dice.choice((*pieces, dice.randbytes(2))) for _ in range(dice.randint(1, 5)))
        yield data[: dice.randint(1, 2 * len(data))]


def check_line_noise(seed):
    dice = random.Random(seed)
    parser, keys, now = KeyParser(), [], 100.0
    for data in (*line_noise(dice), b"\x03"):
        gap = 60 if data == b"\x03" else dice.choice((0, 0.05, 0.3, 1, 2 * LATE))
        if parser.patience and parser.patience < gap:
            keys += parser.give_up()
        keys += parser.feed(data, now := now + gap)
    named = [key for key in keys if isinstance(key, str)]
    assert all(key in (*NAMES, ALT) or (len(key) == 1 and key.isprintable()) for key in named), seed
    assert keys[-1:] == ["ctrl+c"], seed


def test_line_noise_gives_only_real_keys_and_never_swallows_a_later_ctrl_c():
    for seed in range(500):
        check_line_noise(seed)


def test_a_paste_that_is_huge_or_never_closed_ends():
    assert heard(b"\x1b[200~", *[b"y" * 4096] * 50, b"\x1b[201~h") == [Paste("y" * MAX_KEPT), "h"]
    assert heard(b"\x1b[200~<y", b"h", gap=LATE + 1) == [Paste("<y"), "h"]


def test_prose_without_brackets_is_a_paste_and_so_is_its_tail():
    assert heard(b"<your name here>", b"<y", gap=0.05) == [Paste("<your name here>"), Paste("<y")]
    assert heard(b"already", b"h", gap=0.2) == [Paste("already"), "h"]


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        (b"\x1bOq\x1bOr\x1bOu\x1bOy\x1bOM\x1bOn", "1 2 5 9 enter ."),
        (b"\x1b[A\x1bOB\x1b[E\x1bOE\x1b[G\x1bOG\x1b[1;5C\x1b[6~", "up down 5 5 5 5 right pagedown"),
        (b"\x1b[[A\x1b[11~\x1bOP\x1b\t\x1b[Z", "f1 f1 f1 shift+tab shift+tab"),
        (b"\x1b\x1b[Da\x1b\x1b", "escape left a escape escape"),
        (b"\xff\x00\x1b[?62;4c\xc3\xa9\x1b[1;", "é"),
    ],
)
def test_keys_are_the_same_however_their_bytes_are_split(sent, keys):
    for size in (1, 2, len(sent)):
        parser = KeyParser()
        got = [key for at in range(0, len(sent), size) for key in parser.feed(sent[at : at + size], 1)]
        assert got + parser.give_up() == keys.split()


def test_the_keys_that_can_be_bound_are_those_that_a_terminal_sends():
    sent = [
        *(bytes([code]) for code in (*range(33), 127)),
        *(b"\x1b[%c" % letter for letter in b"ABCDHFZ"),
        *(b"\x1b[%d~" % number for number in range(1, 35)),
    ]
    assert {key for data in sent for key in heard(data)} == NAMES


@pytest.mark.parametrize(
    ("report", "meant"),
    [
        (b"\x1b[<0;12;5M", ("click", 11, 4)),
        (b"\x1b[<18;1;1M", ("right-click", 0, 0)),
        (b"\x1b[<35;300;60M", ("move", 299, 59)),
        (b"\x1b[<64;2;2M", ("wheel-up", 1, 1)),
        (b"\x1b[Ma\xa0y", ("wheel-down", 127, 88)),
    ],
)
def test_the_mouse_is_heard_wherever_its_report_is_cut(report, meant):
    for cut in range(2, len(report)):
        for gap in (0, 1, 60):
            mouse, key = heard(report[:cut], report[cut:] + b"l", gap=gap)
            assert (mouse[:3], key) == (meant, "l")


def test_a_report_cut_after_its_escape_is_never_letters():
    move = b"\x1b[<35;3;3M"
    assert [type(it) for it in heard(move + move[:1], move[1:], gap=2)] == [Mouse, Mouse]
    assert [type(it) for it in heard(move, move[:1], move[1:], gap=0.25)] == [Mouse, Mouse]
    assert heard(move[:1], move[1:], gap=60) == ["escape"]


def test_an_answer_that_is_awaited_is_not_taken_for_escape():
    parser = KeyParser()
    parser.expect_answer(1)
    assert parser.feed(b"\x1b", 2) == [] and parser.patience > ESCAPE_WAIT
    assert parser.feed(b"[2;21R", 2.3) == [Answer(20)]
    assert parser.feed(b"\x1b", 2.4) == [] and parser.patience == ESCAPE_WAIT

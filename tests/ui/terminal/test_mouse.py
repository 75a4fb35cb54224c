"""The mouse on a real pty."""

from tests.ui.terminal.ptys import PATIENCE

ON, OFF, RECEIPT = b"\x1b[?1003h", b"\x1b[?1003l", b"\x1b[5n"


def report(terminal, button, words):
    row, line = next(it for it in enumerate(terminal.shown.split("\n")) if words in it[1])
    return b"\x1b[<%d;%d;%dM" % (button, line.index(words) + 1, row + 1)


def test_one_frame_follows_the_mouse_at_a_time_and_leaving_turns_it_off(launch):
    terminal = launch()
    terminal.until("Back to the board", b"\x1b[<2;1;1M")
    terminal.withheld, terminal.sent = [], b""
    terminal.wait(lambda: terminal.withheld, report(terminal, 35, "Bestiary"))
    assert "▸b Bestiary" in terminal.shown
    flood = b"".join(report(terminal, 35, words) for words in ("How to play", "Title screen") * 50)
    (receipt,), terminal.withheld = terminal.withheld, None
    terminal.wait(lambda: True, flood)
    terminal.until("▸t Title screen", receipt)
    assert terminal.sent.count("▸".encode()) == 2
    terminal.until("Your run is saved. `", report(terminal, 0, "Quit"))
    assert terminal.process.wait(PATIENCE) == 0
    assert terminal.sent.rindex(OFF) < terminal.sent.rindex(RECEIPT) and "[0n" not in terminal.shown


def test_the_setting_turns_it_off(launch, home):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text("mouse = false\n")
    terminal = launch()
    terminal.until("move 6/7", b"\x1b[<2;1;1Mh")
    assert ON not in terminal.sent

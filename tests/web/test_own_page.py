"""`crawler web` in real Chromium."""

import re

from crawler.model.commands import Strike
from crawler.runs.format.recording import Recording
from crawler.runs.replay.verifying import verify
from crawler.runs.scores.ranking import scores
from crawler.ui.core.key_guard import DOUBLE_CLICK
from tests.web.serving import TITLE, save_a_duel
from tests.web.tabs import PHONE, Tab

# Of the first 4 by 4 cells: how many cells' worth of rows are lit all across, and of columns all down.
_JOINED = """async (glyphs) => {
    const { terminal } = await import("./screen.js");
    await new Promise((done) => terminal.write(`\\x1b[m\\x1b[2J\\x1b[H${glyphs}`, done));
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const canvas = document.querySelector(".xterm-text-layer");
    const width = canvas.width / terminal.cols, height = canvas.height / terminal.rows;
    const { data } = canvas.getContext("2d").getImageData(0, 0, 4 * width, 4 * height);
    const isLit = (x, y) => data[4 * (y * 4 * width + x)] > 80 && data[4 * (y * 4 * width + x) + 3] > 0;
    const range = (length) => Array.from({ length }, (_, at) => at);
    return {
        rows: range(4 * height).filter((y) => range(4 * width).every((x) => isLit(x, y))).length / height,
        columns: range(4 * width).filter((x) => range(4 * height).every((y) => isLit(x, y))).length / width,
    };
}"""


def test_a_delve_is_begun_by_mouse_and_keys_and_a_reload_comes_back_to_its_turn(own_game, device, home):
    game = own_game()
    tab = device(game.address).sees(TITLE)
    assert game.token not in tab.page.url
    tab.click("New delve").sees("Who goes down").press("s", "1", "Enter", "Enter").sees("round 1")
    tab.press(" ").sees("round 2")
    tab.page.reload()
    tab.sees("round 2")
    assert TITLE not in tab.shown()
    tab.press(" ").sees("round 3").press("q").sees("Your run is saved")
    tab.button("Play again").click()
    tab.sees("Continue")
    assert all(address.startswith(game.page) for address in tab.requests)
    assert game.stop() == (0, "")
    tab.sees("has stopped")
    verify(Recording(home / "runs" / "delve.run"))


def test_the_game_follows_the_window_and_the_wheel_zooms_the_map(own_game, device):
    save_a_duel()
    game = own_game()
    tab = device(game.address).sees(TITLE).go(f"{game.page}#run/duel").sees("move 7/7")
    for width, height in ((1500, 900), (500, 300)):
        before = len(tab.rows())
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.until(lambda before=before: len(tab.rows()) != before and "? " in tab.rows()[-1])
        box, rows = tab.page.locator(".xterm-screen").bounding_box(), tab.rows()
        assert 0.95 * width < box["width"] <= width and 0.95 * height < box["height"] <= height
        assert len(rows[0]) >= 80 and len(rows) >= 24
    before = tab.rows()[5:15]
    tab.page.mouse.move(150, 100)
    tab.page.mouse.wheel(0, -120)
    tab.until(lambda: sum(map(str.__ne__, before, tab.rows()[5:15])) > 5)


def test_blocks_and_lines_meet_without_gaps_at_an_odd_zoom(own_game, device):
    tab = device(own_game().page, device_scale_factor=1.25).sees("needs its token")
    assert tab.page.evaluate(_JOINED, "████\n" * 4) == {"rows": 4, "columns": 4}
    assert tab.page.evaluate(_JOINED, "────")["rows"] > 0
    assert tab.page.evaluate(_JOINED, "│\n" * 4)["columns"] > 0


def test_taps_and_buttons_win_a_fight_whatever_the_keys_are(own_game, device, home):
    path = save_a_duel()
    (home / "settings.toml").write_text('animations = false\n[keys]\nattack = "f5"\n')
    tab = device(own_game().address, **PHONE).sees("<b>Duel</b>").tap("Continue").sees("move 7/7")
    before = path.read_bytes()
    # On the map, the zombie is the first to the right of the knight.
    monster = next(found for row in tab.sees("Zombie").rows() if (found := re.search(r"K.+?([zZ].*│)", row)))
    tab.page.wait_for_timeout(1000 * DOUBLE_CLICK)  # Or it would pass for the second half of the last tap.
    tab.tap(monster[1]).sees("you wound it")
    assert path.read_bytes() == before

    def strike():
        tab.button("Enter" if "enter " in tab.rows()[-1] else "Attack").tap()

    tab.repeats(strike, until="Title screen")
    (score,) = scores()
    played = Recording(score.replay)
    assert score.outcome == "won"
    assert any(isinstance(played.entry(turn).command, Strike) for turn in range(len(played)))


def test_a_second_tab_takes_the_game_and_the_first_does_not_take_it_back(own_game, device):
    game = own_game()
    first = device(game.address).sees(TITLE)
    Tab(first.page.context).go(game.page).sees(TITLE)
    first.sees("opened in another tab")
    assert first.button("Play again").is_visible()

"""What the map and the panel show of intents, pieces, sound and dice, in every medium."""

import random
import re
import time
from pathlib import Path

import pytest
import tomli

from crawler.catalog.loading import our_content
from crawler.dungeon.quest import set_up
from crawler.model.features import Coming, Overheard
from crawler.runs.session import Session
from crawler.ui.board.describe.exits import exits
from crawler.ui.board.describe.glyphs import Glyph
from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.board.describe.pieces import initials
from crawler.ui.board.describe.sound import wave_of
from crawler.ui.board.render.map import terrain
from crawler.ui.board.render.map.art import CLEAR, paints, picture, stone_of
from crawler.ui.board.render.map.layers import map_rows
from crawler.ui.board.render.map.viewport import LARGE, MEDIUM, SMALL, ZOOMS, Viewport
from crawler.ui.board.render.medium import Medium, medium_of
from crawler.ui.board.screen import LONGEST_GAP, BoardScreen
from crawler.ui.core.environment import Appearance
from crawler.ui.core.keys import press_of
from crawler.ui.core.rows import fit
from crawler.ui.core.style import Ink, Look
from crawler.ui.core.tones import tone
from crawler.ui.terminal import painter
from crawler.view.forecast import forecast
from crawler.view.noise_preview import earshot
from tests.ui.board.player import Player, letters, staged

HALL = """
    ##############
    #........#...#
    #........#...#
    #........+...#
    #........#...#
    ##############
"""
BRUTE = """
    start = [1, 1]
    heroes = [{ kind = "knight", at = [2, 3], body = 50 }]
    monsters = [{ kind = "brute", at = [7, 3] }]
    furniture = [{ kind = "loom", at = [5, 1] }]

    [cards.monsters.brute]
    name = "Brute"
    glyph = "b"
    body = 30
    toughness = 1
    speed = 6
    fearless = true
    attacks = [{ name = "club", dice = 3 }]

    [cards.furniture.loom]
    name = "loom"
    glyph = "H"
    ascii = "H"
    mark = "Z"
"""
LOOKS = {
    "256": Look(256, False),
    "light": Look(256, False, "light"),
    "colour-blind": Look(256, False, "colour-blind"),
    "16": Look(16, False),
    "console": Look(8, True),
    "mono": Look(0, False),
    "ascii": Look(256, True),
}


def fight(zoom=None, look=LOOKS["256"], keys=BRUTE):
    player = Player(staged(HALL, keys), (160, 50))
    player.face.camera.chosen, player.face.medium = zoom, medium_of(look)
    return player


def at(player, square):
    """The characters of that square."""
    lines, viewport = player.screen.split("\n")[1:], player.face.camera.viewport
    left, top = viewport.cell_of(square)
    return "".join(
        line[left : left + viewport.zoom.columns] for line in lines[top : top + viewport.zoom.rows]
    )


@pytest.mark.parametrize("zoom", ZOOMS)
@pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)
def test_an_intent_is_an_arrow_a_line_and_a_risk_in_every_medium(zoom, look):
    player = fight(zoom, look)
    (intent,) = forecast(player.view).intents
    assert intent.target == "knight-1" and len(intent.path) > 1
    assert set(at(player, intent.path[0])) & set("←─│╭╮╰╯↑↓") and set(at(player, intent.to)) & set("◄◤◣")
    assert re.search(rf"moves, hits Knight +{intent.dice[0]} dice", player.screen)
    hurt = round(100 * forecast(player.view).risks["knight-1"].hurt)
    assert re.search(rf"Knight .*50/50 +{hurt}%", player.screen)
    painted = painter.whole([fit(row, 160) for row in player.face.rows(160, 50)], look)
    assert painted.isascii() == look.ascii_only and "?" not in look.spell(at(player, intent.to))


@pytest.mark.parametrize("zoom", ZOOMS)
@pytest.mark.parametrize("look", [LOOKS["256"], LOOKS["mono"]])
def test_a_wind_up_marks_its_squares(zoom, look):
    club = 'windup = { shape = "ring", attack = { name = "sweep", dice = 4 } }\n    attacks ='
    player = fight(zoom, look, BRUTE.replace("attacks =", club))
    assert "sweep on Knight" in player.press(".")
    winding = player.view.scene.figures["brute-1"].winding
    assert all(set(at(player, square)) & set("╱×") for square in winding.squares)
    assert not set(at(player, (8, 1))) & set("╱×")


@pytest.mark.parametrize("zoom", [MEDIUM, LARGE])
def test_a_token_has_initials_body_and_state(zoom):
    player = fight(zoom)
    assert "Kn" in at(player, (2, 3)) and "50" in at(player, (2, 3))
    brute = player.controller.animator.view.scene.figures["brute-1"]
    brute.helpless, brute.body = "asleep", 7
    assert "Br" in at(player, brute.at) and ("Asleep" if zoom == LARGE else "z7") in at(player, brute.at)


@pytest.mark.parametrize(
    ("name", "narrow", "wide"),
    [("Knight", "Kn", "Kn"), ("Orc archer 2", "O2", "Oa2"), ("The Ringer", "Ri", "Ri"), ("鬼", "x ", "x ")],
)
def test_initials(name, narrow, wide):
    assert [initials(name, Glyph("x ", "red"), width) for width in (2, 4)] == [narrow, wide]


def test_furniture_without_a_picture_shows_its_glyph_and_its_name():
    assert re.fullmatch(r"\s*H\s*loom\s*", at(fight(LARGE), (5, 1)))


def test_every_picture_is_square_and_in_known_paints(catalog):
    fittings = tomli.loads((our_content() / "_art/fittings.toml").read_text(encoding="utf-8"))
    source = Path(terrain.__file__).parents[2] / "describe/glyphs.py"
    assert set(re.findall(r'"fittings\.(\w+)"', source.read_text(encoding="utf-8"))) == set(fittings)
    for name in (*(f"furniture.{it}" for it in catalog.furniture), *(f"fittings.{it}" for it in fittings)):
        for side in 4, 6:
            pixels = picture(name, side)
            assert [len(row) for row in pixels] == [side] * side, name
            assert set("".join(pixels)) <= {CLEAR, *paints()}, name


def test_each_theme_has_its_own_stone(catalog):
    stones = {stone_of(theme) for theme in (*catalog.themes, "outdoors", "a mod's own")}
    assert len(stones) == len(catalog.themes) + 2
    assert all(len(set(map(len, stone.joints))) == 1 for stone in stones)


def test_light_fades_with_distance():
    player = fight(LARGE)
    player.press("x")
    rows, viewport = player.face.rows(160, 50), player.face.camera.viewport
    walls = [rows[1 + viewport.cell_of((x, 5))[1]][viewport.cell_of((x, 5))[0]][1].bg for x in (2, 7, 9)]
    assert walls[0] > walls[1] > walls[2]


@pytest.mark.parametrize("zoom", [SMALL, LARGE])
def test_kept_squares_are_those_that_would_be_drawn_afresh(zoom, catalog):
    player, chance = Player(Session(set_up(3, catalog)), (120, 36)), random.Random(1)
    player.face.camera.chosen = zoom
    for key in chance.choices(["o", "o", "enter", "a", "s", "left", "up", "c"], k=120):
        player.press(key)
        kept = player.face.rows(120, 36)
        terrain._terrain.cache_clear()
        assert player.face.rows(120, 36) == kept


def test_a_mixed_colour_is_exact_only_where_the_terminal_says_that_it_can_be():
    look, ink = Look(256, False), Ink("white", tone((40, 30, 20), 235))
    assert "48;5;235" in look.change(None, ink)
    look = Look(256, False)
    look.has_exact_colours = True
    assert "48;2;40;30;20" in look.change(None, ink)


def test_a_wave_weakens_at_one_door_and_dies_at_the_second():
    rooms = """
        #############
        #...#...#...#
        #.../.../...#
        #...#...#...#
        #############
    """
    heroes = ", ".join(
        f'{{ kind = "{kind}", at = [{x}, 2] }}' for kind, x in (("knight", 2), ("dwarf", 6), ("nun", 10))
    )
    view = staged(
        rooms.replace("/", "+"), f"start = [1, 1]\nobjective = {{ escape = [11, 3] }}\nheroes = [{heroes}]"
    ).view
    wave = wave_of(view, earshot(view, (2, 2)))
    assert not wave.ripples[3, 1].is_faint and wave.ripples[7, 1].is_faint
    assert wave.ripples[7, 1].centre == (4, 2)
    assert list(wave.stops) == [(8, 2)] and (9, 2) not in wave.ripples


@pytest.mark.parametrize(
    ("feature", "forecast", "words"),
    [
        (None, None, "not listened at"),
        (None, "unknown", "may wake"),
        (Overheard(False, True), None, "empty"),
        (Overheard(True, False, count=2), None, "hears 2 monsters"),
        (Overheard(True, True, "sleepers"), None, "noise wakes monsters, asleep"),
        (Overheard(True, True), "will wake", "WAKES monsters"),
        (Coming("patrol", 1), None, "PATROL coming this round"),
    ],
)
def test_a_way_out_is_labelled_in_words(feature, forecast, words):
    player = fight(MEDIUM)
    view, ears = player.controller.animator.view, {}
    if feature:
        view.scene.ground.put((9, 3), feature)
    if forecast:
        ears[9, 3] = forecast
        player.controller.mode.overlay = lambda: Overlay(noise=earshot(view, (2, 3)), ears=ears)
    (way_out,) = exits(view, frozenset({(9, 3)}), ears)
    assert " ".join((way_out.verdict, *way_out.tellings)).startswith(words)
    assert all(
        word in "".join(line[:116] for line in player.screen.split("\n")[1:40]) for word in words.split()
    )


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_the_tray_shows_every_die_of_the_latest_blow(size):
    player = fight()
    player.size = size
    screen, blow = player.press("."), player.controller.animator.roll.blow
    faces = (*blow.dice, *blow.toughness)
    assert [screen.count(char) for char in "☠○●"] == [faces.count(it) for it in ("skull", "white", "black")]
    assert len(blow.dice) >= 3


def test_a_blow_has_an_effect_at_the_token_and_any_key_skips_it():
    player = fight()
    animator = player.controller.animator
    player.face.press(press_of(".", "."))
    while not animator.overlay.cries:
        assert player.controller.tick() is not None
    assert f" {animator.roll.outcome} " in "".join(line[:116] for line in player.screen.split("\n")[1:40])
    player.face.press(press_of("f9", None))
    assert player.controller.mode and not animator.overlay.cries


def test_an_ambush_is_not_a_wall_of_placing_lines():
    lurkers = ", ".join(f'{{ kind = "goblin", at = [{x}, 1], listen = 30 }}' for x in (10, 11, 12))
    knight = '{ kind = "knight", at = [8, 3], body = 50 }'
    player = fight(keys=f"start = [1, 1]\nheroes = [{knight}]\nmonsters = [{lurkers}]")
    while not player.view.scene.monsters:
        player.press("right", "enter")
    assert re.search(
        r"Ambush! They heard Knight coming \(the best rolled \d+ on d20\+3\d, needed \d+\)", player.log
    )
    placings = [it.text for told in player.controller.log.paragraphs for it in told if it.about == "placing"][
        1:
    ]
    assert placings and not any(line in player.screen for line in placings)
    assert "Ambush! They heard Knight coming." in player.screen


def holds(monkeypatch, seconds_to_send=0, lateness=0):
    """For how long each frame of the monsters' turn is to stand."""
    now = time.monotonic()
    monkeypatch.setattr("crawler.ui.board.screen.monotonic", lambda: now)
    screen, held = BoardScreen(staged(HALL, BRUTE), Appearance()), []
    screen.press(press_of(".", "."))
    while screen.controller.mode is None:
        held.append(screen._due - now)
        now = max(screen._due + lateness, now + seconds_to_send)
        screen._next_frame()
    return held


def test_frames_whose_time_has_gone_by_are_dropped(monkeypatch):
    assert len(holds(monkeypatch, seconds_to_send=0.5)) < len(holds(monkeypatch)) / 3


def test_a_busy_machine_draws_fewer_frames_but_never_seems_to_have_stopped(monkeypatch):
    idle, busy = holds(monkeypatch), holds(monkeypatch, lateness=0.02)
    assert len(holds(monkeypatch, lateness=0.0005)) == len(idle) > 2 * len(busy)
    assert max(busy) == pytest.approx(max(LONGEST_GAP, *idle))


@pytest.mark.parametrize("zoom", [SMALL, MEDIUM, LARGE])
@pytest.mark.parametrize("beside_it", [(8, 2), (8, 3), (8, 4), (10, 2)])
def test_labels_are_whole_and_cover_no_figure(zoom, beside_it):
    view = staged(HALL, BRUTE).view
    for door in ((9, 3), (9, 1)):
        view.scene.ground.put(door, Coming("woken", view.scene.round))
    knight = view.scene.figures["knight-1"]
    knight.at = beside_it
    viewport = Viewport((0, 0), 11, 6, zoom)
    rows = [letters(row) for row in map_rows(view, viewport, Overlay(), None, Medium())]
    drawn = "\n".join(rows)
    assert drawn.count(" WOKEN ") == drawn.count("WO") == drawn.count("EN") > 0
    left, top = viewport.cell_of(knight.at)
    assert any("K" in row[left : left + zoom.columns] for row in rows[top : top + zoom.rows])

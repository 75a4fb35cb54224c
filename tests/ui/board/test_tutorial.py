import random
import re

import pytest

from crawler.catalog.errors import FileError
from crawler.dungeon.quest_file.lessons import KEYS, Lesson, spelt
from crawler.dungeon.quest_file.reader import read_quest
from crawler.runs.folders import is_new_player
from crawler.runs.saves.resuming import open_slot, tidy
from crawler.runs.saves.slots import Slot
from crawler.runs.saves.tutorial import open_tutorial, tutorial_setup
from crawler.runs.session import Session
from crawler.ui.board.render.coach_strip import LINES, coach_rows
from crawler.ui.core.keys import BINDINGS, bind, keymap
from tests.ui.board.player import Player, staged
from tests.ui.board.table import Table, played

CORE = (
    "Marching", "A door is a plan", "Lying in wait", "Secret doors", "Searching", "Better gear",
    "Bursting in", "Intents", "Wind-ups", "Fighting", "Easing", "Surprise", "Noise", "The way out",
)  # fmt: skip


def coach(screen):
    return " ".join(line[2:] for line in screen.split("\n") if line.startswith("▌")).strip()


def told(screen):
    """The keys that the coach's last sentence names."""
    keys = re.findall(r"\[(.+?)\]", coach(screen).rpartition(". ")[2])
    return [key for key in keys if key != "arrows"]


def follow(player, most=150):
    """Do as the coach says until the quest ends. Returns its headings, one for each key."""
    headings, screen = [], player.screen
    while not player.view.state.outcome and len(headings) < most:
        assert told(screen), screen
        for key in told(screen):
            headings.append(coach(screen).partition(".")[0])
            screen = player.press(key)
    return headings


@played
async def test_the_tutorial_is_won_by_real_keys_doing_only_what_the_coach_says():
    async with Table(setup=tutorial_setup(1)) as table:
        table.matches("tutorial")
        while not table.session.view.state.outcome and told(table.screen):
            await table.press(*told(table.screen))
        assert table.session.view.state.outcome == "won" and "The quest is won!" in table.log


@pytest.mark.parametrize("seed", range(25))
def test_whatever_the_dice_it_teaches_everything_and_nobody_dies(seed):
    player = Player(Session(tutorial_setup(seed)))
    headings = follow(player)
    assert player.view.state.outcome == "won" and len(player.view.scene.heroes) == 3
    assert tuple(heading for heading in dict.fromkeys(headings) if heading in CORE) == CORE
    assert headings[:3] == ["Marching", "A door is a plan", "Lying in wait"]
    for shown in (
        "comes out to look, unaware",
        "(lying in wait",
        "Knight shoves Tollkeeper",
        "is interrupted",
    ):
        assert shown in player.log


@pytest.mark.parametrize(("letter", "told_of"), [("n", "Ambush!"), ("r", "takes the door at a run")])
def test_the_first_door_is_a_real_choice_and_the_coach_follows_any_answer(letter, told_of):
    player = Player(Session(tutorial_setup(1)))
    player.press("o", letter)
    assert told_of in player.log
    follow(player)
    assert player.view.state.outcome == "won"


@pytest.mark.parametrize("seed", [0, 1, 101, 114])
def test_the_coach_leads_on_from_wherever_a_player_has_wandered(seed):
    assert wander(seed).view.state.outcome == "won"


def wander(seed):
    chance, player = random.Random(seed), Player(Session(tutorial_setup(seed)))
    keys = [binding.keys[0] for binding in BINDINGS if binding.action != "leave"] + ["o", "enter"] * 5
    for _ in range(5):
        follow(player, chance.randrange(12))
        player.press(*chance.choices(keys, k=30))
        while not player.view.state.outcome and "? " not in player.screen[-20:]:
            player.press("escape")
    follow(player, 250)
    return player


def test_the_coach_stops_asking_for_a_shove_once_the_knight_has_struck_instead():
    player = Player(Session(tutorial_setup(1)))
    while not coach(player.screen).startswith("Wind-ups"):
        player.press(*told(player.screen))
    assert coach(player.press("a", "enter")).startswith("Marked squares")


def test_a_resumed_tutorial_is_at_the_same_lesson():
    def opened():
        return Player(open_slot(Slot("tutorial"), lambda: tutorial_setup(2)))

    player, seen = opened(), set()
    while not player.view.state.outcome:
        if (words := coach(player.screen)) not in seen:
            seen.add(words)
            player.controller.session.close()
            player = opened()
            assert coach(player.screen) == words
        player.press(*told(player.screen))
    player.controller.session.close()
    assert len(seen) >= len(CORE)


def test_a_player_is_new_until_a_run_is_begun_and_the_tutorial_is_practice():
    assert is_new_player()
    session = open_tutorial()
    follow(Player(session), 400)
    session.close()
    tidy(Slot("tutorial"))
    assert session.score.league == "practice" and not is_new_player()


def test_the_coach_names_the_keys_that_the_player_has_bound():
    bind(keymap({"explore": ["f5"], "attack": ["y"]}))
    try:
        player = Player(Session(tutorial_setup(1)))
        assert told(player.screen) == ["f5"]
        follow(player)
        assert player.view.state.outcome == "won"
    finally:
        bind(keymap())


def test_every_lesson_fits_its_strip_and_may_name_any_action():
    assert {len(coach_rows(lesson, 80, False)) for lesson in tutorial_setup(1).quest.lessons} == {LINES}
    assert set(KEYS) == {"arrows", *(binding.action for binding in BINDINGS)}


def test_doubled_braces_are_text_and_the_longest_word_is_not_cut():
    assert spelt("{{a}} { Attack }", str.upper) == "{a} ATTACK"
    rows = coach_rows(Lesson("x", "é" * 240), 80, False)
    assert sum(char == "é" for row in rows for char, _ in row) == 240


@pytest.mark.parametrize(
    ("lesson", "cause"),
    [
        ('text = "Press {atack}."', "unknown action 'atack'; did you mean 'attack'"),
        ('text = "Press {attack."', "a lone {"),
        ('text = "x"\nuntil = ["listened"]', "did you mean 'listen'"),
        ('text = "x"\nduring = "lunch"', "unknown value 'lunch'"),
    ],
)
def test_a_bad_lesson_is_named_with_its_place_and_cause(tmp_path, catalog, lesson, cause):
    path = tmp_path / "q.toml"
    path.write_text(f'format = 1\nstart = [1, 1]\nmap = "###\\n#.#\\n###"\n[[lessons]]\nname = "A"\n{lesson}')
    with pytest.raises(FileError) as fault:
        read_quest(path, catalog)
    assert "lessons[0]" in str(fault.value) and cause in str(fault.value)


def test_a_lesson_on_listening_is_not_finished_by_coming_to_the_door():
    keys = """
        start = [1, 1]
        heroes = [{ kind = "knight", at = [1, 1] }]
        monsters = [{ kind = "orc", at = [6, 1] }]
        lessons = [{ name = "Listening", text = "Press {listen}.", during = "door", until = ["listen"] }]
    """
    player = Player(staged("\n########\n#..+...#\n########\n", keys))
    player.press("o")
    assert player.controller.lesson.name == "Listening"
    player.press("e")
    assert player.controller.lesson is None

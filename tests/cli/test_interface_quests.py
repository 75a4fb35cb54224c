"""What scripts rely on in quest files, in the ids that always exist, and in the bot protocol."""

import json

import pytest

from crawler.model.dice import Dice
from tests.calls import DEAD_END, KNIGHT, ORC, call, lines, spawn, write

WEST, END = {"do": "step", "who": "knight-1", "dir": "w"}, {"do": "end_round"}
ATTACK = {"do": "attack", "who": "knight-1", "target": "orc-1"}
STURDY = 'heroes = [{ kind = "knight", at = [5, 2], body = 999 }]\n'


@pytest.fixture
def play(tmp_path):
    def answers(text, *commands, flags=(), seed=1):
        quest = write(tmp_path / "q.toml", text)
        return call("bot", "--seed", seed, "--quest", quest, *flags, stdin=lines(*commands)).objects

    return answers


def figures(answer):
    return {figure["id"]: figure for figure in answer["view"]["figures"]}


def events(answers, kind):
    return [event for answer in answers for event in answer.get("events", ()) if event["type"] == kind]


def monsters(*written):
    return "monsters = [" + ", ".join(f"{{ {monster} }}" for monster in written) + "]\n"


def test_a_space_is_rock_and_rows_may_differ_in_length(tmp_path):
    text = 'format = 1\nstart = [1, 0]\nmap = """\n .. ..S,\n  +\n  ,/.\n"""'
    areas = call("noise", write(tmp_path / "q.toml", text), "--json").objects[0]["areas"]
    assert sorted((area["squares"], area["kind"], area["barriers"]) for area in areas) == [
        ([[1, 0], [2, 0]], "room", 0),
        ([[2, 2]], "corridor", 1),
        ([[4, 0], [5, 0]], "room", None),
        ([[4, 2]], "room", 1),
        ([[7, 0]], "corridor", None),
    ]


def test_the_party_gathers_in_the_starts_area_off_its_junctions(play):
    (first,) = play('format = 1\nstart = [1, 0]\nmap = """\n,,,,,\n##,\n##,\n"""')
    assert sorted(hero["at"] for hero in figures(first).values()) == [[0, 0], [1, 0], [3, 0], [4, 0]]


@pytest.mark.parametrize(
    ("keys", "at", "verdict"),
    [
        ("", [2, 2], "woken"),
        ("explored = [[1, 1]]\n", [2, 2], "heard"),
        ('heroes = [{ kind = "dwarf", at = [1, 1] }]\n', [2, 2], "heard"),
        ("", [11, 1], "heard"),
    ],
    ids=["elsewhere", "listed", "a hero's", "beside an open door"],
)
def test_which_areas_begin_explored(keys, at, verdict, tmp_path):
    quest = write(tmp_path / "q.toml", DEAD_END + keys + monsters(f'kind = "orc", at = {at}'))
    areas = call("noise", quest, "--json").objects[0]["areas"]
    assert [area["verdict"] for area in areas if at in area["squares"]] == [verdict]


def test_a_monster_in_an_explored_area_stands_as_written_and_the_party_acts_first(play):
    first, second = play(DEAD_END + STURDY + monsters('kind = "orc", at = [9, 3], body = 41, speed = 1'), END)
    orc = figures(first)["orc-1"]
    assert (orc["kind"], orc["side"], orc["at"], orc["body"]) == ("orc", "monster", [9, 3], 41)
    assert (figures(first)["knight-1"]["side"], figures(first)["knight-1"]["at"]) == ("hero", [5, 2])
    assert (first["view"]["round"], second["view"]["round"]) == (1, 2)
    assert figures(second)["orc-1"]["at"] in ([8, 3], [9, 2])


def test_one_elsewhere_is_placed_by_the_rules_and_its_listen_decides_how(play):
    keen = play(DEAD_END + STURDY + monsters('kind = "orc", at = [3, 3], listen = 99'), WEST)
    assert [(event["who"], event["kind"], event["at"]) for event in events(keen, "placed")] == [
        ("orc-1", "orc", [1, 2])
    ]
    deaf = DEAD_END + STURDY + monsters('kind = "orc", at = [3, 3], listen = -99')
    offered, *others = play(deaf, WEST)[-1]["legal"]
    assert (offered["do"], {answer["do"] for answer in others}) == ("accept", {"place"})
    assert len(events(play(deaf, WEST, offered), "placed")) == 1


def test_a_falling_block_asks_which_way_to_leap(play):
    text = DEAD_END + STURDY + ORC + 'traps = [{ kind = "falling-block", at = [6, 2] }]'
    legal = play(text, WEST | {"dir": "e"})[-1]["legal"]
    assert sorted((answer["do"], answer["to"]) for answer in legal) == [("leap", "ahead"), ("leap", "back")]


def test_without_an_objective_the_last_monster_wins_the_quest(play):
    answers = play(DEAD_END + STURDY + monsters('kind = "orc", at = [6, 2], body = 1'), *[ATTACK, END] * 20)
    outcomes = [answer["view"]["outcome"] for answer in answers if answer["ok"]]
    assert (set(outcomes[:-1]), outcomes[-1]) == ({None}, "won")


def test_a_dead_party_has_lost(play):
    text = DEAD_END + KNIGHT.replace("] }", "], body = 1 }") + monsters('kind = "orc", at = [6, 2]')
    last = [answer for answer in play(text, *[END] * 60) if answer["ok"]][-1]
    assert (last["view"]["outcome"], last["legal"]) == ("lost", [])


def test_every_blow_is_an_event_with_its_noise_and_what_that_wakes(play):
    text = (
        DEAD_END + STURDY + monsters('kind = "orc", at = [6, 2], body = 999', 'kind = "goblin", at = [1, 1]')
    )
    answers = play(text, *[ATTACK, END] * 12)
    blows = [blow for blow in events(answers, "attacked") if blow["who"] == "knight-1"]
    assert [(blow["target"], blow["opportunity"]) for blow in blows] == [("orc-1", False)] * 12
    assert any(blow["damage"] == 0 for blow in blows)
    assert [noise["at"] for noise in events(answers[:2], "noise")] == [[5, 2]]
    assert [woken["at"] for woken in events(answers, "woken")] == [[4, 2]]


def test_an_opportunity_attack_says_so(play):
    text = DEAD_END + STURDY.replace("[5, 2]", "[6, 2]") + monsters('kind = "orc", at = [7, 2]')
    (blow,) = events(play(text, WEST), "attacked")
    assert (blow["who"], blow["target"], blow["opportunity"]) == ("orc-1", "knight-1", True)


def test_a_monster_routs_and_escapes_and_that_drives_it_off(play):
    text = (
        DEAD_END
        + STURDY.replace("[5, 2]", "[7, 2]")
        + monsters('kind = "orc", at = [6, 2], body = 12, speed = 9')
    )
    answers = play(text, *[ATTACK, END] * 30, flags=("--rule", "morale_target=99"))
    assert [event["who"] for kind in ("routed", "escaped") for event in events(answers, kind)] == [
        "orc-1"
    ] * 2
    assert [answer for answer in answers if answer["ok"]][-1]["view"]["outcome"] == "won"


def test_whatever_legal_lists_is_accepted_and_it_is_never_empty():
    dice = Dice(1, "legal")
    with spawn("bot", "--seed", 2, "--quest", "tithe-cellar") as bot:
        answer = json.loads(bot.stdout.readline())
        for _ in range(150):
            if answer["view"]["outcome"]:
                break
            bot.stdin.write(lines(dice.pick([c for c in answer["legal"] if c["do"] != "leave"])))
            bot.stdin.flush()
            answer = json.loads(bot.stdout.readline())
            assert answer["ok"], answer
        bot.stdin.close()
        assert (bot.stdout.read(), bot.wait()) == (b"", 0)


@pytest.mark.parametrize("hero", ["knight", "dwarf", "ranger", "wizard", "gunner", "marshal"])
def test_these_heroes_always_exist(play, hero):
    party = figures(play(DEAD_END, flags=("--party", hero))[0]).values()
    assert [figure["kind"] for figure in party if figure["side"] == "hero"] == [hero]


def test_a_hireling_is_on_a_side_of_its_own(play):
    (first,) = play(DEAD_END + 'hirelings = [{ kind = "poacher", at = [7, 2], body = 41 }]')
    (poacher,) = (figure for figure in figures(first).values() if figure["at"] == [7, 2])
    assert (poacher["kind"], poacher["side"], poacher["body"]) == ("poacher", "hireling", 41)


def shots(monster):
    return [attack for attack in monster["attacks"] if attack["range"]]


@pytest.mark.parametrize(
    ("kind", "behaviour", "trait"),
    [
        ("goblin", "neutral", lambda seen, card: True),
        ("orc", "neutral", lambda seen, card: True),
        ("ghoul", "aggressive", lambda seen, card: [a["name"] for a in seen["attacks"]] == ["claw", "claw"]),
        ("orc-archer", "evasive", lambda seen, card: shots(seen)[0]["range"] >= 10),
        (
            "frogman",
            "evasive",
            lambda seen, card: [(a["uses"], a["range"] >= 5) for a in shots(seen)] == [(1, True)],
        ),
        ("hell-hound", "evasive", lambda seen, card: [a["uses"] for a in shots(seen)] == [1]),
        ("hyena", "neutral", lambda seen, card: card.difficult == 20),
        ("zombie", "neutral", lambda seen, card: card.fearless),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_these_monsters_always_exist(play, catalog, kind, behaviour, trait):
    seen = figures(play(DEAD_END + KNIGHT + monsters(f'kind = "{kind}", at = [9, 1]'))[0])[f"{kind}-1"]
    assert (seen["behaviour"], trait(seen, catalog.monsters[kind])) == (behaviour, True)

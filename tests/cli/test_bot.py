import json

import pytest

from tests.calls import DEAD_END, KNIGHT, ORC, call, lines, spawn, write

WEST, END = {"do": "step", "who": "knight-1", "dir": "w"}, {"do": "end_round"}


@pytest.fixture
def bot(tmp_path):
    return "bot", "--seed", 1, "--quest", write(tmp_path / "q.toml", DEAD_END + KNIGHT + ORC)


def test_an_ambush_is_hidden_until_the_door_opens(bot):
    first, second = call(*bot, stdin=lines(WEST)).objects
    assert "orc" not in json.dumps(first).replace("force", "")
    assert all(command in first["legal"] for command in (WEST, END, {"do": "leave"}))
    events = {event["type"]: event for event in second["events"]}
    assert (events["placed"]["who"], events["placed"]["kind"]) == ("orc-1", "orc")
    assert (events["attacked"]["target"], events["attacked"]["opportunity"]) == ("knight-1", False)
    assert second["view"]["figures"][1]["behaviour"] == "neutral"


def test_the_view_has_intents_risks_and_the_alarm(tmp_path):
    orc = 'monsters = [{ kind = "orc", at = [8, 2], body = 30 }]\n'
    quest = write(tmp_path / "q.toml", DEAD_END + KNIGHT + orc)
    knock, rules = WEST | {"do": "knock"}, ("--seed", 1, "--rule", "alarm_knock=2", "--rule", "alarm_step=50")
    first, knocked, ended = call(
        "bot", "--seed", 1, "--quest", quest, *rules, stdin=lines(knock, END)
    ).objects
    (intent,) = knocked["view"]["intents"]
    shown = {"who": "orc-1", "action": "attack", "to": [6, 2], "target": "knight-1", "certain": True}
    assert shown.items() <= intent.items()
    (blow,) = (event for event in ended["events"] if event["type"] == "attacked")
    assert (ended["view"]["figures"][1]["at"], [len(blow["dice"])]) == (intent["to"], intent["dice"])
    risk = knocked["view"]["risks"]["knight-1"]
    assert 0 == risk["dies"] < risk["hurt"] < 1
    assert first["view"]["alarm"].items() >= {"level": 0, "step": 0, "next_at": 50, "coming": []}.items()
    assert knocked["view"]["alarm"]["level"] == 2


def test_bad_lines_change_nothing(bot):
    far = [10**30, -(10**30)]
    bad = b'\n{\n\xff\xfe\n{"do": "\xff"}\n' + b"[" * 60_000 + b"\n" + b" " * 200_000 + lines(END)
    bad += lines(None, [], {"do": 1}, {"do": "fly"}, WEST | {"dir": 3}, WEST | {"who": "x"}, END | {"a": 1})
    bad += lines(
        *({"do": do, "who": "knight-1", "at": far} for do in ("take", "disarm", "search_traps", "place"))
    )
    _, *refusals, last = call(*bot, stdin=bad + lines(WEST)).objects
    assert [answer["ok"] for answer in refusals] == [False] * bad.count(b"\n")
    assert all(answer["error"] for answer in refusals)
    assert last == call(*bot, stdin=lines(WEST)).objects[-1]


def test_a_slot_survives_a_kill(bot, home):
    with spawn(*bot, "--slot", "a") as process:
        process.stdin.write(lines(WEST))
        process.stdin.flush()
        assert all(json.loads(process.stdout.readline())["ok"] for _ in range(2))
        process.kill()
    resumed = call("bot", "--slot", "a", stdin=lines(END)).objects
    assert resumed[-1] == call(*bot, stdin=lines(WEST, END)).objects[-1]
    assert "after 2 commands" in call("check", home / "runs/a.run").out


def test_a_quests_own_cards_are_saved_with_the_run(tmp_path):
    cards = '[cards.heroes.knight]\nlike = "knight"\nspells = ["hush"]'
    call("bot", "--slot", "a", "--quest", quest := write(tmp_path / "q.toml", DEAD_END + KNIGHT + cards))
    quest.unlink()
    assert call("bot", "--slot", "a").objects[0]["view"]["figures"][0]["spells"] == ["hush"]

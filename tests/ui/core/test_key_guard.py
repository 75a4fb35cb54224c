"""Keys at given times, about a screen that the key at time 10 brings up 5 ms later."""

import pytest

from crawler.ui.core.key_guard import REPEAT, KeyGuard, Stroke


def played(risk, before, after):
    guard, kept = KeyGuard(minds_pace=True), []
    for stroke in before:
        assert guard.judge(Stroke(*stroke), None, stroke[1]) == "play"
    guard.expect(risk, 10.005)
    strokes = [Stroke(*stroke) for stroke in after]
    for stroke, following in zip(strokes, [*strokes[1:], None], strict=True):
        verdict = guard.judge(stroke, None, stroke.at)
        if verdict == "wait":
            has_come = following and following.at < stroke.at + REPEAT
            verdict = guard.judge(stroke, following if has_come else None, stroke.at + REPEAT + 0.001)
        if verdict == "play":
            kept.append(stroke.key)
    return "".join(kept)


def run(keys, start, gap):
    return [(key, start + count * gap) for count, key in enumerate(keys)]


@pytest.mark.parametrize("risk", ["repeat", "surprise", "harm"])
@pytest.mark.parametrize("delay", [0.2, 0.25, 0.5, 0.66])
@pytest.mark.parametrize("gap", [0.02, 0.04, 0.09])
def test_a_key_that_begins_to_repeat_does_nothing_until_it_is_pressed_anew(risk, delay, gap):
    assert played(risk, [("l", 10)], [*run("l" * 30, 10 + delay, gap), ("l", 20)]) == "l"


@pytest.mark.parametrize("risk", ["repeat", "surprise", "harm"])
def test_a_key_that_was_repeating_does_nothing_though_the_line_stutters(risk):
    after = [*run("l" * 20, 10.03, 0.03), ("l", 10.8), ("h", 11.2)]
    assert played(risk, run("l" * 11, 9.7, 0.03), after) == "h"


@pytest.mark.parametrize("gap", [0, 0.001, 0.012])
def test_text_that_trickles_in_answers_no_question(gap):
    assert played("harm", [("<", 10)], run("your name here>", 10 + gap, gap)) == ""
    assert played("harm", run("read", 10 - 3 * gap, gap), [("y", 10 + gap)]) == ""


@pytest.mark.parametrize("wait", [0.01, 0.2, 0.5, 5])
def test_an_answer_to_a_question_that_has_been_shown_counts(wait):
    assert played("harm", [("<", 10)], [("y", 10 + wait)]) == "y"
    assert played("repeat", [("s", 10)], [("s", 10 + wait), ("x", 10.01 + wait)]) == "sx"


def test_a_quick_script_that_waits_for_each_screen_is_obeyed():
    assert played("harm", [("s", 9.96), ("d", 9.99), ("j", 10), ("d", 10)], [("y", 10.01)]) == "y"


def test_a_surprise_takes_a_moment_to_see():
    assert played("surprise", [("l", 10)], [("a", 10.2), ("l", 10.5), ("a", 10.52)]) == "la"


def test_a_click_never_answers_what_has_only_just_appeared():
    guard = KeyGuard(minds_pace=True)
    guard.expect("harm", 10)
    assert [guard.judge_click(at) for at in (9.9, 10.3, 10.7, 11.1, 11.7)] == ["drop"] * 4 + ["play"]
    guard.expect("repeat", 11.7)
    assert [guard.judge_click(at) for at in (11.9, 12.5, 12.6)] == ["drop", "play", "play"]

"""The scores and the ending, by key presses at 80x24."""

from crawler.runs.scores.ranking import Score, post
from tests.runs.played import doomed, finished, louder, start
from tests.ui.apps import game, press, sync


@sync
async def test_scores_are_by_league_and_lead_to_the_report_and_the_replay():
    finished("a")
    finished("b", setup=louder(doomed()[0]))
    for number in range(30):
        post(Score(f"gone-{number}", 5000 + number, title=f"Crypt {number}"))
    async with game() as pilot:
        assert "unsure_bonus" not in await press(pilot, "h")
        assert "cannot be read" in " ".join((await press(pilot, "enter")).split())
        assert "Wizard, killed by" in await press(pilot, "pagedown", "pagedown")
        assert "unsure_bonus=98" in await press(pilot, "right", "right", "right")
        assert "The party was lost" in await press(pilot, "r")
        assert "Paused" in await press(pilot, "q", "enter")
        assert "[custom]" in await press(pilot, "q")
        await press(pilot, "s")
        assert pilot.app.navigator.session.setup == louder(doomed()[0])


@sync
async def test_the_ending_gives_the_score_and_the_seed_again():
    (session := start(commands=None)).opening = []
    async with game(session=session) as pilot:
        ending = await press(pilot, "enter")
        for words in ("number 1 of 1, standard", "killed by", "Watch the replay", "Quit"):
            assert words in ending
        assert "Paused" in await press(pilot, "w")
        assert "round 1" in await press(pilot, "q", "s")
        assert pilot.app.navigator.session.setup == doomed()[0]


@sync
async def test_the_scores_open_on_a_league_that_has_some_and_wrap_a_long_party():
    party = ("Knight", "Dwarf", "Ranger", "Marshal", "Cutpurse", "Gunner", "Wizard")
    post(Score("gone", 9000, league="campaign", party=party, quests=8))
    async with game() as pilot:
        told = " ".join((await press(pilot, "h")).split())
        assert "[campaign]" in told and "8 quests won." in told

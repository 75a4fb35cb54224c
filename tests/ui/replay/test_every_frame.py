"""A frame in the middle of a turn shows what was foreseen, though the figures have changed since."""

from crawler.runs.replay.position import Replay
from crawler.ui.replay.player import ReplayPlayer
from tests.calls import ROOT


def test_a_hero_may_die_while_another_monster_still_means_to_strike_them():
    player = ReplayPlayer(Replay(ROOT / "saves/format-1/open-question.run"), False)
    while player.advance() is not None:
        assert len(player.rows(80, 24)) == 24

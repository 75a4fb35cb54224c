"""tools/relics.py hands the party its relics before the delve."""

from crawler.catalog.loading import standard_catalog
from crawler.dungeon.quest import set_up
from crawler.runs.session import Session
from tools.relics import holding


def test_a_relic_that_is_held_changes_the_rules_and_the_heroes_and_is_not_offered():
    plain = standard_catalog()
    view = Session(set_up(1, holding(plain, [plain.relics["rams-head"]]), ("knight", "wizard"))).view
    assert view.rules.burst_steps == 6
    assert ["rams-head" in hero.traits for hero in view.scene.heroes] == [True, True]
    assert plain.relics.keys() - view.catalog.relics.keys() == {"rams-head"}

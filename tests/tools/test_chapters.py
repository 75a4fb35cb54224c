"""tools/chapters.py counts a campaign quest by quest."""

from collections import Counter, defaultdict

import pytest

from tests.boards import catalog_with
from tools.chapters import play


@pytest.mark.parametrize(("strays", "first"), [(False, "The Sexton's Cellar"), (True, "Gnawbone Warren")])
def test_a_defeat_is_laid_to_the_last_quest_begun(strays, first):
    catalog, tallies = catalog_with("campaign_cards=5"), defaultdict(Counter)
    assert play(catalog, 1, tallies, strays=strays) == (False, 0)
    assert min(tallies) == (1, first)
    assert [quest for quest, tally in tallies.items() if tally["defeats"]] == [max(tallies)]

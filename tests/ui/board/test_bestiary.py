from crawler.model.state import State
from crawler.ui.board.bestiary import bestiary_rows
from crawler.view.view import View
from tests.ui.board.table import Table, played

HALL = """
    ###########
    #.....#...#
    #.....+...#
    ###########
"""
KEYS = """
    start = [1, 1]
    heroes = [{ kind = "knight", at = [2, 1], body = 99 }]
    monsters = [{ kind = "mite", at = [3, 1] }, { kind = "lump", at = [5, 2] }, { kind = "orc", at = [8, 1] }]
    [cards.monsters]
    mite = { name = "Mite", glyph = "m", body = 1, toughness = 0, text = "Small.", attacks = [BITE] }
    lump = { name = "Lump", glyph = "l", body = 99, toughness = 3, speed = 0, attacks = [BITE] }
""".replace("BITE", '{ name = "bite", dice = 2 }')


@played
async def test_it_shows_what_has_been_met_and_slain_and_nothing_else():
    async with Table(HALL, KEYS, rules=["noise=off"]) as table:
        while "mite-1" in table.scene.figures:
            await table.press("a", "enter")
        screen = await table.press("b")
        assert "2 kinds met" in screen and "1 slain" in screen and "Orc" not in screen
        table.matches("bestiary")
        assert "round" in await table.press("b")


def test_every_monster_has_an_entry_that_is_not_cut(catalog):
    rows = bestiary_rows(View(State(met=tuple(catalog.monsters)), catalog), 78)
    page = " ".join("".join(char for row in rows for char, _ in (*row, (" ", None))).split())
    assert max(map(len, rows)) <= 78
    assert [
        card.id for card in catalog.monsters.values() if card.name not in page or card.text not in page
    ] == []

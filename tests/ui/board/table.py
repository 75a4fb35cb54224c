"""The app at 80x24, played by real key presses."""

import asyncio
import os
from functools import wraps
from itertools import count
from pathlib import Path

from crawler.catalog.loading import load_catalog
from crawler.dungeon.quest import set_up
from crawler.model.dice import Dice
from crawler.runs.saves.resuming import open_slot
from crawler.runs.saves.slots import Slot
from crawler.ui.terminal.app import EarshotApp
from crawler.ui.terminal.opening import Opening
from tests.ui.apps import strike
from tests.ui.board.player import drawn_quest

SNAPSHOTS = Path(__file__).parent.parent / "snapshots"


def played(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def seed_rolling(*faces):
    """A seed whose first d6s fall like this."""
    dice = ((seed, Dice(seed, "dice")) for seed in count())
    return next(seed for seed, die in dice if all(die.roll() == face for face in faces))


class Table:
    """`async with Table(picture, keys_of_the_quest) as table`. Without a picture, the seed is dealt."""

    def __init__(
        self,
        picture=None,
        keys="",
        seed=1,
        rules=(),
        size=(80, 24),
        animations=False,
        ascii_only=False,
        setup=None,
    ):
        catalog = load_catalog(settings=rules)
        quest = drawn_quest(picture, keys, catalog) if picture else None
        self.session = open_slot(Slot("test"), lambda: setup or set_up(seed, catalog, quest=quest))
        self.app = EarshotApp(
            Opening(lambda: catalog, self.session, ascii_only=ascii_only, animations=animations)
        )
        self._running = self.app.run_test(size=size)

    async def __aenter__(self):
        self.pilot = await self._running.__aenter__()
        return self

    async def __aexit__(self, *failure):
        try:
            return await self._running.__aexit__(*failure)
        finally:
            self.app.navigator.close_session()

    async def press(self, *keys):
        strike(self.app, *keys)
        return self.screen

    @property
    def scene(self):
        return self.session.view.scene

    def __getitem__(self, who):
        return self.scene.figures[f"{who}-1"]

    @property
    def screen(self):
        """What Textual would paint."""
        return "\n".join(strip.text.rstrip() for strip in self.app.canvas.render_lines(self.app.size.region))

    @property
    def log(self):
        return " ".join(
            sentence.text for paragraph in self.app.top.controller.log.paragraphs for sentence in paragraph
        )

    def matches(self, name):
        """`make snapshots` writes the snapshots afresh; read their diff before committing."""
        path = SNAPSHOTS / f"{name}.txt"
        if os.environ.get("UPDATE_SNAPSHOTS"):
            path.write_text(self.screen + "\n", encoding="utf-8")
        assert self.screen + "\n" == path.read_text(encoding="utf-8")

#!/usr/bin/env python3
"""Renew the README's pictures, by playing the fight of pictures.toml. Needs what screenshot.py does."""

from collections.abc import Iterator
from pathlib import Path

from film import FRAME, LAST_FRAME, save, shot
from PIL import Image

from crawler.catalog.loading import load_catalog
from crawler.dungeon.quest import set_up
from crawler.dungeon.quest_file.reader import read_quest
from crawler.runs.session import Session
from crawler.ui.board.controller import BoardController
from crawler.ui.board.presenter import BoardPresenter
from crawler.ui.board.render.map.viewport import LARGE
from crawler.ui.board.render.medium import medium_of
from crawler.ui.board.resting import resting_mode
from crawler.ui.core.keys import press_of
from crawler.ui.core.rows import fit
from crawler.ui.core.style import Look

TOOLS = Path(__file__).resolve().parent
SEED, WIDTH, HEIGHT = 2, 143, 39
BEFORE_THE_STILL = "tab tab e . a"
"""The ranger listens at the door, the monsters come on, and the knight takes aim."""
FILMED = "enter a enter a enter a enter . ."
"""His blow wakes the ogre, and it bursts in."""
THINKING = 1.4
"""Seconds between keys."""


class Studio:
    def __init__(self) -> None:
        catalog = load_catalog()
        session = Session(set_up(SEED, catalog, quest=read_quest(TOOLS / "pictures.toml", catalog)))
        self._look = Look(256, False)
        self._look.has_exact_colours = True
        self._board = BoardPresenter(BoardController(session, resting_mode, ascii_only=False))
        self._board.camera.chosen, self._board.medium = LARGE, medium_of(self._look)

    def still(self) -> Image.Image:
        return shot([fit(row, WIDTH) for row in self._board.rows(WIDTH, HEIGHT)], self._look)

    def press(self, key: str) -> Iterator[float]:
        """Stops at each frame that is long enough to be seen, and says for how long it stands."""
        self._board.press(press_of(key, key if len(key) == 1 else None))
        seconds = 0.0
        while (pause := self._board.controller.tick()) is not None:
            seconds += pause
            if seconds >= FRAME:
                yield seconds
                seconds = 0.0
        self._board.controller.alarmed = False
        yield THINKING


def main() -> None:
    studio, docs = Studio(), TOOLS.parent / "docs"
    for key in BEFORE_THE_STILL.split():
        list(studio.press(key))
    studio.still().save(docs / "screenshot.png", optimize=True)
    shots = [(studio.still(), THINKING)]
    shots += [(studio.still(), seconds) for key in FILMED.split() for seconds in studio.press(key)]
    save([*shots[:-1], (shots[-1][0], LAST_FRAME)], docs / "demo.gif")


if __name__ == "__main__":
    main()

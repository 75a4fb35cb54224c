"""The board played by keys with no Textual, which is quick enough for whole delves."""

from textwrap import dedent

from crawler.catalog.loading import standard_catalog
from crawler.dungeon.quest import set_up
from crawler.dungeon.quest_file.reader import read_quest
from crawler.runs.folders import home
from crawler.runs.session import Session
from crawler.ui.board.controller import BoardController
from crawler.ui.board.presenter import BoardPresenter
from crawler.ui.board.resting import resting_mode
from crawler.ui.core.keys import press_of


def letters(row):
    return "".join([char for char, _ in row])


def drawn_quest(picture, keys, catalog):
    home().mkdir(parents=True, exist_ok=True)
    path = home() / "quest.toml"
    path.write_text(f'format = 1\nmap = """{dedent(picture)}"""\n{dedent(keys)}')
    return read_quest(path, catalog)


def staged(picture, keys, seed=1):
    catalog = standard_catalog()
    return Session(set_up(seed, catalog, quest=drawn_quest(picture, keys, catalog)))


class Player:
    def __init__(self, session, size=(80, 24)):
        self.controller, self.view, self.size = (
            BoardController(session, resting_mode, False),
            session.view,
            size,
        )
        self.face = BoardPresenter(self.controller)

    def press(self, *keys):
        for key in keys:
            self.face.press(press_of(key, key if len(key) == 1 else None))
            while self.controller.tick() is not None:
                pass
            self.controller.alarmed = False
            screen = self.screen
        return screen

    @property
    def screen(self):
        rows = self.face.rows(*self.size)
        assert len(rows) == self.size[1] and max(map(len, rows)) <= self.size[0]
        return "\n".join(letters(row).rstrip() for row in rows)

    @property
    def log(self):
        return " ".join(
            sentence.text for paragraph in self.controller.log.paragraphs for sentence in paragraph
        )

"""The board played by keys with no Textual, which is quick enough for whole delves."""

from crawler.ui.board.desk import Desk
from crawler.ui.board.face import Face
from crawler.ui.board.questions import resting_mode
from crawler.ui.keys import press_of


class Player:
    def __init__(self, session, size=(80, 24)):
        self.desk, self.view, self.size = Desk(session, resting_mode, False), session.view, size
        self.face = Face(self.desk)

    def press(self, *keys):
        for key in keys:
            self.face.press(press_of(key, key if len(key) == 1 else None))
            while self.desk.tick() is not None:
                pass
            self.desk.alarmed = False
            screen = self.screen
        return screen

    @property
    def screen(self):
        rows = self.face.rows(*self.size)
        assert len(rows) == self.size[1] and max(map(len, rows)) <= self.size[0]
        return "\n".join("".join(char for char, _ in row).rstrip() for row in rows)

    @property
    def log(self):
        return " ".join(sentence.text for paragraph in self.desk.log.paragraphs for sentence in paragraph)

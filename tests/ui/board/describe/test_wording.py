"""What the log and the panels call things."""

from crawler.model.commands import Cast
from crawler.model.events.reports import Attacked
from crawler.narration.events import narrate
from crawler.ui.board.describe.lines import noise_line
from tests.boards import board


def test_a_double_door_is_one_listener():
    game = board("#K.+..#\n#..+..#")
    assert len(noise_line(game.view, game["K"].at).listeners) == 1


def test_a_spell_is_told_as_its_own_doing_and_a_bow_as_a_shot():
    game = board("#WR...z#", W={"spells": ("star-lance",)}, z={"toughness": 0, "body": 30})
    cast = game.load(combat="s" * 6).do(Cast, "W", "star-lance", "zombie-1").one(Attacked)
    shot = game.load(combat="s" * 6).attack("R", "z").one(Attacked)
    assert narrate(game.view, cast).story.startswith("Wizard's lance hits Zombie")
    assert narrate(game.view, shot).story.startswith("Ranger shoots Zombie")

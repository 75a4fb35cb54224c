"""What the bots do about a room's wards."""

from crawler.bots.fixtures import room_duties
from crawler.model.commands import Work
from tests.boards import board


def test_a_lone_hero_takes_a_free_blow_to_break_a_ward():
    room = {"at": (3, 0), "name": "Lair", "rule": {"kind": "ward", "piece": "table"}}
    game = board("#=....Ko#", quest={"rooms": [room]}, o={"named": True, "traits": ("composed",)})
    commands = []
    for command in room_duties(game.view):
        game.play(command)
        commands.append(command)
    assert commands[-1] == Work(game["K"].id, (1, 0))

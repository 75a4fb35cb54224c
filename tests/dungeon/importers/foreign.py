"""Small files of our own making, in the formats of other programs."""

import json

from tests.calls import call, write

DOCTYPE = '<!DOCTYPE quest PUBLIC "-//x//EN" "http://example.invalid/quest.dtd">'
EAST = 'rotation="rightward"'


def thing(name, left, top, more=""):
    return f'<object id="{name}" left="{left}" top="{top}" {more}/>'


def dark(left, top, width, height):
    return f'<dark left="{left}" top="{top}" width="{width}" height="{height}"/>'


def scribed(*boards, after="", name="The Damp Cellar"):
    drawn = "".join(f"<board>{''.join(board)}</board>\n" for board in boards)
    head = f'<quest name="{name}" width="{len(boards)}" height="1" version="1">'
    return f'<?xml version="1.0"?>\n{DOCTYPE}\n{head}\n{drawn}{after}</quest>\n'


TOP_LEFT = [dark(10, 1, 17, 19), dark(1, 5, 9, 15)]
"""It leaves two rooms, and the corridors above and to the left of them."""
CELLAR = [
    *TOP_LEFT,
    thing("Stairway", 2, 2),
    thing("Door", 5, 3, EAST),
    thing("SecretDoor", 8, 2),
    thing("Fimir", 9, 4),
    thing("Orc", 1, 1),
    thing("Bookcase", 6, 4),
    thing("TreasureChestTrap", 9, 2),
    thing("PitTrap", 5, 1),
    thing("LetterA", 7.13, 2.87),
]
NOTES = """<speech>Go down, &amp; mind the  Käse.</speech><note>Be brief.</note>
<note>A: The cheese "moves".</note><note>It has\n legs.</note><note>Z. Never shown.</note>
<note>Wandering monster in this quest: 2 Mummies</note>"""


def one_page(**changes):
    """An entrance passage, an archway, a hall, a secret door to a closet and a steel door to a crypt."""
    boxes = [(1, 0, 2, 1), (4, -2, 5, 5), (5, -6, 3, 3), (10, -1, 4, 4)]
    doors = [(0, 0, 3), (3, 0, 0), (6, -3, 6), (9, 0, 7), (14, 0, 8)]
    dungeon = {
        "title": "Halls of the Test",
        "story": "Nobody has been here.",
        "rects": [
            dict(zip("xywh", box, strict=True)) for box in (*boxes, *((x, y, 1, 1) for x, y, _ in doors))
        ],
        "doors": [{"x": x, "y": y, "dir": {"x": 1, "y": 0}, "type": kind} for x, y, kind in doors],
        "notes": [{"text": "A boot.", "ref": "1", "pos": {"x": 6.5, "y": -4.5}}],
        "columns": [{"x": 5, "y": -1}],
        "water": [{"x": x, "y": y} for x in range(10, 14) for y in range(-1, 2)],
    }
    return json.dumps(dungeon | changes, indent=1)


def imported(tmp_path, text, *flags):
    """The call, whose output is the quest file and whose error stream is the report."""
    return call("import", write(tmp_path / "foreign.xml", text), "--out", "-", *flags)

import pytest

from crawler.catalog.errors import FileError
from crawler.dungeon.quest import set_up
from crawler.dungeon.quest_file.reader import read_quest
from crawler.model.commands import Step
from crawler.model.features import Hatch, Lock, Pit, Trap, Wedge
from crawler.runs.session import Session
from tests.calls import CELLAR, DEAD_END, KNIGHT, ORC, write

TEXT = CELLAR.read_text().replace("Old Tun", "Old Tün’s")
NAG = "cards.items.nag = { name = 'nag', slot = 'mount' }"


@pytest.fixture
def read(tmp_path, catalog):
    return lambda text: read_quest(write(tmp_path / "q.toml", text), catalog)


def test_the_cellar_has_what_it_writes(read, catalog):
    quest = read(TEXT)
    written = {(16, 6): Wedge(catalog.rules.wedge_rounds), (10, 8): Pit(), (26, 3): Lock()}
    written |= {(23, 10): Trap("spear"), (28, 3): Hatch((2, 8))}
    assert written.items() <= set(quest.level.features)


@pytest.mark.parametrize(
    ("extra", "line", "cause"),
    [
        ('monsters = [{ kind = "orcc", at = [2, 2] }]', 11, "unknown monster 'orcc'; did you mean 'orc'?"),
        ('text = "explored = [{"\nexplored = [\n[1, 1], # ]\n[0, 0],\n]', 14, "explored[1]: [0, 0] is rock"),
        ('[[monsters]]\nkind = "orc"\nat = [2, 2]\n[[monsters]]\nkind = "orc"\nat = [2, 2]', 16, "taken"),
        ('[[rooms]]\nat = [1, 1]\n[[rooms]]\nat = [5, 1]\nname = "a"', 11, "'name' is missing"),
        ('hirelings = [{ kind = "knight", at = [5, 1] }]', 11, "unknown hireling 'knight'"),
        ("hirelings = [" + '{ kind = "poacher", at = [5, 1] },' * 99 + "]", 11, "a party has at most"),
        (f"piles = [{{ at = [5, 1], items = ['nag'] }}]\n{NAG}", 11, "'nag' belongs in a stable"),
        ('rooms = [{ at = [1, 1], name = "a", rule.kind = "gong" }]', 11, "needs the furniture 'gong'"),
        ('rooms = [{ at = [11, 1], name = "a", rule.kind = "echo" }]', 11, "only a room has a rule"),
        ('rooms = [{ at = [1, 1], name = "a", rule.kind = "eco" }]', 11, "did you mean 'echo'?"),
        ('rooms = [{ at = [1, 1], name = "a" },\n{ at = [2, 2], name = "b" }]', 12, "same area as rooms[0]"),
        ('[[lessons]]\nname = "a"\ntext = "b"\nat = [0, 0]', 14, "lessons[0].at: [0, 0] is rock"),
        ("monster = []", 11, "did you mean 'monsters'?"),
        ("text = “a”", 11, "straight quotes"),
        ("pits = [[7, 2]]", 11, "already has the stairs"),
        ("wedged = [[10, 2]]", 11, "not a closed door"),
        ("objective.steal = 'pay-chest'", 11, "say where it lies"),
        ("[cards.items.longsword]\nlike = 'longsword'\nattacks = []", 13, "needs a melee attack"),
        ("pits = [[0x" + "f" * 9000 + ", 1]]", 11, "too many digits"),
        ("level = " + "9" * 9000, 11, "too many digits"),
        ("pits = [" + "[1, 1]," * 5001 + "]", 11, "at most 5000"),
        ("a = " + "[" * 99 + "]" * 99, 11, "deeper than 12"),
        ("a." * 20 + "a = 1", 11, "too many dotted parts"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_a_fault_has_its_line_and_cause(read, extra, line, cause):
    with pytest.raises(FileError, match=rf"q\.toml: line {line}\b") as error:
        read(DEAD_END + extra)
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["..", ".x"], r"line 5, map: unknown glyph 'x' at \[1, 1\]"),
        ([".", ".", ","], "line 6, map: corridor floor .* touches room floor"),
        ([".+"], "two opposite sides"),
        (["." * 257], "the limit is 256 by 256"),
        ([",#" * 64, "#," * 64] * 32, "limit of 4000"),
        (["," * width for width in range(1, 120)], "too many overlapping"),
        (["#" * 2**20], "limit of 1 MB"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_map(read, rows, cause):
    with pytest.raises(FileError, match=cause):
        read('format = 1\nstart = [0, 0]\nmap = """\n' + "\n".join(rows) + '"""')


def test_a_rooms_rule_holds_in_play(read, catalog):
    rooms = 'rooms = [{ at = [5, 1], name = "Bog", rule = { kind = "mire", amount = 3 } }]'
    session = Session(set_up(1, catalog, (), read(DEAD_END + KNIGHT + ORC + rooms)))
    (knight,) = session.view.scene.heroes
    movement = knight.movement_left
    session.play(Step(knight.id, "e"))
    assert session.view.scene.heroes[0].movement_left == movement - 3

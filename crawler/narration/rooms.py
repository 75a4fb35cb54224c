"""The rules that rooms have of their own, in words."""

from crawler.catalog.catalog import Catalog
from crawler.catalog.rooms import FixtureKind, RoomRule, RuleKind
from crawler.catalog.traits import WARDED
from crawler.geometry.squares import Square
from crawler.model.events.rooms import RoomStir, RoomStirred
from crawler.model.features import Fixture, Furnishing
from crawler.model.figure import Figure
from crawler.narration.phrases import capital, counted
from crawler.narration.sentence import Sentence, Tone
from crawler.narration.traits import trait_line, ward_healing
from crawler.rules.abilities.modifiers import switch
from crawler.rules.rooms.chasm import is_on_brink, would_fall
from crawler.rules.rooms.kegs import BLAST_RADIUS
from crawler.view.view import View

_RULES: dict[RuleKind, tuple[str, str]] = {
    "sleepers": ("Sleepers", "Monsters here sleep until they hear a noise. Bows are quiet."),
    "sentries": ("Sentries", "Monsters here watch the doors, and always lay an ambush."),
    "echo": ("Echo", "A noise made in here carries one door or corner farther."),
    "muffled": ("Muffled", "No noise made in here is heard. The doorways are not muffled."),
    "chasm": ("Long drop", "A melee wound knocks a monster into the {piece} behind it, and a hero prone."),
    "mire": ("Heavy going", "Each step in here costs {number} movement, for monsters too."),
    "gloom": ("Gloom", "No shot into or out of here carries beyond {squares}. Your spells do."),
    "gong": ("Gong", "A monster that no hero threatens runs to strike the {piece}, waking all who hear."),
    "alarm": ("Alarm", "Stop the {piece} within {rounds}, or it wakes all who hear it."),
    "shrine": ("Shrine", "The {piece} gives one hero back {number} Body and Mind, once."),
    "kegs": ("Powder", "A lit {piece} bursts as the next round ends: {number} Body to all within {blast}."),
    "banner": ("Banner", "Monsters here have +{number} morale, and -{number} once the {piece} is down."),
    "ward": (
        "Wards",
        "Until each {piece} here is broken, a named foe heals {healing} Body a round unless exposed. "
        "Breaking one exposes it.",
    ),
}
_WORKS: dict[FixtureKind, tuple[str, str]] = {
    "gong": ("Strike the {piece}", "It has sounded"),
    "alarm": ("Stop the {piece}", "It is silent now"),
    "shrine": ("Kneel at the {piece}", "Its gift is given"),
    "kegs": ("Light the {piece}", "It has burst"),
    "banner": ("Pull down the {piece}", "It is down"),
    "ward": ("Break the {piece}", "It is broken"),
}
_DEEDS: dict[RoomStir, tuple[str, Tone]] = {
    "asleep": ("Monsters, fast asleep!", "good"),
    "challenged": ("Ambush! They were watching this very door for {name}.", "alarm"),
    "gong-run": ("{name} runs for the {piece}!", "noise"),
    "gong-raised": ("{name} is at the {piece}, and strikes next turn unless a hero gets in reach!", "alarm"),
    "gong-struck": ("{name} strikes the {piece}. The floor hums with it.", "noise"),
    "answered": ("Something that was passing comes to see.", "alarm"),
    "alarm-set": ("The {piece} stirs. Walk into it to stop it.", "noise"),
    "alarm-rang": ("The {piece} goes off, loud enough to loosen teeth!", "alarm"),
    "alarm-stopped": ("{name} stops the {piece}.", "good"),
    "blessed": ("{name} kneels at the {piece}.", "good"),
    "fuse-lit": ("{name} lights the {piece}. It bursts when the next round ends!", "alarm"),
    "keg-burst": ("The {piece} bursts!", "noise"),
    "banner-torn": ("{name} pulls down the {piece}.", "good"),
    "ward-broken": ("{name} breaks the {piece}. Another ward still stands.", "good"),
    "last-ward-broken": ("{name} breaks the {piece}, the last of the wards.", "good"),
    "fell": ("{name} steps back, onto nothing.", "good"),
    "clung": ("{name} is driven over the edge, and catches hold of it.", "noise"),
}


def rule_title(rule: RoomRule) -> str:
    return _RULES[rule.kind][0]


def rule_sentence(rule: RoomRule, catalog: Catalog) -> str:
    return _RULES[rule.kind][1].format(
        piece=catalog.furniture[rule.furniture].name if rule.furniture else "",
        number=rule.number,
        squares=counted(rule.number, "square"),
        rounds=counted(rule.number, "round"),
        blast=BLAST_RADIUS,
        healing=ward_healing(catalog.rules),
    )


def rule_line(rule: RoomRule, catalog: Catalog) -> str:
    return f"{rule_title(rule)}: {rule_sentence(rule, catalog)}"


def wards_of(catalog: Catalog, foe: str) -> list[str]:
    """What wards it, in each room of its own."""
    rules = [room.rule for room in catalog.lairs_of(foe) if room.rule and room.rule.kind == "ward"]
    return [catalog.furniture[rule.furniture].name for rule in rules if rule.furniture]


def lair_lines(catalog: Catalog, foe: str) -> list[str]:
    """What can be learnt of a named foe's own room before it is found."""
    lines = [
        f"Its room: {room.name}. {rule_line(room.rule, catalog) if room.rule else ''}".rstrip()
        for room in catalog.lairs_of(foe)
    ]
    if wards_of(catalog, foe):
        lines.append(capital(trait_line(catalog.rules, WARDED)))
    return lines


def work_label(view: View, at: Square) -> str:
    """What a hero would do to the fixture on that square."""
    fixture = view.scene.ground.find(at, Fixture)
    assert fixture
    return _WORKS[fixture.kind][0].format(piece=_piece(view, at))


def fixture_line(view: View, fixture: Fixture) -> str:
    left = fixture.due - view.scene.round
    if fixture.spent:
        return _WORKS[fixture.kind][1]
    if not fixture.due or left < 0:
        return "Walk into it to work it"
    when = f"in {counted(left, 'round')} after this" if left else "when this round ends"
    return f"It {'bursts' if fixture.kind == 'kegs' else 'sounds'} {when}"


def brink_line(view: View, stand: Square, target: Figure) -> str | None:
    """What a chasm adds to a melee attack from that square."""
    if switch(view.rules, target, "steadfast") or not is_on_brink(view.scene.ground, stand, target.at):
        return None
    if would_fall(target):
        return "A wound sends it over the edge"
    return None if switch(view.rules, target, "unbowed") else "A wound knocks it prone"


def room_news(view: View, event: RoomStirred) -> Sentence:
    words, tone = _DEEDS[event.what]
    text = words.format(name=event.name or "Something", piece=_piece(view, event.at))
    return Sentence(capital(text), tone, "placing" if event.what == "challenged" else None)


def _piece(view: View, at: Square) -> str:
    piece = view.scene.ground.find(at, Furnishing)
    return view.catalog.furniture[piece.kind].name if piece else "thing in the dark"

"""The log's words for traps, searches and what the dungeon does by itself."""

from crawler.model.events import reports, turns
from crawler.narration.phrases import capital, counted, thrown
from crawler.narration.sentence import Sentence, Tone, with_roll
from crawler.rules.search.tables import TABLES

SPRUNG = {
    "falling-block": "A flagstone sinks under {who}, and the ceiling lets go!",
    "spear": "A spear snaps out of the floor at {who}!",
    "pit": "The floor gives way under {who}!",
    "crossbow": "A trap! A string twangs as {who} touches it.",
    "poison": "A trap! {who}'s hand comes away wet.",
    "blast": "A trap! {who} has just time to smell the fuse.",
}

CLUES = {
    "scratches": "There are fresh scratches on the stone {where}.",
    "statue": "A statue is pointing at the floor {where}.",
    "draught": "A draught stirs the dust by the wall {where}.",
    "map": "It holds a scrap of map, with a cross on the floor {where}.",
}

_TESTS: dict[reports.Test, tuple[str, str, str]] = {
    "spot": ("spots a trap on the door", "notices nothing", "needed {}"),
    "disarm": ("disarms the trap", "fumbles the trap", "needed {}"),
    "block": ("is quick enough", "is too slow", "movement {}"),
    "spear": ("twists aside", "is too slow", "movement {}"),
    "sidestep": ("steps aside in time", "falls in", "needed {}"),
    "poison": ("wipes it off in time", "is poisoned", "{} or more poisons"),
    "boulder": ("gets clear", "is run down", "a {} hits"),
    "break-free": ("strains", "is still held", "needed {}"),
    "wake": ("stirs", "sleeps on", "needed {}"),
}

STIRS: dict[reports.Stir, tuple[str, Tone]] = {
    "wanderers": ("The patrol is here. {name}", "alarm"),
    "patrol": ("Footsteps {where}: a patrol is coming!", "alarm"),
    "woken": ("Something has woken {where}, and is coming!", "alarm"),
    "burst-in": ("{name} takes the door at a run!", "noise"),
    "scouts": ("Somebody is coming to look, {where}.", "good"),
    "hangs-on": ("{name} hangs on at 1 Body, but only for this round.", "alarm"),
    "not-fooled": ("Nobody there is fooled by that.", "noise"),
    "missed": ("The scouts have been missed: the room {where} is on guard.", "noise"),
    "traps-shown": (
        "The monsters step round a trap {where}. You could shove them onto it.",
        "good",
    ),
    "trail-cold": ("The trail of {name} has gone cold. It may turn up anywhere now.", "faint"),
    "wedged": ("{name} drives a spike under the door.", "plain"),
    "battered": ("Something hurls itself at the wedged door {where}. It holds.", "noise"),
    "wedge-broke": ("The spike flies out of the door {where}!", "noise"),
    "unlocked": ("The lock falls open without a sound.", "good"),
    "key-turned": ("{name} turns the key, and the lock falls open.", "good"),
    "opened": ("A door swings open {where}.", "noise"),
    "room-turned": (
        "The room grinds a quarter turn to the right, and its doors slam. The winch turns it again.",
        "noise",
    ),
    "magma-glows": ("The cracks glow white. Whoever stands on them when this round ends will die!", "alarm"),
    "magma-floods": ("The magma spreads.", "bad"),
    "magma-cools": ("The magma darkens and sets. It will bear you now.", "good"),
    "hush-ends": ("Sound comes back into the world.", "noise"),
    "left-behind": ("The block has cut {name} off, with no way out.", "alarm"),
    "squeezed": ("{name} comes through the gap beside the block.", "plain"),
    "hatch": ("The party drops through the floor, crawls a long way, and climbs.", "story"),
    "dismounted": ("{name} gets up in its place.", "plain"),
    "answered": ("The cry is answered. {name}", "alarm"),
    "boons-end": ("What lasted for the fight wears off.", "faint"),
}


def tested(event: reports.Tested, name: str) -> Sentence:
    passed, failed, against = _TESTS[event.test]
    die = "2d6" if event.test in ("block", "spear") else "d6"
    dice = f"({thrown(event.roll, die)}, {against.format(event.against)})"
    words = f"{name} {passed if event.passed else failed}"
    return with_roll(words, dice, "plain" if event.passed else "bad", event.who)


def hurt(event: reports.Hurt, name: str) -> Sentence:
    skulls = counted(event.dice.count("skull"), "skull")
    dice = f" ({skulls} on {counted(len(event.dice), 'die')})" if event.dice else ""
    words = f"{name} loses {event.lost} Body to {event.cause}"
    if not event.lost:
        words = f"{capital(event.cause)} only grazes {name}"
    return Sentence(f"{words}{dice}.", "bad" if event.lost else "plain", event.who, f"{words}.")


def searched(event: reports.Searched, name: str) -> Sentence:
    opening = f"{name} searches the {event.target}"
    if event.found in ("door", "hatch"):
        what = "a secret door" if event.found == "door" else "a door in it"
        return Sentence(f"{opening}, and finds {what}!", "good", event.who)
    return Sentence(f"{opening}: nothing." if event.found == "nothing" else f"{opening}.", "plain", event.who)


def traps_sought(event: turns.TrapsSought, name: str) -> Sentence:
    opening = f"{name} checks the {event.target or 'floor'} for traps:"
    if not event.found and event.target not in ("", "door"):
        return Sentence(f"{opening} none, but a search can still go wrong.", "faint", event.who)
    if not event.found:
        return Sentence(f"{opening} none.", "faint", event.who)
    squares = "1 square looks" if event.found == 1 else f"{event.found} squares look"
    what = "it looks" if event.target else squares
    return Sentence(f"{opening} {what} suspicious!", "noise", event.who)


def table_rolled(event: turns.TableRolled) -> Sentence:
    table, rolls = TABLES[event.entry[0] - 1], event.rolls
    if not rolls:
        what = "A trap that" if table == "trap" else "What"
        story = f"And now the surprise. {event.text}"
        return Sentence(f"{what} was held over happens now. {event.text}", "noise", None, story)
    dice = f"Rolled {rolls[0]} and {rolls[1]} on two d6"
    if len(rolls) > 2:
        dice += f", crossed off; then {rolls[2]}"
        if rolls[2] != event.entry[0]:
            dice += ", crossed off too"
    if event.held:
        in_full = f"{dice}: {table}, held over until a search where it can happen."
        return Sentence(in_full, "plain", event.who, "Nothing here, but a later search holds a surprise.")
    tones: dict[str, Tone] = {"nothing": "faint", "treasure": "good"}
    story = event.text or f"{capital(table)}."
    if table == "trap":
        table = "trap, which no check could have found"
        story = f"A {table}. {event.text}"
    return Sentence(f"{dice}: {table}. {event.text}".strip(), tones.get(table, "noise"), event.who, story)


def collided(event: reports.Collided, name: str) -> Sentence:
    verb = {"pit": "falls into", "trap": "lands on", "snare": "lands in", "chasm": "goes over the edge of"}
    return Sentence(f"{name} {verb.get(event.into, 'crashes into')} {event.name}.", "good", "+")

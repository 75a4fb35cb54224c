"""The lines of which a panel is made. They know nothing of widths, cells or inks."""

from typing import Literal, NamedTuple

from crawler.catalog.cards import Item
from crawler.geometry.squares import Square, beside, distance
from crawler.model.features import Coming
from crawler.model.figure import Figure
from crawler.narration.phrases import compass_from_party
from crawler.narration.sentence import Tone
from crawler.ui.board.describe.glyphs import Glyph
from crawler.ui.board.describe.overlay import FORECAST_COLOURS, Outlook
from crawler.ui.core.menu import Menu
from crawler.view.alarm import alarm_added
from crawler.view.noise_preview import Ear, earshot
from crawler.view.view import View


class Note(NamedTuple):
    text: str
    tone: Tone | Literal["strong"] = "plain"


class HealthLine(NamedTuple):
    name: str
    body: int
    max_body: int
    glyph: Glyph
    level: int | None
    """None for a monster."""
    is_spent: bool
    """A hero with nothing left to do in this round."""
    is_pointed: bool
    lost: int
    """The Body lost since the latest key."""


class OddsLine(NamedTuple):
    label: str
    chance: float | Literal["immune"]
    tone: Tone


class OddsPair(NamedTuple):
    first: OddsLine
    second: OddsLine


class Listener(NamedTuple):
    """Ways out, behind which a noise would be heard."""

    what: str
    """Such as "door", "this passage" or "3 doors"."""
    bearing: str
    """Such as "north-east"; nothing if `what` says enough."""
    forecast: Outlook

    @property
    def verdict(self) -> str:
        return "may wake" if self.forecast == "unknown" else self.forecast


class NoiseLine(NamedTuple):
    opening: str
    is_hushed: bool
    listeners: list[Listener]
    alarm: int = 0
    """What it adds to the alarm."""


def noise_line(view: View, at: Square, opening: str = "Loud", points: int = 0) -> NoiseLine:
    """The worst news first. Of more than two ways out, those with the same forecast are counted together."""
    heard, listeners = earshot(view, at), []
    # The second leaf of a double door is no other way out.
    doors = {ear.at for ear in heard.ears if ear.kind == "door"}
    ways = [ear for ear in heard.ears if not any(it < ear.at and it in doors for it in beside(ear.at))]
    for forecast in FORECAST_COLOURS:
        ears = [ear for ear in ways if _outlook(view, ear) == forecast]
        if len(ears) > 1 and len(ways) > 2:
            kinds = "doors" if all(ear.kind == "door" for ear in ears) else "ways"
            listeners.append(Listener(f"{len(ears)} {kinds}", "", forecast))
            continue
        for ear in ears:
            kind = "door" if ear.kind == "door" else "passage"
            bearing = compass_from_party(heard.party, ear.at)
            if ear.at == at or bearing == "here":
                kind, bearing = f"this {kind}", ""
            listeners.append(Listener(kind, bearing, forecast))
    return NoiseLine(opening, heard.hushed, listeners, alarm_added(view, at, points))


def _outlook(view: View, ear: Ear) -> Outlook:
    """A wide way bears its mark on only one of its squares."""
    woken = [at for at, coming in view.scene.ground.every(Coming) if coming.what == "woken"]
    return "already woken" if any(distance(at, ear.at) <= 1 for at in woken) else ear.forecast


class MonsterLine(NamedTuple):
    health: HealthLine
    standing: str
    traits: list[str]


class MonsterList(NamedTuple):
    monsters: list[MonsterLine]


class OddsList(NamedTuple):
    """Where room is short, the last give way."""

    odds: list[OddsLine]
    in_one_row: OddsPair | None = None
    """The first two, for when there is room for no more."""


class Card(NamedTuple):
    """A figure's card, told at several lengths, the longest first."""

    health: HealthLine
    tellings: list[list[str]]


class Question(NamedTuple):
    text: str
    menu: Menu
    spare: int = 0
    """Rows that it leaves for the small print, by showing the note of the present choice alone."""
    pinned: int = 0
    """So many of the first choices stay in view, however short the room."""


class SmallPrint(NamedTuple):
    """It is left out unless one of its tellings, the longest first, fits whole."""

    tellings: list[list[str]]
    tone: Tone = "faint"


Fixed = Note | HealthLine | OddsLine | OddsPair | NoiseLine
Elastic = MonsterList | OddsList | Card | Question | SmallPrint
"""These share, in their order, the room that the fixed lines leave."""
Panel = list[Fixed | Elastic]


class Packed(NamedTuple):
    owner: Figure
    item: Item
    label: str
    advice: str
    about: str


class PackSheet(NamedTuple):
    things: list[Packed]
    current: Packed | None


class OfferCard(NamedTuple):
    name: str
    colour: str
    rules: tuple[str, ...]
    kind: str = ""
    flavour: str = ""


class OfferSheet(NamedTuple):
    heading: str
    picture: str
    """As content/_art names it."""
    cards: list[OfferCard]
    current: int = 0

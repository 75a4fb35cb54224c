"""What the keys and the mouse do while the party is chosen."""

from collections.abc import Iterable

from crawler.catalog.catalog import Catalog
from crawler.catalog.errors import UsageError
from crawler.dungeon.quest import DEFAULT_PARTY, MAX_PARTY, Quest, random_seed, set_up, set_up_campaign
from crawler.model.dice import MAX_SEED_LENGTH, parse_seed
from crawler.narration.ordeals import in_force_line, step_name
from crawler.ui.core.chrome import Sheet
from crawler.ui.core.keys import Press, key_for, turn_of
from crawler.ui.core.mouse import Entry, Target
from crawler.ui.core.results import (
    ChooseOrdeal,
    ChooseParty,
    Go,
    Play,
    Result,
)
from crawler.ui.core.rows import Row, blank, keyed, para, spread, text
from crawler.ui.core.screen import Screen
from crawler.ui.core.style import BAD, FAINT, KEY, STRONG, Ink
from crawler.ui.screens.party.layout import Muster, muster_width
from crawler.ui.screens.party.recruit import Recruit


class PartyScreen(Screen):
    def __init__(
        self,
        catalog: Catalog,
        asked: ChooseParty,
        set_by_hand: Iterable[str] = (),
        files: dict[str, Quest] | None = None,
    ) -> None:
        """Rule 14.3: no ordeal changes the settings that are `set_by_hand`. `files` are the story's."""
        super().__init__()
        self._loaded, self._set_by_hand = catalog, set(set_by_hand)
        self._catalog, self._quest, self._story, self._files = catalog, asked.quest, asked.story, files
        self._party = [kind for kind in asked.party or DEFAULT_PARTY if kind in catalog.heroes]
        classic = {kind: place for place, kind in enumerate(DEFAULT_PARTY)}
        self._heroes = sorted(catalog.heroes.values(), key=lambda hero: classic.get(hero.id, len(classic)))
        self._recruits = [Recruit(hero, catalog) for hero in self._heroes]
        self._index, self._seed, self._typing = 0, "", False
        if asked.ordeal is not None:
            self._take_ordeal(asked.ordeal)

    @property
    def is_typing(self) -> bool:
        return self._typing

    def press(self, press: Press) -> Result | None:
        self.fault = ""
        if self._typing:
            self._type(press)
        elif press.action == "confirm":
            return self._begin()
        elif press.action == "done":
            self._toggle(self._heroes[self._index].id)
        elif press.action in ("back", "quit"):
            return Go.TITLE
        elif press.char.lower() == "s":
            self._typing = True
        elif press.char.lower() == "o":
            return ChooseOrdeal(self._catalog.settings.ordeal, self._take_ordeal)
        else:
            self._index = (self._index + turn_of(press)) % len(self._heroes)
        return None

    def point(self, target: Target | None) -> bool:
        if isinstance(target, Entry):
            self._index, self.fault = target.index, ""
        return isinstance(target, Entry)

    def click(self, target: Target | None) -> None:
        self._typing = False
        if self.point(target):
            self._toggle(self._heroes[self._index].id)

    def scroll(self, turn: int, target: Target | None) -> None:
        self._index = max(0, min(self._index + turn, len(self._heroes) - 1))

    def _take_ordeal(self, ordeal: int) -> None:
        self._catalog = self._loaded.at_ordeal(ordeal).sparing(self._set_by_hand)

    def _type(self, press: Press) -> None:
        if press.char:
            self._seed = (self._seed + press.char)[:MAX_SEED_LENGTH]
        elif press.action == "undo":
            self._seed = self._seed[:-1]
        elif press.action in ("confirm", "back", "next"):
            self._typing = False

    def _toggle(self, kind: str) -> None:
        if kind in self._party:
            self._party.remove(kind)
        elif len(self._party) < MAX_PARTY:
            self._party.append(kind)
        else:
            self.fault = f"A party has at most {MAX_PARTY} heroes: let one go first."

    def _begin(self) -> Play | None:
        try:
            seed = parse_seed(self._seed) if self._seed.strip() else random_seed()
        except UsageError as fault:
            self.fault = str(fault)
            return None
        if not self._party:
            self.fault = "Take at least one hero."
            return None
        if self._story:
            return Play(set_up_campaign(seed, self._catalog, tuple(self._party), self._story.id, self._files))
        return Play(set_up(seed, self._catalog, tuple(self._party), self._quest))

    def draw(self, width: int, height: int) -> list[Row]:
        inner = muster_width(width)
        rules = para(in_force_line(self._catalog), inner, Ink("story"))[:2]
        muster = Muster(self._recruits, self._index, self._party, self.look)
        rows = [*muster.rows(inner, height - 3 - len(rules)), *rules]
        rows.append(text(self.fault, BAD) or self._seed_row(inner))
        aside = text("One to four. The first leads.", FAINT)
        sheet = Sheet(text(self._heading(), STRONG), rows, inner, self._hints(), aside)
        return sheet.rows(width, height, self.look)

    def _hints(self) -> list[tuple[str, str]]:
        if self._typing:
            return [(key_for("confirm"), "done")]
        choosing = [("↑↓", "choose"), (key_for("done"), "take/leave")]
        return [("enter", "begin"), *choosing, ("o", "ordeal"), ("s", "seed"), ("esc", "back")]

    def _heading(self) -> str:
        if self._story:
            return f"{self._story.name}: who goes?"
        return f"{self._quest.title}: who goes?" if self._quest else "Who goes down?"

    def _seed_row(self, width: int) -> Row:
        typed = self._seed[-40:]
        if self._typing:
            return text("Seed: ", FAINT) + text(f"{typed}_", KEY)
        seed = keyed(text("Seed: ", FAINT) + text(typed or "random"), "s")
        step = self._catalog.settings.ordeal
        ordeal = keyed(text("Ordeal: ", FAINT) + text(f"{step}, {step_name(self._catalog, step)}"), "o")
        begin = keyed(text("  Begin  ", Ink("black", "yellow", bold=True)), "enter")
        chosen, advice = seed + blank(2) + ordeal, text("Fewer heroes meet fewer monsters.  ", FAINT)
        return spread(chosen, advice + begin if len(chosen + advice + begin) < width else begin, width)

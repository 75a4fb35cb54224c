"""A run in the hands of the rules: the one place where events are emitted."""

from collections.abc import Callable

from crawler.catalog.campaign import Story
from crawler.catalog.cards import Tables
from crawler.dungeon.quest import Quest, Setup, quest_of
from crawler.geometry.areas import Area
from crawler.geometry.layout import Layout
from crawler.geometry.paths import Steps
from crawler.geometry.squares import Square
from crawler.model.apply import apply
from crawler.model.campaign import Campaign
from crawler.model.dice import Dice
from crawler.model.events import Event
from crawler.model.events.ground import Furnished, GroundEvent
from crawler.model.events.secrets import Dealt, Explored
from crawler.model.events.turns import RoundBegan
from crawler.model.features import Feature
from crawler.model.figure import Figure
from crawler.model.run import Run, Secrets
from crawler.model.state import Scene

_RELAID = (Dealt, Explored)


class Game:
    def __init__(self, setup: Setup, run: Run | None = None) -> None:
        self.setup = setup
        self.catalog = setup.catalog
        self.rules = setup.catalog.rules
        self.run = run or Run()
        self.dice = Dice(setup.seed, "dice", position=self.run.dice)
        self.listener: Callable[[Event], None] = lambda event: None
        """Hears each event just after it is applied."""
        self.looked_at: set[Square] = set()
        """A cache for `looking`: the squares that have not changed since a hero last had them in sight."""
        self.step_maps: dict[tuple[tuple[Square, ...], bool], Steps] = {}
        """A cache for `tactics`, by origins. It holds until the ground changes or a round begins."""
        self._layout = Layout((), ())

    @property
    def scene(self) -> Scene:
        return self.run.scene

    @property
    def secrets(self) -> Secrets:
        return self.run.secrets

    @property
    def layout(self) -> Layout:
        """Areas stay as dealt, while their ways out follow the board as it is now."""
        areas, doors = self.secrets.areas, self.scene.ground.board.doors
        if self._layout.areas is not areas or self._layout.doors != doors:
            self._layout = Layout(areas, doors)
        return self._layout

    @property
    def quest(self) -> Quest:
        """The one under way."""
        errand = self.run.campaign and self.run.campaign.errand
        return quest_of(errand, self.catalog) if errand else self.setup.quest

    @property
    def campaign(self) -> Campaign:
        assert self.run.campaign
        return self.run.campaign

    @property
    def story(self) -> Story:
        return self.catalog.stories[self.setup.story]

    @property
    def tables(self) -> Tables:
        """The search tables of the quest's theme."""
        return self.catalog.tables[self.catalog.themes[self.run.theme].tables]

    def area_at(self, floor: Square) -> Area:
        """On a junction, the first of its corridors."""
        return self.secrets.areas[self.layout.areas_at(floor)[0]]

    def emit(self, event: Event) -> None:
        apply(self.run, event)
        if isinstance(event, GroundEvent):
            self.looked_at.discard(event.at)
            self.step_maps.clear()
        elif isinstance(event, _RELAID):
            self.looked_at.clear()
            self.step_maps.clear()
        elif isinstance(event, RoundBegan):
            self.step_maps.clear()
        self.listener(event)

    def put(self, at: Square, feature: Feature) -> None:
        """Emit the event that puts a feature on a square, in place of any of its type."""
        self.emit(Furnished(at, (*self.scene.ground.without(at, type(feature)), feature)))

    def remove(self, at: Square, *kinds: type[Feature]) -> None:
        if (kept := self.scene.ground.without(at, *kinds)) != self.scene.ground.features.get(at, ()):
            self.emit(Furnished(at, kept))

    def in_play(self, figure: Figure) -> bool:
        """Whether the figure is still on the board, in a run that goes on."""
        return figure.id in self.scene.figures and self.run.outcome is None

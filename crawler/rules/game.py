"""A run in the hands of the rules: the one place where events are emitted."""

from collections.abc import Callable

from crawler.board.layout import Layout
from crawler.dungeon.quest import Setup
from crawler.model.apply import apply
from crawler.model.dice import Dice
from crawler.model.events import Event
from crawler.model.figure import Figure
from crawler.model.run import Run, Secrets
from crawler.model.state import Scene


class Game:
    def __init__(self, setup: Setup, run: Run | None = None) -> None:
        self.setup = setup
        self.catalog = setup.catalog
        self.rules = setup.catalog.rules
        self.run = run or Run()
        self.dice = Dice(setup.seed, "dice", position=self.run.dice)
        self.listener: Callable[[Event], None] = lambda event: None
        """Hears each event just after it is applied."""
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

    def emit(self, event: Event) -> None:
        apply(self.run, event)
        self.listener(event)

    def in_play(self, figure: Figure) -> bool:
        """Whether the figure is still on the board, in a run that goes on."""
        return figure.id in self.scene.figures and self.run.outcome is None

"""The view: all that the party knows, and all that a screen, an order or a bot may read."""

from copy import copy

from crawler.catalog.catalog import Catalog
from crawler.geometry.grid import Tile
from crawler.model.encoding import copy_into, from_data, to_data
from crawler.model.events.campaign import CampaignEvent, apply_campaign_event
from crawler.model.events.company import CompanyEvent, apply_company_event
from crawler.model.events.figures import FigureEvent, apply_figure_event
from crawler.model.events.secrets import LostSight
from crawler.model.events.turns import REVERSIBLE, TurnEvent, apply_turn_event
from crawler.model.run import Run
from crawler.model.state import Scene, State
from crawler.view.percepts import Appeared, Charted, Percept, Skipped, known_state


class View:
    def __init__(self, state: State, catalog: Catalog) -> None:
        self.state = state
        self.catalog = catalog
        self.rules = catalog.rules

    @property
    def scene(self) -> Scene:
        return self.state.scene

    def copy(self) -> "View":
        return View(from_data(to_data(self.state), State), self.catalog)

    def update(self, percept: Percept) -> None:
        """Keep the view up. Only `Charted` changes its ground."""
        scene = self.scene
        if not isinstance(percept, REVERSIBLE):
            scene.checkpoints = ()
        if isinstance(percept, TurnEvent):
            apply_turn_event(self.state, percept)
        elif isinstance(percept, FigureEvent):
            apply_figure_event(self.state, percept)
        elif isinstance(percept, Appeared):
            figures = list(scene.figures.values())
            figures.insert(percept.order, copy(percept.figure))
            scene.figures.clear()
            scene.figures.update((figure.id, figure) for figure in figures)
            self.state.meet(percept.figure.kind)
        elif isinstance(percept, LostSight):
            del scene.figures[percept.who]
        elif isinstance(percept, Charted):
            features = dict(percept.features)
            for square, glyph in zip(percept.squares, percept.tiles, strict=True):
                scene.ground.board.set_tile(square, Tile(glyph))
                if square in features or square in scene.ground.features:
                    scene.ground.set_features(square, features.get(square, ()))
            for square, rule in percept.rules:
                scene.ground.set_rule(square, rule)
        elif isinstance(percept, CompanyEvent):
            apply_company_event(self.state, percept)
        elif isinstance(percept, CampaignEvent):
            apply_campaign_event(self.state, percept)
        elif isinstance(percept, Skipped):
            copy_into(self.state, percept.state)


def view_of(run: Run, catalog: Catalog) -> View:
    """The view to which a run's percepts have led, for taking one up without going through them all."""
    return View(known_state(run), catalog).copy()

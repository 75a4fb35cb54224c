"""The view: all that the party knows, and all that a screen, an order or a bot may read."""

from copy import copy

from msgspec.structs import replace

from crawler.board.grid import Tile
from crawler.catalog.catalog import Catalog
from crawler.model.encoding import from_data, to_data
from crawler.model.events.campaign import CampaignEvent, apply_campaign_event
from crawler.model.events.company import CompanyEvent, apply_company_event
from crawler.model.events.figures import FigureEvent, apply_figure_event
from crawler.model.events.secrets import LostSight
from crawler.model.events.turns import REVERSIBLE, TurnEvent, apply_turn_event
from crawler.model.run import Run
from crawler.model.state import Scene, State
from crawler.view.percepts import Appeared, Charted, Percept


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
            scene.figures[percept.figure.id] = copy(percept.figure)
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


def view_of(run: Run, catalog: Catalog) -> View:
    """The view to which a run's percepts have led, for taking one up without going through them all."""
    known = run.roster.keys() | run.secrets.sighted
    figures = {who: figure for who, figure in run.scene.figures.items() if who in known}
    scene = replace(run.scene, ground=run.secrets.chart, figures=figures)
    public = State(*(getattr(run, name) for name in State.__struct_fields__))
    return View(replace(public, scene=scene), catalog).copy()

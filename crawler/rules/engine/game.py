"""A run in the hands of the rules: the one place where events are emitted."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import cast, get_args

from msgspec.structs import replace

from crawler.catalog.campaign import Story
from crawler.catalog.cards import Tables
from crawler.catalog.traits import Reacting
from crawler.dungeon.quest import Quest, Setup, quest_of
from crawler.geometry.areas import Area
from crawler.geometry.layout import Layout
from crawler.geometry.squares import Square, distance
from crawler.model.apply import apply
from crawler.model.campaign import Campaign
from crawler.model.dice import Dice
from crawler.model.events import RULE_CHANGING, Event
from crawler.model.events.ground import Furnished, GroundEvent
from crawler.model.events.reports import Test, Tested
from crawler.model.events.rooms import RoomStir, RoomStirred
from crawler.model.events.secrets import Dealt, Explored, Revealed
from crawler.model.events.turns import REVERSIBLE
from crawler.model.features import Feature
from crawler.model.figure import Figure
from crawler.model.run import Run, Secrets
from crawler.model.state import Scene
from crawler.rules.abilities.conditions import Bout, Moment

_ON_GROUND = frozenset(get_args(GroundEvent))
_RELAID = (Dealt, Explored)
_WALKING = frozenset({*REVERSIBLE, Revealed})


class Game:
    """`execute.new_game` makes one."""

    def __init__(self, setup: Setup, run: Run, reactor: "Reactor") -> None:
        self.setup = setup
        self.catalog = setup.catalog.within(run.own)
        self.rules = self.catalog.rules_with(run.relics, run.route)
        self.run = run
        self.dice = Dice(setup.seed, "dice", position=self.run.dice)
        self.listener: Callable[[Event], None] = lambda event: None
        """Hears each event just after it is applied."""
        self.looked_at: set[Square] = set()
        """A cache for `visibility`: the squares that have not changed since a hero last had them in sight."""
        self.looked_over: dict[str, frozenset[Square]] = {}
        """For each hero, a field of view that lies wholly in `looked_at`."""
        self.has_only_walked = False
        """Since the marks on the doors were renewed, the heroes have done nothing but walk and look."""
        self.charts = True
        """Whether what the heroes see goes on their chart. In a simulation there is nothing more to see."""
        self.is_dungeons_turn = False
        self.hardy: frozenset[str] = frozenset()
        """In the dungeon's turn, the heroes who live through it."""
        self.chain = 0
        """How many reactions have followed from the one that is running."""
        self._reactor = reactor
        self.known_layout = Layout((), ())
        """The cache of `layout`."""

    @property
    def scene(self) -> Scene:
        return self.run.scene

    @property
    def secrets(self) -> Secrets:
        return self.run.secrets

    @property
    def layout(self) -> Layout:
        """Areas stay as dealt, while their ways out follow the board as it is now."""
        areas, doors = self.run.secrets.areas, self.run.scene.ground.board.doors
        if self.known_layout.areas is not areas or self.known_layout.doors != doors:
            self.known_layout = Layout(areas, doors)
        return self.known_layout

    @property
    def quest(self) -> Quest:
        """The one under way."""
        errand = self.run.campaign and self.run.campaign.errand
        if not errand:
            return self.setup.quest
        return self.setup.quests[errand.file] if errand.file else quest_of(errand, self.catalog)

    @property
    def campaign(self) -> Campaign:
        assert self.run.campaign
        return self.run.campaign

    @property
    def story(self) -> Story:
        return self.catalog.stories[self.setup.story]

    @property
    def tables(self) -> Tables:
        """The search tables of the quest's theme, with any wandering monster of its own."""
        tables = self.catalog.tables[self.catalog.themes[self.run.theme].tables]
        wandering = self.quest.wandering
        return replace(tables, wandering=(wandering,) * len(tables.wandering)) if wandering else tables

    def area_at(self, floor: Square) -> Area:
        """On a junction, the first of its corridors."""
        return self.secrets.areas[self.layout.areas_at(floor)[0]]

    def is_explored(self, square: Square) -> bool:
        """For a door, on both its sides."""
        return self.secrets.explored.issuperset(self.layout.areas_touching(square))

    def fork(self, run: Run, dice: Dice) -> "Game":
        """The same game, going on with another run."""
        game = copy(self)
        game.run, game.dice, game.has_only_walked = run, dice, False
        game.looked_at, game.looked_over = set(), {}
        return game

    def emit(self, event: Event) -> None:
        apply(self.run, event)
        if type(event) not in _WALKING:
            self._forget_what_changed(event)
        self.listener(event)

    def _forget_what_changed(self, event: Event) -> None:
        self.has_only_walked = False
        if type(event) in _ON_GROUND:
            self.looked_at.discard(cast(GroundEvent, event).at)
            self.looked_over.clear()
        elif isinstance(event, _RELAID):
            self.looked_at.clear()
            self.looked_over.clear()
        elif type(event) in RULE_CHANGING:
            self.catalog = self.setup.catalog.within(self.run.own)
            self.rules = self.catalog.rules_with(self.run.relics, self.run.route)

    def react(self, *triggers: tuple[Reacting, Moment]) -> None:
        """Run the abilities that these moments set off."""
        self._reactor(self, triggers)

    def party_reacts(self, when: Reacting, other: Figure | None = None) -> None:
        self.react(*((when, self.moment(hero, other)) for hero in self.scene.heroes if hero.all_traits))

    def credit(self, when: Reacting, by: str | None, monster: Figure) -> None:
        """The reactions of the hero who has done that to a monster."""
        if (hero := self.scene.figures.get(by or "")) and hero.all_traits and not hero.is_monster:
            bout = Bout(self.scene, self.rules, hero, hero.at, monster, distance(hero.at, monster.at) <= 1)
            self.react((when, self.moment(hero, monster, bout)))

    def moment(self, holder: Figure, other: Figure | None = None, bout: Bout | None = None) -> Moment:
        return Moment(self.scene, self.rules, holder, other, bout)

    def put(self, at: Square, feature: Feature) -> None:
        """Emit the event that puts a feature on a square, in place of any of its type."""
        self.emit(Furnished(at, (*self.scene.ground.without(at, type(feature)), feature)))

    def remove(self, at: Square, *kinds: type[Feature]) -> None:
        if (kept := self.scene.ground.without(at, *kinds)) != self.scene.ground.features.get(at, ()):
            self.emit(Furnished(at, kept))

    def passes(self, figure: Figure, test: Test, needed: int) -> bool:
        """Roll a d6 for so much or more."""
        roll = self.dice.roll()
        self.emit(Tested(figure.id, test, roll, needed, roll >= needed))
        return roll >= needed

    def tell(self, what: RoomStir, at: Square, figure: Figure | None = None) -> None:
        """Report what a room's rule has done. A monster that no hero sees goes unnamed."""
        self.emit(RoomStirred(what, at, figure.name if figure and self.is_known(figure) else ""))

    def is_known(self, figure: Figure) -> bool:
        """Whether it is one of the party, or a monster in its sight."""
        return not figure.is_monster or figure.id in self.secrets.sighted

    def in_play(self, figure: Figure) -> bool:
        """Whether the figure is still on the board, in a run that goes on."""
        return figure.id in self.scene.figures and self.run.outcome is None


Reactor = Callable[[Game, Sequence[tuple[Reacting, Moment]]], None]
"""It is handed in, since wounds set off reactions and reactions deal wounds."""

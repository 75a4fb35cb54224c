"""Trying commands out: the real rules, played on nothing but what the party knows, with dice of their own."""

from copy import copy

from crawler.dungeon.quest import Quest, Setup
from crawler.model.commands import Command, Disarm, SearchTreasure, TakeStairs
from crawler.model.dice import Dice
from crawler.model.events import Event
from crawler.model.run import Run, Secrets
from crawler.model.state import Objective
from crawler.rules.engine.execute import new_game, play
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import require
from crawler.rules.engine.validate import check
from crawler.view.charted_areas import charted_layout, lit_areas
from crawler.view.view import View

_UNKNOWABLE = (TakeStairs, SearchTreasure, Disarm)
"""What comes of these lies in the dungeon's secrets."""


class Simulation:
    """In it nobody lurks, no trap lies hidden, nothing new is seen, and no quest is won by an empty board."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.view = View(game.run, game.catalog)
        self.events: list[Event] = []
        """Since it was made, or cloned."""
        game.listener = self.events.append

    def clone(self, seed: int | None = None) -> "Simulation":
        """With a seed it has fresh dice; without, the same rolls to come."""
        dice = copy(self._game.dice) if seed is None else Dice(seed, "simulation")
        return Simulation(self._game.fork(_copied(self._game.run), dice))

    def play(self, command: Command) -> None:
        """Raises `Refused`, and changes nothing, if the command is not legal or cannot be foreseen."""
        require(not isinstance(command, _UNKNOWABLE), "Nobody can tell what would come of that.")
        check(self._game.run, self._game.rules, command)
        play(self._game, command)


def simulate(view: View, seed: int = 0) -> Simulation:
    """From the board as the party knows it. The view is never changed."""
    known, scene = view.state, view.scene
    layout, monsters = charted_layout(scene.ground.board), tuple(monster.id for monster in scene.monsters)
    run = Run(known.title, known.theme, Objective("escape"), known.roster, scene, known.outcome)
    run.company = known.company
    run.secrets = Secrets(
        tuple(layout.areas), explored=lit_areas(scene.ground.board, layout), groups=(monsters,)
    )
    run.secrets.sighted = set(monsters)
    for monster in scene.monsters:
        # Any that are yet to appear must not get the id of one that is here.
        number = int(monster.id.rpartition("-")[2])
        run.drawn[monster.kind] = max(number, run.drawn.get(monster.kind, 0))
    quest = Quest(known.title, known.theme, run.objective, leadership=scene.rank + 1)
    game = new_game(Setup(seed, (), quest, view.catalog), _copied(run))
    game.dice, game.charts = Dice(seed, "simulation"), False
    game.known_layout = layout
    return Simulation(game)


def _copied(run: Run) -> Run:
    """Only what events change in place is copied. All else is immutable, or is replaced whole."""
    run = copy(run)
    scene, secrets = run.scene, run.secrets = copy(run.scene), copy(run.secrets)
    run.roster, run.drawn = {who: copy(member) for who, member in run.roster.items()}, dict(run.drawn)
    scene.figures = {who: copy(figure) for who, figure in scene.figures.items()}
    scene.ground, scene.checked = scene.ground.twin(), set(scene.checked)
    secrets.chart, secrets.markers = scene.ground, dict(secrets.markers)
    for name in ("explored", "unsure", "alarmed", "dead", "sighted"):
        setattr(secrets, name, set(getattr(secrets, name)))
    return run

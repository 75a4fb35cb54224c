"""Trying commands out: the real rules, played on nothing but what the party knows, with dice of their own."""

from collections.abc import Sequence
from copy import copy

from crawler.dungeon.quest import Quest, Setup
from crawler.geometry.squares import Square
from crawler.model.commands import Command, Disarm, Listen, SearchRoom, SearchTreasure, TakeStairs
from crawler.model.dice import BLACK_SHIELD, Dice, Face
from crawler.model.events import Event
from crawler.model.objective import Objective
from crawler.model.run import Run, Secrets
from crawler.rules.abilities.conditions import Bout
from crawler.rules.combat.attacks import follow_up
from crawler.rules.combat.wounds import kill, wound
from crawler.rules.engine.execute import new_game, play
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import require
from crawler.rules.engine.validate import check
from crawler.view.charted_areas import charted_layout, lit_areas
from crawler.view.forecast import after_moving
from crawler.view.view import View

_UNKNOWABLE = (TakeStairs, SearchTreasure, SearchRoom, Disarm, Listen)
"""What comes of these lies in the dungeon's secrets."""


class CalmDice(Dice):
    """No blow lands and no nerve fails, which leaves what a command does for sure."""

    def combat(self, count: int) -> tuple[Face, ...]:
        return (BLACK_SHIELD,) * count

    def roll(self, sides: int = 6) -> int:
        return sides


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

    def suppose_moved(self, who: str, path: Sequence[Square]) -> None:
        """As if the hero had walked there, with nothing on the way."""
        run = self._game.run
        moved = after_moving(run.scene, run.scene.figures[who], path)
        run.scene.figures, run.scene.active = moved.figures, moved.active
        self.view.forget()

    def suppose_hit(self, who: str, target: str, damage: int, melee: bool, charge: bool) -> None:
        """As if the hero's attack had cost the target so much Body, with all that follows from that."""
        game = self._game
        hero, monster = game.scene.figures[who], game.scene.figures[target]
        self.view.forget()
        wound(game, monster, damage, hero.name, hero.id)
        follow_up(game, Bout(game.scene, game.rules, hero, hero.at, monster, melee, charge), hit=True)

    def suppose_dead(self, who: str) -> None:
        """Of nobody's doing, so that only what its own death brings about follows."""
        self.view.forget()
        kill(self._game, self._game.scene.figures[who], "a blow")

    def play(self, command: Command) -> None:
        """Raises `Refused`, and changes nothing, if the command is not legal or cannot be foreseen."""
        require(not isinstance(command, _UNKNOWABLE), "Nobody can tell what would come of that.")
        check(self._game.run, self._game.rules, command)
        self.view.forget()
        play(self._game, command)


def simulate(view: View, seed: int | None = 0) -> Simulation:
    """From the board as the party knows it, with `CalmDice` if there is no seed."""
    known, scene = view.state, view.scene
    layout, monsters = charted_layout(scene.ground.board), tuple(monster.id for monster in scene.monsters)
    run = Run(known.title, known.theme, Objective("escape"), known.roster, scene, known.outcome)
    run.company, run.relics, run.route = known.company, known.relics, known.route
    run.secrets = Secrets(
        tuple(layout.areas), explored=lit_areas(scene.ground.board, layout), groups=(monsters,)
    )
    run.secrets.sighted = set(monsters)
    for monster in scene.monsters:
        # Any that are yet to appear must not get the id of one that is here.
        number = int(monster.id.rpartition("-")[2])
        run.drawn[monster.kind] = max(number, run.drawn.get(monster.kind, 0))
    quest = Quest(known.title, known.theme, run.objective, leadership=scene.rank + 1)
    game = new_game(Setup(seed or 0, (), quest, view.catalog), _copied(run))
    game.dice, game.charts = CalmDice() if seed is None else Dice(seed, "simulation"), False
    game.known_layout = layout
    return Simulation(game)


def _copied(run: Run) -> Run:
    """Only what events change in place is copied. All else is immutable, or is replaced whole."""
    run = copy(run)
    scene, secrets = run.scene, run.secrets = copy(run.scene), copy(run.secrets)
    run.roster, run.drawn = {who: copy(member) for who, member in run.roster.items()}, dict(run.drawn)
    scene.figures = {who: copy(figure) for who, figure in scene.figures.items()}
    scene.ground, scene.checked = scene.ground.twin(), set(scene.checked)
    secrets.chart, secrets.markers, secrets.sorties = (
        scene.ground,
        dict(secrets.markers),
        dict(secrets.sorties),
    )
    for name in ("explored", "unsure", "alarmed", "dead", "sighted"):
        setattr(secrets, name, set(getattr(secrets, name)))
    return run

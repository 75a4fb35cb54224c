"""The monsters' part of the dungeon's turn: each decides, and then carries its intent out."""

from crawler.geometry.squares import Square
from crawler.model.events.figures import Halted
from crawler.model.events.reports import Decided
from crawler.model.events.secrets import Departed
from crawler.model.events.turns import Acted, Shifted
from crawler.model.figure import Figure
from crawler.rules.combat.fighting import melee, reload, shoot
from crawler.rules.combat.helpless import steady, struggle
from crawler.rules.combat.loot import rob
from crawler.rules.engine.game import Game
from crawler.rules.engine.objectives import judge
from crawler.rules.engine.turns import is_crowded
from crawler.rules.monsters import warband
from crawler.rules.monsters.decide import decide
from crawler.rules.monsters.evasion import back_off
from crawler.rules.monsters.intent import Intent
from crawler.rules.morale.flight import flee
from crawler.rules.morale.rout import rally
from crawler.rules.movement.doors import wedge_holds
from crawler.rules.movement.steps import step
from crawler.rules.movement.terrain import nearest_free
from crawler.rules.movement.visibility import look, lose_sight
from crawler.rules.rooms import gong


def monsters_act(game: Game) -> None:
    for monster in game.scene.monsters:
        if monster.bound_for:
            warband.provoke(game)
        if game.in_play(monster):
            _take_turn(game, monster)
        if game.in_play(monster):
            rob(game, monster)
            if not monster.turn.over:
                steady(game, monster)


def _take_turn(game: Game, monster: Figure) -> None:
    """The rolls to get free and to rally come first, since deciding takes no dice."""
    if not monster.turn.over:
        struggle(game, monster)
        if monster.morale == "routed" and not monster.helpless:
            rally(game, monster)
    perform(game, monster, decide(game.scene, game.rules, monster))


def perform(game: Game, monster: Figure, intent: Intent) -> None:
    if intent.halts:
        game.emit(Decided(monster.id, "in-the-way"))
        game.emit(Halted(monster.id))
    if intent.action == "flee":
        flee(game, monster, intent)
        return
    if intent.reason and not intent.target:
        game.emit(Decided(monster.id, intent.reason))
    _walk(game, monster, intent.path)
    if game.in_play(monster):
        _act(game, monster, intent)
    if game.in_play(monster) and intent.action in ("shoot", "reload") and not intent.path:
        perform(game, monster, back_off(game.scene, game.rules, monster))


def _act(game: Game, monster: Figure, intent: Intent) -> None:
    target = game.scene.figures.get(intent.target or "")
    if intent.action == "attack" and intent.reason and target:
        game.emit(Decided(monster.id, intent.reason, target.id))
        melee(game, monster, target)
    elif intent.shot and target:
        if intent.path:
            game.emit(Decided(monster.id, "seek-shot"))
        if intent.reason:
            game.emit(Decided(monster.id, intent.reason))
        shoot(game, monster, target, intent.shot)
    elif intent.action == "reload":
        reload(game, monster)
    elif intent.action == "leave":
        lose_sight(game, monster)
        game.emit(Departed(monster.id))
        judge(game)
    elif intent.action == "batter" and intent.at:
        wedge_holds(game, intent.at)
    elif intent.action == "gong" and intent.at:
        game.emit(Acted(monster.id))
        gong.strike(game, monster, intent.at)
    elif intent.at:
        gong.come_to(game, monster, intent.at)


def _walk(game: Game, monster: Figure, path: tuple[Square, ...]) -> None:
    for square in path:
        if game.in_play(monster):
            step(game, monster, square)
    # A free blow on the way can make it bud, and the bud may have taken the square that it was making for.
    if path and game.in_play(monster) and is_crowded(game.scene, monster):
        game.emit(Shifted(monster.id, nearest_free(game.scene, monster.at)[0], "crowded"))
        look(game)

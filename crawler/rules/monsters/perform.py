"""The monsters' part of the dungeon's turn: carrying their intents out."""

from msgspec.structs import replace

from crawler.geometry.squares import Square, distance, grid_steps
from crawler.model.events.figures import Halted, Sent
from crawler.model.events.reports import Decided
from crawler.model.events.secrets import Departed
from crawler.model.events.turns import Acted
from crawler.model.figure import Figure
from crawler.rules.combat.fighting import melee, pounce, reload, shoot
from crawler.rules.combat.helpless import steady, struggle
from crawler.rules.combat.loot import rob
from crawler.rules.combat.reach import enemies_in_reach, has_shot, weakest
from crawler.rules.combat.shoving import spring_snare
from crawler.rules.combat.stances import alert
from crawler.rules.encounters.lures import go_back_in, next_scout
from crawler.rules.engine.game import Game
from crawler.rules.engine.objectives import judge
from crawler.rules.engine.turns import step_back
from crawler.rules.monsters import warband
from crawler.rules.monsters.decide import commitments, decide, notices, on_its_errand
from crawler.rules.monsters.intent import Intent
from crawler.rules.monsters.windups import land, review_windups
from crawler.rules.morale.flight import flee
from crawler.rules.morale.rout import rally
from crawler.rules.movement.doors import wedge_holds
from crawler.rules.movement.steps import step
from crawler.rules.movement.visibility import lose_sight
from crawler.rules.rooms import gong


def keep_commitments(game: Game) -> set[str]:
    """The monsters in sight do what they showed. Returns those who have had their turn."""
    scene = game.scene
    known = {who: it for who, it in scene.figures.items() if game.is_known(it)}
    chart, done = game.secrets.chart, set()
    for planned, intent, _ in commitments(replace(scene, ground=chart, figures=known), game.rules):
        if (monster := scene.figures.get(planned.id)) and not game.run.outcome:
            _take_turn(game, monster, intent)
            done.add(monster.id)
    return done


def meet_newcomers(game: Game, present: set[str]) -> None:
    """A patrol or a woken room comes without a step, and may strike without one. Held blows come first."""
    for monster in game.scene.monsters:
        if monster.id not in present and not game.run.outcome:
            pounce(game, monster)


def others_act(game: Game, done: set[str]) -> None:
    """Each of the rest decides as its turn comes."""
    for monster in game.scene.monsters:
        if monster.bound_for:
            warband.provoke(game)
        if monster.id not in done and game.in_play(monster):
            _take_turn(game, monster)


def scouts_come_out(game: Game) -> None:
    for area in list(game.secrets.sorties):
        while not game.run.outcome and (scout := next_scout(game, area)):
            pounce(game, scout)
            if game.in_play(scout) and scout.errand:
                perform(game, scout, on_its_errand(game.scene, game.rules, scout))


def _take_turn(game: Game, monster: Figure, intent: Intent | None = None) -> None:
    """The roll to rally comes first, since deciding takes no dice. Waking or breaking free takes the turn."""
    if monster.helpless in ("held", "asleep"):
        game.emit(Decided(monster.id, "helpless"))
        if not monster.turn.over:
            struggle(game, monster)
        return
    was_floored = monster.helpless == "prone"
    if not monster.turn.over or was_floored:
        struggle(game, monster)
        if monster.morale == "routed" and not monster.helpless:
            rally(game, monster)
    stays_unaware = monster.errand and not notices(game.scene, game.rules, monster)
    if not (monster.helpless or monster.turn.over or stays_unaware):
        alert(game, monster)
    review_windups(game)
    is_upset = monster.helpless or monster.morale == "routed" or monster.turn.acted
    if not intent or is_upset or (was_floored and len(intent.path) > monster.movement_left):
        intent = decide(game.scene, game.rules, monster)
    perform(game, monster, intent)
    if game.in_play(monster):
        rob(game, monster)
        if not monster.turn.over:
            steady(game, monster)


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
    if game.in_play(monster) and intent.then:
        perform(game, monster, intent.then)


def _act(game: Game, monster: Figure, intent: Intent) -> None:
    """One whose target has fallen, or been thrown clear, turns on whoever else is in its reach."""
    scene = game.scene
    target, near = scene.figures.get(intent.target or ""), enemies_in_reach(scene, monster)
    if intent.action == "land":
        land(game, monster)
    elif intent.action == "attack" and intent.reason and near:
        target = target if target and target in near else weakest(near)
        game.emit(Decided(monster.id, intent.reason, target.id))
        melee(game, monster, target)
    elif intent.shot and target and has_shot(scene, game.rules, intent.shot, monster.at, target.at):
        if intent.path:
            game.emit(Decided(monster.id, "seek-shot"))
        if intent.reason:
            game.emit(Decided(monster.id, intent.reason))
        shoot(game, monster, target, intent.shot)
    elif intent.action == "reload":
        reload(game, monster)
    elif intent.reason == "curious" and monster.errand:
        if not intent.path or distance(monster.at, monster.errand[0]) <= 1:
            game.emit(Sent(monster.id, monster.errand[1:]))
    elif intent.action == "leave" and intent.reason == "homeward":
        if monster.errand:
            go_back_in(game, monster)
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
    """It stops short where the dungeon is not as the chart had it, or a hero has been thrown in its way."""
    scene = game.scene
    for square in path:
        is_barred = square not in scene.ground.board.walkable or any(it.at == square for it in scene.heroes)
        if is_barred or not game.in_play(monster) or grid_steps(monster.at, square) != 1:
            break
        step(game, monster, square)
        pounce(game, monster)
    # The square that it was making for may be taken: by one whom the party did not see, or by its own bud.
    if path and game.in_play(monster):
        step_back(game, monster)
        spring_snare(game, monster)

"""What the hint line offers when the board is at rest: what makes sense now, the likeliest first."""

from functools import partial

from crawler.geometry.squares import Square
from crawler.model.features import Arch, Furnishing, Lock, Patch, Stairs, Suspicious, Trail
from crawler.narration.rooms import work_label
from crawler.orders import searches
from crawler.orders.doors import all_pass_by
from crawler.orders.equip import best_wearer
from crawler.orders.escape import is_flooding
from crawler.orders.explore import door_ahead
from crawler.rules.encounters.listening import HOW_WATCHFUL
from crawler.rules.engine.objectives import carries_prize
from crawler.ui.board.actions import attack, doors, explore, fixtures, relics, search
from crawler.ui.board.actions.mop_up import can_mop_up
from crawler.ui.board.controller import BoardController
from crawler.ui.board.mode import Hints, that_apply
from crawler.ui.board.modes import powers, traps
from crawler.ui.board.modes.door import needs_a_plan
from crawler.ui.board.modes.manoeuvre import manoeuvre_hints
from crawler.view.doors import heard_at
from crawler.view.view import View


def fight_hints(controller: BoardController) -> Hints:
    scene, hero = controller.view.scene, controller.hero
    blow, flooding = attack.meaning(controller) if scene.monsters else "", is_flooding(scene.ground)
    ways, is_holding = _ways_on(controller), any(it.can_act for it in scene.heroes)
    is_passing, is_wait_untold = all_pass_by(controller.view), blow != "end round" and (blow or flooding)
    return that_apply(
        (is_passing, "wait", "let them pass"),
        (not (blow and hero.can_act), "arrows", "move"),
        (blow, "attack", blow),
        (can_mop_up(controller.view), "explore", "finish them"),
        (not blow and flooding, "explore", "run for the door"),
        (not blow and not flooding, "wait", "all lie in wait" if is_holding else "wait"),
        *((True, action, name) for action, name in manoeuvre_hints(controller.view, hero)),
        (hero.unloaded and hero.can_act, "reload", "reload"),
        (attack.relief(controller), "swap", "swap"),
        (True, "done", "lie in wait" if hero.can_act else "done"),
        (power := powers.meaning(controller), "cast", power),
        (scene.standoff and ways, "descend", "way out" if "out" in ways else "stairs"),
        (scene.outdoors, "leave", "ride away" if hero.riding else "flee"),
        (len(scene.heroes) > 1, "next", "hero"),
        (blow and hero.can_act, "arrows", "move"),
        (scene.checkpoints, "undo", "undo"),
        (is_wait_untold and not is_passing, "wait", "all wait" if is_holding else "end round"),
        (True, "look", "look"),
        (True, "bestiary", "bestiary"),
        (True, "pack", "pack"),
        (True, "log", "log"),
        (True, "help", "keys"),
    )


def posted_hints(controller: BoardController) -> Hints:
    return that_apply(
        (True, "arrows", f"move {controller.hero.name}"),
        (len(controller.view.scene.heroes) > 1, "next", "hero"),
        (True, "explore", "choose a way in"),
        (True, "cast", "cast"),
        (True, "back", "fall in"),
        (True, "look", "look"),
        (True, "help", "keys"),
    )


def march_hints(controller: BoardController) -> Hints:
    view, ground, heroes = controller.view, controller.view.scene.ground, controller.view.scene.heroes
    trail, thing = any(ground.every(Trail)), _to_search(controller)
    ways = _ways_on(controller)
    has_better = any(best_wearer(view, item) for hero in heroes for item in hero.pack if item.slot)
    can_heal = any(2 * hero.body <= hero.max_body for hero in heroes) and powers.can_heal(controller)
    alarm, reliquary = fixtures.ticking_alarm(view), relics.can_take(controller)
    return that_apply(
        (True, "arrows", "march"),
        (alarm, "search", work_label(view, alarm).lower() if alarm else ""),
        (True, "explore", _exploring(controller, reliquary)),
        (
            any(map(partial(_is_unclear, view), doors.doors_to_listen_at(controller))),
            "listen",
            "listen again",
        ),
        (trail, "travel", "follow the trail"),
        (carries_prize(view.state) and not explore.objective(controller), "leave", "carry it out"),
        (can_heal, "cast", "heal"),
        (thing and not alarm, "search", thing),
        (reliquary or searches.known_loot(view), "loot", "relics" if reliquary else "take"),
        (has_better, "pack", "better gear"),
        (ways and not explore.objective(controller), "descend", "way out" if "out" in ways else "stairs"),
        (not controller.pace.careful, "pace", "careful pace"),
        (not (thing or alarm), "search", "search"),
        (not trail, "travel", "travel"),
        (True, "look", "look"),
        (not has_better, "pack", "pack"),
        (len(heroes) > 1, "next", "leader"),
        (controller.pace.careful, "pace", "brisk pace"),
        (True, "bestiary", "bestiary"),
        (True, "log", "log"),
        (True, "help", "keys"),
    )


def _is_unclear(view: View, door: Square) -> bool:
    return needs_a_plan(view, door) and heard_at(view, door).clarity < HOW_WATCHFUL


def _ways_on(controller: BoardController) -> list[str]:
    return [stairs.way for _, stairs in controller.view.scene.ground.every(Stairs) if stairs.way != "up"]


def _exploring(controller: BoardController, has_reliquary: bool) -> str:
    if is_flooding(controller.view.scene.ground):
        return "wait for it to cool"
    if goal := explore.objective(controller):
        return _pursuing(controller.view, goal)
    if has_reliquary and relics.unvisited(controller):
        return "choose a relic"
    if door := door_ahead(controller.view, controller.hero):
        if controller.view.scene.ground.find(door, Lock):
            return "unlock"
        if needs_a_plan(controller.view, door):
            return "ways in"
        return "go in" if controller.view.scene.ground.find(door, Arch) else "open door"
    return "go on" if traps.traps_ahead(controller) else "explore"


def _pursuing(view: View, goal: Square) -> str:
    if carries_prize(view.state):
        return "carry it out" if view.state.objective.kind == "steal" else "lead them out"
    if view.state.objective.kind == "escape":
        return "way out"
    if view.state.objective.kind == "steal":
        return "take the prize"
    return "free the captive" if view.scene.ground.find(goal, Lock) else "fetch the captive"


def _to_search(controller: BoardController) -> str:
    """What the search key would do first, if that is more than the floor or a wall."""
    view, ground = controller.view, controller.view.scene.ground
    pieces = {square: piece for square, piece in ground.every(Furnishing) if piece.search == "open"}
    marked = [square for square, _ in ground.every(Patch)]
    place = set(searches.here(view, controller.hero)) if pieces or marked else set()
    if search.lies_in(marked, place):
        return "search the patch"
    if not (near := searches.likeliest_first(view, pieces.keys() & place)):
        return ""
    verb = "disarm" if ground.find(near[0], Suspicious) else "search"
    return f"{verb} {view.catalog.furniture[pieces[near[0]].kind].name}"

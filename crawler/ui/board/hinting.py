"""What the hint line offers when the board is at rest: what makes sense now, the likeliest first."""

from crawler.model.features import Furnishing, Lock, Patch, Stairs, Suspicious, Trail
from crawler.orders import searches
from crawler.orders.escape import is_flooding
from crawler.orders.explore import door_ahead
from crawler.orders.outfit import best_wearer
from crawler.rules.objectives import carries_prize
from crawler.ui.board import attackwork, doorwork, powers, roomwork, searchwork, trapwork
from crawler.ui.board.desk import Desk
from crawler.ui.board.mode import Hints
from crawler.words.rooms import work_label


def fight_hints(desk: Desk) -> Hints:
    scene, hero = desk.view.scene, desk.hero
    attack, flooding = attackwork.meaning(desk) if scene.monsters else "", is_flooding(scene.ground)
    ways = _ways_on(desk)
    hints = (
        (attack, "attack", attack),
        (not attack and flooding, "explore", "run for the door"),
        (not attack and not flooding, "wait", "wait"),
        (hero.unloaded and hero.can_act, "reload", "reload"),
        (attackwork.relief(desk), "swap", "swap"),
        (power := powers.meaning(desk), "cast", power),
        (True, "done", "done"),
        (scene.standoff and ways, "descend", "way out" if "out" in ways else "stairs"),
        (scene.outdoors, "leave", "ride away" if hero.riding else "flee"),
        (len(scene.heroes) > 1, "next", "hero"),
        (scene.checkpoints, "undo", "undo"),
        (attack != "end round" and (attack or flooding), "wait", "end round"),
        (True, "look", "look"),
        (True, "bestiary", "bestiary"),
        (True, "pack", "pack"),
        (True, "log", "log"),
    )
    return [(action, meaning) for applies, action, meaning in hints if applies]


def march_hints(desk: Desk) -> Hints:
    view, ground, heroes = desk.view, desk.view.scene.ground, desk.view.scene.heroes
    trail, thing = any(ground.every(Trail)), _to_search(desk)
    ways = _ways_on(desk)
    has_better = any(best_wearer(view, item) for hero in heroes for item in hero.pack if item.slot)
    can_heal = any(2 * hero.body <= hero.max_body for hero in heroes) and powers.can_heal(desk)
    alarm = roomwork.ticking_alarm(view)
    hints = (
        (alarm, "search", work_label(view, alarm).lower() if alarm else ""),
        (True, "explore", _exploring(desk)),
        (doorwork.doors_to_listen_at(desk), "listen", "listen"),
        (trail, "travel", "follow the trail"),
        (carries_prize(view.state), "leave", "carry it out"),
        (can_heal, "cast", "heal"),
        (thing and not alarm, "search", thing),
        (searches.known_loot(view), "loot", "take"),
        (has_better, "pack", "better gear"),
        (ways, "descend", "way out" if "out" in ways else "stairs"),
        (not desk.pace.careful, "pace", "careful pace"),
        (not (thing or alarm), "search", "search"),
        (not trail, "travel", "travel"),
        (True, "look", "look"),
        (not has_better, "pack", "pack"),
        (len(heroes) > 1, "next", "leader"),
        (desk.pace.careful, "pace", "brisk pace"),
        (True, "bestiary", "bestiary"),
        (True, "log", "log"),
    )
    return [(action, meaning) for applies, action, meaning in hints if applies]


def _ways_on(desk: Desk) -> list[str]:
    return [stairs.way for _, stairs in desk.view.scene.ground.every(Stairs) if stairs.way != "up"]


def _exploring(desk: Desk) -> str:
    if is_flooding(desk.view.scene.ground):
        return "wait for it to cool"
    if door := door_ahead(desk.view, desk.hero):
        return "unlock" if desk.view.scene.ground.find(door, Lock) else "open door"
    return "go on" if trapwork.traps_ahead(desk) else "explore"


def _to_search(desk: Desk) -> str:
    """What the search key would do first, if that is more than the floor or a wall."""
    view, ground = desk.view, desk.view.scene.ground
    pieces = {square: piece for square, piece in ground.every(Furnishing) if piece.search == "open"}
    marked = [square for square, _ in ground.every(Patch)]
    place = set(searches.here(view, desk.hero)) if pieces or marked else set()
    if searchwork.lies_in(marked, place):
        return "search the patch"
    if not (near := searches.likeliest_first(view, pieces.keys() & place)):
        return ""
    verb = "disarm" if ground.find(near[0], Suspicious) else "search"
    return f"{verb} {view.catalog.furniture[pieces[near[0]].kind].name}"

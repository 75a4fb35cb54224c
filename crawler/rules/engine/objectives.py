"""Rule 12.1: how a quest ends."""

from crawler.geometry.paths import FAR, Steps
from crawler.geometry.squares import distance
from crawler.model.events.figures import Gained
from crawler.model.events.reports import Told
from crawler.model.events.turns import Ended
from crawler.model.figure import Figure
from crawler.model.state import Scene, State
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import require

LEAVING_STEPS = 3


def judge(game: Game) -> None:
    """After a figure has left the board or fainted: end the run if that decides it.

    A win waits for the triggers that are due, since the last blow may have set one off.
    """
    if game.run.outcome:
        return
    if all(hero.helpless == "unconscious" for hero in game.scene.heroes if hero.side == "hero"):
        game.emit(Ended("lost"))
    elif _quarry_gone(game) and not game.secrets.due:
        win(game)


def win(game: Game) -> None:
    """A quest file's reward goes to the first hero."""
    if (reward := game.quest.reward) and not game.scene.outdoors:
        if reward.text:
            game.emit(Told(reward.text))
        if reward.items or reward.gold:
            items = tuple(game.catalog.items[item] for item in reward.items)
            game.emit(Gained(bearer(game).id, items, reward.gold, "gift"))
    game.emit(Ended("won"))


def bearer(game: Game) -> Figure:
    """The hero who takes what is given to the party."""
    return next(hero for hero in game.scene.heroes if hero.side == "hero")


def _quarry_gone(game: Game) -> bool:
    objective = game.run.objective
    if objective.kind not in ("clear", "slay") or game.scene.depth < objective.depth:
        return False
    markers = [marker for marker in game.secrets.markers.values() if not marker.is_bare]
    monsters = [*game.scene.monsters, *(arrival.figure for arrival in game.secrets.waiting)]
    if objective.kind == "clear":
        # A scout that has gone home is kept among the fugitives, but has not been driven off.
        monsters += [it.figure for it in game.secrets.fugitives if it.figure.morale != "routed"]
        return not monsters and not markers and any(game.run.drawn.values())
    return not any(m.foe for m in monsters) and not any(m.foe for marker in markers for m in marker.monsters)


def check_leave(scene: Scene) -> None:
    """One hero at the entrance can call the rest; in a fight, they must all be there."""
    party = [hero for hero in scene.heroes if hero.morale != "routed"]
    near = [hero for hero in party if distance(hero.at, scene.entrance) <= LEAVING_STEPS]
    if near:
        steps = Steps(scene.ground.board, [scene.entrance], limit=LEAVING_STEPS)
        near = [hero for hero in near if steps[hero.at] < FAR]
    require(near, "The party can only leave by the entrance.")
    require(not scene.fighting or len(near) == len(party), "In a fight, everyone must reach the entrance.")


def carries_prize(state: State) -> bool:
    return state.objective.kind in ("steal", "rescue") and any(hero.prizes for hero in state.scene.heroes)


def leave(game: Game) -> None:
    if carries_prize(game.run):
        win(game)
    else:
        game.emit(Ended("left"))

"""Rule 15.3: carrying a quest's triggers out. They have the effects of any ability, and five more."""

from collections.abc import Callable

from msgspec.structs import replace

from crawler.catalog.traits import Effect, QuestTrigger, Trait
from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, beside, distance, reading_order
from crawler.model.events.figures import Alerted, Recovered
from crawler.model.events.ground import DoorBurst
from crawler.model.events.reports import Stirred, Told
from crawler.model.events.secrets import Alarmed, Roused, Triggered
from crawler.model.features import Coming, Hatch, Overheard
from crawler.model.figure import Figure
from crawler.model.run import PendingWake
from crawler.rules.abilities.reactions import carry_out
from crawler.rules.combat.loot import gain
from crawler.rules.engine.game import Game
from crawler.rules.engine.objectives import judge, win
from crawler.rules.movement.visibility import close_patch, look, refresh
from crawler.rules.noise.verdicts import hear_coming

_MISSTEP = Trait("trigger", "misstep")
"""What the log blames for a harm or a noise that names no `cause`."""


def run_triggers(game: Game) -> bool:
    """Those that are due now, unless a question is open. False if there were none."""
    due = () if game.scene.question or game.run.outcome else game.secrets.due
    for tripping in due:
        if not game.run.outcome:
            game.emit(Triggered())
            hero = game.scene.figures.get(tripping.by) or game.scene.heroes[0]
            _run(game, game.secrets.triggers[tripping.number], hero)
    if due:
        judge(game)
    return bool(due)


def _run(game: Game, trigger: QuestTrigger, hero: Figure) -> None:
    if trigger.says:
        _say(game, hero, Effect("say", text=trigger.says))
    for effect in trigger.do:
        if game.run.outcome:
            return
        if own := _EFFECTS.get(effect.effect):
            own(game, hero if game.in_play(hero) else game.scene.heroes[0], effect)
        else:
            carry_out(game, _MISSTEP, replace(trigger, do=(effect,)), game.moment(hero))


def _say(game: Game, hero: Figure, effect: Effect) -> None:
    game.emit(Told(effect.text.replace("{who}", hero.name)))


def _give(game: Game, hero: Figure, effect: Effect) -> None:
    assert effect.item
    gain(game, hero, (game.catalog.items[effect.item],), 0, "gift")


def _open(game: Game, hero: Figure, effect: Effect) -> None:
    """A door, whether it is locked, wedged or secret; or a door in the floor."""
    ground, at = game.scene.ground, effect.at
    assert at
    if (hatch := ground.find(at, Hatch)) and not hatch.found:
        game.put(at, replace(hatch, found=True))
    elif ground.board[at] in (Tile.CLOSED, Tile.SECRET):
        game.emit(DoorBurst(at))
        if any(ground.board[side] is Tile.DARK for side in beside(at)):
            # As at a door that a scout has left open, the step into it explores what lies behind.
            game.put(at, Overheard())
    else:
        return
    close_patch(game, at)
    refresh(game, [at])
    look(game)
    game.emit(Stirred("opened", at))


def _wake(game: Game, hero: Figure, effect: Effect) -> None:
    """The area's monsters come out if it adjoins an explored one, and else are on guard."""
    assert effect.at
    secrets, area = game.secrets, game.area_at(effect.at).id
    for monster in game.scene.monsters:
        if area in game.layout.areas_at(monster.at):
            _rouse(game, monster)
    if area not in secrets.markers or any(wake.area == area for wake in secrets.roused):
        return
    if (through := _way_to_the_party(game, area, hero)) is None:
        game.emit(Alarmed(area))
        return
    due = game.scene.round + game.rules.warning_rounds
    game.emit(Roused(PendingWake(area, through, "called", hero.at, hero.name, due)))
    if game.rules.warning_rounds and game.scene.ground.board[through] is not Tile.SECRET:
        hear_coming(game, through, Coming("woken", due))


def _rouse(game: Game, monster: Figure) -> None:
    if monster.helpless == "asleep":
        game.emit(Recovered(monster.id, "asleep"))
    if monster.unaware:
        game.emit(Alerted(monster.id))


def _way_to_the_party(game: Game, area: int, hero: Figure) -> Square | None:
    ways = [way for way in game.layout.ways_out[area] if not game.secrets.explored.isdisjoint(way.areas)]
    squares = [square for way in ways for square in way.squares]
    return min(squares, key=lambda square: (distance(square, hero.at), reading_order(square)), default=None)


_EFFECTS: dict[str, Callable[[Game, Figure, Effect], None]] = {
    "say": _say,
    "give": _give,
    "open": _open,
    "wake": _wake,
    "win": lambda game, hero, effect: win(game),
}

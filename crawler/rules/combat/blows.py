"""Rules 6.3 and 6.4: the dice of one attack, and what they cost its target."""

from crawler.catalog.cards import Affliction, Attack
from crawler.model.dice import SKULL
from crawler.model.events.figures import Ruined
from crawler.model.events.reports import Blow
from crawler.model.figure import Figure
from crawler.rules.combat.armour import defence, is_immune
from crawler.rules.combat.helpless import afflict, daze
from crawler.rules.combat.wounds import wound
from crawler.rules.engine.game import Game


def roll_blow(game: Game, target: Figure, attack: Attack, count: int) -> Blow:
    """Combat dice; then the save, if any skull came up; then toughness, if that failed."""
    guard = defence(target, attack, game.rules)
    dice = (SKULL,) * count if guard.helpless else game.dice.combat(count)
    skulls = 0 if is_immune(game.rules, target, attack) else dice.count(SKULL)
    needed = guard.save if skulls else None
    roll = game.dice.roll() if needed else None
    is_saved = needed and roll and roll >= needed
    hits = 0 if is_saved else skulls
    toughness = game.dice.combat(guard.toughness) if hits else ()
    damage = max(0, hits - toughness.count(guard.blocks_on))
    if guard.most:
        damage = min(damage, guard.most)
    return Blow(target.id, attack.name, dice, damage, needed, roll, toughness, attack.harms, guard.helpless)


def land_blow(game: Game, blow: Blow, inflicts: Affliction | None, cause: str, by: str | None = None) -> None:
    target = game.scene.figures[blow.target]
    if not blow.damage:
        return
    if blow.harms == "body":
        if blow.save_roll and blow.save_roll <= game.rules.leather_fails_on:
            for item in target.worn:
                if item.fragile:
                    game.emit(Ruined(target.id, item))
        wound(game, target, blow.damage, cause, by)
    elif blow.harms == "mind":
        daze(game, target, blow.damage)
    if inflicts and game.in_play(target):
        afflict(game, target, inflicts)

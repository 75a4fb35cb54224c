"""A chasm: it stops steps but not shots, and whoever is wounded with their back to it goes over."""

from crawler.catalog.rule_settings import Rules
from crawler.geometry.squares import Square, beyond, distance
from crawler.model.features import Furnishing
from crawler.model.figure import Figure
from crawler.model.ground import Ground
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.helpless import afflict
from crawler.rules.combat.wounds import kill
from crawler.rules.engine.game import Game


def is_on_brink(ground: Ground, attacker: Square, target: Square) -> bool:
    """Whether a blow from that square drives the target straight back at a chasm."""
    behind = beyond(attacker, target)
    if not (rule := ground.rule_at(behind, "chasm")):
        return False
    piece = ground.find(behind, Furnishing)
    return bool(piece and piece.kind == rule.furniture) and distance(attacker, target) == 1


def would_fall(figure: Figure) -> bool:
    """A hero catches the edge, and so does a monster that the quest cannot do without."""
    return figure.is_monster and not figure.is_needed


def is_doomed(ground: Ground, rules: Rules, attacker: Square, target: Figure) -> bool:
    """Whether any wound from that square would be the end of the target."""
    return (
        is_on_brink(ground, attacker, target.at)
        and would_fall(target)
        and not switch(rules, target, "steadfast")
    )


def drive_back(game: Game, attacker: Figure, target: Figure) -> None:
    """After a melee blow that has wounded."""
    if switch(game.rules, target, "steadfast") or not (
        game.in_play(target) and is_on_brink(game.scene.ground, attacker.at, target.at)
    ):
        return
    if would_fall(target):
        game.tell("fell", target.at, target)
        kill(game, target, "a long fall", attacker.id)
    elif not (target.shaken or switch(game.rules, target, "unbowed")):
        game.tell("clung", target.at, target)
        afflict(game, target, "prone")

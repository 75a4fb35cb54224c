"""Rules 6.2 and 6.5 to 6.7: reach, threat and range, and how a move shapes the attack after it."""

from collections.abc import Iterable, Sequence

from crawler.catalog.cards import Attack
from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import WAITING
from crawler.geometry.squares import Square, beyond, distance, grid_steps, reading_order
from crawler.model.features import Pit
from crawler.model.figure import Figure
from crawler.model.ground import Ground
from crawler.model.state import Scene
from crawler.rules.abilities.conditions import Bout
from crawler.rules.abilities.modifiers import Edges, edges, switch
from crawler.rules.morale.leadership import is_marshalled
from crawler.rules.movement.visibility import sees

CHARGE_STEPS = 2


def in_reach(a: Square, b: Square) -> bool:
    return -1 <= a[0] - b[0] <= 1 and -1 <= a[1] - b[1] <= 1


def enemies_in_reach(scene: Scene, figure: Figure, at: Square | None = None) -> list[Figure]:
    return [enemy for enemy in scene.enemies_of(figure) if in_reach(enemy.at, at or figure.at)]


def threats(scene: Scene, figure: Figure, at: Square | None = None) -> list[Figure]:
    """The enemies that threaten the figure where it stands, or would at another square."""
    return [enemy for enemy in enemies_in_reach(scene, figure, at) if enemy.threatens]


def weakest(figures: Iterable[Figure]) -> Figure:
    """The conscious come first."""
    return min(
        figures, key=lambda figure: (figure.helpless == "unconscious", figure.body, reading_order(figure.at))
    )


def provoked_by_step(scene: Scene, rules: Rules, figure: Figure, to: Square) -> list[Figure]:
    """The enemies whose reach the step leaves, and who have their opportunity attack still to make."""
    if figure.morale == "routed":
        return []
    return [enemy for enemy in provoked_by_shot(scene, rules, figure) if not in_reach(enemy.at, to)]


def provoked_by_shot(scene: Scene, rules: Rules, figure: Figure, at: Square | None = None) -> list[Figure]:
    ready = [enemy for enemy in threats(scene, figure, at) if not enemy.turn.took_opportunity]
    return [] if ready and switch(rules, figure, "slippery") else ready


def has_shot(scene: Scene, rules: Rules, attack: Attack, shooter: Square, target: Square) -> bool:
    # Sight is symmetric. Asking from the target lets one cast serve every square that a shooter weighs.
    in_range = distance(shooter, target) <= attack.range and not _spoils_shot(scene.ground, shooter, target)
    return in_range and sees(scene, rules, target, shooter)


def best_shot(scene: Scene, rules: Rules, figure: Figure, at: Square, target: Square) -> Attack | None:
    shots = [attack for attack in figure.ranged_attacks if has_shot(scene, rules, attack, at, target)]
    return max(shots, key=lambda attack: attack.dice, default=None)


def held_attack(scene: Scene, rules: Rules, hero: Figure, at: Square) -> Attack | None:
    """What a hero who lies in wait lets fly at a monster that comes to that square."""
    if WAITING not in hero.turn.stances or hero.helpless:
        return None
    if in_reach(hero.at, at):
        return next(iter(hero.melee_attacks), None)
    return None if threats(scene, hero) else best_shot(scene, rules, hero, hero.at, at)


def struck_for(scene: Scene, target: Figure) -> Figure:
    """Who takes an attack that is aimed at this figure: its guard, while beside it and able."""
    guard = scene.figures.get(target.turn.guard or "")
    return guard if guard and guard.threatens and in_reach(guard.at, target.at) else target


def is_charge(trodden: Sequence[Square], target: Square) -> bool:
    """Whether a move over these squares, the first to the last, ends with a straight run at the target."""
    run = [*trodden[-CHARGE_STEPS - 1 :], target]
    return len(run) == CHARGE_STEPS + 2 and all(
        grid_steps(a, b) == 1 and beyond(a, b) == c for a, b, c in zip(run, run[1:], run[2:], strict=False)
    )


def extra_dice(bout: Bout, found: Edges | None = None) -> int:
    """What talents, boons, traits and a marshal add to each blow, less what a pit takes away."""
    scene, rules, figure = bout.scene, bout.rules, bout.attacker
    dice = figure.might + sum(boon.dice for boon in figure.boons) if bout.melee else figure.aim
    if is_marshalled(scene, rules, figure, bout.at):
        dice += rules.marshal_dice
    if scene.ground.find(bout.at, Pit):
        dice -= rules.pit_dice
    return dice + sum(more for _, more in (edges(bout) if found is None else found))


def dice_of(rules: Rules, attack: Attack, charge: bool, bonus: int) -> int:
    return max(1, attack.dice + bonus + (rules.charge_dice if charge else 0))


def melee_blows(figure: Figure, steps: int) -> list[Attack]:
    """All its melee attacks after a move of at most one square, else the first."""
    return figure.melee_attacks if steps <= 1 else figure.melee_attacks[:1]


def _spoils_shot(ground: Ground, shooter: Square, target: Square) -> bool:
    """Whether either stands in gloom, too far from the other."""
    for square in (shooter, target):
        if (rule := ground.rule_at(square, "gloom")) and distance(shooter, target) > rule.number:
            return True
    return False

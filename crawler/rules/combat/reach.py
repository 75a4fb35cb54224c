"""Rules 6.2 and 6.5 to 6.7: reach, threat and range, and how a move shapes the attack after it."""

from collections.abc import Sequence

from crawler.catalog.cards import Attack
from crawler.catalog.rule_settings import Rules
from crawler.geometry.squares import Square, beyond, distance, grid_steps
from crawler.model.features import Pit
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.morale.leadership import is_marshalled
from crawler.rules.movement.visibility import sees
from crawler.rules.rooms.gloom import spoils_shot

CHARGE_STEPS = 2


def in_reach(a: Square, b: Square) -> bool:
    return distance(a, b) <= 1


def enemies_in_reach(scene: Scene, figure: Figure, at: Square | None = None) -> list[Figure]:
    return [enemy for enemy in scene.enemies_of(figure) if in_reach(enemy.at, at or figure.at)]


def threats(scene: Scene, figure: Figure, at: Square | None = None) -> list[Figure]:
    """The enemies that threaten the figure where it stands, or would at another square."""
    return [enemy for enemy in enemies_in_reach(scene, figure, at) if enemy.threatens]


def provoked_by_step(scene: Scene, figure: Figure, to: Square) -> list[Figure]:
    """The enemies whose reach the step leaves, and who have their opportunity attack still to make."""
    if figure.morale == "routed":
        return []
    return [enemy for enemy in provoked_by_shot(scene, figure) if not in_reach(enemy.at, to)]


def provoked_by_shot(scene: Scene, figure: Figure, at: Square | None = None) -> list[Figure]:
    ready = [enemy for enemy in threats(scene, figure, at) if not enemy.turn.took_opportunity]
    return [] if ready and figure.has("nimble") else ready


def is_braced(target: Figure, steps: int) -> bool:
    """Whether it has a free blow first, at one who attacks it in melee after so many steps."""
    return steps > 0 and target.has("braced") and target.threatens and not target.turn.took_opportunity


def has_shot(scene: Scene, rules: Rules, attack: Attack, shooter: Square, target: Square) -> bool:
    # Sight is symmetric. Asking from the target lets one cast serve every square that a shooter weighs.
    in_range = distance(shooter, target) <= attack.range and not spoils_shot(scene.ground, shooter, target)
    return in_range and sees(scene, rules, target, shooter)


def best_shot(scene: Scene, rules: Rules, figure: Figure, at: Square, target: Square) -> Attack | None:
    shots = [attack for attack in figure.ranged_attacks if has_shot(scene, rules, attack, at, target)]
    return max(shots, key=lambda attack: attack.dice, default=None)


def is_charge(trodden: Sequence[Square], target: Square) -> bool:
    """Whether a move over these squares, the first to the last, ends with a straight run at the target."""
    run = [*trodden[-CHARGE_STEPS - 1 :], target]
    return len(run) == CHARGE_STEPS + 2 and all(
        grid_steps(a, b) == 1 and beyond(a, b) == c for a, b, c in zip(run, run[1:], run[2:], strict=False)
    )


def dice_bonus(scene: Scene, rules: Rules, figure: Figure, at: Square, melee: bool) -> int:
    """What talents, boons and a marshal add to attacks from that square, and a pit takes away."""
    own = figure.might + sum(boon.dice for boon in figure.boons) if melee else figure.aim
    led = rules.marshal_dice if is_marshalled(scene, rules, figure, at) else 0
    return own + led - (rules.pit_dice if scene.ground.find(at, Pit) else 0)


def dice_of(rules: Rules, attack: Attack, charge: bool, bonus: int) -> int:
    return max(1, attack.dice + charge * rules.charge_dice + bonus)


def melee_blows(figure: Figure, steps: int) -> list[Attack]:
    """All its melee attacks after a move of at most one square, else the first."""
    return figure.melee_attacks if steps <= 1 else figure.melee_attacks[:1]

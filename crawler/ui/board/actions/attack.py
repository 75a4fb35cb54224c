"""The attack key. Pressed again and again it plays out a round: each blow, then the heroes who have none."""

from functools import partial

from crawler.catalog.traits import Trait
from crawler.geometry.squares import Square, beside, direction_of
from crawler.model.commands import Command, EndTurn, Reload, Swap
from crawler.model.figure import Figure
from crawler.narration.phrases import listed
from crawler.orders.attack import close_in_and_wait
from crawler.orders.doors import hold_blows
from crawler.orders.escape import is_flooding
from crawler.orders.rush import Moves, is_rushing, rush, rush_moves
from crawler.orders.travel import Order, after_walking, route_toward, walking
from crawler.rules.combat.reach import in_reach
from crawler.rules.rooms.kegs import burning
from crawler.ui.board.actions.confirm_hazard import close_in_unless_warned, end_round, step_clear, way_out
from crawler.ui.board.controller import BoardController
from crawler.ui.board.describe.dangers import dangers
from crawler.ui.board.describe.rush import rush_words
from crawler.ui.board.modes.aim import Aiming
from crawler.ui.board.modes.choose import ask
from crawler.ui.board.modes.manoeuvre import choose_manoeuvre
from crawler.ui.board.modes.powers import choose_power
from crawler.ui.core.keys import key_for
from crawler.ui.core.menu import Choice
from crawler.view.legal import allows, invocations
from crawler.view.perils import peril_of
from crawler.view.view import View


def attack(controller: BoardController) -> None:
    scene = controller.view.scene
    if not scene.monsters and scene.fighting and is_flooding(scene.ground):
        controller.complaint = f"There is no monster in sight. {key_for('explore')} runs for the door."
    elif not scene.monsters and (not scene.fighting or burning(scene.ground)):
        controller.complaint = "There is no monster in sight."
    elif not scene.monsters:
        wait = Choice(
            ".", "Wait for them", partial(end_round, controller), "All lie in wait, and the round ends"
        )
        ask(controller, "None is in sight.", wait, Choice("", "Move by hand"))
    elif is_rushing(controller.view):
        _offer_rush(controller)
    elif _must_step(controller):
        step_clear(controller)
    elif friend := relief(controller):
        _offer_swap(controller, friend)
    elif _aims(controller):
        controller.mode = Aiming(controller)
    else:
        _go_on(controller)


def meaning(controller: BoardController) -> str:
    """Of the key, just now."""
    if is_rushing(controller.view):
        label, _ = rush_words(controller.view, _offered_rush(controller.view))
        return label.lower()
    if _must_step(controller):
        return "step clear" if way_out(controller.view, controller.hero) else "go on"
    if _aims(controller):
        return "attack"
    if any(map(controller.selector.can_strike, controller.view.scene.heroes)):
        return "next attack"
    if relief(controller) or _reloads(controller):
        return "go on"
    if _stragglers(controller.view):
        return "close in"
    return "go on" if _spells(controller) or _manoeuvres(controller) else "end round"


def _must_step(controller: BoardController) -> bool:
    hero = controller.hero
    return bool(not hero.can_act and hero.movement_left and peril_of(controller.view, hero))


def _offered_rush(view: View) -> Moves:
    """The hints ask for it at every frame."""
    return view.kept("rush", partial(rush_moves, view))


def _offer_rush(controller: BoardController) -> None:
    moves = _offered_rush(controller.view)
    go, stops = partial(controller.give, rush(controller.view, moves)), [path[-1] for _, path in moves]
    label, note = rush_words(controller.view, moves)
    rush_in = Choice("a", label, go, note, squares=stops, moves=moves)
    ask(controller, "They are startled.", rush_in, Choice("", "Move by hand"))


def _aims(controller: BoardController) -> bool:
    """A hero with no blow is aimed alone if the player has put them first, or if nobody else can close in."""
    hero, heroes = controller.hero, controller.view.scene.heroes
    return hero.can_act and (
        any(map(controller.selector.can_strike, (hero, *heroes)))
        or (not hero.unloaded and _stragglers(controller.view) == [hero])
    )


def relief(controller: BoardController) -> Figure | None:
    """A friend who is shut out of the fight, and would be in it on the square of this hero, who has acted."""
    view, hero = controller.view, controller.hero
    if hero.can_act or not any(in_reach(hero.at, monster.at) for monster in view.scene.monsters):
        return None
    behind = (
        friend
        for friend in view.scene.heroes
        if friend.at in beside(hero.at) and friend.can_act and friend.melee_attacks
        if allows(view, Swap(hero.id, direction_of(hero.at, friend.at)))
        and not controller.selector.can_strike(friend)
    )
    return max(behind, key=lambda friend: friend.body, default=None)


def _offer_swap(controller: BoardController, friend: Figure) -> None:
    hero = controller.hero
    order: list[Command] = [Swap(hero.id, direction_of(hero.at, friend.at)), EndTurn(hero.id)]
    go = partial(controller.give, order)
    swap = Choice("w", f"Swap {friend.name} in", go, "To strike, and to be struck", squares=[friend.at])
    stay = Choice("s", f"{hero.name} stays", partial(_go_on, controller))
    choices = [swap, stay] if 2 * friend.body > hero.body else [stay, swap]
    ask(controller, f"{friend.name} cannot get at them.", *choices)


def _go_on(controller: BoardController) -> None:
    """To a hero who has a blow; failing that, to all who can get nearer; failing that, to the next round."""
    view = controller.view
    if controller.selector.choose_next(among=controller.selector.can_strike):
        controller.mode = Aiming(controller)
        return
    choices, spells = _reloads(controller), [*_manoeuvres(controller), *_spells(controller)]
    if stragglers := _stragglers(view):
        note = f"{listed([hero.name for hero in stragglers])}; the round ends"
        moves = _closing_moves(view)
        go, stops = partial(_close_up_or_ask, controller, moves), [path[-1] for _, path in moves]
        choices.append(Choice("a", "Close in, and wait", go, note, squares=stops, moves=moves))
    if choices or spells:
        hold = Choice(".", "Lie in wait here", partial(end_round, controller), "The round ends")
        ask(controller, "Nobody has a blow left.", *choices, hold, *spells)
    else:
        end_round(controller)


def _reloads(controller: BoardController) -> list[Choice]:
    return [
        Choice("r", f"{hero.name} reloads", partial(controller.give, [Reload(hero.id)]))
        for hero in controller.view.scene.heroes
        if hero.unloaded and allows(controller.view, Reload(hero.id))
    ]


def _manoeuvres(controller: BoardController) -> list[Choice]:
    """For those who have not acted, and could make one on a monster."""

    def make(hero: Figure, trait: Trait) -> None:
        controller.choose_hero(hero)
        choose_manoeuvre(controller, [trait])

    choices: list[Choice] = []
    for hero in controller.view.scene.heroes:
        for trait in controller.selector.offensive_manoeuvres(hero):
            choices.append(
                Choice("" if choices else "d", f"{hero.name}: {trait.name}", partial(make, hero, trait))
            )
    return choices


def _spells(controller: BoardController) -> list[Choice]:
    """For those who have not acted, and could cast at a monster from where they stand."""

    def cast(hero: Figure) -> None:
        controller.choose_hero(hero)
        choose_power(controller)

    view = controller.view
    return [
        Choice("z", f"{hero.name} casts", partial(cast, hero))
        for hero in view.scene.heroes
        if hero.can_act
        and any(
            allows(view, command)
            for spell in hero.spells
            if spell.power and spell.power.target == "monster"
            for command in invocations(view, hero, spell, True)
        )
    ]


def _foes(view: View) -> list[Square]:
    """Those that still fight, or else the routed."""
    monsters = view.scene.monsters
    return [it.at for it in monsters if it.morale != "routed"] or [it.at for it in monsters]


def _stragglers(view: View) -> list[Figure]:
    """Those who have not acted, and can get nearer to a monster without giving it a free blow."""
    ready = [hero for hero in view.scene.heroes if hero.can_act and hero.movement_left]
    return [hero for hero in ready if route_toward(view, hero, _foes(view), careful=True).path]


def _nearest_first(view: View) -> list[Figure]:
    """Of the stragglers. One in mid-turn goes before all, or would lose the rest of it."""
    steps = walking(view, _foes(view))
    return sorted(_stragglers(view), key=lambda hero: (hero.id != view.scene.active, steps[hero.at]))


def _nearest_foe(view: View, hero: Figure) -> Figure:
    steps, foes = walking(view, [hero.at]), _foes(view)
    return min((it for it in view.scene.monsters if it.at in foes), key=lambda foe: steps[foe.at])


def _closing_moves(view: View) -> Moves:
    moves = []
    for hero in _nearest_first(view):
        if path := route_toward(view, hero, [_nearest_foe(view, hero).at], careful=True).path:
            moves.append((hero.id, path))
            view = after_walking(view, hero, path)
    return moves


def _close_up_or_ask(controller: BoardController, moves: Moves) -> None:
    after = controller.view
    for who, path in moves:
        after = after_walking(after, after.scene.figures[who], path)
    close_in_unless_warned(controller, _close_up(controller), dangers(after))


def _close_up(controller: BoardController) -> Order:
    """It stops short if somebody comes to have a blow after all."""
    view, number = controller.view, controller.view.scene.round
    for hero in _nearest_first(view):
        if hero.id in view.scene.figures and view.scene.monsters:
            yield from close_in_and_wait(view, hero, _nearest_foe(view, hero))
        is_interrupted = view.scene.round != number or view.scene.question
        if is_interrupted or any(map(controller.selector.can_strike, view.scene.heroes)):
            return
    if not controller.selector.worth_asking(dangers(view)):
        yield from hold_blows(view)

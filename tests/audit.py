"""What must hold after every command, whatever was played."""

from collections import Counter

from crawler.geometry.squares import around, beside
from crawler.model.apply import apply
from crawler.model.commands import EndRound
from crawler.model.encoding import from_data, to_data
from crawler.model.events import Event, campaign, company, figures, ground, reports, secrets, turns
from crawler.model.features import Furnishing, Hatch, Pile, Pit, Stairs, Stash, Winch
from crawler.model.run import Run
from crawler.narration.events import narrate
from crawler.rules.engine.validate import check
from crawler.view.forecast import forecast
from crawler.view.view import view_of

SPOKEN = (
    figures.Died | figures.Healed | figures.Weakened | figures.Afflicted | figures.Ruined
    | figures.Reloaded | figures.Equipped | figures.MoraleChecked | figures.RallyChecked
    | ground.DoorClosed | ground.LockTried | ground.Listened | secrets.Escaped
    | reports.Attacked | reports.TrapStruck | reports.Hurt | reports.Muffled | reports.Woken
    | reports.ListenChecked | reports.Decided | reports.Invoked | reports.Tested | reports.Jumped
    | reports.TrapSprung | reports.Searched | reports.ClueFound | reports.Stirred
    | turns.TrapsSought | turns.TableRolled | turns.Began | turns.FightEnded
    | company.Quit | company.Strayed | company.Regrouped | campaign.Finished | campaign.Forfeited
)  # fmt: skip
"""The percepts that always have words in the log."""


def audit(game, order):
    """Play the order through, and then replay its events from their encoding."""
    shown, events_before = game.view.copy(), len(game.events)
    for command in order:
        check(game.run, game.rules, command)
        before, carried, told = wealth(game.run), _wealth_of(game.scene.heroes), len(game.percepts)
        in_town = game.run.is_between_quests
        intents = shown_intents(game, command)
        events = game.play(command)
        check_intents(game, intents, events)
        if in_town or game.run.is_between_quests:
            assert game.run.campaign.purse >= 0
        elif events.of(company.Quit):
            assert wealth(game.run) + _used_up(events) <= before + _minted(events), command
        elif events.of(secrets.Dealt):
            assert _wealth_of(game.scene.heroes) == carried, command
        else:
            assert wealth(game.run) + _used_up(events) == before + _minted(events), command
        for percept in game.percepts[told:]:
            assert narrate(shown, percept) or not isinstance(percept, SPOKEN), percept
            shown.update(percept)
        assert game.view.state == view_of(game.run, game.catalog).state, command
        if not (game.run.outcome or game.run.is_between_quests):
            _check_figures(game.scene)
            if events.of(reports.Stirred | figures.Died | turns.Answered | secrets.Dealt):
                _check_objective(game)
    assert len(game.events) > events_before, "the order played nothing"
    check_replay(game)


def check_replay(game):
    """Its events, encoded and applied to a fresh run, give the run that was played."""
    replayed = Run()
    for event in from_data(to_data(list(game.events)), list[Event]):
        apply(replayed, event)
    assert replayed == game.run == from_data(to_data(game.run), Run)


def shown_intents(game, command):
    """Each with the square on which its monster begins."""
    intents = forecast(game.view).intents if command == EndRound() else []
    return [(intent, game[intent.who].at) for intent in intents]


def check_intents(game, intents, events):
    """Those that were shown as certain, as the round was ended, have come true, even if it then died."""
    for intent, start in (it for it in intents if it[0].certain):
        targets = events.of(reports.Attacked, who=intent.who, opportunity=False).each("target")
        trodden = (start, *events.of(turns.Stepped | turns.Shifted, who=intent.who).each("to"))
        end = game[intent.who].at if intent.who in game else trodden[-1]
        assert (end, next(iter(targets), None)) == (intent.to, intent.target), intent


def wealth(run):
    """Every item and coin of the level, wherever it is."""
    hidden = run.secrets
    holders = [
        *run.scene.figures.values(),
        *(away.figure for away in (*hidden.waiting, *hidden.fugitives)),
        *(card for card in hidden.deck if not isinstance(card, str)),
    ]
    total = _wealth_of(holders)
    for _, heap in (*run.scene.ground.every(Pile), *run.scene.ground.every(Stash)):
        total += Counter(item.id for item in heap.items) + Counter(gold=heap.gold)
    return total + Counter(item for m in hidden.markers.values() for one in m.monsters for item in one.items)


def _wealth_of(holders):
    items = Counter(item.id for holder in holders for item in (*holder.worn, *holder.pack))
    return items + Counter(gold=sum(holder.gold for holder in holders))


def _used_up(events):
    lost = events.of(figures.PartedWith, to=None) + events.of(figures.Ruined)
    paid = sum(events.of(company.Claimed).each("price"))
    return Counter(event.item.id for event in lost) + Counter(gold=paid)


def _minted(events):
    return Counter(gold=sum(events.of(figures.Gained, source="table").each("gold")))


def _check_figures(scene):
    resting = [f.at for f in scene.figures.values() if f.id != scene.active]
    resting = [square for square in resting if not scene.ground.find(square, Pit)]
    assert len(set(resting)) == len(resting), "two figures share a square"
    assert {hero.at for hero in scene.heroes}.isdisjoint(monster.at for monster in scene.monsters)
    for figure in scene.figures.values():
        tiles = ".,/?" if figure.is_monster else ".,/"
        assert figure.at in scene.ground.board.walkable and scene.ground.board[figure.at] in tiles, figure
        assert 0 < figure.body <= figure.max_body
    assert scene.fighting or not any(hero.helpless for hero in scene.heroes), "helpless on the march"


def _check_objective(game):
    scene, hidden, aim = game.scene, game.run.secrets, game.run.objective
    needed = [square for square, stairs in scene.ground.every(Stairs) if stairs.way != "up"]
    needed += [square for square, pile in scene.ground.every(Pile) if any(i.prize for i in pile.items)]
    needed += [figure.at for figure in scene.figures.values() if figure.foe or figure.prizes]
    needed += [marker.at for marker in hidden.markers.values() if any(m.foe for m in marker.monsters)]
    assert needed or aim.kind == "clear" or any(arrival.figure.foe for arrival in hidden.waiting)
    found = _walkable_in_the_end(game)
    assert scene.entrance in found
    assert all(found.intersection((square, *around(square))) for square in needed), "the objective is cut off"


def _walkable_in_the_end(game):
    """Once locks are picked, magma has cooled and a turned room is wound back."""
    land = game.scene.ground
    floor = {
        sq for sq, tile in land.board.tiles.items() if tile not in "#S" and not land.find(sq, Furnishing)
    }
    for square, winch in land.every(Winch):
        floor.update(winch.home, game.run.secrets.areas[game.game.layout.areas_at(square)[0]].squares)
    queue = [hero.at for hero in game.scene.heroes]
    found = set(queue)
    for here in queue:
        hatch = land.find(here, Hatch)
        fresh = floor.intersection((*beside(here), *([hatch.to] if hatch and hatch.found else []))) - found
        found |= fresh
        queue += fresh
    return found

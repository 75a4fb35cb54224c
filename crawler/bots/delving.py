"""Out of contact: choosing the next errand, and seeing it through."""

from collections import Counter
from collections.abc import Iterator

from crawler.bots.entering import chosen_relic, is_patrol_near, way_down, way_in
from crawler.bots.fixtures import fixture_errands
from crawler.bots.habits import Habits
from crawler.bots.leads import Leads
from crawler.bots.recovery import upkeep
from crawler.bots.scouting import door_to_shut, next_frontier, opener
from crawler.geometry.grid import Tile
from crawler.geometry.paths import FAR
from crawler.geometry.squares import Square, around, beside, direction_of
from crawler.model import commands as do
from crawler.model.features import Furnishing, Lock, Overheard, Patch, Pile, Suspicious
from crawler.model.figure import Figure
from crawler.orders import searches
from crawler.orders.doors import best_knocker, burst_in, draw_out, sturdiest, take_positions
from crawler.orders.errands import at_thing, best_listener, best_picker, disarm, turned_winch, unwind
from crawler.orders.escape import is_flooding
from crawler.orders.explore import is_frontier, way_on
from crawler.orders.relics import reliquaries
from crawler.orders.travel import Order, act, if_allowed, march_along, walking
from crawler.rules.combat.loot import has_loot
from crawler.rules.movement.doors import deft_roll, has_key
from crawler.view.doors import heard_at
from crawler.view.view import View

PROMISING = 0.4
"""The chance of hiding something, from which a kind of object is worth the risk of the tables."""
TRIES = 6
"""After so many, something that the quest does not need is left alone."""
PATIENCE = 30
"""Rounds that a patrol is waited for."""
CLUMSY = 6
"""A hero who needs this roll forces a lock instead."""

_Aim = tuple[Square, int, Overheard | None]
_AtDoor = do.Listen | do.CloseDoor | do.PickLock | do.ForceLock | do.Unlock


class Delver:
    def __init__(self, view: View, habits: Habits, homeward: bool) -> None:
        self._view, self._habits, self._homeward = view, habits, homeward
        self._wary = habits.pace == "careful"
        self._tries: Counter[tuple[int, Square]] = Counter()
        self._aim: _Aim | None = None
        self._leads = Leads(view)
        self._knocked: set[tuple[int, Square]] = set()

    def errand(self) -> Order:
        """The most pressing one that can be begun."""
        for order in self._errands(opener(self._view, self._habits)):
            if first := next(order, None):
                yield first
                yield from order
                return

    def _errands(self, leader: Figure) -> Iterator[Order]:
        view = self._view
        for hero, at in fixture_errands(view):
            if self._try(at, TRIES):
                yield self._work(hero, at)
        yield upkeep(view)
        if is_flooding(view.scene.ground):
            return
        if winch := turned_winch(view):
            yield self._approach(leader, [winch, *around(winch)])
            yield unwind(view)
        for at in reliquaries(view, leader)[:1] if self._habits.build != "none" else ():
            if self._try(at, TRIES):
                yield self._claim(leader, at)
        goal = view.scene.entrance if self._homeward else way_on(view)
        if goal != view.scene.entrance:
            for square in searches.nearest_first(view, leader, self._finds())[:1]:
                self._tries[view.scene.depth, square] += 1
                yield self._rummage(leader, square)
        if goal:
            yield self._finish(leader, goal)
        for frontier in self._frontiers(leader):
            yield self._explore(opener(view, self._habits, frontier), frontier)
            yield self._explore(leader, frontier)
        if goal != view.scene.entrance:
            yield from self._last_resorts(leader)
        yield self._finish(leader, view.scene.entrance)

    def _last_resorts(self, leader: Figure) -> Iterator[Order]:
        """Things are worth the risk of the tables only while a lock waits for its key."""
        view = self._view
        is_locked_out = any(lock.firm for _, lock in view.scene.ground.every(Lock))
        if is_locked_out or view.state.objective.kind == "task":
            for square in self._leads.things(leader):
                if self._try(square, 2 * TRIES):
                    yield self._rummage(leader, square)
        yield from self._leads.ways_on(leader, self._wary)
        for trap, _ in view.scene.ground.every(Suspicious):
            if trap in view.scene.ground.board.walkable and self._try(trap, 2 * TRIES):
                yield self._clear_away(leader, trap)

    def _clear_away(self, leader: Figure, trap: Square) -> Order:
        yield from self._approach(leader, list(beside(trap)))
        yield from disarm(self._view, best_picker(self._view, leader), trap)

    def _frontiers(self, leader: Figure) -> Iterator[Square]:
        """The one last chosen holds until more is known of it. Else two as near would take turns for ever."""
        view = self._view
        if self._aim and self._aim == self._known_of(self._aim[0]) and is_frontier(view, self._aim[0]):
            yield self._aim[0]
        if frontier := next_frontier(view, leader, self._habits):
            self._aim = self._known_of(frontier)
            yield frontier

    def _known_of(self, frontier: Square) -> _Aim:
        scene = self._view.scene
        return frontier, scene.depth, scene.ground.find(frontier, Overheard)

    def _finds(self) -> list[Square]:
        view, ground, search = self._view, self._view.scene.ground, self._habits.search
        finds = searches.known_loot(view)
        if search != "never":
            least = PROMISING if search == "sometimes" else 0
            finds += [at for at, _ in ground.every(Patch)]
            for at, piece in ground.every(Furnishing):
                if piece.search == "open" and view.catalog.furniture[piece.kind].hides >= least:
                    finds.append(at)
        return [at for at in finds if self._tries[view.scene.depth, at] < TRIES]

    def _rummage(self, leader: Figure, at: Square) -> Order:
        view, ground = self._view, self._view.scene.ground
        if ground.find(at, Suspicious) and ground.find(at, Furnishing):
            picker = best_picker(view, leader)
            if deft_roll(picker) < CLUMSY:
                yield from disarm(view, picker, at)
            return
        yield from self._approach(leader, [at, *around(at)])
        if ground.find(at, Lock):
            yield from self._unlock(leader, at)
        elif has_loot(ground.find(at, Pile)):
            yield from at_thing(view, leader, at, do.Take)
        elif ground.find(at, Furnishing):
            yield from searches.search_object(view, leader, at, self._wary)
        else:
            yield from at_thing(view, leader, at, do.SearchTreasure)

    def _claim(self, leader: Figure, at: Square) -> Order:
        yield from self._approach(leader, [at, *around(at)])
        yield from if_allowed(self._view, do.Claim(leader.id, at, chosen_relic(self._view, at, self._habits)))

    def _work(self, hero: Figure, at: Square) -> Order:
        yield from self._approach(hero, list(around(at)))
        yield from at_thing(self._view, hero, at, do.Work)

    def _finish(self, leader: Figure, goal: Square) -> Order:
        """Take the prize or the stairs, or leave."""
        view = self._view
        if goal != view.scene.entrance and has_loot(view.scene.ground.find(goal, Pile)):
            yield from self._rummage(leader, goal)
            return
        yield from self._approach(leader, [goal])
        yield from if_allowed(view, do.Leave() if goal == view.scene.entrance else way_down(view, leader))

    def _explore(self, leader: Figure, goal: Square) -> Order:
        view, ground = self._view, self._view.scene.ground
        if ground.board[goal] is not Tile.CLOSED:
            posts = list(beside(goal)) if ground.board[goal] is Tile.DARK else [goal]
            for command in self._approach(leader, posts):
                yield command
                if not is_frontier(view, goal):
                    return
            yield from march_along(view, leader, [goal], self._wary)
        elif not ground.find(goal, Overheard) and self._try(goal, TRIES):
            yield from self._approach(leader, list(beside(goal)))
            if goal in beside(leader.at) and not ground.find(goal, Overheard):
                yield from self._at_door(leader, goal, do.Listen)
        elif ground.find(goal, Lock):
            yield from self._unlock(leader, goal)
        elif goal not in beside(leader.at):
            yield from self._approach(leader, list(beside(goal)))
        elif self._wary and goal not in view.scene.checked:
            yield from act(view, do.SearchTraps(leader.id, goal))
        elif ground.find(goal, Suspicious) and self._try(goal):
            yield from disarm(view, best_picker(view, leader), goal)
        elif (door := door_to_shut(view, leader, goal, self._habits)) and self._try(door):
            yield from self._at_door(leader, door, do.CloseDoor)
        else:
            yield from self._enter(leader, goal)

    def _enter(self, leader: Figure, door: Square) -> Order:
        view, way = self._view, way_in(self._view, door, self._habits)
        heard = heard_at(view, door)
        if (
            self._habits.doors == "listen"
            and heard.occupied is not False
            and not heard.count
            and not heard.pressed
            and self._try(door, TRIES)
        ):
            yield from self._at_door(best_listener(view, leader), door, do.Listen)
        elif is_patrol_near(view, door, self._habits) and self._try(door, PATIENCE):
            yield do.EndRound()
        elif way == "lure" and (view.scene.depth, door) not in self._knocked:
            self._knocked.add((view.scene.depth, door))
            yield from self._lure(door)
        elif way == "burst" and self._try(door, PATIENCE + TRIES):
            yield from take_positions(view, door, first := sturdiest(view))
            yield from burst_in(view, first, door)
        else:
            yield from if_allowed(view, do.March(leader.id, direction_of(leader.at, door)))

    def _lure(self, door: Square) -> Order:
        view = self._view
        yield from take_positions(view, door, knocker := best_knocker(view))
        yield from draw_out(view, knocker, door)

    def _try(self, square: Square, most: int = 2) -> bool:
        """Counts a try, and says whether it is one of the first so many."""
        self._tries[self._view.scene.depth, square] += 1
        return self._tries[self._view.scene.depth, square] <= most

    def _unlock(self, leader: Figure, lock: Square) -> Order:
        if has_key(self._view.scene, leader, lock):
            return self._at_door(leader, lock, do.Unlock)
        picker = best_picker(self._view, leader)
        if self._habits.doors != "barge" and deft_roll(picker) < CLUMSY:
            return self._at_door(picker, lock, do.PickLock)
        return self._at_door(leader, lock, do.ForceLock)

    def _at_door(self, hero: Figure, door: Square, kind: type[_AtDoor]) -> Order:
        yield from self._approach(hero, list(beside(door)))
        if door in beside(hero.at):
            yield from act(self._view, kind(hero.id, direction_of(hero.at, door)))

    def _approach(self, hero: Figure, posts: list[Square]) -> Order:
        """To the nearest of these squares, dealing with any trap that bars the way."""
        view = self._view
        while hero.at not in posts:
            steps, start = walking(view, [hero.at], through_traps=True), hero.at
            if steps[post := steps.nearest(posts) or posts[0]] == FAR:
                return
            path = steps.path_to(post)
            yield from march_along(view, hero, path, self._wary)
            ahead = path[path.index(hero.at) + 1 :] if hero.at in path else path
            if ahead and view.scene.ground.find(ahead[0], Suspicious):
                # The deftest may be unable to get there.
                for picker in (best_picker(view, hero), hero):
                    if view.scene.ground.find(ahead[0], Suspicious):
                        yield from disarm(view, picker, ahead[0])
                if view.scene.ground.find(ahead[0], Suspicious):
                    return
            elif hero.at == start:
                return

#!/usr/bin/env python3
"""Count the keys that a delve takes: count_keys.py [SEEDS], 10 by default.

A plain player presses real keys on the board at 80x24. It takes the offered way through each door, searches
each object and clue, takes loot and better gear, accepts each offered placing, and attacks the offered target
with every hero, unless a manoeuvre is pointed out as better. It casts nothing. A key counts as a decision if
one of `DECISIONS` comes of it. An aim is a real choice if the hero could hit monsters of two kinds, could be
either heard or quiet, or has a manoeuvre pointed out.
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import mean, median, quantiles

from crawler.catalog.loading import load_catalog
from crawler.dungeon.quest import set_up
from crawler.model import commands as do
from crawler.model.events.ground import DoorOpened
from crawler.orders import searches
from crawler.orders.attack import plans
from crawler.runs.session import Session
from crawler.ui.board.commanding import Commanding
from crawler.ui.board.controller import BoardController
from crawler.ui.board.mode import Mode
from crawler.ui.board.modes.aim import Aiming
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.board.modes.door import AtDoor
from crawler.ui.board.presenter import BoardPresenter
from crawler.ui.board.resting import resting_mode
from crawler.ui.core.keys import YES, key_for, press_of
from crawler.view.noise_preview import earshot
from crawler.view.percepts import Percept

DECISIONS = (
    do.Strike, do.Manoeuvre, do.Swap, do.Knock, do.Burst, do.SearchTreasure, do.Equip, do.AcceptPlacing,
    do.Leap, do.TakeStairs, do.Claim, do.Leave, DoorOpened,
)  # fmt: skip
MOST_KEYS, MOST_IDLE = 1500, 40


@dataclass
class Counts:
    gaps: list[int] = field(default_factory=list)
    turns: list[int] = field(default_factory=list)
    fights: list[int] = field(default_factory=list)
    choices: list[int] = field(default_factory=list)
    first_doors: list[int] = field(default_factory=list)


class Watched(Session):
    seen: list[object]

    def play(self, command: do.Command) -> list[Percept]:
        percepts = super().play(command)
        roster = self.view.state.roster
        self.seen += [command, *(p for p in percepts if isinstance(p, DoorOpened) and p.who in roster)]
        return percepts


def _is_cornered(mode: Mode) -> bool:
    """Asked whether to leave a hero in peril, with no step clear on offer."""
    return isinstance(mode, Choosing) and mode.menu.can_harm and not mode.menu.choices[0].key


def _is_real_choice(controller: BoardController) -> bool:
    if not isinstance(mode := controller.mode, Aiming):
        return False
    view = controller.view
    ways = [plan for found in plans(view, controller.hero, view.scene.monsters).values() for plan in found]
    is_heard = {bool(plan.loud and earshot(view, plan.stand).ears) for plan in ways}
    return bool(mode.advised_key) or len(is_heard) > 1 or len({plan.target.kind for plan in ways}) > 1


def keys_of(controller: BoardController) -> Iterator[str]:
    view, tried = controller.view, set[object]()
    while not view.state.outcome:
        assert controller.mode
        hints, place = dict(controller.mode.hints()), searches.here(view, controller.hero)
        if isinstance(controller.mode, Aiming) and (key := controller.mode.advised_key):
            yield key
        elif _is_cornered(controller.mode):
            yield YES
        elif not isinstance(controller.mode, Commanding):
            yield "confirm"
        elif view.scene.fighting:
            yield "attack" if view.scene.monsters else "explore" if "explore" in hints else "wait"
        else:
            things = [
                *set(searches.objects(view, controller.hero)) & set(place),
                *searches.patches(view, controller.hero),
            ]
            wants = {
                "search": things and (len(things), controller.hero.at),
                "pack": "better gear" in hints.values() and view.scene.round,
                "loot": tuple(searches.loot(view, controller.hero)),
            }
            fresh = [want for want in wants.items() if want[1] and (view.scene.depth, want) not in tried]
            tried.update((view.scene.depth, want) for want in fresh[:1])
            yield fresh[0][0] if fresh else "explore"


def count(seed: int, counts: Counts) -> str:
    """A hero's turn is every key of a fight since the attack before, so idle heroes and round ends count."""
    session = Watched(set_up(seed, load_catalog()))
    face, gap, turn = BoardPresenter(BoardController(session, resting_mode, False)), 0, 0
    has_met_a_door = False
    for pressed, action in enumerate(keys_of(face.controller)):
        if pressed > MOST_KEYS or gap > MOST_IDLE:
            counts.gaps.append(gap)
            return "given up"
        if isinstance(face.controller.mode, AtDoor) and not has_met_a_door:
            has_met_a_door = True
            counts.first_doors.append(pressed)
        if _is_real_choice(face.controller):
            counts.choices[-1] += 1
        session.seen, keys, was_in_contact = [], 1, session.view.scene.fighting
        fighting = session.view.scene.fighting and not session.view.scene.question
        while face.rows(80, 24) and face.has_more:
            face.press(press_of("space", " "))
            keys += 1
        face.press(press_of(YES, YES) if action == YES else press_of(key_for(action), None))
        while face.controller.tick() is not None:
            pass
        face.controller.alarmed, gap, turn = False, gap + keys, turn + keys if fighting else 0
        if was_in_contact:
            counts.fights[-1] += keys
        elif session.view.scene.fighting:
            counts.fights.append(0)
            counts.choices.append(0)
        if any(isinstance(thing, DECISIONS) for thing in session.seen):
            counts.gaps.append(gap)
            gap = 0
        if any(isinstance(thing, do.Strike | do.Manoeuvre) for thing in session.seen):
            counts.turns.append(turn)
            turn = 0
    return str(session.view.state.outcome)


def summary(counts: list[int]) -> str:
    spread = (
        f"median {median(counts):g}, mean {mean(counts):.2f}, 9 in 10 at most {quantiles(counts, n=10)[-1]:g}"
    )
    return f"{spread}, most {max(counts)} (of {len(counts)})"


if __name__ == "__main__":
    counts = Counts()
    seeds = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    ends = [count(seed, counts) for seed in range(1, seeds + 1)]
    print("Delves:", ", ".join(f"{ends.count(end)} {end}" for end in sorted(set(ends))))
    print("Keys for each decision:", summary(counts.gaps))
    print("Keys for each attack or manoeuvre:", summary(counts.turns))
    print("Keys for each fight:", summary(counts.fights))
    print("Real choices in each fight:", summary(counts.choices))
    print("Keys before the first choice of a way in:", summary(counts.first_doors))

"""A hero or a monster on the board, with all that its card gave it."""

from typing import Literal

from msgspec import Struct

from crawler.catalog.cards import Affliction, Attack, Boon, Item
from crawler.catalog.traits import EXPOSED, PINNED, SLOWED, UNAWARE, WARDED
from crawler.geometry.squares import Square

Side = Literal["hero", "hireling", "monster"]
Behaviour = Literal["aggressive", "neutral", "evasive"]


Condition = Affliction | Literal["unconscious"]


class Turn(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a figure has done this round."""

    spent: int = 0
    left: tuple[Square, ...] = ()
    """The squares that it has stepped from, in order."""
    acted: bool = False
    halted: bool = False
    """It acted after moving, so its move is over."""
    over: bool = False
    took_opportunity: bool = False
    """It has made its opportunity attack."""
    wounded: bool = False
    stances: tuple[str, ...] = ()
    """Traits that it has until the round ends."""
    had: tuple[str, ...] = ()
    """Its stances of the round before."""
    guard: str | None = None
    """The friend who takes the attacks that are aimed at it."""
    resting: int = 0
    """For so many rounds, this one among them, it begins no wind-up."""
    exposed: int = 0
    """For so many rounds, this one among them, its guard is down."""

    def following(self) -> "Turn":
        if not (self.stances or self.resting or self.exposed):
            return Turn()
        return Turn(had=self.stances, resting=max(0, self.resting - 1), exposed=max(0, self.exposed - 1))


class Winding(Struct, frozen=True, forbid_unknown_fields=True):
    """A wind-up under way: where the monster must still stand, and the squares that it has marked."""

    at: Square
    squares: tuple[Square, ...]


class Figure(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Every field is immutable, so a shallow copy is a whole one."""

    id: str
    kind: str
    name: str
    side: Side
    at: Square
    body: int
    max_body: int
    toughness: int
    speed: int
    mind: int = 0
    max_mind: int = 0
    level: int = 1
    listen: int = 0
    stealth: int = 0
    knack: bool = False
    charisma: int = 0
    marshal: bool = False
    wage: int = 0
    might: int = 0
    """Dice that talents add to each melee attack."""
    aim: int = 0
    """And to each shot."""
    fearless: bool = False
    difficult: int = 0
    foe: bool = False
    """The quest is to slay it."""
    attacks: tuple[Attack, ...] = ()
    """Its own, as against those of its gear."""
    used: tuple[str, ...] = ()
    """The name of a limited attack or trait for each use of it, and of a firearm until it is reloaded."""
    worn: tuple[Item, ...] = ()
    pack: tuple[Item, ...] = ()
    stable: tuple[Item, ...] = ()
    """Its mount and barding, which count only while it is `riding`."""
    riding: bool = False
    gold: int = 0
    spells: tuple[Item, ...] = ()
    """Those that it has not cast yet."""
    boons: tuple[Boon, ...] = ()
    helpless: Condition | None = None
    shaken: bool = False
    """It has been helpless, and has not had a turn since."""
    morale: Literal["untested", "tested", "routed", "returned"] = "untested"
    bound_for: Square | None = None
    """The way out that a passing warband is making for."""
    turn: Turn = Turn()
    traits: tuple[str, ...] = ()
    """Its own, as against those of its gear and boons."""
    unaware: bool = False
    errand: tuple[Square, ...] = ()
    """For a scout: the squares that it has yet to go to. The last is its own door."""
    winding: Winding | None = None

    @property
    def is_monster(self) -> bool:
        return self.side == "monster"

    @property
    def base_name(self) -> str:
        """Without the number that tells it from others of that name."""
        base, _, number = self.name.rpartition(" ")
        return base if number.isdigit() else self.name

    @property
    def movement_score(self) -> int:
        score = self.speed
        for item in self.worn:
            score += item.movement
        for item in self.pack:
            if item.prize:
                score += item.movement
        for boon in self.boons:
            score += boon.movement
        if self.riding:
            score += sum(item.movement for item in self.stable)
        if self.boons and self.has(SLOWED):
            score //= 2
        if score > 0:
            return score
        # No burden roots a figure that could move without it.
        return 1 if self.speed else 0

    @property
    def all_traits(self) -> tuple[str, ...]:
        traits = self.traits + self.turn.stances
        if self.unaware:
            traits += (UNAWARE,)
        if self.turn.exposed:
            traits += (EXPOSED,)
        for item in self.worn:
            traits += item.traits
        for boon in self.boons:
            traits += (*boon.traits, boon.brand) if boon.brand else boon.traits
        return traits

    def has(self, trait: str) -> bool:
        return trait in self.all_traits

    @property
    def is_warded(self) -> bool:
        return any(WARDED in boon.traits for boon in self.boons)

    @property
    def is_branded(self) -> bool:
        return bool(self.boons) and any(boon.brand for boon in self.boons)

    @property
    def mount(self) -> Item | None:
        return next((item for item in self.stable if item.slot == "mount"), None)

    @property
    def barded(self) -> bool:
        return any(item.slot == "barding" for item in self.stable)

    @property
    def prizes(self) -> list[Item]:
        return [item for item in self.pack if item.prize]

    @property
    def is_needed(self) -> bool:
        """The quest cannot be won without it, or without what it holds."""
        return self.foe or any(item.belongs_to_the_quest for item in self.pack)

    @property
    def hearing(self) -> int:
        return self.listen + sum(item.listen for item in self.worn)

    @property
    def threatens(self) -> bool:
        """Rule 6.2."""
        return not (self.helpless or self.unaware) and self.morale != "routed"

    @property
    def is_senseless(self) -> bool:
        """It knows nothing of what goes on around it."""
        return self.helpless in ("asleep", "unconscious")

    @property
    def is_off_guard(self) -> bool:
        """It dies without a sound."""
        return self.is_monster and (self.unaware or self.is_senseless)

    @property
    def movement_left(self) -> int:
        turn = self.turn
        if turn.over or turn.halted or self.helpless or PINNED in turn.stances:
            return 0
        return max(0, self.movement_score - turn.spent)

    @property
    def can_act(self) -> bool:
        return not (self.turn.over or self.turn.acted or self.helpless)

    @property
    def attacks_left(self) -> list[Attack]:
        """An unloaded firearm is among them, since it can be loaded again."""
        every = self.attacks
        for item in self.worn:
            every += item.attacks
        return [attack for attack in every if not attack.uses or self.used.count(attack.name) < attack.uses]

    @property
    def melee_attacks(self) -> list[Attack]:
        return [attack for attack in self.attacks_left if not attack.range]

    @property
    def ranged_attacks(self) -> list[Attack]:
        """Those that it can make now."""
        return [attack for attack in self.attacks_left if attack.range and not self.is_unloaded(attack)]

    @property
    def unloaded(self) -> list[Attack]:
        return [attack for attack in self.attacks_left if self.is_unloaded(attack)]

    def is_unloaded(self, attack: Attack) -> bool:
        return attack.firearm and not attack.uses and attack.name in self.used

    def packed(self, item_id: str) -> Item | None:
        return next((item for item in self.pack if item.id == item_id), None)

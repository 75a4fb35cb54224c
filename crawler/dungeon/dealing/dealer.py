"""Chapter 2: dealing the rooms and corridors of a level from their decks."""

from collections import deque
from collections.abc import Iterable

from crawler.catalog.catalog import Catalog
from crawler.catalog.errors import FileError
from crawler.catalog.rooms import Shape
from crawler.dungeon.dealing.placement import Fit, Placement, poses
from crawler.model.dice import Dice

MAX_DEALS = 40
MAX_DRAWS = 8
"""The cards that are tried for one place."""


class ShapeDeck:
    """Drawn without replacement, and reshuffled when spent."""

    def __init__(self, cards: list[Shape], dice: Dice) -> None:
        self._all, self._dice = cards, dice
        self._pile: deque[Shape] = deque()

    def __len__(self) -> int:
        return len(self._all)

    def draw(self) -> Shape:
        if not self._pile:
            self._pile.extend(self._dice.shuffled(self._all))
        return self._pile.popleft()

    def put_underneath(self, card: Shape) -> None:
        self._pile.append(card)


def _of_theme(cards: Iterable[Shape], theme: str) -> list[Shape]:
    """The theme's own cards and those for any. If there are none of either, it borrows all the others."""
    every = list(cards)
    return [card for card in every if not card.themes or theme in card.themes] or every


class Dealer:
    def __init__(self, catalog: Catalog, theme: str, dice: Dice, foe: str) -> None:
        self._rules, self._dice = catalog.rules, dice
        rooms = [card for card in catalog.rooms.values() if not card.foe]
        self._rooms = {
            role: ShapeDeck(_of_theme((card for card in rooms if card.role == role), theme), dice)
            for role in (None, "entrance", "objective")
        }
        if lairs := catalog.lairs_of(foe):
            self._rooms["objective"] = ShapeDeck(lairs, dice)
        self._corridors = ShapeDeck(_of_theme(catalog.corridors.values(), theme), dice)
        self.table = Placement()

    def deal(self) -> bool:
        """Lay a whole level; False if the cards left no open exit to go on from."""
        rules, dice, table = self._rules, self._dice, self.table
        if not all(self._rooms.values()):
            return False
        count = dice.between(rules.rooms_min, rules.rooms_max)
        objective = count - 1 - dice.below(min(count - 1, max(1, int(count * rules.objective_share))))
        first = self._rooms["entrance"].draw()
        table.lay(first, True, dice.pick(table.first_fits(first)))
        for number in range(1, count):
            deck = self._rooms["objective" if number == objective else None]
            far = number == objective
            rooms = [index for index, laid in enumerate(table.laid) if laid.is_room]
            corridor = dice.chance(rules.corridor_share) and self._lay(self._corridors, rooms, far)
            every = list(range(len(table.laid)))
            # A corridor should lead somewhere, so the next room is tried on it first.
            is_laid = corridor and self._lay(deck, every[-1:], far)
            if not (is_laid or self._lay(deck, every, far)):
                return False
        return True

    def _lay(self, deck: ShapeDeck, hosts: list[int], far: bool) -> bool:
        is_room = deck is not self._corridors
        for _ in range(min(len(deck), MAX_DRAWS)):
            card = deck.draw()
            last_exit = len(poses(card)[0].exits) == 1 and self.table.open_exits() < 3
            if not last_exit and (fits := self.table.fits(card, hosts)):
                self.table.lay(card, is_room, self._choose(fits, far))
                return True
            deck.put_underneath(card)
        return False

    def _choose(self, fits: list[Fit], far: bool) -> Fit:
        """The objective goes as deep as it can. Other cards close a loop while the level wants one."""
        if far:
            deepest = max(self.table.laid[fit.host].depth for fit in fits)
            return self._dice.pick([fit for fit in fits if self.table.laid[fit.host].depth == deepest])
        wants_loop = self.table.loops < self._rules.loops
        if wanted := [fit for fit in fits if fit.loop == wants_loop]:
            return self._dice.pick(wanted)
        # Cards that lie close together give the next ones more chances of a loop.
        return self._dice.pick(sorted(fits, key=lambda fit: fit.sprawl)[: len(fits) // 3 + 1])


def lay_cards(catalog: Catalog, theme: str, dice: Dice, foe: str = "") -> Placement:
    """On the level of a named foe that has a room of its own, that is the objective's room."""
    for _ in range(MAX_DEALS):
        dealer = Dealer(catalog, theme, dice, foe)
        if dealer.deal():
            return dealer.table
    raise FileError("the room and corridor decks", "", "no level can be dealt from these cards; add exits")

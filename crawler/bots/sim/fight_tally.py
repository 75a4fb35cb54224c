"""How a bot's fights went: what it did with its actions, and where the monsters' blows fell."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct, field

from crawler.model.commands import (
    Aid,
    Cast,
    Command,
    EndRound,
    LieInWait,
    Manoeuvre,
    Reload,
    Strike,
    Use,
    Work,
)
from crawler.model.events import Event
from crawler.model.events.reports import Attacked
from crawler.model.features import Pile
from crawler.view.forecast import forecast
from crawler.view.view import View

_ACTIONS = (Strike, Manoeuvre, LieInWait, Cast, Use, Aid, Reload, Work)


class FightTally(Struct):
    actions: Counter[str] = field(default_factory=Counter)
    """In fights: by the tag of the command, or the id of the manoeuvre."""
    blows: int = 0
    """Of monsters at heroes."""
    in_doors: int = 0
    on_most_hit: int = 0
    """On the hero at whom most of that fight's blows were aimed."""
    intents: Counter[bool] = field(default_factory=Counter)
    """Those on show at each of the party's actions, by whether they were certain."""
    last_intents: Counter[bool] = field(default_factory=Counter)
    """And as the party ended each round."""
    this_fight: Counter[str] = field(default_factory=Counter)

    def note_command(self, view: View, command: Command) -> None:
        """Before it is played."""
        if view.scene.fighting and isinstance(command, _ACTIONS) and not _is_free(view, command):
            tag = command.manoeuvre if isinstance(command, Manoeuvre) else command.__struct_config__.tag
            self.actions[str(tag)] += 1
            self.intents.update(it.certain for it in forecast(view).intents)
        elif view.scene.monsters and isinstance(command, EndRound):
            self.last_intents.update(it.certain for it in forecast(view).intents)

    def note_events(self, view: View, events: Sequence[Event]) -> None:
        """After a command. A hero who has died of it is taken to have stood where the body lies."""
        scene, roster = view.scene, view.state.roster
        for event in events:
            if type(event) is Attacked and event.target in roster and event.who not in roster:
                bodies = (
                    at for at, pile in scene.ground.every(Pile) if pile.body == roster[event.target].name
                )
                hero = scene.figures.get(event.target)
                self.blows += 1
                if (hero.at if hero else next(bodies, None)) in scene.ground.board.doors:
                    self.in_doors += 1
                self.this_fight[event.target] += 1
        if self.this_fight and (view.state.outcome or not scene.fighting):
            self.on_most_hit += max(self.this_fight.values())
            self.this_fight.clear()


def _is_free(view: View, command: Command) -> bool:
    if not isinstance(command, Cast | Use):
        return False
    cards = view.catalog.spells if isinstance(command, Cast) else view.catalog.items
    card = cards.get(command.spell if isinstance(command, Cast) else command.item)
    return bool(card and card.power and card.power.free)

"""The pack: all that the party wears and carries, and what to do with each thing."""

from functools import partial

from crawler.catalog.cards import Item
from crawler.model.commands import Equip, Give
from crawler.model.figure import Figure
from crawler.narration.figures import gear_changes
from crawler.narration.items import item_line
from crawler.narration.phrases import capital, times
from crawler.orders.equip import benefit, best_wearer, outfit, wearing
from crawler.orders.travel import act
from crawler.ui.board.controller import BoardController, Navigate
from crawler.ui.board.describe.figures import card_of
from crawler.ui.board.describe.lines import Packed, PackSheet, Panel
from crawler.ui.board.mode import Hints, Mode
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.board.modes.powers import invoke
from crawler.ui.core.keys import Press, turn_of
from crawler.ui.core.menu import Choice
from crawler.view.legal import allows


class Pack(Mode):
    def __init__(self, controller: BoardController) -> None:
        self.controller, self.view = controller, controller.view
        scene = self.view.scene
        self.things = [self._packed(hero, item) for hero in scene.heroes for item in dict.fromkeys(hero.pack)]
        useful = [index for index, it in enumerate(self.things) if it.advice and not scene.fighting]
        own = [index for index, it in enumerate(self.things) if it.owner is controller.hero]
        self.index = min(useful or own, default=0)

    def _packed(self, owner: Figure, item: Item) -> Packed:
        count, wearer = owner.pack.count(item), best_wearer(self.view, item)
        label = times(item.name, count)
        about = " ".join(
            dict.fromkeys((capital(item_line(self.view.rules, item)).rstrip(".") + ".", item.text))
        )
        return Packed(owner, item, label, f"better for {wearer.name}" if wearer else "", about)

    def press(self, press: Press) -> None:
        if press.action in ("back", "pack", "quit"):
            self.controller.rest()
        elif press.action == "look":
            self.controller.navigate(Navigate.HERO_CARDS)
        elif press.action in ("confirm", "done"):
            self.confirm()
        elif self.things:
            self.index = (self.index + turn_of(press)) % len(self.things)

    def hints(self) -> Hints:
        choosing = [("↑↓", "choose"), ("confirm", "use, wear or give")] if self.things else []
        cards = "relics, gear and spells" if self.view.state.relics else "worn gear and spells"
        return [*choosing, ("look", cards), ("back", "back")]

    def sheet(self) -> PackSheet:
        return PackSheet(self.things, self.things[self.index] if self.things else None)

    def panel(self) -> Panel:
        hero = self.things[self.index].owner if self.things else self.controller.hero
        return [card_of(self.view, hero, least_brevity=1)]

    def confirm(self) -> None:
        if not self.things:
            return
        owner, item = self.things[self.index].owner, self.things[self.index].item
        if choices := self._choices(owner, item):
            self.controller.mode = choosing = Choosing(self.controller, capital(item.name), choices)
            choosing.cancel = self._reopen
        else:
            self.controller.complaint = f"{owner.name} can do nothing with that just now."

    def _reopen(self) -> None:
        self.controller.mode = self

    def _choices(self, owner: Figure, item: Item) -> list[Choice]:
        controller, view, at_ease = self.controller, self.view, not self.view.scene.fighting
        choices = (
            [Choice("u", "Use it", partial(invoke, controller, owner, item, False))] if item.power else []
        )
        for hero in sorted(view.scene.heroes, key=lambda hero: -benefit(view, hero, item)):
            gift = Give(owner.id, item.id, hero.id)
            if item.slot and (at_ease or (hero is owner and allows(view, Equip(hero.id, item.id)))):
                equip = partial(controller.give, outfit(view, owner, item, hero))
                choices.append(Choice("", f"Equip {hero.name}", equip, self._change(hero, item)))
            elif hero is not owner and (at_ease or allows(view, gift)):
                choices.append(Choice("", f"Give to {hero.name}", partial(controller.give, act(view, gift))))
        return choices

    def _change(self, hero: Figure, item: Item) -> str:
        old = [f"instead of the {worn.name}" for worn in hero.worn if worn.slot == item.slot]
        return "; ".join([*gear_changes(self.view, hero, wearing(hero, item)), *old])

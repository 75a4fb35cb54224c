"""The pack: all that the party wears and carries, and what to do with each thing."""

from functools import partial

from crawler.catalog.cards import Item
from crawler.model.commands import Equip, Give
from crawler.model.figure import Figure
from crawler.narration.figures import gear_changes
from crawler.narration.items import item_line
from crawler.narration.phrases import capital
from crawler.orders.equip import benefit, best_wearer, outfit, wearing
from crawler.orders.travel import act
from crawler.ui.board.actions.powers import invoke
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.board.modes.mode import Hints, Mode
from crawler.ui.board.navigate import Navigate
from crawler.ui.board.render.panels import figure_rows
from crawler.ui.core.keys import Press, key_for, turn_of
from crawler.ui.core.menu import Choice
from crawler.ui.core.rows import Row, blank, fit, para, rule, spread, text, wrap
from crawler.ui.core.style import FAINT, GOOD, KEY, PLAIN, STRONG, Ink
from crawler.view.legal import allows


class Pack(Mode):
    """It takes the place of the map. Things in packs can be pointed at; what is worn is listed above them."""

    def __init__(self, controller: BoardController) -> None:
        super().__init__(controller)
        self._things = [(hero, item) for hero in self.view.scene.heroes for item in dict.fromkeys(hero.pack)]
        useful = [
            i
            for i, (_, item) in enumerate(self._things)
            if best_wearer(self.view, item) and not self.view.scene.fighting
        ]
        own = [index for index, (hero, _) in enumerate(self._things) if hero is controller.hero]
        self._index = [*useful, *own, 0][0]

    def press(self, press: Press) -> None:
        if press.action in ("back", "pack", "quit"):
            self.controller.rest()
        elif press.action == "look":
            self.controller.navigate(Navigate.HERO_CARDS)
        elif self._things and press.action in ("confirm", "done"):
            self._ask(*self._things[self._index])
        elif self._things:
            self._index = (self._index + turn_of(press)) % len(self._things)

    def hints(self) -> Hints:
        choosing = [("↑↓", "choose"), (key_for("confirm"), "use, wear or give")] * bool(self._things)
        return [*choosing, (key_for("look"), "worn gear and spells"), (key_for("back"), "back")]

    def sheet(self, width: int, height: int) -> list[Row]:
        rows: list[Row] = []
        pointed, current = 0, self._things[self._index] if self._things else None
        for hero in self.view.scene.heroes:
            kit = (*hero.worn, *(hero.stable if hero.riding else ()))
            worn = ", ".join([*(item.name for item in kit), *[f"{hero.gold} gold"] * bool(hero.gold)])
            name = f"{hero.name}:", Ink(self.view.catalog.companion(hero.kind).colour, bold=True)
            rows += [blank(1) + row for row in wrap([name, (worn, FAINT)], width - 2, indent=1)]
            for item in dict.fromkeys(hero.pack):
                here = current == (hero, item)
                pointed = len(rows) if here else pointed
                count, wearer = hero.pack.count(item), best_wearer(self.view, item)
                label = text("  ▸ " if here else "    ", KEY) + text(
                    item.name + f" ×{count}" * (count > 1), STRONG if here else PLAIN
                )
                rows.append(spread(label, text(f"better for {wearer.name} " if wearer else "", GOOD), width))
        about = (
            " ".join(dict.fromkeys((capital(item_line(current[1])).rstrip(".") + ".", current[1].text)))
            if current
            else "The packs are empty."
        )
        room = min(height - 4, len(rows) + 1)
        place = text(f" {self._index + 1}/{len(self._things)} " * (len(rows) > room), FAINT)
        line = rule(width - len(place) - 1) + place + rule(1)
        notes = [line, *(blank(1) + row for row in para(about, width - 2)[:3])]
        top = max(0, min(pointed - room // 2, len(rows) - room))
        return [fit(row, width) for row in (rows[top : top + room] + [()] * room)[:room] + notes]

    def panel(self, width: int, height: int) -> list[Row]:
        hero = self._things[self._index][0] if self._things else self.controller.hero
        return figure_rows(self.view, hero, width, height, least_brevity=1)

    def _ask(self, owner: Figure, item: Item) -> None:
        controller, view, choices = self.controller, self.view, []
        if item.power:
            choices.append(Choice("u", "Use it", partial(invoke, controller, owner, item, False)))
        for hero in sorted(view.scene.heroes, key=lambda hero: -benefit(view, hero, item)):
            if item.slot and (
                not view.scene.fighting or (hero is owner and allows(view, Equip(hero.id, item.id)))
            ):
                equip = partial(controller.give, outfit(view, owner, item, hero))
                choices.append(Choice("", f"Equip {hero.name}", equip, self._change(hero, item)))
            elif hero is not owner and (
                not view.scene.fighting or allows(view, Give(owner.id, item.id, hero.id))
            ):
                give = partial(controller.give, act(view, Give(owner.id, item.id, hero.id)))
                choices.append(Choice("", f"Give to {hero.name}", give))
        if choices:
            controller.mode = Choosing(
                controller, capital(item.name), choices, cancel=partial(setattr, controller, "mode", self)
            )
        else:
            controller.complaint = f"{owner.name} can do nothing with that just now."

    def _change(self, hero: Figure, item: Item) -> str:
        old = [f"instead of the {worn.name}" for worn in hero.worn if worn.slot == item.slot]
        return "; ".join([*gear_changes(self.view, hero, wearing(hero, item)), *old])

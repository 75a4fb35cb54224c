"""Aiming a spell or a thing."""

from msgspec.structs import replace

from crawler.catalog.cards import Item
from crawler.geometry.squares import Square, distance, toward
from crawler.model.commands import Cast, Use
from crawler.model.figure import Figure, Turn
from crawler.narration.items import power_line
from crawler.narration.phrases import capital
from crawler.orders.travel import act
from crawler.rules.combat.armour import is_immune
from crawler.rules.combat.powers import caught
from crawler.rules.combat.reach import provoked_by_shot
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.mode import Hints, Mode
from crawler.ui.board.render.map import Overlay
from crawler.ui.board.render.panels import body_row, if_room, noise_rows, note_rows, odds_row
from crawler.ui.core.keys import DIRECTIONS, Press, key_for, turn_of
from crawler.ui.core.rows import Row, spread, text
from crawler.ui.core.style import BAD, FAINT, GOOD, STRONG
from crawler.view.legal import refusal
from crawler.view.noise_preview import earshot
from crawler.view.odds import at_least, attack_chances
from crawler.view.view import View


def rested(view: View, hero: Figure) -> View:
    """Out of contact, an order waits for the hero's next round; so that is the view to judge it in."""
    if view.scene.fighting:
        return view
    scene = replace(view.scene, figures=view.scene.figures | {hero.id: replace(hero, turn=Turn())})
    return View(replace(view.state, scene=scene), view.catalog)


class Casting(Mode):
    def __init__(self, controller: BoardController, hero: Figure, item: Item, aims: list[Cast | Use]) -> None:
        super().__init__(controller)
        assert item.power
        self._hero, self._item, self._power = hero, item, item.power
        self._aims = sorted(aims, key=self._appeal)
        self._index, self._command = 0, self._aims[0]

    def _square(self, command: Cast | Use) -> Square:
        return command.at or self.view.scene.figures[command.target or command.who].at

    def _touched(self, command: Cast | Use) -> list[Figure]:
        if self._power.target == "square" or self._power.effect in ("silence", "scry", "detect"):
            return []
        return caught(self.view.scene, self.view.rules, self._hero, self._power, self._square(command))

    def _appeal(self, command: Cast | Use) -> tuple[int, int]:
        """The most and the strongest monsters and the fewest friends; or, to help, the worst hurt."""
        touched = self._touched(command)
        if self._power.target == "monster":
            return sum(-10 - f.body if f.is_monster else 20 for f in touched), distance(
                self._hero.at, self._square(command)
            )
        return sum(f.body - f.max_body - 9 * bool(f.helpless) for f in touched), 0

    def press(self, press: Press) -> None:
        if press.action in ("confirm", "cast"):
            if reason := refusal(rested(self.view, self._hero), self._command):
                self.controller.complaint = reason
            else:
                self.controller.give(act(self.view, self._command))
        elif press.action in DIRECTIONS and self._command.at:
            x, y = toward(self._command.at, DIRECTIONS[press.action])
            self._command = replace(self._command, at=(max(0, x), max(0, y)))
        elif turn := turn_of(press):
            self._index = (self._index + turn) % len(self._aims)
            self._command = self._aims[self._index]
        elif press.action == "back":
            self.controller.rest()

    def hints(self) -> Hints:
        aim = (
            [("arrows", "aim"), (key_for("next"), "next")]
            if self._command.at
            else [("arrows", "another target")] * (len(self._aims) > 1)
        )
        return [
            (key_for("confirm"), "cast" if isinstance(self._command, Cast) else "use"),
            *aim,
            (key_for("back"), "back"),
        ]

    @property
    def _is_loud(self) -> bool:
        return self._power.loud or self._power.effect == "din"

    def overlay(self) -> Overlay:
        at, tiles = self._square(self._command), self.view.scene.ground.board.walkable
        overlay = Overlay(
            picked={f.at: "red" if f.is_monster else "green" for f in self._touched(self._command)}, focus=at
        )
        if self._is_loud:
            overlay.mark_noise(self.view, earshot(self.view, at))
        overlay.tints |= {
            sq: "wave" for sq in tiles if self._power.radius and distance(sq, at) <= self._power.radius
        }
        overlay.picked[at] = "white"
        return overlay

    def panel(self, width: int, height: int) -> list[Row]:
        view, power, at = self.view, self._power, self._square(self._command)
        rows = [text(f" {capital(self._item.name)}", STRONG)]
        for figure in (touched := self._touched(self._command)):
            if power.attack and is_immune(figure, power.attack):
                rows.append(spread(text(f" on {figure.name}", FAINT), text("immune", FAINT), width))
            elif power.attack:
                chances = attack_chances(view.rules, [power.attack], figure)
                kills = power.attack.harms == "body" and len(touched) == 1
                rows.append(
                    odds_row(
                        f"on {figure.name}", at_least(chances, 1), width, GOOD if figure.is_monster else BAD
                    )
                )
                rows += [odds_row("kills it", at_least(chances, figure.body), width, GOOD)] * kills
            else:
                rows.append(body_row(view, figure, width))
        if not power.free and power.effect != "blink" and provoked_by_shot(view.scene, self._hero):
            rows += note_rows(["It gives a free blow!"], width, BAD)
        rows += noise_rows(earshot(view, at), at, width) if self._is_loud else []
        rows = if_room(rows, height, note_rows([capital(power_line(power))], width, FAINT))
        return if_room(rows, height, note_rows([self._item.text], width, FAINT))

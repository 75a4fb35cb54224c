"""Aiming a spell or a thing."""

from msgspec.structs import replace

from crawler.catalog.cards import Item
from crawler.geometry.squares import Square, distance, toward
from crawler.model.commands import Cast, Use
from crawler.model.figure import Figure, Turn
from crawler.narration.items import power_line
from crawler.narration.phrases import capital, counted
from crawler.orders.casting import approaches, provoked_by_power
from crawler.orders.travel import act, walk_and_do
from crawler.orders.upshots import forecast_for
from crawler.rules.combat.armour import is_immune
from crawler.rules.combat.powers import caught
from crawler.rules.movement.routes import NOBODY, Route
from crawler.ui.board.actions.confirm_hazard import give_unless_warned
from crawler.ui.board.controller import BoardController
from crawler.ui.board.describe.aftermath import dying_lines_of_power
from crawler.ui.board.describe.dangers import Danger, deadly_free_blows, strandings
from crawler.ui.board.describe.figures import health_of
from crawler.ui.board.describe.lines import Note, OddsLine, Panel, SmallPrint, noise_line
from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.board.describe.paths import path_marks
from crawler.ui.board.describe.upshots import danger_changes, free_blows, lure_lines
from crawler.ui.board.mode import Hints, Mode, that_apply
from crawler.ui.core.keys import DIRECTIONS, Press, turn_of
from crawler.view.doors import heard_at, lure_chance
from crawler.view.forecast import Forecast
from crawler.view.legal import allows, refusal
from crawler.view.noise_preview import earshot
from crawler.view.odds import at_least, attack_chances
from crawler.view.perils import peril_of
from crawler.view.simulation import simulate
from crawler.view.view import View


def rested(view: View, hero: Figure) -> View:
    """Out of contact, an order waits for the hero's next round; so that is the view to judge it in."""
    if view.scene.fighting:
        return view
    scene = replace(view.scene, figures=view.scene.figures | {hero.id: replace(hero, turn=Turn())})
    return View(replace(view.state, scene=scene), view.catalog)


class Casting(Mode):
    def __init__(self, controller: BoardController, hero: Figure, item: Item, aims: list[Cast | Use]) -> None:
        self.controller, self.view = controller, controller.view
        assert item.power
        self._hero, self._item, self._power = hero, item, item.power
        self._walks = approaches(self.view, hero, item.power, aims)
        self.aims = sorted(aims, key=lambda aim: (aim in self._walks, self._appeal(aim)))
        self._index, self.aim = 0, self.aims[0]
        self._afters: dict[Cast | Use, View] = {}
        self._forecasts: dict[Cast | Use, Forecast] = {}

    @property
    def _route(self) -> Route:
        """Into range of what is aimed at. It goes nowhere if there is no need."""
        return self._walks.get(self.aim, Route((), NOBODY))

    @property
    def _provoked(self) -> frozenset[str]:
        return provoked_by_power(self.view, self._hero, self._power, self._route)

    def _strandings(self) -> list[Danger]:
        if not (self._route.path and (after := self._after())):
            return []
        hero = after.scene.figures.get(self._hero.id)
        return strandings(self.view, self._hero, peril_of(after, hero) if hero else None, after)

    def _after(self) -> View | None:
        """The board after what it does for sure, and with no die falling well."""
        if not (self._route.path or allows(self.view, self.aim)):
            return None
        if self.aim not in self._afters:
            after = simulate(self.view, seed=None)
            if self._route.path:
                after.suppose_moved(self._hero.id, self._route.path)
            after.play(self.aim)
            self._afters[self.aim] = after.view
        return self._afters[self.aim]

    def _square(self, command: Cast | Use) -> Square:
        return command.at or self.view.scene.figures[command.target or command.who].at

    def _touched(self, command: Cast | Use) -> list[Figure]:
        if self._power.target == "square" or self._power.effect in ("silence", "scry", "detect"):
            return []
        return caught(self.view.scene, self.view.rules, self._hero, self._power, self._square(command))

    def _appeal(self, command: Cast | Use) -> tuple[int, int]:
        """The most and the strongest monsters and the fewest friends; or, to help, the worst hurt."""
        touched = self._touched(command)
        if self._power.effect == "din":
            ears = earshot(self.view, self._square(command)).ears
            known = [ear for ear in ears if heard_at(self.view, ear.at).occupied]
            return -sum(1 for ear in known if lure_chance(self.view, ear.at)), 0
        if self._power.target == "monster":
            gap = distance(self._hero.at, self._square(command))
            return sum(map(_worth_sparing, touched)), gap
        helpless = [it for it in touched if it.helpless]
        return sum(it.body - it.max_body for it in touched) - 9 * len(helpless), 0

    def press(self, press: Press) -> None:
        if press.action in ("confirm", "cast"):
            self.confirm()
        elif press.action in DIRECTIONS and self.aim.at:
            self.point_at(toward(self.aim.at, DIRECTIONS[press.action]))
        elif turn := turn_of(press):
            self._index = (self._index + turn) % len(self.aims)
            self.aim = self.aims[self._index]
        elif press.action == "back":
            self.controller.rest()

    def point_at(self, square: Square) -> bool:
        """Some powers are aimed at any square, and the others only at a figure."""
        if self.aim.at:
            self.aim = replace(self.aim, at=(max(0, square[0]), max(0, square[1])))
            return True
        squares = [self._square(aim) for aim in self.aims]
        if square in squares:
            self._index = squares.index(square)
            self.aim = self.aims[self._index]
        return square in squares

    def confirm(self) -> None:
        view, hero, path = self.view, self._hero, self._route.path
        if not path and (reason := refusal(rested(view, hero), self.aim)):
            self.controller.complaint = reason
            return
        order = walk_and_do(view, hero, path, self.aim) if path else act(view, self.aim)
        warnings = deadly_free_blows(view, hero, self._provoked)
        give_unless_warned(self.controller, order, warnings, self._strandings(), self.forecast)

    def hints(self) -> Hints:
        return that_apply(
            (True, "confirm", "cast" if isinstance(self.aim, Cast) else "use"),
            (self.aim.at, "arrows", "aim"),
            (self.aim.at, "next", "next"),
            (not self.aim.at and len(self.aims) > 1, "arrows", "another target"),
            (True, "back", "back"),
        )

    def forecast(self) -> Forecast | None:
        if not (self.view.scene.monsters and (after := self._after())):
            return None
        if self.aim not in self._forecasts:
            self._forecasts[self.aim] = forecast_for(self.view, after.scene)
        return self._forecasts[self.aim]

    def overlay(self) -> Overlay:
        at, tiles = self._square(self.aim), self.view.scene.ground.board.walkable
        picked = {it.at: "red" if it.is_monster else "green" for it in self._touched(self.aim)}
        overlay = Overlay(picked=picked, focus=at)
        if self._power.effect == "din":
            heard = earshot(self.view, at)
            overlay.tints = dict.fromkeys(heard.squares, "heard")
            overlay.picked |= {ear.at: "green" for ear in heard.ears if lure_chance(self.view, ear.at)}
        elif self._power.loud:
            overlay.mark_noise(earshot(self.view, at))
        if radius := self._power.radius:
            overlay.tints |= {square: "wave" for square in tiles if distance(square, at) <= radius}
        if self._route.path:
            overlay.marks |= path_marks(self.view, self._hero, self._route.path, self._provoked)
        overlay.picked[at] = "white"
        return overlay

    def panel(self) -> Panel:
        view, power, touched = self.view, self._power, self._touched(self.aim)
        lines: Panel = [Note(capital(self._item.name), "strong")]
        if path := self._route.path:
            lines.append(Note(f"After {counted(len(path), 'step')} into range"))
        lines += [Note(danger.as_left, "alarm") for danger in self._strandings()]
        lines += free_blows(view, self._hero, self._provoked)
        for figure in touched:
            if not power.attack:
                lines.append(health_of(view, figure))
            elif is_immune(view.rules, figure, power.attack):
                lines.append(OddsLine(f"on {figure.name}", "immune", "faint"))
            else:
                chances = attack_chances(view.rules, [power.attack], figure)
                hits = OddsLine(f"on {figure.name}", at_least(chances, 1), "good")
                lines.append(hits if figure.is_monster else hits._replace(tone="bad"))
                if power.attack.harms == "body" and len(touched) == 1:
                    lines.append(OddsLine("kills it", at_least(chances, figure.body), "good"))
        if power.attack:
            lines += dying_lines_of_power(view, self._hero, tuple(self._route.path), power.attack, touched)
        if power.effect == "din":
            lines += lure_lines(view, self._square(self.aim))
        elif power.loud:
            lines.append(noise_line(view, self._square(self.aim), points=view.rules.alarm_blast))
        if ahead := self.forecast():
            lines += danger_changes(view, ahead, self._hero if self._provoked else None)
        return [
            *lines,
            SmallPrint([[capital(power_line(view.rules, power))]]),
            SmallPrint([[self._item.text]]),
        ]


def _worth_sparing(figure: Figure) -> int:
    """From a harmful spell: a friend most, and a routed monster more than any that still fights."""
    if not figure.is_monster:
        return 20
    return -1 if figure.morale == "routed" else -10 - figure.body

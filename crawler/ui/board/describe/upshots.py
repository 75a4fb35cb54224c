"""What a manoeuvre, a step or a lure would bring about, as the lines of a panel."""

from collections.abc import Collection

from crawler.geometry.squares import Square, distance
from crawler.model.events.figures import Spurred
from crawler.model.events.reports import Collided, Noise
from crawler.model.figure import Figure
from crawler.narration.phrases import capital, compass, compass_from_party, listed, percent
from crawler.narration.tactics import who_is_heard
from crawler.narration.traits import trait_name
from crawler.orders.upshots import Upshot
from crawler.rules.abilities.conditions import Moment
from crawler.ui.board.describe.lines import Note, Panel, noise_line
from crawler.view.aftermath import is_thrown_blind
from crawler.view.alarm import knock_adds
from crawler.view.door_odds import odds_of_drawing_out
from crawler.view.doors import heard_at
from crawler.view.forecast import Forecast, after_moving, forecast
from crawler.view.noise_preview import earshot
from crawler.view.odds import at_least, free_blow_chances
from crawler.view.view import View

_MEETINGS = {"pit": "falls into", "trap": "lands on", "snare": "lands in", "chasm": "goes into"}


def result_lines(view: View, upshot: Upshot) -> Panel:
    """For each figure that it changes, the target first."""
    target, lines = upshot.plan.command.target, Panel()
    for figure in sorted(view.scene.figures.values(), key=lambda it: (it.id != target, not it.is_monster)):
        if words := _what_befalls(view, upshot, figure):
            now = upshot.after.scene.figures.get(figure.id)
            is_harmed = not figure.is_monster and _is_worse_off(figure, now)
            lines.append(Note(words, "bad" if is_harmed else "good"))
    return lines


def _is_worse_off(figure: Figure, now: Figure | None) -> bool:
    return not now or now.body < figure.body or now.helpless not in (None, figure.helpless)


def _what_befalls(view: View, upshot: Upshot, figure: Figure) -> str:
    """Such as "Orc crashes into the brazier: -3 Body, prone." """
    now = upshot.after.scene.figures.get(figure.id)
    met = [it for it in upshot.events if isinstance(it, Collided) and it.who == figure.id]
    motions = [f"{_MEETINGS.get(it.into, 'crashes into')} {it.name}" for it in met]
    if not now:
        return f"{figure.name} {listed([*motions, 'dies' if figure.id in upshot.killed else 'is gone'])}."
    if not met and _goes_blind(view, upshot, figure):
        motions.append("goes toward unseen ground, and may hit something")
    elif figure.is_monster and now.at != figure.at and not met:
        motions.append(f"goes {distance(figure.at, now.at)} {compass(figure.at, now.at)}")
    notes = (
        now.body < figure.body and f"-{figure.body - now.body} Body",
        now.helpless != figure.helpless and (now.helpless or f"no longer {figure.helpless}"),
        figure.id in upshot.interrupted and "interrupted",
        *(trait_name(view.rules, it) for it in now.turn.stances if it not in figure.turn.stances),
        now.turn.guard != figure.turn.guard and "guarded",
        Spurred(figure.id) in upshot.events and "moves and acts again",
    )
    subject = " ".join([figure.name, *motions])
    if changes := ", ".join(note for note in notes if isinstance(note, str)):
        return f"{subject}: {changes}."
    return f"{subject}." if motions else ""


def _goes_blind(view: View, upshot: Upshot, figure: Figure) -> bool:
    plan = upshot.plan
    scene = after_moving(view.scene, view.scene.figures[plan.command.who], plan.path)
    hero, target = scene.figures[plan.command.who], scene.figures.get(plan.command.target or "")
    return is_thrown_blind(Moment(scene, view.rules, hero, target), [plan.ability], figure)


def danger_changes(view: View, ahead: Forecast, provoker: Figure | None = None) -> Panel:
    """Each hero's chance of being hurt by the monsters' turn, as things stand and then."""
    lines = Panel()
    for hero in view.scene.heroes:
        old, new = forecast(view).risk(hero).hurt, ahead.risk(hero).hurt
        if percent(old) != percent(new):
            words = f"{hero.name} hurt {percent(old)} → {percent(new)}"
            if provoker and hero.id == provoker.id:
                lines.append(Note(f"{words}, besides the free blow"))
            elif new < old and ahead.may_rally:
                lines.append(Note(f"{words}, unless one rallies"))
            else:
                lines.append(Note(words, "good" if new < old else "bad"))
    return lines


def noise_made(upshot: Upshot) -> Square | None:
    """Where, if it is loud or sets off something that is."""
    blasts = [event.at for event in upshot.events if isinstance(event, Noise)]
    return upshot.plan.stand if upshot.plan.ability.loud else next(iter(blasts), None)


def lure_lines(view: View, at: Square) -> Panel:
    """Whom a rattle there would draw."""
    heard = earshot(view, at)
    if heard.hushed:
        return [noise_line(view, at)]
    lines = Panel()
    for ear in heard.ears:
        known = heard_at(view, ear.at)
        way = f"{compass_from_party(heard.party, ear.at)} {'door' if ear.kind == 'door' else 'passage'}"
        if not (chance := odds_of_drawing_out(view, ear.at).chance):
            lines.append(Note(f"{capital(way)}: draws nobody", "faint"))
        elif known.occupied:
            lines.append(
                Note(f"{capital(way)}: draws {who_is_heard(view, known)}, {percent(chance)}", "good")
            )
        else:
            lines.append(Note(f"{capital(way)}: draws somebody, about {percent(chance)}"))
    lines.sort(key=lambda line: isinstance(line, Note) and line.tone == "faint")
    if any(monster.errand and monster.at in heard.squares for monster in view.scene.monsters):
        lines.insert(0, Note("Scouts go there to look", "good"))
    lines = lines or [Note("Nothing hears it", "faint")]
    return lines if view.scene.outdoors else [*lines, Note(f"Alarm +{knock_adds(view)}", "noise")]


def _free_blow_odds(view: View, hero: Figure, provoked: Collection[str]) -> tuple[float, float]:
    """That they hurt the hero, and that they kill."""
    monsters = [view.scene.figures[who] for who in sorted(provoked)]
    chances = free_blow_chances(view.rules, hero, monsters, view.scene)
    return at_least(chances, 1), at_least(chances, hero.body)


def free_blows(view: View, hero: Figure, provoked: Collection[str]) -> Panel:
    if not provoked:
        return []
    hurt, dies = _free_blow_odds(view, hero, provoked)
    odds = f"{percent(hurt)} to hurt"
    if dies:
        odds += f", {percent(dies)} to die first"
    names = sorted(view.scene.figures[who].name for who in provoked)
    return [Note(f"Free blow for {listed(names)}: {odds}!", "bad")]


def dying_first(view: View, hero: Figure, provoked: Collection[str]) -> list[str]:
    """The warning, if the free blows that an act draws can kill the hero before it is done."""
    _, dies = _free_blow_odds(view, hero, provoked)
    return [f"{hero.name}: {percent(dies)} to die first, of a free blow!"] if dies else []

"""The log's words for what befalls a figure: wounds, wits, nerve and belongings."""

from typing import assert_never

from crawler.catalog.traits import WAITING
from crawler.model.events import figures as ev
from crawler.narration.phrases import goods, listed, one, rolled
from crawler.narration.sentence import Sentence, with_roll
from crawler.narration.traits import fired, trait_line
from crawler.rules.monsters.windups import caught_by
from crawler.view.view import View

AFFLICTED = {
    "prone": "is knocked flat, and helpless until standing up",
    "held": "is held fast, and helpless until breaking free",
    "asleep": "falls asleep, and is helpless until woken",
    "unconscious": "has no Mind left, and drops unconscious",
}
RECOVERED = {"prone": "stands up", "held": "is free", "asleep": "is awake", "unconscious": "comes round"}


def figure_news(view: View, event: ev.FigureEvent) -> Sentence | None:
    if isinstance(event, ev.Joined):
        return None
    figure, who = view.scene.figures[event.who], event.who
    name, ours = figure.name, not figure.is_monster
    match event:
        case ev.Died():
            loot = goods(figure.pack, figure.gold) if figure.is_monster else ""
            # A death by wounds follows the sentence that told of them.
            death = f"is killed by {event.cause}" if figure.body else "dies"
            words = f"{name} {death}, and drops {loot}." if loot else f"{name} {death}."
            return Sentence(words, "alarm" if ours else "good", event.by or who)
        case ev.Healed(body=body, mind=mind):
            changes = {"Body": body - figure.body, "Mind": mind - figure.mind}
            gains = [f"{gain} {what}" for what, gain in changes.items() if gain > 0]
            return Sentence(f"{name} regains {' and '.join(gains)}.", "good" if ours else "bad", "+")
        case ev.Weakened():
            return Sentence(f"{name}'s most Body is {event.max_body} until the quest ends.", "bad", who)
        case ev.Afflicted():
            return Sentence(f"{name} {AFFLICTED[event.condition]}.", "alarm" if ours else "good", "+")
        case ev.Recovered():
            return Sentence(f"{name} {RECOVERED[event.condition]}.", "good" if ours else "plain", who)
        case ev.Ruined():
            return Sentence(f"{name}'s {event.item.name} is torn past mending.", "bad", "+")
        case ev.Reloaded():
            return Sentence(f"{name} reloads.", "plain", who)
        case ev.TraitFired():
            return Sentence(fired(view.rules, event, name, ours), "alarm" if event.warning else "noise", who)
        case ev.TraitGained(trait=trait):
            return Sentence(
                f"{name} gains {trait_line(view.rules, trait, ours)}.", "good" if ours else "bad", who
            )
        case ev.StancesChanged(stances=stances) if WAITING in stances[len(figure.turn.stances) :]:
            return Sentence(f"{name} lies in wait.", "faint", "waiting")
        case ev.WoundUp(attack=attack):
            return Sentence(
                f"{name} winds up: {attack}! It lands on the marked squares.",
                "alarm",
                who,
                f"{name} winds up: {attack}!",
            )
        case ev.Unwound(landed=landed):
            attack = view.rules.windups[figure.kind].attack.name
            if not landed:
                return Sentence(f"{name}'s {attack} is interrupted, and it loses its turn.", "good", "+")
            return (
                None if caught_by(view.scene, figure) else Sentence(f"{name}'s {attack} hits nobody.", "good")
            )
        case ev.StancesChanged() | ev.Guarded() | ev.Alerted() | ev.Sent():
            return None
        case ev.Exposed():
            return Sentence(f"{name} is exposed: strike now!", "good", "+")
        case ev.Recalled(spells=spells):
            return Sentence(f"{name} regains {listed([spell.name for spell in spells])}.", "good")
        case ev.Spurred():
            return Sentence(f"{name} may move and act again.", "good", "+")
        case ev.Gained():
            return _gained(event, name, ours)
        case ev.PartedWith(item=item, to=to) if to and to in view.state.roster:
            return Sentence(f"{name} hands {one(item.name)} to {view.scene.figures[to].name}.", "plain", who)
        case ev.Equipped(item=item):
            verb = "takes up" if item.attacks else "puts on"
            return Sentence(f"{name} {verb} the {item.name}.", "plain", who)
        case ev.MoraleChecked(why=why, total=total, needed=needed):
            cause = "Badly hurt" if why == "wounds" else "With half its group dead"
            holds = "holds its ground" if total >= needed else "loses its nerve"
            return with_roll(
                f"{cause}, {name} {holds}", rolled(total, needed, "d20", event.bonus), "plain", who
            )
        case ev.Routed():
            return Sentence(f"{name} routs!", "good", who)
        case ev.RallyChecked(total=total, needed=needed):
            rallies = "rallies" if total >= needed else "fails to rally"
            return with_roll(f"{name} {rallies}", rolled(total, needed, "d20", event.bonus), "plain", who)
        case ev.Wounded(body=body) if (
            figure.side == "hero" and 0 < body < view.rules.hardy_body <= figure.body
        ):
            words = f"Under {view.rules.hardy_body} Body, {name} can die in one round."
            return Sentence(words, "alarm", "+")
        case ev.Wounded() | ev.Dazed() | ev.Steadied() | ev.BoonsChanged() | ev.Halted():
            return None
        case ev.PartedWith() | ev.Expended() | ev.SpellSpent() | ev.Pooled():
            return None
        case _:
            assert_never(event)


def _gained(event: ev.Gained, name: str, ours: bool) -> Sentence | None:
    things = goods(event.items, event.gold)
    if event.source in ("friend", "theft"):
        return None
    if not ours:
        return Sentence(f"{name} robs the body of {things}!", "alarm", event.who)
    verb = {"stash": "finds", "table": "finds", "gift": "is given"}.get(event.source, "takes")
    onward = " Now get back to the stairs up." if any(item.prize for item in event.items) else ""
    return Sentence(f"{name} {verb} {things}.{onward}", "good", event.who)

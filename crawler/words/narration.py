"""What the log says of each percept."""

from crawler.board.squares import Square, distance
from crawler.model.events import figures, ground, reports, turns
from crawler.model.events.secrets import Placed
from crawler.view.percepts import Appeared, Percept
from crawler.view.view import View
from crawler.words.blows import blow
from crawler.words.phrases import compass, objective_line
from crawler.words.reasons import BEHAVIOURS, POSTINGS, REASONS
from crawler.words.sentence import Sentence, Tone

_ENDINGS = {
    "won": Sentence("The quest is won!", "good"),
    "lost": Sentence("The last hero has fallen, and the dungeon is quiet again.", "alarm"),
    "left": Sentence("The party climbs back to the daylight, with the work undone.", "story"),
}
_WAKINGS = {
    "dead-end": "a dead end, so its monsters were home",
    "source": "the noise was made right at their threshold",
    "loud": "in this dungeon, all that hear will wake",
}


def name_of(view: View, who: str) -> str:
    known = view.scene.figures.get(who) or view.state.roster.get(who)
    return known.name if known else "Something"


def narrate(view: View, percept: Percept) -> Sentence | None:
    """The view is the one from just before the percept."""
    who = getattr(percept, "who", "")
    name, is_hero = name_of(view, who), who in view.state.roster
    match percept:
        case turns.Began():
            return Sentence(
                f"{percept.title}. {objective_line(percept.objective)}. {percept.text}".strip(), "story"
            )
        case turns.Ended(outcome):
            return _ENDINGS[outcome]
        case turns.FightEnded():
            return Sentence("All is quiet. The party can march again.", "good")
        case turns.Shifted():
            return Sentence(f"{name} cannot stop on a friend's square, and steps back.", "faint")
        case reports.Described():
            return Sentence(f"{percept.name}. {percept.text}".strip(), "story")
        case Appeared(figure, placed=False) if not view.scene.fighting:
            return Sentence(f"{figure.name} comes into sight!", "alarm")
        case Placed(why=why) if POSTINGS[why]:
            return Sentence(POSTINGS[why].format(who=name), "plain", "placing")
        case reports.ListenChecked():
            return _listen_check(view, percept)
        case reports.Woken():
            what = "A door bursts open" if percept.door else "Feet come running"
            heard = f"They heard {percept.cause}: {_WAKINGS[percept.why]}."
            return Sentence(f"{what} {whereabouts(view, percept.at)}! {heard}", "noise")
        case reports.Decided(reason=reason):
            return Sentence(REASONS[reason].format(who=name), "faint", who)
        case reports.Attacked():
            tone: Tone = "plain" if not percept.damage else "good" if is_hero else "bad"
            return Sentence(blow(percept, name, name_of(view, percept.target)), tone, who)
        case reports.BehaviourChanged(behaviour=now):
            return Sentence(f"That was its last shot: now {now}, it {BEHAVIOURS[now]}.", "faint", who)
        case figures.Died():
            return Sentence(f"{name} dies.", "alarm" if is_hero else "good", percept.by)
        case figures.Ruined():
            return Sentence(f"{name}'s {percept.item.name} is torn past mending.", "bad")
        case figures.Reloaded():
            return Sentence(f"{name} reloads.", "plain", who)
        case ground.DoorOpened() if not is_hero:
            return Sentence(f"{name} opens a door.", "plain", who)
        case ground.DoorClosed():
            return Sentence(f"{name} shuts the door.", "plain", who)
        case ground.LockTried():
            return _lock(percept, name)
        case ground.Listened():
            return _listening(percept, name)
    return None


def whereabouts(view: View, square: Square) -> str:
    nearest = min(
        (hero.at for hero in view.scene.heroes), key=lambda at: distance(at, square), default=square
    )
    return "right here" if nearest == square else f"to the {compass(nearest, square)}"


def _listen_check(view: View, event: reports.ListenChecked) -> Sentence:
    hero, warned = name_of(view, event.hero), ", on edge from the noise" if event.forewarned else ""
    dice = f"(best roll {max(event.totals)}, needed {event.needed}{warned})"
    if event.aware:
        return Sentence(f"Ambush! They heard {hero} coming {dice}.", "alarm", "placing")
    return Sentence(f"Monsters, caught unawares! None heard {hero} {dice}.", "good")


def _lock(event: ground.LockTried, name: str) -> Sentence:
    dice = f"(rolled {event.roll}, needed {event.needed})"
    if event.roll >= event.needed:
        return Sentence(f"{name} {'breaks' if event.forced else 'picks'} the lock {dice}.", "good")
    return Sentence(
        f"{name} {'slams into the door' if event.forced else 'tries the lock'}, but it holds {dice}."
    )


def _listening(event: ground.Listened, name: str) -> Sentence:
    opening = f"{name} listens (rolled {event.roll}, needed {event.needed}):"
    if event.heard.occupied is None:
        return Sentence(f"{opening} no telling.")
    if not event.heard.occupied:
        return Sentence(
            f"{opening} nobody there, {'a dead end' if event.heard.dead_end else 'and it leads on'}.", "good"
        )
    if event.heard.dead_end:
        return Sentence(f"{opening} monsters, in a dead end. Any noise here will bring them out.", "noise")
    return Sentence(f"{opening} monsters, in a place with other ways out.", "noise")

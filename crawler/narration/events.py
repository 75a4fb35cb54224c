"""What the log says of each percept."""

from crawler.geometry.squares import Square
from crawler.model.campaign import Interlude
from crawler.model.events import figures, ground, reports, turns
from crawler.model.events.campaign import CampaignEvent
from crawler.model.events.company import CompanyEvent
from crawler.model.events.rooms import RoomStirred, RuleLearned
from crawler.model.events.secrets import Escaped, Placed
from crawler.narration.news import hazards
from crawler.narration.news.blows import attack_opening, blow_result, blow_story
from crawler.narration.news.campaign import campaign_news, company_news
from crawler.narration.news.figures import figure_news
from crawler.narration.news.reasons import BEHAVIOURS, POSTINGS, REASONS
from crawler.narration.phrases import (
    capital,
    compass_from_party,
    counted,
    goods,
    listed,
    objective_line,
    one,
    rolled,
    thrown,
)
from crawler.narration.rooms import room_news, rule_line, rule_title
from crawler.narration.sentence import Sentence, Tone, with_roll
from crawler.narration.tactics import ALARM_STEPS, heard_line
from crawler.narration.traits import used
from crawler.view.percepts import Appeared, Charted, Percept, Skipped
from crawler.view.view import View

_SILENT = (turns.Stepped, turns.Checkpointed, turns.Marched, Charted)
"""The bulk of all percepts."""
_ENDINGS = {
    "won": Sentence("The quest is won!", "good"),
    "lost": Sentence("The last hero has fallen, and the dungeon is quiet again.", "alarm"),
    "left": Sentence("The party climbs back to the daylight, with the work undone.", "story"),
}
_ROAD_ENDINGS = {
    "won": Sentence("The road is clear.", "good"),
    "lost": Sentence("The last hero has fallen, and the crows come down.", "alarm"),
    "left": Sentence("The party turns tail.", "story"),
}
_AFTERMATHS = {
    None: Sentence("The party can march again."),
    "quiet": Sentence("All is quiet. The party can march again.", "good"),
    "woken": Sentence("The party can march again, but the noise has woken something.", "noise"),
    "lurking": Sentence("The party can march again, but a monster still lives, out of sight.", "noise"),
}
_ARRIVALS = ("scout",)
"""The postings that are news. The map shows the rest."""
_WAKINGS = {
    "dead-end": "a dead end, so its monsters were home",
    "source": "the noise was made right at their threshold",
    "loud": "a din like that wakes all who hear it",
    "called": "they had been waiting for it",
}


def name_of(view: View, who: str) -> str:
    known = view.scene.figures.get(who) or view.state.roster.get(who)
    return known.name if known else "Something"


def narrate(view: View, percept: Percept) -> Sentence | None:
    """The view is the one from just before the percept."""
    if isinstance(percept, _SILENT):
        return None
    if isinstance(percept, figures.FigureEvent):
        return figure_news(view, percept)
    if isinstance(percept, CompanyEvent):
        return company_news(view, percept)
    if isinstance(percept, CampaignEvent):
        return campaign_news(view, percept)
    who = getattr(percept, "who", "")
    name = name_of(view, who)
    return (
        _of_the_quest(view, percept)
        or _of_monsters(view, percept, who, name)
        or _of_the_dungeon(view, percept, who, name)
    )


def _of_the_quest(view: View, percept: Percept) -> Sentence | None:
    match percept:
        case turns.Began(objective=aim):
            below = f", {counted(aim.depth, 'level')} down" if aim.depth > 1 else ""
            return Sentence(f"{objective_line(aim)}{below}. {percept.text}".strip(), "story")
        case turns.Entered(depth=depth) if depth > 1:
            return Sentence(f"The party comes down to depth {depth}.", "story")
        case turns.Ended() if view.state.campaign and view.state.campaign.ending:
            return None
        case turns.Ended(outcome):
            return (_ROAD_ENDINGS if view.scene.outdoors else _ENDINGS)[outcome]
        case turns.Asked(Interlude(passage)):
            return Sentence(passage.text, "story")
        case turns.FightEnded(leaves):
            return _AFTERMATHS[leaves]
        case Skipped(rounds=(first, last)):
            return Sentence(f"The file has lost what happened from round {first} to round {last}.", "alarm")
        case turns.AlarmStepped(brings):
            return Sentence(ALARM_STEPS[brings][1], "noise")
        case reports.Described():
            return Sentence(f"{percept.name}. {percept.text}".strip(), "story")
        case reports.Told(text):
            return Sentence(text, "told")
        case RuleLearned(rule):
            return Sentence(rule_line(rule, view.catalog), "noise", story=f"This room: {rule_title(rule)}.")
        case RoomStirred():
            return room_news(view, percept)
    return None


def _is_power(view: View, event: reports.Attacked) -> bool:
    if not (hero := view.scene.figures.get(event.who)) or hero.is_monster:
        return False
    weapons = (*hero.attacks, *(attack for item in hero.worn for attack in item.attacks))
    return event.ranged and all(it.name != event.attack for it in weapons)


def _of_monsters(view: View, percept: Percept, who: str, name: str) -> Sentence | None:
    match percept:
        case Appeared(figure) if figure.morale == "returned" and figure.id not in view.lurkers:
            words = f"It is the same {figure.name} that fled, wounds and all. It will not run again."
            if loot := goods(figure.pack, figure.gold):
                words += f" It still has {loot}."
            return Sentence(words, "noise", "placing")
        case Appeared(figure, placed=False) if not view.scene.fighting:
            return Sentence(f"{figure.name} comes into sight!", "alarm")
        case Placed(why=why) if POSTINGS[why]:
            return Sentence(
                POSTINGS[why].format(who=name), "plain", "placing", None if why in _ARRIVALS else ""
            )
        case reports.ListenChecked():
            return _listen_check(view, percept)
        case reports.Woken():
            what = "A door bursts open" if percept.door else "Feet come running"
            heard = f"They heard {percept.cause}: {_WAKINGS[percept.why]}."
            opening = f"{what} {whereabouts(view, percept.at)}!"
            return Sentence(
                f"{opening} {heard}", "noise", "placing", f"{opening} They heard {percept.cause}."
            )
        case reports.Decided(reason="approach" | "blocked") if not view.scene.figures[who].speed:
            return Sentence(f"{name} cannot move, and has nobody in reach.", "faint", who, "")
        case reports.Decided(reason=reason):
            return Sentence(REASONS[reason].format(who=name), "faint", who, "")
        case reports.Attacked():
            opening = attack_opening(view.rules, percept, name, name_of(view, percept.target))
            tone: Tone = "bad" if percept.target in view.state.roster else "good"
            story = blow_story(percept, name, name_of(view, percept.target), _is_power(view, percept))
            return Sentence(
                f"{opening}: {blow_result(percept)}", tone if percept.damage else "plain", who, story
            )
        case reports.BehaviourChanged(behaviour=now):
            return Sentence(
                f"That was its last shot: now {now}, it {BEHAVIOURS[now]}.",
                "faint",
                who,
                "That was its last shot.",
            )
        case Escaped(loot=taken):
            loot = f" with {listed(list(taken))}" if taken else ""
            return Sentence(f"{percept.name} has escaped{loot}. Its trail is marked.", "noise")
        case ground.DoorOpened() if who not in view.state.roster:
            return Sentence(f"{name} opens a door.", "plain", who)
    return None


def _of_the_dungeon(view: View, percept: Percept, who: str, name: str) -> Sentence | None:
    match percept:
        case turns.Shifted(why="crowded"):
            return Sentence(f"{name} cannot stop on a friend's square, and steps back.", "faint")
        case turns.Shifted(why="leap"):
            return Sentence(f"{name} leaps clear. The block is there for good.", "plain", who)
        case ground.DoorClosed():
            return Sentence(f"{name} shuts the door.", "plain", who)
        case ground.LockTried():
            return _lock(percept, name)
        case ground.Listened():
            return _listening(view, percept, name)
        case reports.Invoked():
            what = f"casts {percept.name}" if percept.spell else f"uses {one(percept.name)}"
            return Sentence(f"{name} {what}.", "plain", who)
        case reports.Manoeuvred():
            other = name_of(view, percept.target or "")
            return Sentence(used(view.rules, percept.manoeuvre, name, other), "plain", who)
        case reports.Collided():
            return hazards.collided(percept, name)
        case reports.Knocked():
            return Sentence(f"{name} knocks.", "plain", who)
        case reports.Muffled():
            return Sentence("It makes no sound.", "faint", "+", "")
        case reports.TrapSprung():
            words = hazards.SPRUNG[percept.kind].format(who=name)
            if percept.at in view.scene.ground.board.doors:
                words += " Anyone behind the door is warned."
            return Sentence(words, "alarm", who)
        case reports.TrapStruck():
            words = f"The bolt flies at {name_of(view, percept.target)}: {blow_result(percept)}"
            story = blow_story(percept, "the bolt", name_of(view, percept.target))
            return Sentence(words, "bad" if percept.damage else "plain", "+", capital(story))
        case reports.Jumped(face=face):
            landing = "a skull, and lands short!" if face == "skull" else "a shield, and clears it."
            return Sentence(f"{name} jumps: {landing}", "plain", who)
        case reports.Tested():
            return hazards.tested(percept, name)
        case reports.Hurt():
            return hazards.hurt(percept, name)
        case reports.Searched():
            return hazards.searched(percept, name)
        case turns.RoomSearched():
            return Sentence(f"{name} searches the room.", "plain", who)
        case turns.TrapsSought():
            return hazards.traps_sought(percept, name)
        case turns.TableRolled():
            return hazards.table_rolled(percept)
        case reports.ClueFound():
            words = hazards.CLUES[percept.kind].format(where=whereabouts(view, percept.at))
            return Sentence(f"{words} The patch is marked.", "noise")
        case reports.Stirred("hangs-on", at) if (hero := view.scene.figure_at(at)) and hero.body == 1:
            return Sentence(f"{hero.name} hangs on through that too.", "alarm")
        case reports.Stirred():
            words, tone = hazards.STIRS[percept.what]
            where = whereabouts(view, percept.at)
            return Sentence(capital(words.format(name=percept.name, where=where)), tone)
    return None


def whereabouts(view: View, square: Square) -> str:
    party = [hero.at for hero in view.scene.heroes]
    way = "here" if square in party else compass_from_party(party, square)
    return "right here" if way == "here" else f"to the {way}"


def _listen_check(view: View, event: reports.ListenChecked) -> Sentence:
    hero, warned = name_of(view, event.hero), ", on edge from the noise" if event.forewarned else ""
    best = thrown(max(event.totals), "d20", event.bonus)
    dice = f"(the best {best}, needed {event.needed}{warned})"
    if event.aware:
        return with_roll(f"Ambush! They heard {hero} coming", dice, "alarm", "placing")
    return with_roll(f"Monsters, caught unawares! None heard {hero}", dice, "good")


def _lock(event: ground.LockTried, name: str) -> Sentence:
    dice = rolled(event.roll, event.needed)
    if event.roll >= event.needed:
        return with_roll(f"{name} {'breaks' if event.forced else 'picks'} the lock", dice, "good")
    return with_roll(f"{name} {'heaves at it' if event.forced else 'tries the lock'}, but it holds", dice)


def _listening(view: View, event: ground.Listened, name: str) -> Sentence:
    dice = rolled(event.roll, event.needed, "d20", view.scene.figures[event.who].hearing)
    heard = f"{heard_line(view, event.heard)}."
    if event.heard.occupied and event.heard.dead_end:
        heard += " Any noise here will bring them out."
    tones: dict[bool | None, Tone] = {None: "plain", False: "good", True: "noise"}
    return Sentence(
        f"{name} listens {dice}: {heard}", tones[event.heard.occupied], None, f"{name} listens: {heard}"
    )

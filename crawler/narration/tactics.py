"""Intents, doors and the alarm, in words."""

from crawler.catalog.cards import Attack, WindUp
from crawler.catalog.rule_settings import AlarmStep
from crawler.model.features import Coming, Overheard
from crawler.narration.phrases import attack_line, counted, listed, percent, tallied
from crawler.rules.encounters.listening import HOW_WATCHFUL
from crawler.rules.noise.alarm import points_added
from crawler.view.alarm import read_alarm
from crawler.view.forecast import Foreseen
from crawler.view.view import View

ALARM_STEPS: dict[AlarmStep, tuple[str, str]] = {
    "patrol": ("a patrol", "The alarm has gone round: a patrol sets out."),
    "wake": ("all stir", "The alarm has gone round: sleepers wake, and every room listens harder."),
    "guard": ("a guard", "The alarm has gone round: a guard is posted at the heart of this level."),
    "watch": ("all on guard", "The alarm has gone round: every room is on guard, and will lay an ambush."),
}
"""What each brings, in short and in the log."""
_MANNERS = {"sleepers": "asleep", "sentries": "sentries", "guard": "on guard"}
_DOINGS = {
    "attack": "attacks",
    "shoot": "shoots",
    "reload": "reloads",
    "move": "moves",
    "batter": "batters the door",
    "raise-mallet": "runs to the gong",
    "gong": "strikes the gong",
    "flee": "runs",
    "leave": "leaves",
    "wait": "waits",
}
_BY_REASON = {
    "approach": "closes in",
    "edge-closer": "closes in",
    "curious": "looks about",
    "homeward": "goes home",
    "staggered": "reels",
    "surprised": "is surprised",
    "pinned": "is pinned",
    "pass": "passes by",
}


def alarm_line(view: View) -> str:
    alarm = read_alarm(view)
    when = "as this round ends" if alarm.level >= alarm.next_at else f"at {alarm.next_at}"
    return f"Alarm {alarm.level}; {when}: {alarm_brings(view)}"


def alarm_brings(view: View) -> str:
    alarm = read_alarm(view)
    brings = ALARM_STEPS[alarm.brings][0]
    if alarm.brings == "patrol" and view.rules.wander_chance < 1:
        brings = f"{percent(view.rules.wander_chance)} {brings}"
    return brings if points_added(view.scene, view.rules, 1) else f"{brings}, by time alone"


def coming_line(view: View, coming: Coming) -> str:
    left = coming.due - view.scene.round
    when = (
        "as the next round ends" if left == 1 else f"in {left} rounds" if left > 1 else "as this round ends"
    )
    who = {"patrol": "A patrol comes", "woken": "The woken come", "scouts": "Somebody comes to look"}
    return f"{who[coming.what]} {when}"


def heard_line(view: View, heard: Overheard) -> str:
    """Such as "2 orcs and a goblin, asleep, in a dead end"."""
    if heard.occupied is None:
        return "no telling"
    if not heard.occupied:
        return "nobody, a dead end" if heard.dead_end else "nobody, and it leads on"
    return f"{watch_line(view, heard)}, {'in a dead end' if heard.dead_end else 'with other ways out'}"


def watch_line(view: View, heard: Overheard) -> str:
    """Who is there, and how watchful."""
    parts = [who_is_heard(view, heard)]
    if heard.manner:
        parts.append(_MANNERS[heard.manner])
    elif heard.on_edge:
        parts.append("on edge")
    elif heard.clarity >= HOW_WATCHFUL:
        parts.append("at ease")
    return ", ".join(parts)


def who_is_heard(view: View, heard: Overheard) -> str:
    if not heard.kinds:
        return counted(heard.count, "monster") if heard.count else "monsters"
    own = dict(enumerate(heard.names))
    names = tallied(own.get(n) or view.catalog.monsters[kind].name for n, kind in enumerate(heard.kinds))
    others = (heard.count or 0) - len(heard.kinds)
    return listed([*names, f"{others} more"] if others else names)


def intent_line(view: View, intent: Foreseen) -> str:
    """What it does, without its name. Such as "hits Knight, 3+3 dice"."""
    monster, target = view.scene.figures[intent.who], view.scene.figures.get(intent.target or "")
    dice = "+".join(map(str, intent.dice))
    dice = f", {dice} {'die' if dice == '1' else 'dice'}" if dice else ""
    if intent.action == "land":
        name = view.rules.windups[monster.kind].attack.name
        return f"{name} on {listed(list(intent.caught)) or 'nobody'}{dice}"
    if target:
        return f"{'shoots' if intent.action == 'shoot' else 'hits'} {target.name}{dice}"
    if intent.reason == "helpless":
        return f"is {monster.helpless}"
    return _BY_REASON.get(intent.reason or "") or _DOINGS[intent.action]


def windup_line(windup: WindUp, attack: Attack) -> str:
    """For a monster's card."""
    shape = {"arc": "an arc", "ring": "a ring", "line": "a line", "cross": "a cross", "blast": "nine squares"}
    return f"Winds up, over {shape[windup.shape]}, {attack_line(attack)}"

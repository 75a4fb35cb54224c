"""The JSON of the bot protocol. docs/contributors/bots.md describes it; its fields are a public surface."""

from typing import Any, get_args

import msgspec

from crawler.catalog.campaign import QuestOffer
from crawler.catalog.errors import FileError, unknown
from crawler.catalog.rooms import RoomRule
from crawler.catalog.rule_settings import Rules
from crawler.catalog.validation_messages import explain
from crawler.geometry.squares import Square
from crawler.model.campaign import Campaign, Visit
from crawler.model.commands import Command
from crawler.model.encoding import to_data
from crawler.model.events.campaign import Arrived, Briefed
from crawler.model.events.company import Learned, Raised, Rested
from crawler.model.events.figures import Joined
from crawler.model.events.turns import Asked, Checkpointed, Marched
from crawler.model.figure import Figure
from crawler.model.ground import Ground
from crawler.model.state import PlacingQuestion, Question, State
from crawler.rules.abilities.manoeuvres import manoeuvres_of
from crawler.rules.campaign.temple import raising_price, the_dead
from crawler.rules.engine.refusal import Refused
from crawler.rules.monsters.behaviour import behaviour
from crawler.runs.session import Session
from crawler.view.alarm import read_alarm
from crawler.view.forecast import Foreseen, Risk, forecast
from crawler.view.legal import legal
from crawler.view.odds import table_odds
from crawler.view.percepts import Appeared, Percept, Skipped
from crawler.view.view import View

MAX_LINE = 65536

_COMMANDS = {kind.__struct_config__.tag: kind for kind in get_args(Command)}
_BOOKKEEPING = (Checkpointed, Marched, Briefed)


def parse_command(line: bytes) -> Command:
    if len(line) > MAX_LINE:
        raise Refused(f"The line is longer than the limit of {MAX_LINE} bytes.")
    try:
        data = msgspec.json.decode(line.removeprefix(b"\xef\xbb\xbf"))
    except (ValueError, RecursionError):
        raise Refused("The line is not valid JSON.") from None
    if not isinstance(data, dict) or not isinstance(data.get("do"), str):
        raise Refused('A command is an object with "do", such as {"do": "end_round"}.')
    if not (kind := _COMMANDS.get(data["do"])):
        raise Refused(unknown("command", data["do"], _COMMANDS))
    try:
        command: Command = msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        path, cause = explain(error, data, kind)
        raise Refused(f"{data['do']}{path}: {cause}") from None
    return command


def answer(session: Session, percepts: list[Percept]) -> dict[str, object]:
    """Raises `FileError` rather than answer a command that could not be saved."""
    if session.writer and session.trouble:
        raise FileError(
            session.writer.path, "", f"cannot be saved: {session.trouble}; the last command was not kept"
        )
    return {
        "ok": True,
        "events": events_json(percepts),
        "view": _view(session.view),
        "legal": to_data(legal(session.view)),
    }


def events_json(percepts: list[Percept]) -> list[dict[str, Any]]:
    return [_event(percept) for percept in percepts if not isinstance(percept, _BOOKKEEPING)]


def _event(percept: Percept) -> dict[str, Any]:
    if isinstance(percept, Skipped):
        return {"type": "skipped", "rounds": percept.rounds}
    data: dict[str, Any] = to_data(percept)
    if isinstance(percept, Appeared | Joined | Raised | Learned):
        return data | {"who": percept.figure.id, "figure": _figure(percept.figure)}
    if isinstance(percept, Rested):
        return data | {"figures": [_figure(figure) for figure in percept.figures]}
    if isinstance(percept, Arrived):
        return {"type": data["type"], "town": _town(percept.visit)}
    return data | {"question": _question(percept.question)} if isinstance(percept, Asked) else data


def _view(view: View) -> dict[str, object]:
    state, scene = view.state, view.scene
    features, is_on_board = scene.ground.features, not (state.outcome or state.is_between_quests)
    return {
        "round": scene.round,
        "outcome": state.outcome,
        "figures": [_figure(it) | _on_the_board(view, it) for it in scene.figures.values()],
        "intents": [_intent(intent) for intent in forecast(view).intents] if is_on_board else [],
        "risks": {it.id: _risk(forecast(view).risk(it)) for it in scene.heroes if is_on_board},
        "alarm": _alarm(view),
        "relics": state.relics,
        "route": state.route or None,
        "ordeal": view.rules.ordeal,
        "title": state.title,
        "objective": msgspec.structs.asdict(state.objective),
        "depth": scene.depth,
        "entrance": scene.entrance,
        "fighting": scene.fighting,
        "active": scene.active,
        "question": scene.question and _question(scene.question),
        "gold": state.gold,
        "outdoors": scene.outdoors,
        "rooms": _room_rules(scene.ground),
        "met": state.met,
        "campaign": state.campaign and _campaign(state, state.campaign, view.rules),
        "tables": table_odds(state.crossed_off),
        "crossed_off": state.crossed_off,
        "held_over": state.held_over,
        "checked": sorted(scene.checked),
        "searched": sorted(scene.searched),
        "map": scene.ground.board.rows(),
        "features": [{"at": at} | to_data(feature) for at in sorted(features) for feature in features[at]],
    }


def _on_the_board(view: View, figure: Figure) -> dict[str, object]:
    manoeuvres = [trait.id for trait, _ in manoeuvres_of(view.rules, figure)]
    return {"manoeuvres": manoeuvres, "unaware": figure.unaware}


def _intent(intent: Foreseen) -> dict[str, object]:
    fields = ("who", "action", "to", "target", "certain", "dice", "marked")
    return {field: getattr(intent, field) for field in fields}


def _risk(risk: Risk) -> dict[str, float]:
    return {"hurt": round(risk.hurt, 4), "dies": round(risk.dies, 4)}


def _alarm(view: View) -> dict[str, object]:
    alarm = read_alarm(view)
    coming = [{"at": at, "what": it.what, "due": it.due} for at, it in alarm.coming.items()]
    return alarm._asdict() | {"coming": coming}


def _room_rules(ground: Ground) -> list[dict[str, object]]:
    squares: dict[RoomRule, list[Square]] = {}
    for square in sorted(ground.rules):
        squares.setdefault(ground.rules[square], []).append(square)
    return [{"rule": to_data(rule), "squares": squares[rule]} for rule in squares]


def _campaign(state: State, campaign: Campaign, rules: Rules) -> dict[str, object]:
    return {
        "story": campaign.story,
        "chapters": campaign.chapters,
        "deeds": [{"name": deed.errand.name, "won": deed.won} for deed in campaign.deeds],
        "purse": campaign.purse,
        "quest": campaign.errand and _errand(campaign.errand),
        "town": campaign.visit and _town(campaign.visit),
        "dead": [
            {"who": who, "price": raising_price(member, rules)} for who, member in the_dead(state).items()
        ],
    }


def _town(visit: Visit) -> dict[str, object]:
    return {
        "name": visit.town.name,
        "services": visit.town.services,
        "offers": [_errand(errand) for errand in visit.offers],
        "stock": [{"item": item.id, "price": item.price} for item in visit.stock],
        "candidates": [_figure(figure) | {"at": None} for figure in visit.candidates],
    }


def _errand(errand: QuestOffer) -> dict[str, object]:
    fields = ("name", "text", "theme", "aim", "level", "depth", "gold", "item", "town")
    return {field: getattr(errand, field) for field in fields} | ({"aim": None} if errand.file else {})


def _question(question: Question) -> dict[str, Any]:
    data: dict[str, Any] = to_data(question)
    if isinstance(question, PlacingQuestion):
        data["monsters"] = [_figure(monster) | {"at": None} for monster in question.monsters]
    return data


def _figure(figure: Figure) -> dict[str, object]:
    return {
        "id": figure.id,
        "kind": figure.kind,
        "side": figure.side,
        "at": figure.at,
        "body": figure.body,
        "behaviour": behaviour(figure) if figure.is_monster else None,
        "traits": figure.all_traits,
        "name": figure.name,
        "max_body": figure.max_body,
        "toughness": figure.toughness,
        "speed": figure.movement_score,
        "movement": figure.movement_left,
        "can_act": figure.can_act,
        "attacks": [msgspec.structs.asdict(attack) for attack in figure.attacks_left],
        "mind": figure.mind,
        "max_mind": figure.max_mind,
        "helpless": figure.helpless,
        "routed": figure.morale == "routed",
        "returned": figure.morale == "returned",
        "worn": [item.id for item in figure.worn],
        "pack": [item.id for item in figure.pack],
        "spells": [spell.id for spell in figure.spells],
        "gold": figure.gold,
        "level": figure.level,
        "charisma": figure.charisma,
        "wage": figure.wage,
        "stable": [item.id for item in figure.stable],
        "riding": figure.riding,
    }

"""Why a monster did what it did, and why it stands where it stands."""

from crawler.model.events.reports import Reason
from crawler.model.events.secrets import Posting
from crawler.model.figure import Behaviour

REASONS: dict[Reason, str] = {
    "most-heroes": "{who} goes where it threatens the most heroes.",
    "closest-hero": "{who} goes for the closest hero.",
    "closest-hero-alone": "{who} goes for the closest hero, clear of the others.",
    "approach": "{who} cannot get in reach, so comes as near as it can.",
    "fallen": "{who} can get no nearer to anybody awake, and turns on the fallen.",
    "blocked": "{who} can get no nearer, and waits.",
    "no-way": "{who} has no way to reach you.",
    "cornered": "{who} is caught in reach, so fights hand to hand.",
    "seek-shot": "{who} moves just far enough for a shot.",
    "back-off": "{who} backs out of striking distance.",
    "least-danger": "{who} has no safe square, so takes the safest.",
    "stand-off": "{who} stays out of striking distance.",
    "edge-closer": "{who} has no shot, and edges closer.",
    "surprised": "{who} is too surprised to act.",
    "rush": "{who} obeys nobody, and rushes the nearest hero that it sees.",
    "mill": "{who} obeys nobody, and only slinks about.",
    "flee": "{who} runs for the unexplored dark.",
    "flee-entrance": "{who} runs for the entrance.",
    "cower": "{who} has nowhere to run, and cowers.",
    "pass": "{who} tramps on by.",
    "in-the-way": "{who} finds you in its way, and the warband stops to fight.",
    "batter": "{who} goes for the wedged door.",
    "helpless": "{who} is helpless.",
    "taunted": "{who} goes for the hero who taunts it.",
    "weakest-hero": "{who} is a bully, and goes for the weakest hero.",
    "staggered": "{who} is still off its stroke.",
    "pinned": "{who} is pinned, and can get at nobody.",
    "curious": "{who} goes to see what that was.",
    "homeward": "{who} shrugs, and makes for home.",
    "listening": "{who} is blind and hears nobody move, so waits.",
}

POSTINGS: dict[Posting, str] = {
    "lane": "{who} stands back to charge.",
    "flank": "{who} lurks beside the way in.",
    "range": "{who} takes aim from afar.",
    "nearest": "{who} crowds the way in.",
    "farthest": "{who} keeps to the back.",
    "player": "",
    "written": "",
    "scout": "{who} comes out to look, unaware.",
    "walk-in": "{who} appears.",
}

BEHAVIOURS: dict[Behaviour, str] = {
    "aggressive": "goes where it threatens the most heroes",
    "neutral": "goes for the closest hero",
    "evasive": "shoots, and keeps out of striking distance",
}

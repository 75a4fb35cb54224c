"""Where the player can ask to go from the board."""

from enum import Enum


class Navigate(Enum):
    """Where a key leads straight there, the value is that key's action."""

    HELP = "help"
    LOG = "log"
    BESTIARY = "bestiary"
    HERO_CARDS = "hero-cards"
    TITLE = "title"
    ONWARD = "onward"
    """The board is over: to the run's ending, or to what comes next in a campaign."""
    QUIT = "quit"

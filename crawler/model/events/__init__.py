"""What happens. Events are grouped by what applying them changes, and each group is applied beside its types.

An event carries its results: applying one reads no content, sight or dice. The tags are the names on disk.
"""

from crawler.model.events.campaign import Briefed, CampaignEvent, Concluded
from crawler.model.events.company import Claimed, CompanyEvent, Descended, Rested
from crawler.model.events.figures import FigureEvent
from crawler.model.events.ground import GroundEvent
from crawler.model.events.reports import Report
from crawler.model.events.rooms import RoomReport
from crawler.model.events.secrets import SecretEvent
from crawler.model.events.turns import TurnEvent

Event = (
    TurnEvent | FigureEvent | GroundEvent | SecretEvent | Report | RoomReport | CompanyEvent | CampaignEvent
)
RULE_CHANGING = frozenset({Claimed, Descended, Rested, Briefed, Concluded})
"""After these, other rules and cards may be in force."""

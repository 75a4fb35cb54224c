"""What a page says to get a game, and what it is given. Your own machine and a host each have a gate."""

import asyncio
from collections.abc import Callable
from typing import Annotated, NamedTuple, Protocol

from msgspec import Meta, Struct

from crawler.host.limits import MAX_HEIGHT, MAX_PLACE, MAX_WIDTH, Refusal

_Word = Annotated[str, Meta(max_length=128)]


class Size(Struct, frozen=True):
    width: Annotated[int, Meta(ge=1, le=MAX_WIDTH)]
    height: Annotated[int, Meta(ge=1, le=MAX_HEIGHT)]


class Hello(Struct, frozen=True):
    """The first message on a websocket. Secrets travel only here, and so are in no address and no log."""

    size: Size
    secret: _Word = ""
    name: _Word = ""
    invitation: _Word = ""
    place: Annotated[str, Meta(max_length=MAX_PLACE, pattern=r"\A[A-Za-z0-9_.~%/-]*\Z")] = ""
    """As ui/places.py has it."""


class NameWanted(Refusal):
    """The player may come in once they have chosen a name, or a better one."""


class GameProcess(Protocol):
    ended: asyncio.Future[tuple[int, str]]
    """The exit status, and what the player must be told."""

    def type(self, data: bytes) -> None: ...

    def resize(self, width: int, height: int) -> None: ...

    def pause(self) -> None: ...

    def resume(self) -> None: ...

    def hang_up(self, words: str = "") -> None: ...


class Caller(NamedTuple):
    address: str
    paint: Callable[[bytes], None]
    listen: Callable[[bool], None]
    """Told False once the game has more keys waiting than it will take."""


class Admission(NamedTuple):
    game: GameProcess
    name: str
    secret: str
    """What the page must say the next time."""
    holds: Callable[[], bool] = lambda: True
    """False once it has been revoked."""


class Gate(Protocol):
    async def admit(self, hello: Hello, caller: Caller) -> Admission:
        """Raises `Refusal`. Nothing is painted before it has returned."""

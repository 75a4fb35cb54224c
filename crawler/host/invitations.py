"""Invitations to play in a browser: a file each, which a running server and `crawler invite` both use.

A link's token and a player's secret are never kept, only their digests.
"""

import contextlib
import secrets
import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path

import msgspec
from filelock import lock_descriptor
from msgspec import Struct
from msgspec.structs import replace

from crawler.catalog.errors import FileError, UsageError, quoted
from crawler.host.limits import Refusal
from crawler.host.names import BROWSER_KEY, Names
from crawler.runs.folders import write_whole

ADDRESS = "web_address"
ID_LENGTH = 8
PATIENCE = 2
"""Seconds to wait for whoever else is changing the invitations."""


class Invitation(Struct, frozen=True):
    digest: str
    """Of its token."""
    made: str
    name: str = ""
    """Without one, its guest chooses."""
    used: str = ""
    fingerprint: str = ""
    """Of the secret of the browser that has used it."""

    @property
    def id(self) -> str:
        return self.digest[:ID_LENGTH]


class Invitations:
    """Every method may raise `FileError`."""

    def __init__(self, folder: Path, names: Names) -> None:
        self._folder, self._names = folder / "invitations", names

    def all(self) -> list[Invitation]:
        """The oldest first. One whose file is damaged lets nobody in."""
        found = map(self._read, self._folder.glob("*.json"))
        return sorted(filter(None, found), key=lambda it: (it.made, it.digest))

    def admits(self, fingerprint: str) -> bool:
        return any(invitation.fingerprint == fingerprint for invitation in self.all())

    def make(self, name: str, is_known: bool) -> tuple[Invitation, str]:
        """With its token. The name is kept for it, and may be a player's already only if it `is_known`."""
        token = secrets.token_hex(16)
        invitation = Invitation(_digest(token), _now(), name)
        with self._changing():
            if name and self._names.is_taken(name) != is_known:
                if is_known:
                    raise UsageError(f"--again: nobody has the name '{name}'")
                raise UsageError(f"the name '{name}' is taken. To invite that same player, add --again")
            if name:
                self._names.reserve(name)
            self._write(invitation)
        return invitation, token

    def redeem(self, token: str, fingerprint: str, choose_name: Callable[[], str]) -> str:
        """The name under which that browser may play from now on. Raises `Refusal`."""
        path = self._path(_digest(token))
        unknown = Refusal("This invitation is not known here. It may have been revoked, or cut short.")
        if not self._read(path):
            raise unknown
        with self._changing():
            if not (invitation := self._read(path)):
                raise unknown
            if invitation.fingerprint not in ("", fingerprint):
                raise Refusal(
                    "This invitation has been used. Bring your player from the browser that has it, "
                    "or ask the host for another."
                )
            name, used = invitation.name or choose_name(), invitation.used or _now()
            self._write(replace(invitation, name=name, used=used, fingerprint=fingerprint))
            self._names.add_key(name, fingerprint)
        return name

    def revoke(self, word: str) -> list[Invitation]:
        """That with this id, or all of this name. Whoever came in by one is shut out, and their runs stay."""
        with self._changing():
            every = self.all()
            found = [it for it in every if it.id == word] or [it for it in every if it.name == word.lower()]
            if not (word and found):
                raise UsageError(f"no invitation has the id or the name {quoted(word)}; --list shows them")
            awaited = {it.name for it in every if it not in found}
            for invitation in found:
                if invitation.fingerprint:
                    self._names.remove_key(invitation.name, invitation.fingerprint)
                self._path(invitation.digest).unlink()
                if invitation.name and invitation.name not in awaited:
                    self._names.free_if_unused(invitation.name)
        return found

    @contextlib.contextmanager
    def _changing(self) -> Iterator[None]:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            # FileLock wants a way to the file from the root, which the folder's owner may lack.
            with (self._folder / ".lock").open("ab") as lock:
                deadline = time.monotonic() + PATIENCE
                while not lock_descriptor(lock.fileno(), blocking=False):
                    if time.monotonic() > deadline:
                        raise TimeoutError
                    time.sleep(0.01)
                yield
        except OSError as error:
            raise FileError(self._folder, "", f"cannot be changed: {error.strerror or 'busy'}") from None

    def _path(self, digest: str) -> Path:
        return self._folder / f"{digest}.json"

    def _read(self, path: Path) -> Invitation | None:
        try:
            return msgspec.json.decode(path.read_bytes(), type=Invitation)
        except (FileNotFoundError, msgspec.DecodeError, UnicodeError):
            return None
        except OSError as error:
            raise FileError(path, "", f"cannot be read: {error.strerror}") from None

    def _write(self, invitation: Invitation) -> None:
        write_whole(self._path(invitation.digest), msgspec.json.encode(invitation) + b"\n")


def fingerprint_of(secret: str) -> str:
    return BROWSER_KEY + _digest(secret)


def keep_address(folder: Path, link: str) -> None:
    """For `crawler invite`. A full disk need not keep the server from starting."""
    with contextlib.suppress(OSError):
        write_whole(folder / ADDRESS, f"{link}\n".encode())


def kept_address(folder: Path) -> str:
    try:
        return (folder / ADDRESS).read_text("utf-8", "replace").strip()
    except OSError:
        return ""


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")

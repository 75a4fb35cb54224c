"""Players' names, and the keys that they belong to."""

import re
from pathlib import Path

from crawler.host.limits import Refusal
from crawler.runs.folders import write_whole

_NAME = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.-]{0,23}")
BROWSER_KEY = "browser:"
"""Begins the fingerprint of a browser's secret, so that none can be made to equal that of an SSH key."""


def name_of(word: str) -> str:
    """It will name a folder, perhaps on a file system that ignores case."""
    if not _NAME.fullmatch(word):
        raise Refusal(
            "A name is 1 to 24 letters, digits, dots, hyphens and underscores, "
            "and does not begin with a dot or a hyphen."
        )
    return word.lower()


class Names:
    """A file for each name, with the fingerprint of one key a line."""

    def __init__(self, folder: Path, most: int) -> None:
        self._folder, self._players, self._most = folder / "names", folder / "players", most

    def check(self, name: str, fingerprint: str) -> bool:
        """Whether the name is this key's already. Raises `Refusal` if it cannot become so."""
        try:
            owners = (self._folder / name).read_text("utf-8", "replace").split()
        except FileNotFoundError:
            if sum(1 for _ in self._folder.glob("*")) >= self._most:
                raise Refusal(f"This server takes no new names: it has its limit of {self._most}.") from None
            return False
        except OSError as error:
            raise Refusal(f"The server cannot look up your name: {error.strerror}.") from None
        if fingerprint not in owners:
            raise Refusal(f"The name '{name}' belongs to another key. Use that key, or another name.")
        return True

    def keys_of(self, name: str) -> list[str]:
        """None where OpenSSH lets players in: there a key has only the one name."""
        return [word for word in self._text(name).split() if word.startswith(("SHA256:", BROWSER_KEY))]

    def has_key(self, name: str, fingerprint: str) -> bool:
        try:
            return fingerprint in self.keys_of(name)
        except OSError:
            return False

    def claim(self, name: str, fingerprint: str) -> None:
        if not self.check(name, fingerprint):
            try:
                write_whole(self._folder / name, f"{fingerprint}\n".encode())
            except OSError as error:
                raise Refusal(f"The server cannot keep your name: {error.strerror}.") from None

    def is_taken(self, name: str) -> bool:
        return (self._folder / name).exists() or (self._players / name).exists()

    def reserve(self, name: str) -> None:
        """No key can claim it from now on. This and the next three raise OSError."""
        if not (self._folder / name).exists():
            write_whole(self._folder / name, b"")

    def free_if_unused(self, name: str) -> None:
        if not self._text(name).strip() and not (self._players / name).exists():
            (self._folder / name).unlink(missing_ok=True)

    def add_key(self, name: str, fingerprint: str) -> None:
        if fingerprint not in self.keys_of(name):
            self._keep(name, [*self._text(name).splitlines(), fingerprint])

    def remove_key(self, name: str, fingerprint: str) -> None:
        if fingerprint in self.keys_of(name):
            self._keep(name, self._text(name).replace(fingerprint, "").splitlines())

    def _text(self, name: str) -> str:
        try:
            return (self._folder / name).read_text("utf-8", "replace")
        except FileNotFoundError:
            return ""

    def _keep(self, name: str, lines: list[str]) -> None:
        write_whole(self._folder / name, "".join(f"{line}\n" for line in lines if line).encode())

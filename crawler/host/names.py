"""Players' names, and the keys that they belong to."""

import re
from pathlib import Path

from crawler.host.limits import Refusal
from crawler.runs.folders import write_whole

_NAME = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.-]{0,23}")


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
        self._folder, self._most = folder / "names", most

    def check(self, name: str, fingerprint: str) -> bool:
        """Whether the name is this key's already. Raises `Refusal` if it cannot become so."""
        try:
            owners = (self._folder / name).read_text(errors="replace").split()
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
        try:
            words = (self._folder / name).read_text(errors="replace").split()
        except FileNotFoundError:
            return []
        return [word for word in words if word.startswith("SHA256:")]

    def claim(self, name: str, fingerprint: str) -> None:
        if not self.check(name, fingerprint):
            try:
                write_whole(self._folder / name, f"{fingerprint}\n".encode())
            except OSError as error:
                raise Refusal(f"The server cannot keep your name: {error.strerror}.") from None

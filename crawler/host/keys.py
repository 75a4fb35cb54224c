"""The host's own key, and the keys that may come in."""

from pathlib import Path

import asyncssh

from crawler.catalog.faults import BadFile
from crawler.catalog.text import read_text
from crawler.runs.folders import write_whole


def host_key(path: Path) -> asyncssh.SSHKey:
    """Made on the first start."""
    try:
        if not path.exists():
            write_whole(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise BadFile(path, "", f"cannot be used as the host key: {error.strerror}") from None
    except ValueError:
        raise BadFile(path, "", "is not a private key; remove it, and a new host key is made") from None


class GuestList:
    """An `authorized_keys` file. A change to it holds from the next login."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._text: str | None = None
        self._read()

    def admits(self, key: asyncssh.SSHKey, address: str) -> bool:
        """Raises `BadFile` if the file has gone bad. Of a key's options, those that say who and when hold."""
        return self._read().validate(key, address, address) is not None

    def _read(self) -> asyncssh.SSHAuthorizedKeys:
        if (text := read_text(self.path)) != self._text:
            try:
                self._keys = asyncssh.import_authorized_keys(text)
            except ValueError as error:
                raise BadFile(self.path, "", f"is not a list of public keys: {error}") from None
            self._text = text
        return self._keys

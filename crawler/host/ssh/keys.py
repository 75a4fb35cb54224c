"""The host's own key, and the keys that may come in."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

import asyncssh

from crawler.catalog.errors import FileError, quoted
from crawler.runs.folders import write_whole

_VALUE = r'"(?:\\"|[^"])*+"'
_ENTRY = re.compile(rf'(?:(?P<options>(?:{_VALUE}|[^\s"])++)\s+)??(?P<key>[\w@.-]+\s+AAAA\S+)')
_OPTION = re.compile(rf"([^,=]+)(?:=({_VALUE}|[^,]*))?")
_ADDRESS = re.compile(r"!?([\d.*?/]+|.*:.*)")
_NEVER_GRANTED = ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc")
_HONOURED = {
    *("from", "expiry-time", "restrict", "pty", "no-pty"),
    # These limit what no player can do in any case.
    *("permitopen", "permitlisten", "tunnel"),
    *_NEVER_GRANTED,
    *(f"no-{permission}" for permission in _NEVER_GRANTED),
}


def host_key(path: Path) -> asyncssh.SSHKey:
    """Made on the first start."""
    try:
        if not path.exists():
            write_whole(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise FileError(path, "", f"cannot be used as the host key: {error.strerror}") from None
    except ValueError:
        raise FileError(path, "", "is not a private key; remove it, and a new host key is made") from None


class GuestList:
    """An `authorized_keys` file. A change to it holds from the next login."""

    def __init__(self, path: Path, log: Callable[[str], None]) -> None:
        self.path, self._log = path, log
        self._data = b""
        self._entries: list[asyncssh.SSHAuthorizedKeys] = []
        self._read()

    def options_of(self, key: asyncssh.SSHKey, address: str) -> Mapping[str, object] | None:
        """None if the key may not come in now, from there. Raises `FileError` if the file has gone bad."""
        self._read()
        found = (entry.validate(key, address, address) for entry in self._entries)
        return next((options for options in found if options is not None), None)

    def _read(self) -> None:
        try:
            data = self.path.read_bytes()
        except OSError as error:
            raise FileError(self.path, "", f"cannot be read: {error.strerror}") from None
        if data != self._data:
            self._data, self._entries = data, []
            for number, line in enumerate(_ascii_lines(data), 1):
                try:
                    if line and not line.startswith("#"):
                        self._entries.append(_entry(line))
                except ValueError as error:
                    self._log(f"{self.path}: line {number} is skipped: {error}")
        if not self._entries:
            raise FileError(self.path, "", "is not a list of public keys: it has no key that can be let in")


def _ascii_lines(data: bytes) -> list[str]:
    """Keys and options are ASCII, so the encoding of the comments, or of the whole file, does not matter."""
    lines = re.sub(rb"[\x80-\xff]", b" ", data.replace(b"\0", b"")).splitlines()
    return [line.decode().strip() for line in lines]


def _entry(line: str) -> asyncssh.SSHAuthorizedKeys:
    """Raises ValueError with the reason why the line lets nobody in."""
    if not (parts := _ENTRY.match(line)):
        raise ValueError("it holds no public key")
    try:
        asyncssh.import_public_key(parts["key"])
    except ValueError:
        raise ValueError("it holds no public key that can be read") from None
    for name, value in _OPTION.findall((parts["options"] or "").lower()):
        if name not in _HONOURED:
            raise ValueError(f"this server cannot honour the option {quoted(name)}")
        if name == "from" and value and not all(map(_ADDRESS.fullmatch, value.strip('"').split(","))):
            raise ValueError("from= takes addresses here, and no host name")
    return asyncssh.import_authorized_keys(parts[0])

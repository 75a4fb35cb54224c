"""The addresses by which the page may be asked for, and those that a request may be said to come from."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from crawler.catalog.errors import UsageError, quoted
from crawler.host.listening import shown_host

_DEFAULT_PORTS = {"http": 80, "https": 443}


class Addresses(NamedTuple):
    host: str
    """What is listened on."""
    public: str = ""
    """The address that players use, as `public_address` gives it, if that is another."""

    @property
    def is_private(self) -> bool:
        return self.host == "localhost" or _is_loopback(self.host)

    def link(self, port: int) -> str:
        host = shown_host(self.host)
        return self.public or (f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/")

    def knows_host(self, header: str) -> bool:
        """Another site can point a name of its own at this machine, but it cannot own a bare number."""
        try:
            parts = urlsplit(f"//{header}")
        except ValueError:
            return False
        if not (name := parts.hostname) or parts.netloc != header or "@" in header:
            return False
        if name in ("localhost", self.host.lower(), urlsplit(self.public).hostname) or _is_loopback(name):
            return True
        return not self.is_private and (bool(_ip(name)) or name == socket.gethostname().lower())

    def knows_origin(self, origin: str, host_header: str) -> bool:
        """Only our own page may open a game."""
        public = urlsplit(self.public)
        if self.public and origin == f"{public.scheme}://{public.netloc}":
            return True
        is_downgraded = public.scheme == "https" and host_header.lower() == public.netloc
        return origin == f"http://{host_header.lower()}" and not is_downgraded

    def caller(self, peer: str, forwarded_for: str) -> str:
        """Only a proxy on this machine is believed, and only about the last address: the one it saw."""
        if self.public and _is_loopback(peer) and (behind := _ip(forwarded_for.rpartition(",")[2].strip())):
            return str(behind)
        return peer


def public_address(text: str) -> str:
    """As a browser would write it, and ending in a slash."""
    with suppress(ValueError):
        parts = urlsplit(text)
        is_bare = not (parts.query or parts.fragment or "@" in parts.netloc or " " in text)
        if parts.scheme in _DEFAULT_PORTS and parts.hostname and is_bare and text.isprintable():
            host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname.encode("idna").decode()
            port = "" if parts.port in (None, _DEFAULT_PORTS[parts.scheme]) else f":{parts.port}"
            return f"{parts.scheme}://{host}{port}{parts.path.rstrip('/')}/"
    raise UsageError(f"{quoted(text)} is not a web address such as https://example.org/")


def _ip(text: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(text)
    except ValueError:
        return None


def _is_loopback(text: str) -> bool:
    ip = _ip(text)
    return ip is not None and ip.is_loopback

"""What every listener needs: its log, its own address in words, and its callers' addresses."""

import os
import socket
import sys
from ipaddress import IPv6Address, ip_address, ip_network

from crawler.catalog.errors import FileError, plain


def log(line: str) -> None:
    try:
        print(plain(line), file=sys.stderr, flush=True)
    except OSError:
        return  # The games go on, though the terminal that started the server has gone.


def origin(address: str) -> str:
    """One IPv6 subscriber has a whole /64."""
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        return str(ip.ipv4_mapped or ip_network((int(ip), 64), strict=False))
    return address


def shown_host(host: str) -> str:
    return socket.gethostname() if host in ("", "0.0.0.0", "::") else host


def cannot_listen(host: str, port: int, error: OSError | UnicodeError) -> FileError:
    if isinstance(error, socket.gaierror | UnicodeError):
        cause = "no such address"
    elif error.errno and sys.platform != "win32":
        cause = os.strerror(error.errno)
    else:
        cause = error.strerror or str(error)
    return FileError(f"{host} port {port}", "", f"cannot be listened on: {cause}")

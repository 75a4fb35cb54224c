"""`crawler web`: your own game, in a browser."""

import argparse
import asyncio

from crawler.cli.options import whole

USUAL_PORT = 8222
GAME = ["-m", "crawler.cli.serving.piped"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = f"0 takes a free one (default: {USUAL_PORT}, or a free one if that is taken)"
    parser.add_argument("--port", type=whole(0, 65535), metavar="N", help=about)
    parser.add_argument("--no-open", action="store_true", help="print the address, and start no browser")


def run(args: argparse.Namespace) -> int:
    from crawler.web.local import serve_locally  # aiohttp is slow to import, and --help has no use for it.

    ports = (USUAL_PORT, 0) if args.port is None else (args.port,)
    asyncio.run(serve_locally(ports, not args.no_open, GAME))
    return 0

"""`crawler`: the title screen."""

import argparse

from crawler.cli import options
from crawler.cli.screen import require_terminal, show


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        # Imported here because it is slow, and every launch would pay for it.
        from importlib.metadata import version

        print(f"Earshot {version('earshot-crawler')}")
        parser.exit()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    options.add_ascii(parser)
    options.add_content(parser)


def run(args: argparse.Namespace) -> int:
    if args.rule or args.content:
        options.catalog_of(args)  # A fault is better told now than from behind the title screen.
    require_terminal()
    return show(args)

"""The app without a terminal, at 80x24."""

import asyncio
from functools import wraps

import pytest
from textual.events import Key

from crawler.runs.scores.leagues import standard_catalog
from crawler.ui.terminal.app import EarshotApp


def sync(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def game(**more):
    return EarshotApp(standard_catalog, animations=False, **more).run_test(size=(80, 24))


def strike(app, *keys):
    """One by one, as the driver gives them. Textual's pilot would sleep between them."""
    for key in keys:
        app.queue(Key(key, " " if key == "space" else None))
        app.play_keys()


async def press(pilot, *keys):
    """What the screen shows afterwards."""
    strike(pilot.app, *keys)
    return shown(pilot)


def shown(pilot):
    return "\n".join(strip.text for strip in pilot.app.canvas.render_lines(pilot.app.size.region))


async def until(pilot, words):
    for _ in range(500):
        if words in shown(pilot):
            return
        await asyncio.sleep(0.02)
    pytest.fail(f"{words!r} never came:\n{shown(pilot)}")

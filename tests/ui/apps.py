"""The app without a terminal, at 80x24."""

import asyncio
from functools import wraps
from time import monotonic

import pytest

from crawler.catalog.loading import standard_catalog
from crawler.ui.core.mouse import Mouse
from crawler.ui.terminal.app import EarshotApp
from crawler.ui.terminal.conductor import key_now
from crawler.ui.terminal.opening import Opening


def sync(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def game(**more):
    return EarshotApp(Opening(standard_catalog, animations=False, **more)).run_test(size=(80, 24))


def strike(app, *keys):
    """One by one, as the driver gives them. Textual's pilot would sleep between them."""
    for key in keys:
        app.queue(key_now(key))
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


def where(app, words):
    """The cell in the middle of the last place that has those words."""
    lines = [strip.text for strip in app.canvas.render_lines(app.size.region)]
    found = [(line.rindex(words) + len(words) // 2, row) for row, line in enumerate(lines) if words in line]
    assert found, "\n".join([f"no {words!r} in", *lines])
    return found[-1]


def mouse(app, deed, at):
    """At some words, or at a cell. Returns what the screen shows afterwards."""
    app.queue(Mouse(deed, *(where(app, at) if isinstance(at, str) else at), monotonic()))
    app.play_keys()
    return "\n".join(strip.text for strip in app.canvas.render_lines(app.size.region))

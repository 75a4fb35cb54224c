"""A few turns played to nobody, before any game is forked.

Textual, msgspec and the game import and cache much on first use. Done here, that is done once, and its
memory is shared.
"""

import asyncio
import os
import tempfile

from crawler.runs.scores.leagues import standard_catalog
from crawler.ui.terminal.app import EarshotApp


def rehearse() -> None:
    with tempfile.TemporaryDirectory(prefix="rehearsal-", dir=".") as home:
        os.environ["CRAWLER_HOME"] = home
        asyncio.run(_play())
        del os.environ["CRAWLER_HOME"]


async def _play() -> None:
    app = EarshotApp(standard_catalog, animations=False)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("d", "left", "right")
    app.navigator.close_session()

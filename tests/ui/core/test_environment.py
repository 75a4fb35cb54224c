"""What the environment says of the terminal."""

import subprocess
import sys

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere other locales are installed")
@pytest.mark.parametrize(
    ("variables", "utf8"),
    [
        ({"LC_CTYPE": "UTF-8"}, True),
        ({"LC_CTYPE": "xx_XX.UTF-8", "LANG": "C"}, True),
        ({"LC_CTYPE": "C", "LANG": "xx_XX.UTF-8"}, False),
        ({"LANG": "C"}, False),
        ({}, False),
    ],
)
def test_the_locale_is_the_one_that_the_player_set(variables, utf8):
    code = "from crawler.ui.core.environment import speaks_utf8; print(speaks_utf8())"
    assert subprocess.check_output([sys.executable, "-c", code], env=variables, text=True) == f"{utf8}\n"

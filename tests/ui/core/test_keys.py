"""Keys of other layouts, and keys that cannot be bound."""

import pytest

from crawler.ui.core.keyboard_layouts import in_latin
from crawler.ui.core.keys import BadKey, keymap


def test_a_letter_of_another_layout_is_its_key_but_never_the_yes():
    assert [in_latin(letter) for letter in "фФщЮασשａ"] == list("aAo>asaa")
    assert [in_latin(letter) for letter in "нυטé"] == list("нυטé")


@pytest.mark.parametrize("key", ["ctrl+h", "ctrl+i", "ctrl+1", "ctrl+cc", "ctrl-z", "control+l"])
def test_no_hint_leads_to_a_reserved_key(key):
    with pytest.raises(BadKey) as refused:
        keymap({"attack": [key]})
    assert not any(f"'ctrl+{letter}'" in refused.value.cause for letter in "clqz")


def test_a_new_action_gives_way_to_the_keys_of_an_older_file():
    assert keymap()["manoeuvre"] == ("d",)
    keys = keymap({"east": ["d"], "attack": ["v"], "look": ["f2"]})
    assert (keys["east"], keys["attack"], keys["manoeuvre"]) == (("d", "right"), ("v",), ("f3",))
    with pytest.raises(BadKey, match="also the key for"):
        keymap({"east": ["d"], "manoeuvre": ["d"]})

"""Letters of other keyboard layouts, as what the same keys type on a Latin one."""

import unicodedata

# The key of `y` is left out. That letter agrees to what cannot be undone, and in Cyrillic its key types the
# first letter of "no".
_LAYOUTS = (
    ("йцукегшщзхъфывапролдячсмитьбюБЮ", "qwertuiop[]asdfghjklzxcvbnm,.<>"),  # Russian
    ("ії", "s]"),  # Ukrainian, where it differs
    ("ςερτθιοπασδφγηξκλζχψωβνμ", "wertuiopasdfghjklzxcvbnm"),  # Greek
    ("קראוןםפשדגכעיחלךזסבהנמצ", "ertuiopasdfghjklzxcvbnm"),  # Hebrew
)
_LATIN = {letter: latin for theirs, ours in _LAYOUTS for letter, latin in zip(theirs, ours, strict=True)}


def in_latin(letter: str) -> str:
    """The letter itself, if its key is not known."""
    if unicodedata.east_asian_width(letter) == "F":
        return unicodedata.normalize("NFKC", letter)
    return _LATIN.get(letter) or _LATIN.get(letter.lower(), "").upper() or letter

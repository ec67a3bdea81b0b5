"""The names under which a player may keep Custom tables."""

import unicodedata

from game.core import InputError
from game.core.blackjack.rules import ALL_TABLES
from game.core.errors import quote

LONGEST_NAME = 24
MOST_KEPT = 12
_TAKEN = {"custom", "video poker", *(rules.name.casefold() for rules in ALL_TABLES.values())}


def table_name(typed: str) -> str:
    """The name as it is kept: spaces tidied, and accents written one way."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not name:
        raise InputError("Give the table a name")
    if len(name) > LONGEST_NAME:
        raise InputError(f"A name has at most {LONGEST_NAME} characters, and this has {len(name)}")
    if not name.isprintable() or "\ufffd" in name:
        raise InputError(f"{quote(name)} has a character that cannot be shown")
    if not name[0].isalnum():  # so that no spreadsheet takes it for a formula
        raise InputError("A name begins with a letter or a digit")
    if name.casefold() in _TAKEN:
        raise InputError(f"The game has its own table called {name}")
    return name

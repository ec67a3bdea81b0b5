"""Seeds as people type them. The window and the commands both read here."""

import re
import unicodedata
from hashlib import sha256

from game.core import InputError
from game.core.errors import quote

LONGEST_SEED = 40
"""In characters."""
LARGEST_SEED = 10**15 - 1
"""Of a run that is saved."""
_NUMBER = re.compile(r"(?:seed:? ?)?#?([+-]?(?:\d+|\d{1,3}(?:[,._' ]\d{3})+))[.,]?")


def parse_seed(text: str) -> int:
    """A number is itself, and any other text stands for one, whatever its case and spacing.

    >>> parse_seed(" 481,516 "), parse_seed("Lucky  Cat") == parse_seed("lucky cat")
    (481516, True)
    """
    if re.fullmatch(r"-?[0-9]{1,100}", text):  # a program's seed may have hundreds of bits
        return int(text)
    if len(text.strip()) > LONGEST_SEED:
        raise InputError(f"A seed has at most {LONGEST_SEED} characters")
    plain = unicodedata.normalize("NFKC", text).casefold().replace("\u2019", "'")
    words = " ".join("".join(filter(str.isprintable, word)) for word in plain.split()).strip()
    if not words:
        raise InputError("Type a number or a few words")
    if number := _NUMBER.fullmatch(words):
        return int(re.sub(r"[,._' ]", "", number[1]))
    if re.fullmatch(r"[\d,. ]+", words):
        raise InputError(f"{quote(words)} is not a whole number: type only its digits")
    return _number_for(words)


def checked_seed(seed: int) -> int:
    if abs(seed) > LARGEST_SEED:
        raise InputError(f"A seed has at most {len(str(LARGEST_SEED))} digits")
    return seed


def daily_seed(day: str) -> int:
    """`day` is as in 2026-12-31."""
    return _number_for(f"The daily run of {day}")  # no typed text has capitals


def _number_for(words: str) -> int:
    """It has nine digits."""
    return 10**8 + int(sha256(words.encode()).hexdigest(), 16) % (9 * 10**8)

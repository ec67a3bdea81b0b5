"""A whole number, as people type one."""

import re
import unicodedata
from decimal import Decimal

from game.core import InputError

_GROUPED = re.compile(r"[1-9]\d{0,2}([ ,'’])\d{3}(\1\d{3})*(\.\d\d?)?", re.ASCII)
_PLAIN = re.compile(r"(\d+(?:\.\d\d?)?) ?(k?)", re.ASCII)


def read_amount(text: str, allowed: range) -> int:
    """A point before three digits is refused: 7.500 is thousands to some, and a half to others.

    >>> [read_amount(text, range(10**6)) for text in ("$12,500", "12 500", "12.5k")]
    [12500, 12500, 12500]
    """
    text = unicodedata.normalize("NFKC", text).strip(" $€£").lower()
    if _GROUPED.fullmatch(text):
        text = re.sub(r"[^\d.]", "", text)
    if not (match := _PLAIN.fullmatch(text)):
        raise InputError("Give a whole number, in digits alone")
    amount = Decimal(match[1]) * (1000 if match[2] else 1)
    if not allowed[0] <= amount <= allowed[-1]:
        raise InputError(f"It must be from {allowed[0]:,} to {allowed[-1]:,}")
    if amount % 1:
        raise InputError("Give a whole number, with no fraction")
    return int(amount)

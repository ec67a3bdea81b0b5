"""Amounts, shares and ratios as people type them. The window and the commands both read here."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from game.core.errors import InputError, quote

_LONGEST = 40
_TIMES = {"": 1, "k": 1000, "m": 1_000_000}
_AMOUNT = re.compile(r"([+-]?)[$€£]? ?([0-9.,][0-9.,'’_ ]*?) ?([km]?) ?(?:[$€£]|chips?)?")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([.,'’_ ])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]+))?")
_DECIMAL = re.compile(r"(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:e-[0-9]{1,2})?")


def read_amount(text: str) -> Decimal:
    """Money or a count. `7.500` is refused, as it is thousands to some and a half to others.

    >>> [int(read_amount(text)) for text in ("$12,500", "12 500", "12.5k", "12.500,00 €")]
    [12500, 12500, 12500, 12500]
    """
    if found := _AMOUNT.fullmatch(_plain(text)):
        sign, digits, times = found.groups()
        if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", digits):
            thousands, part = digits.replace(".", ""), digits.rstrip("0").rstrip(".")
            raise InputError(f"{quote(text)} could mean {thousands}{times} or {part}{times}")
        if grouped := _GROUPED.fullmatch(digits):
            digits = f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}"
        elif re.fullmatch(r"[0-9]+,(?:0+|[0-9]{3,})", digits) and "€" not in text:
            raise InputError(f"{quote(text)}: its comma may be for thousands or a decimal point")
        if _DECIMAL.fullmatch(digits):
            return Decimal(sign + digits.replace(",", ".")) * _TIMES[times]
    raise InputError(f"{quote(text)} is not an amount, such as 250, 7.50 or 10,000")


def read_whole(text: str, allowed: range) -> int:
    return _whole(read_amount(text), text, allowed)


def read_percent(text: str) -> Decimal:
    """A share, in percent. With no % sign, a number up to 1 is a part of the whole.

    >>> [float(read_percent(text)) for text in ("75%", "75", "0.75", "3/4", "2,5 %")]
    [75.0, 75.0, 75.0, 75.0, 2.5]
    """
    number, sign, rest = (part.strip() for part in _plain(text).partition("%"))
    if found := re.fullmatch(r"([0-9]+) ?/ ?([1-9][0-9]*)", _plain(text)):
        return 100 * Decimal(found[1]) / Decimal(found[2])
    if rest or not _DECIMAL.fullmatch(number):
        raise InputError(f"{quote(text)} is not a share, such as 75% or 0.75")
    share = Decimal(number.replace(",", "."))
    return share if sign or share > 1 else 100 * share


def read_whole_percent(text: str, allowed: range) -> int:
    return _whole(read_percent(text), text, allowed, "%")


def read_ratio(text: str) -> Fraction:
    """
    >>> {read_ratio(text) for text in ("3:2", "3/2", "3 to 2", "3-2", "1.5")}
    {Fraction(3, 2)}
    """
    sides = re.split(r" ?(?:[:/⁄–-]|-?to-?) ?(?=[0-9])", _plain(text))
    if len(sides) <= 2 and all(map(_DECIMAL.fullmatch, sides)):
        won, bet, *_ = (Fraction(side.replace(",", ".")) for side in (*sides, "1"))
        if bet:
            return won / bet
    raise InputError(f"{quote(text)} is not a ratio, such as 3:2")


def _whole(number: Decimal, text: str, allowed: range, unit: str = "") -> int:
    if not allowed[0] <= number <= allowed[-1] or number % 1:
        limits = f"from {allowed[0]:,}{unit} to {allowed[-1]:,}{unit}"
        raise InputError(f"{quote(text)} is not a whole number {limits}")
    return int(number)


def _plain(text: str) -> str:
    """Wide digits, hard spaces and the true minus sign become the ordinary ones."""
    if len(text.strip()) > _LONGEST:
        raise InputError(f"{quote(text, 20)}: a number has at most {_LONGEST} characters")
    return unicodedata.normalize("NFKC", text).replace("−", "-").strip().lower()

"""Exact play money."""

from functools import total_ordering
from operator import index
from typing import Self

from game.core.errors import IllegalActionError, InputError, quote, wrong_type
from game.core.numbers import read_amount

_MOST_HUNDREDTHS = 10**15


@total_ordering
class Chips:
    """An amount of chips, kept as a whole number of hundredths and never as a float.

    >>> Chips(100) + Chips("7.5")
    Chips('107.50')
    >>> print(Chips(1250) * 2)
    2,500
    """

    __slots__ = ("_hundredths",)

    def __init__(self, amount: int | str = 0) -> None:
        if type(amount) is int:
            self._hundredths = amount * 100
        elif isinstance(amount, str):
            self._hundredths = _parse(amount)
        else:
            raise InputError(f"{amount!r}: give chips as a whole number, or as text like '7.50'")

    @classmethod
    def from_hundredths(cls, hundredths: int) -> Self:
        chips = object.__new__(cls)
        try:
            chips._hundredths = index(hundredths)
        except TypeError:
            raise wrong_type(hundredths, "a whole number of hundredths") from None
        return chips

    @property
    def hundredths(self) -> int:
        return self._hundredths

    @property
    def sign(self) -> int:
        return (self._hundredths > 0) - (self._hundredths < 0)

    def __add__(self, other: "Chips") -> "Chips":
        if not isinstance(other, Chips):
            return NotImplemented
        return Chips.from_hundredths(self._hundredths + other._hundredths)

    def __sub__(self, other: "Chips") -> "Chips":
        if not isinstance(other, Chips):
            return NotImplemented
        return Chips.from_hundredths(self._hundredths - other._hundredths)

    def __mul__(self, times: int) -> "Chips":
        if not isinstance(times, int):
            return NotImplemented
        return Chips.from_hundredths(self._hundredths * times)

    __rmul__ = __mul__

    def __neg__(self) -> "Chips":
        return Chips.from_hundredths(-self._hundredths)

    def __abs__(self) -> "Chips":
        return Chips.from_hundredths(abs(self._hundredths))

    def __bool__(self) -> bool:
        return self._hundredths != 0

    def __float__(self) -> float:
        return self._hundredths / 100

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chips) and self._hundredths == other._hundredths

    def __lt__(self, other: "Chips") -> bool:
        if not isinstance(other, Chips):
            return NotImplemented
        return self._hundredths < other._hundredths

    def __hash__(self) -> int:
        return hash(self._hundredths)

    def __str__(self) -> str:
        whole, part = divmod(abs(self._hundredths), 100)
        sign = "-" if self._hundredths < 0 else ""
        return f"{sign}{whole:,}.{part:02}" if part else f"{sign}{whole:,}"

    def __format__(self, layout: str) -> str:
        return format(str(self), layout)

    def __repr__(self) -> str:
        plain = str(self).replace(",", "")
        return f"Chips({plain!r})" if "." in plain else f"Chips({plain})"


def signed(chips: Chips) -> str:
    """A gain or a loss with its sign: +7.50, -10, 0."""
    return f"+{chips}" if chips.hundredths > 0 else str(chips)


def _parse(text: str) -> int:
    hundredths = read_amount(text) * 100
    if abs(hundredths) >= _MOST_HUNDREDTHS or hundredths % 1:
        raise InputError(f"{quote(text)} is not an amount of chips, such as 10 or 7.50")
    return int(hundredths)


def check_bet(
    bet: Chips, least: int, most: int, bankroll_hundredths: int, what: str = "a bet"
) -> None:
    if not isinstance(bet, Chips):
        raise InputError(f"{what} of {bet!r}: give it as Chips")
    hundredths = bet.hundredths
    if hundredths % 100 or not least * 100 <= hundredths <= most * 100:
        raise IllegalActionError(f"{what} of {bet}: bets are whole chips from {least} to {most}")
    if hundredths > bankroll_hundredths:
        bankroll = Chips.from_hundredths(bankroll_hundredths)
        raise IllegalActionError(f"{what} of {bet} is more than the bankroll of {bankroll}")

"""Actions that work out a win or a loss. They are pure, and exact until the one final rounding."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from game.core.tower.effects.model import TALLIES, Trigger

Factor = int | Fraction
Sum = tuple[int, Factor]
"""Points and mult. For a loss, the points are nerve."""


def compact(value: int, digits: int = 9) -> str:
    """In full, up to so many digits.

    >>> compact(1234), compact(1234567, digits=5), compact(10**400)
    ('1,234', '1.2M', '1.00e400')
    """
    text = str(value)
    if len(text) <= digits:
        return f"{value:,}"
    thousands, whole = divmod(len(text) - 1, 3)
    if thousands > 4:
        return f"{text[0]}.{text[1:3]}e{len(text) - 1}"
    return f"{text[: whole + 1]}.{text[whole + 1]}{' KMBT'[thousands]}"


def figure(factor: Factor) -> str:
    """
    >>> figure(Fraction(3, 2)), figure(Fraction(4, 3)), figure(1234)
    ('1.5', '1.33', '1,234')
    """
    whole, part = divmod(int(factor * 100), 100)
    if whole >= 100_000:
        return compact(whole, digits=5)
    return f"{whole:,}.{part:02}".rstrip("0").rstrip(".")


@dataclass(frozen=True)
class TallyAction:
    triggers: ClassVar[frozenset[Trigger]] = frozenset({Trigger.SCORING})

    def apply(self, points: int, mult: Factor, count: int) -> Sum:
        raise NotImplementedError

    def brief(self, count: int) -> str:
        raise NotImplementedError

    @property
    def words(self) -> str:
        return f"get {self.brief(1)}"


@dataclass(frozen=True)
class AddPoints(TallyAction):
    amount: int

    def apply(self, points: int, mult: Factor, count: int) -> Sum:
        return points + self.amount * count, mult

    def brief(self, count: int) -> str:
        return f"+{self.amount * count:,} point{'' if self.amount * count == 1 else 's'}"


@dataclass(frozen=True)
class AddMult(TallyAction):
    amount: int

    def apply(self, points: int, mult: Factor, count: int) -> Sum:
        return points, mult + self.amount * count

    def brief(self, count: int) -> str:
        return f"+{self.amount * count:,} mult"


@dataclass(frozen=True)
class Times(TallyAction):
    """Fired several times, it compounds."""

    factor: Factor
    triggers = TALLIES

    def apply(self, points: int, mult: Factor, count: int) -> Sum:
        return points, mult * (self.factor if count == 1 else self.factor**count)

    def brief(self, count: int) -> str:
        return f"×{figure(self.factor**count)}"

    @property
    def words(self) -> str:
        return f"are {self.brief(1)}"


@dataclass(frozen=True)
class AddLoss(TallyAction):
    amount: int
    triggers = frozenset({Trigger.STAKING})

    def apply(self, points: int, mult: Factor, count: int) -> Sum:
        return points + self.amount * count, mult

    def brief(self, count: int) -> str:
        return f"{self.amount * count:+} nerve"

    @property
    def words(self) -> str:
        return f"cost {abs(self.amount)} {'more' if self.amount > 0 else 'less'}"

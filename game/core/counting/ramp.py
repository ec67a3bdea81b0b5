"""How much to bet at each true count."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Self

from game.core.cards import deck
from game.core.counting.systems import FURTHEST_COUNT, HI_LO, System
from game.core.errors import InputError, check_numbers, quote, wrong_type

GREATEST_BET = 1000
BARS = 14
_USUAL_BETS = 1, 2, 4, 8, 12
_RED_CHIP = 5
_LONGEST_TEXT = 1000
_STEP = re.compile(r"\s*([+-]?\d+)\s*=\s*([+-]?\d+(?:\.\d+|/[1-9]\d*)?)\s*")
_EXAMPLE = "as in 0=1,1=2,2=4"
Bet = int | Fraction
"""In smallest bets. 0 sits the round out."""


@dataclass(frozen=True, slots=True)
class Ramp:
    """A bet holds from its count up to the next step's, and the ends run on outward.

    >>> ramp = Ramp.parse("0=1, 2=4, 4=12")
    >>> [ramp.bet(count) for count in (-3, 1, 2, 3, 9)], str(ramp)
    ([1, 1, 4, 4, 12], '0=1,2=4,4=12')
    """

    steps: tuple[tuple[int, Bet], ...]
    """Each a count and its bet, lowest count first."""

    def __post_init__(self) -> None:
        try:
            steps = tuple(sorted((count, bet) for count, bet in self.steps))
        except (TypeError, ValueError):
            raise wrong_type(self.steps, "pairs of a true count and a bet") from None
        if not steps:
            raise InputError(f"a ramp needs a true count and its bet, {_EXAMPLE}")
        for count, bet in steps:
            _check_step(count, bet)
        for (count, _), (following, _) in pairwise(steps):
            if count == following:
                raise InputError(f"the ramp names a true count of {count} twice")
        if not any(bet for _, bet in steps):
            raise InputError("the ramp never bets: some step must be above 0")
        whole = ((count, int(bet) if bet.denominator == 1 else bet) for count, bet in steps)
        object.__setattr__(self, "steps", tuple(whole))

    @classmethod
    def parse(cls, text: str) -> Self:
        if not isinstance(text, str):
            raise wrong_type(text, f"a ramp as text, {_EXAMPLE}")
        if len(text) > _LONGEST_TEXT:
            raise InputError(f"a ramp has {_LONGEST_TEXT:,} characters at most")
        parts = text.replace("\N{MINUS SIGN}", "-").split(",")
        return cls(tuple(_read_step(part) for part in parts if part.strip()))

    def bet(self, true_count: int) -> Bet:
        check_numbers(true_count)
        reached = (bet for count, bet in reversed(self.steps) if count <= true_count)
        return next(reached, self.steps[0][1])

    def chips(self, true_count: int, smallest_bet: int) -> int:
        """A ramp that was made for another smallest bet comes to round amounts.

        >>> [Ramp.parse("0=1,1=5/3").chips(1, smallest) for smallest in (15, 25, 2)]
        [25, 40, 3]
        """
        is_whole = all(smallest_bet % bet.denominator == 0 for _, bet in self.steps)
        chip = 1 if is_whole or smallest_bet % _RED_CHIP else _RED_CHIP
        return chip * round(Fraction(self.bet(true_count) * smallest_bet, chip))

    def __str__(self) -> str:
        return ",".join(f"{count}={bet}" for count, bet in self.steps)


def usual_ramp(system: System, decks: int) -> Ramp:
    """Bets of 1 to 12, at the counts that go with Hi-Lo's 0 to +4.

    >>> from game.core.counting import SYSTEMS
    >>> str(usual_ramp(SYSTEMS["zen"], 6)), str(usual_ramp(SYSTEMS["ko"], 6))
    ('0=1,2=2,3=4,5=8,7=12', '-8=1,-5=2,-2=4,1=8,4=12')
    """
    first, counts = bar_counts(system, decks)[0], _usual_counts(system, decks)
    steps = enumerate(zip(counts, _USUAL_BETS, strict=True))
    return Ramp(tuple({max(count, first + n): bet for n, (count, bet) in steps}.items()))


def bar_counts(system: System, decks: int) -> range:
    """Those at which a player can set a bet. They reach the count that is worth the top one."""
    counts = _usual_counts(system, decks)
    first = max(-9, min(-3, counts[0]), counts[-1] + 1 - BARS)
    return range(first, first + BARS)


def _usual_counts(system: System, decks: int) -> list[int]:
    cards = [card for card in deck() if HI_LO.tag(card)]
    scale = max(1, sum(system.tag(card) * HI_LO.tag(card) for card in cards) / len(cards))
    counts = (system.count_like(n * scale, decks) for n in range(len(_USUAL_BETS)))
    return [min(count, FURTHEST_COUNT) for count in counts]


def _read_step(text: str) -> tuple[int, Bet]:
    if not (step := _STEP.fullmatch(text)):
        raise InputError(
            f"{quote(text.strip())} is no step of a ramp: "
            f"give a whole true count, = and a bet, {_EXAMPLE}"
        )
    return int(step[1]), Fraction(step[2])


def _check_step(count: int, bet: Bet) -> None:
    if not (isinstance(count, int) and isinstance(bet, Bet)):
        raise wrong_type((count, bet), "a whole true count, and a bet that is whole or a Fraction")
    step = quote(f"{count}={bet}")
    if abs(count) > FURTHEST_COUNT:
        raise InputError(f"{step}: a ramp's counts are from -{FURTHEST_COUNT} to {FURTHEST_COUNT}")
    if bet and not 1 <= bet <= GREATEST_BET:
        raise InputError(f"{step}: a ramp bets 0, or from 1 to {GREATEST_BET:,} smallest bets")

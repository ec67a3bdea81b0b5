"""Finished rounds, rebuys, and each table's running figures."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core import Chips
from game.core.blackjack.rules import OPENING_BANKROLL
from game.store.database import Snapshot
from game.store.records import REBUYS, ROUNDS, Count, Rebuy, RoundRecord


@dataclass
class Tally:
    """Running figures for a table."""

    rounds: Count = 0
    wins: Count = 0
    losses: Count = 0
    naturals: Count = 0
    streak: Count = 0
    best_streak: Count = 0
    net: Chips = Chips(0)  # noqa: RUF009 (Chips is immutable)

    @property
    def pushes(self) -> int:
        return self.rounds - self.wins - self.losses

    def count(self, result: int, net: Chips, natural: bool) -> None:
        """`result` is 1 for a win, -1 for a loss, and 0 for a push, which keeps a streak."""
        self.rounds += 1
        self.wins += result > 0
        self.losses += result < 0
        self.naturals += natural
        self.streak = 0 if result < 0 else self.streak + result
        self.best_streak = max(self.best_streak, self.streak)
        self.net += net


def spread(last: int, points: int) -> list[int]:
    """Up to `points` numbers from 1 to `last`, evenly apart, with both ends."""
    if last <= points:
        return list(range(1, last + 1))
    return [1 + (last - 1) * step // (points - 1) for step in range(points)]


class History:
    """The rounds played, numbered from 1. Only damage leaves gaps."""

    def __init__(self, save: Snapshot) -> None:
        self._save = save

    def __len__(self) -> int:
        """The highest round number."""
        return self._save.count(ROUNDS)

    def page(self, skip: int, size: int) -> list[RoundRecord]:
        """Newest first, after the newest `skip`."""
        return list(self._save.read(ROUNDS, range(len(self), 0, -1)[skip : skip + max(0, size)]))

    def rounds(self, first: int = 1) -> Iterator[RoundRecord]:
        """Oldest first, read as they are asked for."""
        return self._save.read(ROUNDS, range(first, len(self) + 1))

    def round(self, number: int) -> RoundRecord | None:
        return next(self._save.read(ROUNDS, [number]), None)

    def latest(self) -> RoundRecord | None:
        return self._save.latest(ROUNDS)

    def rebuys(self) -> list[Rebuy]:
        return list(self._save.read(REBUYS))

    def bankrolls(self, points: int) -> list[float]:
        """The bankroll before the first round, and after each of up to `points` rounds."""
        rounds = list(self._save.read(ROUNDS, spread(len(self), points)))
        after = [float(record.bankroll_before + record.net) for record in rounds]
        return [float(rounds[0].bankroll_before), *after] if rounds else []

    def closing_bankroll(self) -> Chips:
        """The chips after the last round, and any rebuy since."""
        latest = self.latest()
        after = latest.bankroll_before + latest.net if latest else OPENING_BANKROLL
        number = latest.number if latest else 0
        return sum((rebuy.amount for rebuy in self.rebuys() if rebuy.after_round == number), after)

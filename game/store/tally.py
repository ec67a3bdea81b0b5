"""Running figures for a table."""

from dataclasses import dataclass

from game.core import Chips


@dataclass
class Tally:
    rounds: int = 0
    wins: int = 0
    losses: int = 0
    naturals: int = 0
    streak: int = 0
    best_streak: int = 0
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

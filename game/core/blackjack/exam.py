"""The score of an exam. Luck brings points, but only a combo makes them large."""

from dataclasses import dataclass

from game.core.chips import Chips

HANDS = 20
STACK = Chips(500)
BET = Chips(10)
DECISION_POINTS = 100
POINTS_A_CHIP = 5
HOTTEST = 10
DRUNK_BONUS_PERCENT = 25
_GRADES = (("S", 1.0), ("A", 0.92), ("B", 0.84), ("C", 0.75), ("D", 0.6), ("F", 0.0))


@dataclass
class ExamRun:
    score: int = 0
    combo: int = 0
    best_combo: int = 0
    hands: int = 0
    decisions: int = 0
    mistakes: int = 0

    @property
    def multiplier(self) -> int:
        return max(1, min(HOTTEST, self.combo))

    @property
    def grade(self) -> str:
        """For the decisions alone."""
        accuracy = 1 - self.mistakes / max(1, self.decisions)
        return next(grade for grade, least in _GRADES if accuracy >= least)

    def decide(self, right: bool, drunk: bool = False) -> int:
        """Returns the points scored."""
        self.decisions += 1
        self.mistakes += not right
        self.combo = self.combo + 1 if right else 0
        self.best_combo = max(self.best_combo, self.combo)
        return self._score(DECISION_POINTS * right, drunk)

    def finish_hand(self, net: Chips, drunk: bool = False) -> int:
        """Chips won score; chips lost cost no points. Returns the points scored."""
        self.hands += 1
        return self._score(max(0, net.hundredths) * POINTS_A_CHIP // 100, drunk)

    def _score(self, points: int, drunk: bool) -> int:
        points = points * self.multiplier * (100 + DRUNK_BONUS_PERCENT * drunk) // 100
        self.score += points
        return points

"""How a Tower run ended."""

from datetime import date
from typing import NamedTuple

from game.core import Card
from game.core.tower.charms import CHARMS
from game.core.tower.climb import DECKS, FIRST_DECK
from game.core.tower.ranking import Poker
from game.core.tower.state import FLOORS
from game.store.records import RunRow


class RunResult(NamedTuple):
    time: str
    """When the run began."""
    seed: int
    deck: str
    stake: int
    daily: date | None
    """Only for a try that counts."""
    won: bool
    floor: int
    tables_cleared: int
    best_score: int
    best_poker: Poker | None
    """None if no hand has scored."""
    best_cards: tuple[Card, ...]
    best_board: tuple[Card, ...]
    charms: tuple[str, ...]

    @property
    def share_text(self) -> str:
        which = f"daily {self.daily}" if self.daily else f"seed {self.seed}"
        if (self.deck, self.stake) != (FIRST_DECK, 1):
            which += f", {DECKS[self.deck].name} deck, stake {self.stake}"
        reached = f"floor {self.floor}" + f" of {FLOORS}" * (not self.won)
        how = f"Won, and reached {reached}" if self.won else f"Reached {reached}"
        tables = f"{self.tables_cleared} table{'s' * (self.tables_cleared != 1)}"
        lines = [f"Soft 17: The Tower, {which}", f"{how}: {tables} cleared"]
        if self.best_poker is not None:
            lines.append(f"Best hand: {self.best_poker.label.lower()} for {self.best_score:,}")
        return "\n".join(lines)


def result_of(row: RunRow) -> RunResult:
    """Any charm or deck in it is one that this version has."""
    fields = {name: getattr(row, name) for name in RunResult._fields}
    return RunResult(**fields)._replace(
        deck=row.deck if row.deck in DECKS else FIRST_DECK,
        best_poker=None if row.best_poker is None else Poker(row.best_poker),
        charms=tuple(charm for charm in row.charms if charm in CHARMS),
    )

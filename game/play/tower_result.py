"""How a Tower run ended."""

from game.core.tower.charms import CHARMS
from game.core.tower.climb import DECKS, FIRST_DECK
from game.core.tower.ranking import Poker
from game.core.tower.state import FLOORS
from game.store.records import RunRow


def known(row: RunRow) -> RunRow:
    """With only the charms and decks that this version has."""
    return row._replace(
        deck=row.deck if row.deck in DECKS else FIRST_DECK,
        charms=tuple(charm for charm in row.charms if charm in CHARMS),
    )


def best_hand_name(run: RunRow) -> str:
    """Empty if no hand has scored."""
    return "" if run.best_poker is None else Poker(run.best_poker).label


def share_text(run: RunRow) -> str:
    which = f"daily {run.daily}" if run.daily else f"seed {run.seed}"
    if (run.deck, run.stake) != (FIRST_DECK, 1):
        which += f", {DECKS[run.deck].name} deck, stake {run.stake}"
    reached = f"floor {run.floor}" + f" of {FLOORS}" * (not run.won)
    how = f"Won, and reached {reached}" if run.won else f"Reached {reached}"
    tables = f"{run.tables_cleared} table{'s' * (run.tables_cleared != 1)}"
    lines = [f"Soft 17: The Tower, {which}", f"{how}: {tables} cleared"]
    if hand := best_hand_name(run):
        lines.append(f"Best hand: {hand.lower()} for {run.best_score:,}")
    return "\n".join(lines)

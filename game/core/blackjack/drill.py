"""Which hand to ask about next."""

from collections.abc import Mapping
from itertools import combinations
from random import Random

from game.core.blackjack.chart import UP_CARDS, Cell
from game.core.cards import Card, deck

KINDS = {"hard": range(5, 20), "soft": range(13, 21), "pair": UP_CARDS}
"""The rows that two cards can make and that leave a decision."""
REVISION_SHARE = 0.35


def next_cell(random: Random, kind: str, owed: Mapping[str, int], last: Cell | None) -> Cell:
    """`kind` is one of KINDS, or "all". Cells `owed` another try come up far more often."""
    cells = [
        cell
        for name, rows in KINDS.items()
        for row in rows
        for up in UP_CARDS
        if kind in (name, "all") and (cell := Cell(name, row, up)) != last
    ]
    weights = [owed.get(str(cell), 0) for cell in cells]
    if any(weights) and random.random() < REVISION_SHARE:
        return random.choices(cells, weights)[0]
    return random.choice(cells)


def cards_for(random: Random, cell: Cell) -> tuple[tuple[Card, ...], Card]:
    """Two cards that make the cell's row, and an up card, from one deck."""
    if cell.kind == "pair":
        values = cell.row, cell.row
    elif cell.kind == "soft":
        values = 1, cell.row - 11
    else:
        values = random.choice(
            [two for two in combinations(range(2, 11), 2) if sum(two) == cell.row]
        )
    left = random.sample(deck(), len(deck()))

    def take(points: int) -> Card:
        card = next(card for card in left if card.points == points)
        left.remove(card)
        return card

    up, *hand = map(take, (cell.up, *values))
    return tuple(random.sample(hand, 2)), up

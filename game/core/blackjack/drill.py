"""Which hand to ask about next, and what to ask."""

from collections.abc import Mapping
from itertools import combinations
from random import Random

from game.core.blackjack import rulebook
from game.core.blackjack.chart import UP_CARDS, Cell
from game.core.blackjack.hand import Action
from game.core.blackjack.position import Position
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


def decisions_on(position: Position) -> list[Position]:
    """What a table asks about a hand, in order: early surrender, insurance, and then its move."""
    questions: list[tuple[Action, ...]] = []
    if position.has_early_surrender_question:
        questions.append(rulebook.EARLY_SURRENDER_ANSWERS)
    if len(position.hand) == 2 and rulebook.offers_insurance(
        position.rules, position.dealer[0].points
    ):
        questions.append((Action.INSURE, Action.DECLINE))
    return [*(position._replace(legal=legal) for legal in questions), position]

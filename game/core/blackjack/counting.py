"""The Hi-Lo count."""

from collections.abc import Collection, Iterable

from game.core.cards import Card


def running_count(seen: Iterable[Card]) -> int:
    """Two to six count +1; tens and aces count -1.

    >>> from game.core import parse_cards
    >>> running_count(parse_cards("2c 6d 5h 8s Kd"))
    2
    """
    return sum((2 <= card.points <= 6) - (card.points in (1, 10)) for card in seen)


def true_count(seen: Collection[Card], decks: int) -> float:
    """The running count for each deck still unseen."""
    return running_count(seen) * 52 / max(1, 52 * decks - len(seen))

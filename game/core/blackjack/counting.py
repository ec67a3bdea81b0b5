"""The Hi-Lo count."""

from collections.abc import Collection, Iterable

from game.core.cards import Card, deck
from game.core.make_up import whole_decks

HI_LO_TAGS = {1: -1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 0, 8: 0, 9: 0, 10: -1}


def running_count(seen: Iterable[Card]) -> int:
    """Two to six count +1; tens and aces count -1.

    >>> from game.core import parse_cards
    >>> running_count(parse_cards("2c 6d 5h 8s Kd"))
    2
    """
    return sum(HI_LO_TAGS[card.points] for card in seen)


def true_count(seen: Collection[Card], decks: int) -> float:
    """The running count for each deck still unseen."""
    unseen = max(1, whole_decks(decks).size - len(seen))
    return running_count(seen) * len(deck()) / unseen

"""What players call each hold that is ever worth making.

>>> from game.core import parse_cards
>>> from game.core.poker.games import GAMES
>>> str(name_of_hold(GAMES["9/6"], parse_cards("9h Jh Qh")))
'Three to a straight flush: two high and one gap'
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.core.cards import RANK_LETTERS, Card, Rank
from game.core.poker.games import Game, HandKind

_NUMBERS = ("no", "one", "two", "three", "four")
_STRAIGHTS = [
    {Rank.ACE if rank == 1 else rank for rank in range(low, low + 5)} for low in range(1, 11)
]
HOW_TO_READ = (
    "Hold the first line that your cards fit: the first that it names, or else the higher cards. "
    "A draw that runs up against an ace or a two counts as having more gaps."
)


class HoldName(NamedTuple):
    head: str
    detail: str = ""
    """What tells it from others with that head."""

    def __str__(self) -> str:
        return f"{self.head}: {self.detail}" if self.detail else self.head


DRAW_FIVE = HoldName("Nothing: draw five")


def name_of_hold(game: Game, cards: Sequence[Card]) -> HoldName | None:
    is_suited = len({card.suit for card in cards if card.rank != game.wild}) <= 1
    return name_of_ranks(game, [card.rank for card in cards], is_suited)


def name_of_ranks(game: Game, ranks: Sequence[int], is_suited: bool) -> HoldName | None:
    """None for a hold that is never right."""
    naturals = sorted((rank for rank in ranks if rank != game.wild), reverse=True)
    wilds = len(ranks) - len(naturals)
    if wilds == 4:
        return HoldName("Four deuces")
    if not naturals:
        return HoldName(f"{_counted(wilds, 'deuce').capitalize()} alone") if wilds else DRAW_FIVE
    name = _made(game, ranks, naturals, is_suited)
    if not name and len(ranks) < 5 and len(set(naturals)) == len(naturals):
        name = _draw(game, len(ranks), naturals, is_suited)
    return (
        name._replace(head=f"{name.head}, with {_counted(wilds, 'deuce')}")
        if name and wilds
        else name
    )


def _made(
    game: Game, ranks: Sequence[int], naturals: list[int], is_suited: bool
) -> HoldName | None:
    if len(ranks) == 5:
        line = game.line_for(ranks, is_suited)
        has_a_spare = line and line.kind in _PART_OF_A_HAND and not line.kickers
        return HoldName(line.name) if line and not has_a_spare else None
    if len(set(naturals)) == 1 and len(ranks) > (2 if len(naturals) < len(ranks) else 1):
        head = ("A pair", "Three of a kind", "Four of a kind")[len(ranks) - 2]
        return HoldName(head, "" if game.wild else _group_of(naturals[0]))
    if [*Counter(naturals).values()] == [2, 2]:
        return HoldName(
            "Two pair", "" if game.wild else "with aces" if Rank.ACE in naturals else "without aces"
        )
    return None


_PART_OF_A_HAND = HandKind.FOUR, HandKind.THREE, HandKind.TWO_PAIR, HandKind.PAIR
_WIDER_GROUPS = {
    frozenset({"2s to 4s", "5s to 10s"}): "2s to 10s",
    frozenset({"jacks to kings", "aces"}): "jacks to aces",
    frozenset({"2s to 4s", "5s to 10s", "jacks to kings"}): "2s to kings",
}


def _group_of(rank: int) -> str:
    if rank >= Rank.JACK:
        return "aces" if rank == Rank.ACE else "jacks to kings"
    return "2s to 4s" if rank <= Rank.FOUR else "5s to 10s"


def joined(details: Sequence[str]) -> str:
    """The details of holds that share a line.

    >>> joined(["Q J", "K J"]), joined(["5s to 10s", "2s to 4s"])
    ('Q J; K J', '2s to 10s')
    """
    return _WIDER_GROUPS.get(frozenset(details), "; ".join(details))


def _draw(game: Game, size: int, naturals: list[int], is_suited: bool) -> HoldName | None:
    """Of different ranks, and any wild cards."""
    to, spelt = f"{_NUMBERS[size].capitalize()} to a", " ".join(_label(rank) for rank in naturals)
    fitting = [ranks for ranks in _STRAIGHTS if ranks.issuperset(naturals)]
    gaps = 6 - len(naturals) - sum(game.wild not in ranks for ranks in fitting)
    high = 0 if game.wild else sum(rank >= Rank.JACK for rank in naturals)
    highs = "" if game.wild else _counted(high, "high card")
    both = (
        _counted(gaps, "gap") if game.wild else f"{_NUMBERS[high]} high and {_counted(gaps, 'gap')}"
    )
    if is_suited and size > 1 and naturals[-1] >= Rank.TEN:
        return HoldName(f"{to} royal", spelt if size == 2 else _royal_detail(naturals))
    if is_suited and size > 2 and fitting:
        return HoldName(f"{to} straight flush", both)
    if is_suited and size > 2:
        return HoldName(f"{to} flush", highs)
    if size == 4 and fitting:
        return HoldName(f"{to}n {'inside' if gaps else 'open'} straight", highs)
    if high == size:
        return HoldName(_counted(size, "high card").capitalize(), spelt)
    is_worth_a_try = size == 3 and high and not gaps
    return HoldName(f"{to} straight", spelt) if is_worth_a_try else None


def _royal_detail(naturals: list[int]) -> str:
    return "with the ace" if Rank.ACE in naturals else "without the ace"


def _label(rank: int) -> str:
    return "10" if rank == Rank.TEN else RANK_LETTERS[rank - 2]


def _counted(number: int, noun: str) -> str:
    return f"{_NUMBERS[number]} {noun}{'' if number == 1 else 's'}"

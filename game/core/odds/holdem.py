"""Hold'em equity, from every board that can still come."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain

import numpy as np

from game.core.notation import Cards, as_cards
from game.core.odds import poker_draws as draws
from game.core.odds.arrays import Ints
from game.core.poker.holdem import check_players
from game.core.poker.ranking import HandRank
from game.core.steps import Steps, finish

_POT = 2520  # splits evenly among two to nine players


@dataclass(frozen=True, slots=True)
class PlayerEquity:
    wins: int
    ties: int
    equity: float
    """The average share of the pot."""


@dataclass(frozen=True, slots=True)
class Equity:
    boards: int
    players: tuple[PlayerEquity, ...]


def equity(hands: Iterable[Cards], board: Cards = ()) -> Equity:
    """Count every board for two to six hands. The board so far has 0, 3, 4 or 5 cards.

    >>> flop = equity(["Ah Kh", "Qs Qd"], board="Qh 7h 2c")
    >>> flop.boards, [player.wins for player in flop.players]
    (990, [253, 737])
    """
    return finish(equity_steps(hands, board))


def equity_steps(hands: Iterable[Cards], board: Cards = ()) -> Steps[Equity]:
    ranges, shared, _ = check_players(hands, board)
    pockets = [as_cards(each.only or str(each)) for each in ranges]
    known = [pocket + shared for pocket in pockets]
    gone = [*chain(*pockets), *shared]
    to_come, left = 5 - len(shared), draws.ranks_left(gone)
    sevens, seven_scores = _unsuited_scores()
    yield
    runouts = draws.rank_sets(to_come)
    ways = runouts.ways(left)
    keys, ways = runouts.keys[ways > 0], ways[ways > 0]
    scores = np.array(
        [seven_scores[sevens.searchsorted(keys + draws.key_of(cards))] for cards in known]
    )
    tally = np.zeros((3, len(known)), dtype=np.int64)
    boards = int(ways.sum())
    # A flush needs three of its suit on the board, so no board is corrected for two suits.
    for suit in range(4):
        held = np.array([draws.bits_of(cards, suit) for cards in known])
        gone_bits = draws.bits_of(gone, suit)
        off_suit = left - 1 + (gone_bits >> np.arange(13) & 1)
        for suited in range(max(0, 5 - int(np.bitwise_count(held).max())), to_come + 1):
            yield
            in_suit = draws.suited_sets(suited).without(gone_bits)
            others = draws.rank_sets(to_come - suited)
            other_ways = others.ways(off_suit)
            other_keys, other_ways = others.keys[other_ways > 0], other_ways[other_ways > 0]
            places = keys.searchsorted((in_suit.keys[:, None] + other_keys).ravel())
            flush_ways = np.tile(other_ways, len(in_suit.keys))
            flushes = _suited_scores()[held[:, None] | in_suit.bits].repeat(len(other_keys), axis=1)
            tally += _showdowns(np.maximum(scores.take(places, axis=1), flushes), flush_ways)
            np.subtract.at(ways, places, flush_ways)
    tally += _showdowns(scores, ways)
    players = (
        PlayerEquity(wins, ties, pots / (_POT * boards)) for wins, ties, pots in tally.T.tolist()
    )
    return Equity(boards, tuple(players))


def _showdowns(scores: Ints, ways: Ints) -> Ints:
    """Each player's wins, ties and pots, given a score for each player and kind of board."""
    is_best = scores == scores.max(axis=0)
    sharing = is_best.sum(axis=0)
    worth = np.array([ways * (sharing == 1), ways * (sharing > 1), ways * (_POT // sharing)])
    tally: Ints = worth @ is_best.T.astype(np.int64)
    return tally


def _scores(hands: Sequence[HandRank]) -> Ints:
    """Numbers above zero that order as the hands do."""
    digits = np.array([(hand.category, *hand.ranks) for hand in hands], dtype=np.int64)
    return digits @ 16 ** np.arange(5, -1, -1)


@cache
def _unsuited_scores() -> tuple[Ints, Ints]:
    """The keys of all seven ranks, and their scores: adding a card keeps the better five."""
    keys, scores = draws.rank_sets(5).keys, _scores(draws.unsuited_fives())
    for _ in range(2):
        # A rank at a time, as all at once would take 20 MB.
        has_room = {card: keys // card % 5 < 4 for card in (5**rank for rank in range(13))}
        longer = np.zeros(0, dtype=np.int64)
        for card, rows in has_room.items():
            longer = np.sort(np.append(longer, keys[rows] + card))
            longer = longer[np.diff(longer, prepend=0) > 0]
        best = np.zeros_like(longer)
        for card, rows in has_room.items():
            np.maximum.at(best, longer.searchsorted(keys[rows] + card), scores[rows])
        keys, scores = longer, best
    return keys, scores


@cache
def _suited_scores() -> Ints:
    """The best flush among the ranks of a bit mask; zero for fewer than five."""
    scores, masks = np.zeros(1 << 13, dtype=np.int64), np.arange(1 << 13)
    scores[draws.suited_sets(5).bits] = _scores(draws.suited_fives())
    for rank in range(13):
        scores = np.maximum(scores, scores[masks & ~(1 << rank)])
    return scores

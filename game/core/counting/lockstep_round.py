"""One round from each of many shoes at once. It is `blackjack/round.py`, told in arrays.

Each array has a *row* for each shoe. A loop that draws cards goes on with only the rows that still
want one, so the rare long hand costs the others nothing.
"""

from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.core.blackjack import rulebook
from game.core.blackjack.hand import Action
from game.core.counting.lockstep_shoes import Shoes
from game.core.counting.lockstep_tables import (
    BUST,
    DOUBLE,
    HIT,
    INSURE,
    NATURAL,
    SAFE_SURRENDER,
    SPLIT,
    STAND,
    SURRENDER,
    Tables,
)
from game.core.counting.outlook import BET
from game.core.odds.arrays import Bytes, Ints

_Entry = TypeVar("_Entry", bound=np.generic)
_INSURANCE = rulebook.stake_for(Action.INSURE, BET)
_INSURANCE_WINS = rulebook.net_of_insurance(_INSURANCE, dealer_has_natural=True)
_INSURANCE_LOSES = rulebook.net_of_insurance(_INSURANCE, dealer_has_natural=False)


class _SplitHands(NamedTuple):
    """Finished ones. A row comes once for each hand that it holds."""

    rows: Ints
    holds_first_bet: Ints
    moves: Bytes
    states: Ints


class Round:
    """Deals as it is made. After `play`, `places` says where each shoe's next round begins."""

    def __init__(self, tables: Tables, shoes: Shoes, starts: Ints) -> None:
        self._tables, self._states, self._shoes = tables, tables.states, shoes
        self._has_hole_card = tables.rules.hole == "peek"
        self._first, self._up, second, hole = (shoes.card_at(starts + n) for n in range(4))
        unsplit, after = self._states.of_one_card[1], self._states.after
        self._hands = _look_up(after, unsplit.take(self._first), second)
        self._dealer = unsplit.take(self._up)
        if self._has_hole_card:
            self._dealer = _look_up(after, self._dealer, hole)
            self._hidden = shoes.counter.adds.take(hole)
            self.places = starts + 4
        else:
            self._hidden = np.zeros(len(starts), np.int32)
            self.places = starts + 3

    def play(self) -> Ints:
        """Each row's net, in hundredths of its bet."""
        hands, scores, nets = self._hands, self._states.scores, self._tables.nets
        moves, insured = self._open()
        self._play_out(np.arange(len(hands)), hands, moves)
        split = self._play_splits(_where(moves == SPLIT))
        mine, split_scores = scores.take(hands), scores.take(split.states)

        to_beat = (mine < BUST) & (moves != SURRENDER) & (moves != SAFE_SURRENDER)
        to_beat &= moves != SPLIT
        to_beat[split.rows[split_scores < BUST]] = True
        theirs = self._play_dealer(to_beat)

        net = _look_up(nets[1], moves, mine, theirs)  # nought for a pair that was split
        split_nets = nets[split.holds_first_bet, split.moves, split_scores, theirs[split.rows]]
        np.add.at(net, split.rows, split_nets)
        net[insured] += np.where(theirs[insured] == NATURAL, _INSURANCE_WINS, _INSURANCE_LOSES)
        return net

    def _open(self) -> tuple[Bytes, Ints]:
        """Early surrender, insurance and the peek. Gives the first moves, and who is insured."""
        hands, up, tables = self._hands, self._up, self._tables
        counts = self._shoes.count_at(self.places, self._hidden)
        moves = _look_up(tables.moves, hands, up, counts)
        moves[self._states.scores.take(self._dealer) == NATURAL] = STAND
        asked = _where(tables.asks.take(up))
        answers = _look_up(tables.answers, hands[asked], up[asked], counts[asked])
        moves[asked[answers == SAFE_SURRENDER]] = SAFE_SURRENDER
        return moves, asked[answers == INSURE]

    def _play_out(self, rows: Ints, hands: Ints, moves: Bytes) -> None:
        """Carry out each hand's first move, and change it and its move to how it ends."""
        doubling = _where(moves == DOUBLE)
        hands[doubling] = self._draw(rows[doubling], hands[doubling])
        hitting = _where(moves == HIT)
        while hitting.size:
            live = rows[hitting]
            hands[hitting] = longer = self._draw(live, hands[hitting])
            moves[hitting] = chosen = self._choose(live, longer)
            hitting = hitting[_where(chosen == HIT)]

    def _play_splits(self, rows: Ints) -> _SplitHands:
        """Each time round, a row deals to its next hand, and plays it out or splits it again."""
        held, played = np.full(len(rows), 2), np.zeros(len(rows), np.int64)
        finished = []
        while True:
            hands = self._draw(rows, self._states.of_one_card[held, self._first[rows]])
            moves = self._choose(rows, hands)
            self._play_out(rows, hands, moves)
            done = moves != SPLIT
            finished.append((rows[done], 1 * (played[done] == 0), moves[done], hands[done]))
            held += ~done
            played += done
            waiting = played < held
            if not waiting.any():
                return _SplitHands._make(map(np.concatenate, zip(*finished, strict=True)))
            rows, held, played = rows[waiting], held[waiting], played[waiting]

    def _play_dealer(self, to_beat: NDArray[np.bool_]) -> Ints:
        """Gives the dealer's scores."""
        dealer, draws = self._dealer, self._states.dealer_draws
        if not self._has_hole_card:
            dealer = self._draw(np.arange(len(dealer)), dealer)
        rows = _where(to_beat & draws.take(dealer))
        while rows.size:
            dealer[rows] = longer = self._draw(rows, dealer[rows])
            rows = rows[_where(draws.take(longer))]
        return self._states.scores.take(dealer)

    def _choose(self, rows: Ints, hands: Ints) -> Bytes:
        counts = self._shoes.count_at(self.places[rows], self._hidden[rows])
        return _look_up(self._tables.moves, hands, self._up[rows], counts)

    def _draw(self, rows: Ints, hands: Ints) -> Ints:
        """Deal each of these rows its next card, and give what its hand becomes."""
        places = self.places[rows]
        self.places[rows] = places + 1
        return _look_up(self._states.after, hands, self._shoes.card_at(places))


def _look_up(table: NDArray[_Entry], first: NDArray[Any], *rest: NDArray[Any]) -> NDArray[_Entry]:
    """`table[first, *rest]`, but several times as fast."""
    flat = first.astype(np.int64, copy=False)
    for axis, index in enumerate(rest, 1):
        flat = flat * table.shape[axis] + index
    return table.take(flat)


def _where(chosen: NDArray[np.bool_]) -> Ints:
    """Picking by these numbers is faster than picking by the mask itself."""
    return chosen.nonzero()[0]

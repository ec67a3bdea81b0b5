"""One round from each of many shoes at once. It is `blackjack/round.py`, told in arrays.

Each array has a *row* for each shoe. A loop that draws cards goes on with only the rows that still
want one, so the rare long hand costs the others nothing.
"""

from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.core.blackjack import rulebook
from game.core.blackjack.hand import Action
from game.core.counting.outlook import BET
from game.core.counting.simulator.shoes import Counter, Shoes
from game.core.counting.simulator.tables import (
    BUST,
    DOUBLE,
    HIT,
    INSURE,
    NATURAL,
    SAFE_SURRENDER,
    SPLIT,
    STAND,
    Tables,
)
from game.core.odds.arrays import Bytes, Ints, Narrow

_Entry = TypeVar("_Entry", bound=np.generic)
_EVERY_ROW = slice(None)
_INSURANCE = rulebook.stake_for(Action.INSURE, BET)
_INSURANCE_WINS = rulebook.net_of_insurance(_INSURANCE, dealer_has_natural=True)
_INSURANCE_LOSES = rulebook.net_of_insurance(_INSURANCE, dealer_has_natural=False)


class _SplitHands(NamedTuple):
    """Those that were played to their end. A row comes once for each hand that it holds."""

    rows: Ints
    earlier_hands: Ints
    moves: Bytes
    states: Narrow


class LockstepRound:
    """As it plays, it moves its own `places` and `marks` on to where the next round begins."""

    def __init__(
        self, tables: Tables, counter: Counter, shoes: Shoes, places: Ints, marks: Narrow
    ) -> None:
        self._tables, self._states, self._counter = tables, tables.states, counter
        self._shoes = shoes
        self.places, self.marks = places.copy(), marks.copy()

    def play(self) -> Narrow:
        """Each row's net, in hundredths of its bet."""
        after, scores, nets = self._states.after, self._states.scores, self._tables.nets
        has_hole_card = self._tables.rules.hole == "peek"
        self._first, self._up, second = self._see_all(), self._see_all(), self._see_all()
        unsplit = self._states.of_one_card[1]
        hands = _look_up(after, unsplit.take(self._first), second)
        dealer = unsplit.take(self._up)
        if has_hole_card:
            hole = self._deal_all()
            dealer = _look_up(after, dealer, hole)

        moves, insured = self._open(hands, dealer)
        self._play_out(np.arange(len(hands)), hands, moves)
        split = self._play_splits(_where(moves == SPLIT))
        mine, split_scores = scores.take(hands), scores.take(split.states)

        if has_hole_card:
            self.marks += self._counter.adds.take(hole)
        else:
            dealer = _look_up(after, dealer, self._see_all())
        to_beat = (mine < BUST) & ((moves == STAND) | (moves == DOUBLE))
        to_beat[split.rows[split_scores < BUST]] = True
        theirs = self._play_dealer(dealer, to_beat)

        net = _look_up(nets[1], moves, mine, theirs)  # nought for a pair that was split
        first_bet = np.where(split.earlier_hands, 0, 1)
        np.add.at(net, split.rows, nets[first_bet, split.moves, split_scores, theirs[split.rows]])
        net[insured] += np.where(theirs[insured] == NATURAL, _INSURANCE_WINS, _INSURANCE_LOSES)
        return net

    # The phases

    def _open(self, hands: Narrow, dealer: Narrow) -> tuple[Bytes, Ints]:
        """Early surrender, insurance and the peek. Gives the first moves, and who is insured."""
        up, tables, counts = self._up, self._tables, self._true_counts(_EVERY_ROW)
        moves = _look_up(tables.moves, hands, up, counts)
        moves[_where(self._states.scores.take(dealer) == NATURAL)] = STAND
        asked = _where(tables.asks.take(up))
        answers = _look_up(tables.answers, hands[asked], up[asked], counts[asked])
        moves[asked[answers == SAFE_SURRENDER]] = SAFE_SURRENDER
        return moves, asked[answers == INSURE]

    def _play_out(self, rows: Ints, hands: Narrow, moves: Bytes) -> None:
        """Carry out each hand's first move, and change it and its move to how it ends."""
        if (doubling := _where(moves == DOUBLE)).size:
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
        turns = []
        while True:
            hands = self._draw(rows, self._states.of_one_card[held, self._first[rows]])
            moves = self._choose(rows, hands)
            self._play_out(rows, hands, moves)
            turns.append((rows, played, moves, hands))
            again = moves == SPLIT
            held, played = held + again, played + ~again
            if not (waiting := _where(played < held)).size:
                break
            rows, held, played = rows[waiting], held[waiting], played[waiting]
        rows, played, moves, hands = map(np.concatenate, zip(*turns, strict=True))
        ended = _where(moves != SPLIT)
        return _SplitHands(rows[ended], played[ended], moves[ended], hands[ended])

    def _play_dealer(self, dealer: Narrow, to_beat: NDArray[np.bool_]) -> Bytes:
        """Gives the dealer's scores."""
        draws = self._states.dealer_draws
        rows = _where(to_beat & draws.take(dealer))
        while rows.size:
            dealer[rows] = longer = self._draw(rows, dealer[rows])
            rows = rows[_where(draws.take(longer))]
        return self._states.scores.take(dealer)

    # Decisions

    def _choose(self, rows: Ints, hands: Narrow) -> Bytes:
        return _look_up(self._tables.moves, hands, self._up[rows], self._true_counts(rows))

    def _true_counts(self, rows: Ints | slice) -> Bytes:
        return self._counter.true_counts(self.marks[rows])

    # Cards

    def _deal_all(self) -> Bytes:
        cards = self._shoes.cards_at(self.places)
        self.places += 1
        return cards

    def _see_all(self) -> Bytes:
        cards = self._deal_all()
        self.marks += self._counter.adds.take(cards)
        return cards

    def _draw(self, rows: Ints, hands: Narrow) -> Narrow:
        """Deal each of these rows its next card, face up, and give what its hand becomes."""
        places = self.places[rows]
        cards = self._shoes.cards_at(places)
        self.places[rows] = places + 1
        self.marks[rows] += self._counter.adds.take(cards)
        return _look_up(self._states.after, hands, cards)


class RoundThatRunsOut(LockstepRound):
    """A round played again because its shoe ran out, with the discards shuffled in behind."""

    def __init__(
        self, tables: Tables, counter: Counter, shoes: Shoes, places: Ints, marks: Narrow
    ) -> None:
        numbers, discards = np.divmod(places, shoes.size)
        for shoe, dealt in zip(numbers.tolist(), discards.tolist(), strict=True):
            shoes.shuffle_discards(shoe, dealt)
        # After the shuffle, only this round's cards have been seen.
        super().__init__(
            tables, counter, shoes, places - discards, np.full_like(marks, counter.first_mark)
        )
        self._shuffles_at = self.places + shoes.size - discards
        self._of_discards = marks - counter.first_mark

    def _true_counts(self, rows: Ints | slice) -> Bytes:
        still_to_shuffle = self.places[rows] <= self._shuffles_at[rows]
        marks = self.marks[rows] + self._of_discards[rows] * still_to_shuffle
        return self._counter.true_counts(marks)


def _look_up(table: NDArray[_Entry], first: NDArray[Any], *rest: NDArray[Any]) -> NDArray[_Entry]:
    """`table[first, *rest]`, but several times as fast."""
    flat = first.astype(np.int32)
    for axis, index in enumerate(rest, 1):
        flat *= table.shape[axis]
        flat += index
    return table.take(flat)


def _where(chosen: NDArray[np.bool_]) -> Ints:
    """Picking by these numbers is faster than picking by the mask itself."""
    return chosen.nonzero()[0]

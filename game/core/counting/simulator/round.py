"""One round from each of many shoes at once. It is `blackjack/round.py`, told in arrays.

Each array has a *row* for each shoe. A loop that draws cards goes on with only the rows that still
want one, so the rare long hand costs the others nothing.
"""

from dataclasses import dataclass, field
from functools import reduce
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
_FEW_ROWS = 300
_INSURANCE = rulebook.stake_for(Action.INSURE, BET)
_INSURANCE_WINS = rulebook.net_of_insurance(_INSURANCE, dealer_has_natural=True)
_INSURANCE_LOSES = rulebook.net_of_insurance(_INSURANCE, dealer_has_natural=False)


class _SplitHands(NamedTuple):
    """Those that were played to their end. A row comes once for each hand that it holds."""

    rows: Ints
    earlier_hands: Ints
    moves: Bytes
    states: Narrow


@dataclass
class _Spot:
    """One spot's hand in every shoe."""

    tables: Tables
    first: Bytes
    unseen: Narrow | None
    """At a pitch game, what another player's first two cards will add to the marks."""
    hands: Narrow = field(init=False)
    moves: Bytes = field(init=False)
    scores: Bytes = field(init=False)
    split: _SplitHands = field(init=False)
    saved: Ints = field(init=False)
    """The rows that surrendered early."""
    insured: Ints = field(init=False)


class LockstepRound:
    """As it plays, it moves its own `places` and `marks` on to where the next round begins."""

    def __init__(
        self, tables: Tables, counter: Counter, shoes: Shoes, places: Ints, marks: Narrow
    ) -> None:
        self._tables, self._states, self._counter = tables, tables.states, counter
        self._shoes = shoes
        self.places, self.marks = places.copy(), marks.copy()

    def play(self) -> Narrow:
        """Each row's net over all the player's spots, in hundredths of the bet at one."""
        unsplit, has_hole_card = self._states.of_one_card[1], self._tables.rules.hole == "peek"
        of_two_cards = self._states.after[unsplit]
        spots = [self._first_card(tables) for tables in self._tables.seated]
        self._up = self._see_all()
        for spot in spots:
            spot.hands = _look_up(of_two_cards, spot.first, self._second_card(spot))
        if has_hole_card:
            hole = self._deal_all()
        dealer = _look_up(of_two_cards, self._up, hole) if has_hole_card else unsplit.take(self._up)

        naturals = _where(self._states.scores.take(dealer) == NATURAL)
        for spot in spots:
            self._ask_before_the_peek(spot)
        to_beat = reduce(np.logical_or, [self._play_spot(spot, naturals) for spot in spots])

        if has_hole_card:
            self.marks += self._counter.adds.take(hole)
        else:
            dealer = _look_up(of_two_cards, self._up, self._see_all())
        theirs = self._play_dealer(dealer, to_beat)
        for spot in spots:
            if spot.unseen is not None:
                self.marks += spot.unseen
        own = (spot for spot in spots if spot.tables is self._tables)
        return reduce(np.add, (self._net(spot, theirs) for spot in own))

    # The phases

    def _first_card(self, tables: Tables) -> _Spot:
        if tables is self._tables or not self._tables.is_pitch:
            return _Spot(tables, self._see_all(), None)
        cards = self._deal_all()
        return _Spot(tables, cards, self._counter.adds.take(cards))

    def _second_card(self, spot: _Spot) -> Bytes:
        if spot.unseen is None:
            return self._see_all()
        cards = self._deal_all()
        spot.unseen += self._counter.adds.take(cards)
        return cards

    def _ask_before_the_peek(self, spot: _Spot) -> None:
        """Early surrender and insurance."""
        asked = _where(spot.tables.asks.take(self._up))
        question = spot.hands[asked], self._up[asked], self._true_counts(asked)
        answers = _look_up(spot.tables.answers, *question)
        spot.saved, spot.insured = asked[answers == SAFE_SURRENDER], asked[answers == INSURE]

    def _play_spot(self, spot: _Spot, naturals: Ints) -> NDArray[np.bool_]:
        """Gives the rows in which it leaves the dealer a hand to beat."""
        hands, scores = spot.hands, self._states.scores
        moves = spot.moves = self._choose(spot, _EVERY_ROW, hands)
        moves[naturals], moves[spot.saved] = STAND, SAFE_SURRENDER
        self._play_out(spot, None, hands, moves)
        spot.split = self._play_splits(spot, _where(moves == SPLIT))
        mine = spot.scores = scores.take(hands)
        if spot.unseen is not None:
            shown = _where((mine == BUST) | (moves == DOUBLE) | (moves == SPLIT))
            self.marks[shown] += spot.unseen[shown]
            spot.unseen[shown] = 0
        to_beat: NDArray[np.bool_] = (mine < BUST) & ((moves == STAND) | (moves == DOUBLE))
        to_beat[spot.split.rows[scores.take(spot.split.states) < BUST]] = True
        return to_beat

    def _play_out(self, spot: _Spot, rows: Ints | None, hands: Narrow, moves: Bytes) -> None:
        """Carry out each hand's first move, and change it and its move to how it ends."""
        if (doubling := _where(moves == DOUBLE)).size:
            live = doubling if rows is None else rows[doubling]
            hands[doubling] = self._draw(live, hands[doubling])
        hitting = _where(moves == HIT)
        while hitting.size:
            live = hitting if rows is None else rows[hitting]
            hands[hitting] = longer = self._draw(live, hands[hitting])
            moves[hitting] = chosen = self._choose(spot, live, longer)
            hitting = hitting[_where(chosen == HIT)]

    def _play_splits(self, spot: _Spot, rows: Ints) -> _SplitHands:
        """Each time round, a row deals to its next hand, and plays it out or splits it again."""
        held, played = np.full(len(rows), 2), np.zeros(len(rows), np.int64)
        turns = []
        while True:
            hands = self._draw(rows, self._states.of_one_card[held, spot.first[rows]])
            moves = self._choose(spot, rows, hands)
            self._play_out(spot, rows, hands, moves)
            turns.append((rows, played, moves, hands))
            again = moves == SPLIT
            held, played = held + again, played + ~again
            if not (waiting := _where(played < held)).size:
                break
            rows, held, played = rows[waiting], held[waiting], played[waiting]
        rows, played, moves, hands = map(np.concatenate, zip(*turns, strict=True))
        ended = _where(moves != SPLIT)
        return _SplitHands(rows[ended], played[ended], moves[ended], hands[ended])

    def _net(self, spot: _Spot, theirs: Bytes) -> Narrow:
        nets, scores, split = self._tables.nets, self._states.scores, spot.split
        net = _look_up(nets[1], spot.moves, spot.scores, theirs)  # 0 if it was split
        first_bet, split_scores = np.where(split.earlier_hands, 0, 1), scores.take(split.states)
        np.add.at(net, split.rows, nets[first_bet, split.moves, split_scores, theirs[split.rows]])
        is_paid = theirs[spot.insured] == NATURAL
        net[spot.insured] += np.where(is_paid, _INSURANCE_WINS, _INSURANCE_LOSES)
        return net

    def _play_dealer(self, dealer: Narrow, to_beat: NDArray[np.bool_]) -> Bytes:
        """Gives the dealer's scores."""
        draws = self._states.dealer_draws
        rows = _where(to_beat & draws.take(dealer))
        while rows.size:
            dealer[rows] = longer = self._draw(rows, dealer.take(rows))
            rows = rows.take(_where(draws.take(longer)))
        return self._states.scores.take(dealer)

    # Decisions

    def _choose(self, spot: _Spot, rows: Ints | slice, hands: Narrow) -> Bytes:
        return _look_up(spot.tables.moves, hands, self._up[rows], self._true_counts(rows))

    def _true_counts(self, rows: Ints | slice) -> Bytes:
        return self._counter.true_counts(self.marks[rows])

    # Cards

    def _deal_all(self) -> Bytes:
        cards = self._shoes.cards_at(self.places)
        self.places += self._shoes.stride
        return cards

    def _see_all(self) -> Bytes:
        cards = self._deal_all()
        self.marks += self._counter.adds.take(cards)
        return cards

    def _draw(self, rows: Ints, hands: Narrow) -> Narrow:
        """Deal each of these rows its next card, face up, and give what its hand becomes."""
        places = self.places[rows]
        cards = self._shoes.cards_at(places)
        places += self._shoes.stride
        self.places[rows] = places
        np.add.at(self.marks, rows, self._counter.adds.take(cards))
        return _look_up(self._states.after, hands, cards)


class RoundThatRunsOut(LockstepRound):
    """A round played again because its shoe ran out, with the discards shuffled in behind."""

    def __init__(
        self, tables: Tables, counter: Counter, shoes: Shoes, places: Ints, marks: Narrow
    ) -> None:
        discards, numbers = np.divmod(places, shoes.stride)
        for shoe, dealt in zip(numbers.tolist(), discards.tolist(), strict=True):
            shoes.shuffle_discards(shoe, dealt)
        # After the shuffle, only this round's cards have been seen.
        super().__init__(tables, counter, shoes, numbers, np.full_like(marks, counter.first_mark))
        self._shuffles_at = numbers + (shoes.size - discards) * shoes.stride
        self._of_discards = marks - counter.first_mark

    def _true_counts(self, rows: Ints | slice) -> Bytes:
        still_to_shuffle = self.places[rows] <= self._shuffles_at[rows]
        marks = self.marks[rows] + self._of_discards[rows] * still_to_shuffle
        return self._counter.true_counts(marks)


def _look_up(table: NDArray[_Entry], first: NDArray[Any], *rest: NDArray[Any]) -> NDArray[_Entry]:
    """`table[first, *rest]`, which is the faster way only for a few rows."""
    if len(first) < _FEW_ROWS:
        found: NDArray[_Entry] = table[first, *rest]
        return found
    flat = first.astype(np.int32)
    for axis, index in enumerate(rest, 1):
        flat *= table.shape[axis]
        flat += index
    return table.take(flat)


def _where(chosen: NDArray[np.bool_]) -> Ints:
    """Picking by these numbers is faster than picking by the mask itself."""
    return chosen.nonzero()[0]

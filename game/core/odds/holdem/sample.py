"""Samples Hold'em deals, each as likely as the product of its pockets' weights.

Each player draws from their whole range, and a deal in which two want the same card is thrown
away whole. Drawing again for the later player alone would favour the earlier ones.

Where nearly every deal would be thrown away, each player draws among the pockets that still fit.
A deal is then as likely as one over the product of the choices met on the way, so it is kept with
a chance in proportion to that product, which makes all deals equally likely again. The few
whose chance comes to more than one are kept more than once, each time with a new board.
"""

from collections.abc import Iterator

import numpy as np

from game.core.odds.arrays import Floats, Ints
from game.core.odds.holdem.scores import KnownCards, Scorer, Tally, winners_of
from game.core.poker.overlap import room_in

DEALS = 1_000_000
_MOST_HANDS = 4_000_000  # so that a full table takes no longer than four players
_STEPS = 1_200  # where deals are hard to come by, it ends after these with fewer
_FEWEST_DEALS = 1_000  # but to get these it goes on for some times as long
_HANDS_A_STEP = 8_000
_DRAWS_A_STEP = 30_000
_LOOKS_A_STEP = 600_000
_TOO_RARE = 0.02
_WELL_ABOVE_USUAL = 3


class Sampler:
    def __init__(self, deal: KnownCards, scorer: Scorer, seed: int) -> None:
        self._deal, self._scorer = deal, scorer
        self._random = np.random.default_rng(seed)
        self._known = deal.board | deal.dead
        for pockets in deal.ranges:
            self._known |= int(pockets[0]) if len(pockets) == 1 else 0
        self._cards = np.array([1 << n for n in range(52) if not self._known >> n & 1])
        # Any two cards are dealt last, as the board is: there is always the same choice of them.
        any_two = len(self._cards) * (len(self._cards) - 1) // 2
        self._seats = [
            seat
            for seat, pockets in enumerate(deal.ranges)
            if 1 < len(pockets) < any_two or (deal.weights and np.ptp(deal.weights[seat]))
        ]
        self._most_choices = self._choices = self._squares = 0.0
        self._kept = self._twins = 0

    @property
    def widening(self) -> float:
        """The most by which pockets that were kept more than once can multiply a variance."""
        return 1 + self._twins / max(1, self._kept)

    def run(self, tally: Tally, deals: int = DEALS) -> Iterator[float]:
        """Add deals to `tally`, yielding the share of the work that is done after each step."""
        deals, draw = min(deals, _MOST_HANDS // len(self._deal.ranges)), self._draw_blindly
        if len(draw()) < _TOO_RARE * _DRAWS_A_STEP:
            draw, room = self._draw_what_fits, {}
            for seat in self._seats:
                yield 0
                room[seat] = room_in(set(self._deal.ranges[seat].tolist()))
            # Those with the least room go first, or the others would take their cards.
            self._seats.sort(key=lambda seat: (room[seat], len(self._deal.ranges[seat])))
            for _ in range(10):  # to learn how many choices a deal may meet
                yield 0
                draw()
            self._kept = self._twins = 0
        at_once, dealt, done = _HANDS_A_STEP // len(self._deal.ranges), 0, 0.0
        for step in range(1, 4 * _STEPS):
            yield done
            drawn = draw()[: deals - dealt]
            for start in range(0, len(drawn), at_once):
                yield done
                part = drawn[start : start + at_once]
                tally += np.bincount(self._play(part), minlength=len(tally))
                dealt += len(part)
                done = max(dealt / deals, min(step / _STEPS, dealt / _FEWEST_DEALS))
            if done >= 1:
                return

    def _draw_blindly(self) -> Ints:
        """A row for each deal, with a pocket for each of the seats."""
        pockets = np.empty((len(self._seats), _DRAWS_A_STEP), dtype=np.int64)
        alive, taken = np.arange(_DRAWS_A_STEP), np.zeros(_DRAWS_A_STEP, dtype=np.int64)
        for own, seat in zip(pockets, self._seats, strict=True):
            weights = self._deal.weights
            chances = weights[seat] / weights[seat].sum() if weights else None
            own[alive] = drawn = self._random.choice(self._deal.ranges[seat], len(alive), p=chances)
            fits = np.flatnonzero(taken & drawn == 0)
            alive, taken = alive[fits], (taken | drawn)[fits]
        return pockets[:, alive].T

    def _draw_what_fits(self) -> Ints:
        ranges = [self._deal.ranges[seat] for seat in self._seats]
        tries = min(_LOOKS_A_STEP // sum(map(len, ranges)), _DRAWS_A_STEP // len(ranges))
        pockets = np.zeros((tries, len(ranges)), dtype=np.int64)
        taken, choices = np.zeros(tries, dtype=np.int64), np.ones(tries)
        for column, own in enumerate(ranges):
            fitting = np.flatnonzero(taken[:, None] & own == 0)
            if not len(fitting):
                return pockets[:0]
            edges = fitting.searchsorted(np.arange(tries + 1) * len(own))
            counts = np.diff(edges)
            picks = edges[:-1] + self._random.integers(np.maximum(counts, 1))
            picked = fitting.take(picks, mode="clip") % len(own)
            pockets[:, column] = own[picked]
            taken |= pockets[:, column]
            choices *= counts
            if self._deal.weights:
                choices *= self._deal.weights[self._seats[column]][picked]
        return pockets.repeat(self._copies(choices), axis=0)

    def _copies(self, choices: Floats) -> Ints:
        """How often to keep each deal: on average, in proportion to the choices that it met."""
        copies = np.zeros(len(choices), dtype=np.int64)
        if self._most_choices:
            worth_one = min(self._most_choices, _WELL_ABOVE_USUAL * self._squares / self._choices)
            wanted = choices / worth_one + self._random.random(len(choices))
            copies = wanted.clip(max=_DRAWS_A_STEP).astype(np.int64)
        self._most_choices = max(self._most_choices, choices.max())
        self._choices += choices.sum()
        self._squares += np.square(choices).sum()
        self._kept += int(copies.sum())
        self._twins += int((copies * (copies - 1)).sum())
        return copies

    def _play(self, drawn: Ints) -> Ints:
        """Deal the rest, and say who wins."""
        taken = drawn.sum(axis=1)
        hands = np.empty((len(self._deal.ranges), len(drawn)), dtype=np.int64)
        for seat, pockets in enumerate(self._deal.ranges):
            if seat in self._seats:
                hands[seat] = drawn[:, self._seats.index(seat)]
            else:
                hands[seat] = pockets[0] if len(pockets) == 1 else self._deal_cards(2, taken)
        board = self._deal_cards(self._deal.to_come, taken) | self._deal.board
        return winners_of(self._scorer.score(hands | board))

    def _deal_cards(self, count: int, taken: Ints) -> Ints:
        """For each deal, cards that are not in `taken`, to which they are added."""
        before = taken.copy()
        for _ in range(count):
            cards = self._any_cards(len(taken))
            again = np.flatnonzero(cards & taken)
            while len(again):
                cards[again] = self._any_cards(len(again))
                again = again[cards[again] & taken[again] != 0]
            taken |= cards
        return taken ^ before

    def _any_cards(self, count: int) -> Ints:
        return self._cards[self._random.integers(len(self._cards), size=count)]

"""A strategy card for any pay table: kinds of hold, in the order that returns most.

Deals that offer the same kinds of hold are played alike by any card, so they are added up first.
Then each kind in turn moves to its best place in the order, until none has a better one.
"""

from collections.abc import Callable, Iterator
from itertools import chain, groupby
from random import Random
from typing import NamedTuple

import numpy as np

from game.core.cards import Card, Suit, card_of
from game.core.odds.arrays import Floats, Ints
from game.core.odds.video_poker.deals import BATCHES, Deals, as_percent, every_deal
from game.core.odds.video_poker.holds import POWERS, SUBSETS, Totals, totals_steps
from game.core.poker.games import MOST_CHIPS, Game, game_named
from game.core.poker.hold_names import DRAW_FIVE, HoldName, joined, name_of_ranks
from game.core.steps import Steps, finish

_WORTH_A_LINE = 0.00001
"""Of the return. A shorter card is worth so much, for each line."""
_NEVER = 999
_HANDS_FOR_EACH_CONTEST = 4
_NEAR = 5
"""Lines further apart than this are no contest."""


class CardLine(NamedTuple):
    hold: str
    example: tuple[Card, ...]
    """The cards that are held."""


class StrategyCard(NamedTuple):
    lines: tuple[CardLine, ...]
    return_percent: float
    """Exact, for a player who follows it."""
    best_percent: float
    contests: tuple[tuple[Card, ...], ...]
    """Deals that fit two lines, of which the first is the best hold."""


def strategy_card(paytable: str = "9/6") -> StrategyCard:
    return finish(card_steps(paytable))


def card_steps(
    paytable: str, tell: Callable[[float], object] = lambda _: None
) -> Steps[StrategyCard]:
    """`tell` hears what share of the work is done."""
    game = game_named(paytable)
    totals = yield from totals_steps(game, MOST_CHIPS)
    names, kinds = yield from _kinds_of_hold(game, totals)

    def deals(start: float) -> Iterator[Deals]:
        for number, batch in enumerate(every_deal(game, totals)):
            tell(start + 0.45 * number / BATCHES)
            yield batch

    returns = yield from _returns_by_offer(deals(0), kinds, len(names))
    order = yield from _shortened(returns, names, (yield from _best_order(returns, names)))
    groups = [[*group] for _, group in groupby(order, lambda kind: names[kind].head)]
    lines, turns = np.full((2, len(names)), _NEVER)
    for place, group in enumerate(groups):
        lines[group] = place
        names_an_order = ";" in _words(group, names)
        turns[group] = [order.index(kind if names_an_order else group[0]) for kind in group]
    paid, best, examples, contests = yield from _follow(deals(0.55), lines[kinds], turns[kinds])
    worded = (CardLine(_words(groups[place], names), examples[place]) for place in sorted(examples))
    return StrategyCard(tuple(worded), as_percent(paid), as_percent(best), contests)


def _kinds_of_hold(game: Game, totals: Totals) -> Steps[tuple[list[HoldName], Ints]]:
    """Their names, and the kind of each set of ranks, unsuited and suited. Kind 0 is never held."""
    numbers: dict[HoldName | None, int] = {None: 0}
    kinds = np.zeros((2, len(totals.keys)), np.int64)
    for place, copies in enumerate(totals.keys[:, None] // POWERS % 5):
        ranks = np.repeat(np.arange(2, 15), copies).tolist()
        for is_suited in (False, True):
            name = name_of_ranks(game, ranks, is_suited)
            kinds[int(is_suited), place] = numbers.setdefault(name, len(numbers))
        if not place % 100:
            yield
    return [name or HoldName("") for name in numbers], kinds


def _returns_by_offer(every: Iterator[Deals], kinds: Ints, count: int) -> Steps[Floats]:
    """A row for each set of kinds that a deal can offer: what each adds to the return, or NaN."""
    offers: dict[bytes, Floats] = {}
    for deals in every:
        yield
        real = np.flatnonzero(deals.weights)
        at, paid = deals.at[:, real], deals.paid[:, real] * deals.weights[real].astype(float)
        held, each = kinds[deals.is_suited[:, real].astype(int), at], np.arange(len(real))
        returns = np.full((len(real), count), np.nan)
        for hold in at.argsort(axis=0, kind="stable"):  # so the higher cards have the last word
            returns[each, held[hold, each]] = paid[hold, each]
        for offer, row in zip(np.packbits(np.isnan(returns), axis=1), returns, strict=True):
            key = offer.tobytes()
            offers[key] = row + offers.get(key, 0)
    return np.array([*offers.values()]) * as_percent(1) / 100


def _taken(returns: Floats, order: list[int]) -> tuple[Ints, Floats]:
    """For each offer, the place of the first kind in that order which it has, and its return."""
    places = (~np.isnan(returns[:, order])).argmax(axis=1)
    return places, returns[np.arange(len(returns)), np.array(order)[places]]


def _gains(returns: Floats, order: list[int], kind: int) -> Floats:
    """Of putting a kind at each place of an order that lacks it."""
    offers = returns[~np.isnan(returns[:, kind])]
    places, taken = _taken(offers, order)
    return np.bincount(places, offers[:, kind] - taken, len(order))[::-1].cumsum()[::-1]


def _best_order(returns: Floats, names: list[HoldName]) -> Steps[list[int]]:
    """It ends with drawing five, and leaves out whatever is worse."""
    nothing = names.index(DRAW_FIVE)
    merit = np.nansum(returns, axis=0) / (returns[:, [nothing]] * ~np.isnan(returns)).sum(
        axis=0
    ).clip(1e-30)
    kinds = [kind for kind in np.argsort(-merit).tolist() if kind not in (0, nothing)]
    order, before = [*(kind for kind in kinds if merit[kind] > 1), nothing], 0.0
    while (now := _taken(returns, order)[1].sum()) > before + 1e-12:
        before = now
        for kind in kinds:
            yield
            was = order.index(kind) if kind in order else len(order)
            order = [other for other in order if other != kind]
            gains = _gains(returns, order, kind)
            if gains.max() > 0:  # among equal places, it keeps as near to its own as it can
                best = np.flatnonzero(gains >= gains.max() - 1e-15)
                order.insert(best[np.abs(best - was).argmin()], kind)
    return _with_the_harmless(returns, names, order)


def _with_the_harmless(returns: Floats, names: list[HoldName], order: list[int]) -> list[int]:
    """A kind that would never be reached joins its head, whose line then needs no details."""
    for kind in (kind for kind, name in enumerate(names) if name.head and kind not in order):
        places = [
            place for place, other in enumerate(order) if names[other].head == names[kind].head
        ]
        if places and _gains(returns, order, kind)[places[0] + 1] >= 0:
            order.insert(places[0] + 1, kind)
    return order


def _shortened(returns: Floats, names: list[HoldName], order: list[int]) -> Steps[list[int]]:
    """A run of kinds with one head joins the next such run, or that joins it, if little is lost."""

    def joined(order: list[int]) -> Iterator[list[int]]:
        runs = [[*run] for _, run in groupby(order, lambda kind: names[kind].head)]
        heads = [names[run[0]].head for run in runs]
        for first, head in enumerate(heads):
            if head in heads[first + 1 :]:
                second = heads.index(head, first + 1)
                above, between, below = runs[:first], runs[first + 1 : second], runs[second + 1 :]
                both = [runs[first] + runs[second]]
                for place in range(len(between) + 1):
                    yield [*chain(*above, *between[:place], *both, *between[place:], *below)]

    while True:
        now, trials = _taken(returns, order)[1].sum(), []
        for trial in joined(order):
            yield
            trials.append((now - _taken(returns, trial)[1].sum(), trial))
        if not trials or min(trials)[0] > _WORTH_A_LINE:
            return order
        order = min(trials)[1]


def _follow(
    every: Iterator[Deals], lines: Ints, turns: Ints
) -> Steps[tuple[int, int, dict[int, tuple[Card, ...]], tuple[tuple[Card, ...], ...]]]:
    """What the card pays, what best play does, an example of each line, and the contests.

    For each set of ranks, `lines` has its line, and `turns` when a reader comes to it.
    """
    paid = best = 0
    examples: dict[int, tuple[Card, ...]] = {}
    contests: dict[tuple[int, int], list[tuple[Card, ...]]] = {}
    random, last = Random(17), lines[lines < _NEVER].max()
    for deals in every:
        yield
        offered, each = lines[deals.is_suited.astype(int), deals.at], np.arange(len(deals.ranks))
        turn = turns[deals.is_suited.astype(int), deals.at]
        hold = (turn * len(lines[0]) - deals.at).argmin(axis=0)
        first, taken, most = offered[hold, each], deals.paid[hold, each], deals.paid.max(axis=0)
        paid, best = paid + deals.total(taken), best + deals.total(most)
        # A rival keeps some card that the card throws away.
        is_rival = (np.arange(32)[:, None] & ~hold != 0) & (offered != first)
        second = np.where(is_rival, offered, _NEVER).min(axis=0)
        pairs = np.where((deals.weights > 0) & (taken == most), first * (_NEVER + 1) + second, -1)
        for pair in np.unique(pairs[pairs >= 0]).tolist():
            line, rival = divmod(pair, _NEVER + 1)
            found = contests.setdefault((line, rival), []) if rival < last else None
            if line not in examples or (found is not None and len(found) < _HANDS_FOR_EACH_CONTEST):
                deal = random.choice(np.flatnonzero(pairs == pair).tolist())
                cards = [
                    card_of(rank + 2, Suit(suit))
                    for rank, suit in zip(deals.ranks[deal].tolist(), deals.suits, strict=True)
                ]
                examples.setdefault(
                    line, tuple(c for c, bit in zip(cards, SUBSETS[hold[deal]], strict=True) if bit)
                )
                if found is not None:
                    found.append(tuple(cards))
    near = (hands for (line, rival), hands in contests.items() if rival - line <= _NEAR)
    return paid, best, examples, tuple(hand for hands in near for hand in hands)


def _words(kinds: list[int], names: list[HoldName]) -> str:
    head = names[kinds[0]].head
    if len(kinds) == sum(name.head == head for name in names):
        return head
    return f"{head}: {joined([names[kind].detail for kind in kinds])}"

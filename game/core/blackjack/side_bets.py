"""The side bets: what each pays, and its exact edge for the cards left."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from math import comb, prod

from game.core.blackjack.rules import Rules
from game.core.cards import Card
from game.core.chips import Chips, check_bet
from game.core.errors import InputError, quote, wrong_type

SIDE_BETS = {
    "21+3": {
        "suited three of a kind": 100,
        "straight flush": 40,
        "three of a kind": 30,
        "straight": 10,
        "flush": 5,
    },
    "pairs": {"same suit": 25, "same colour": 12, "mixed": 6},
}
"""What each line pays to 1, best first."""
CARDS_USED = {"21+3": 3, "pairs": 2}
"""Of a spot's two cards and then the dealer's up card."""

Stakes = tuple[tuple[str, Chips], ...]
"""Side bets by name, in the order of `SIDE_BETS`."""

_RANKS = "A23456789TJQKA"
_STRAIGHTS = {frozenset(_RANKS[low : low + 3]) for low in range(len(_RANKS) - 2)}


def stakes_of(side_bets: Mapping[str, Chips], rules: Rules) -> Stakes:
    """Check the side bets of a deal. A stake of nought is no bet."""
    if not isinstance(side_bets, Mapping):
        raise wrong_type(side_bets, "side bets by name, such as {'pairs': Chips(5)}")
    for name, stake in side_bets.items():
        _check_name(name)
        if stake == Chips(0):
            continue
        require_stakes(rules)
        check_bet(stake, 1, rules.max_bet, rules.max_bet * 100, what=f"a {name} side bet")
    return tuple((name, side_bets[name]) for name in SIDE_BETS if side_bets.get(name))


def require_stakes(rules: Rules) -> None:
    if not rules.stakes:
        raise InputError(f"{rules.name} cannot have side bets: it has no stakes")


def line_of(name: str, cards: Sequence[Card]) -> str:
    """The best line that a spot's two cards and the up card make; empty if there is none.

    >>> from game.core import parse_cards
    >>> [line_of(name, parse_cards("Qh Kd As")) for name in SIDE_BETS]
    ['straight', '']
    """
    cards = cards[: CARDS_USED[name]]
    ranks, suits = (frozenset(each) for each in zip(*map(str, cards), strict=True))
    suited = len(suits) == 1
    if name == "pairs":
        if len(ranks) > 1:
            return ""
        one_colour = suits in ({"h", "d"}, {"c", "s"})
        return "same suit" if suited else "same colour" if one_colour else "mixed"
    if len(ranks) == 1:
        return "suited three of a kind" if suited else "three of a kind"
    if ranks in _STRAIGHTS:
        return "straight flush" if suited else "straight"
    return "flush" if suited else ""


def net_of(name: str, line: str, stake: Chips) -> Chips:
    return stake * SIDE_BETS[name].get(line, -1)


def count_lines(name: str, unseen_cards: Iterable[Card]) -> dict[str, int]:
    """How many sets of the unseen cards make each line."""
    _check_name(name)
    copies = Counter(map(str, unseen_cards))
    by_rank = {rank: [copies[rank + suit] for suit in "hdcs"] for rank in _RANKS}
    counts = _count_pairs(by_rank.values()) if name == "pairs" else _count_threes(by_rank)
    return dict(zip(SIDE_BETS[name], counts, strict=True))


def house_edge_percent(name: str, unseen_cards: Iterable[Card]) -> float:
    """Of the stake, when the next round is dealt from these cards."""
    cards = tuple(unseen_cards)
    counts = count_lines(name, cards)
    if not (sets := comb(len(cards), CARDS_USED[name])):
        raise InputError(f"{name} needs {CARDS_USED[name]} cards, with {len(cards)} left")
    returned = sum(count * (SIDE_BETS[name][line] + 1) for line, count in counts.items())
    return 100 * (sets - returned) / sets


def _count_pairs(ranks: Collection[list[int]]) -> tuple[int, ...]:
    """Each rank has its copies by suit, the red ones first."""
    same_suit = sum(comb(copies, 2) for rank in ranks for copies in rank)
    same_colour = sum(prod(rank[:2]) + prod(rank[2:]) for rank in ranks)
    return same_suit, same_colour, sum(sum(rank[:2]) * sum(rank[2:]) for rank in ranks)


def _count_threes(by_rank: Mapping[str, list[int]]) -> tuple[int, ...]:
    """A line leaves out the sets that make a better one."""
    ranks, runs = by_rank.values(), [[by_rank[rank] for rank in run] for run in _STRAIGHTS]
    suited_threes = sum(comb(copies, 3) for rank in ranks for copies in rank)
    straight_flushes = sum(prod(suit) for run in runs for suit in zip(*run, strict=True))
    return (
        suited_threes,
        straight_flushes,
        sum(comb(sum(rank), 3) for rank in ranks) - suited_threes,
        sum(prod(map(sum, run)) for run in runs) - straight_flushes,
        sum(comb(sum(suit), 3) for suit in zip(*ranks, strict=True))
        - straight_flushes
        - suited_threes,
    )


def _check_name(name: str) -> None:
    if name not in SIDE_BETS:
        raise InputError(f"{quote(str(name))} is no side bet; use {' or '.join(SIDE_BETS)}")

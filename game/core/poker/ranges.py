"""The hands that a Hold'em player may hold, and how they are written. `range_text` reads them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import combinations, groupby

from game.core.cards import RANK_LETTERS, Card, Suit, card_of, deck, place_in_deck

Pocket = tuple[Card, ...]
WEIGHT_DIGITS = 12
ACE = 14
_RANKS = range(ACE, 1, -1)
Kind = tuple[int, int, str]
"""The higher rank, the lower, and "s", "o" or "" for either."""


def name_of(high: int, low: int, suits: str) -> str:
    return RANK_LETTERS[high - 2] + RANK_LETTERS[low - 2] + suits


def _kind_at(row: int, column: int) -> Kind:
    return max(row, column), min(row, column), "" if row == column else "so"[row < column]


CELLS = tuple(tuple(name_of(*_kind_at(row, column)) for column in _RANKS) for row in _RANKS)
"""The usual grid: pairs on the diagonal, suited hands above it."""
KIND_OF_CELL = {name_of(*kind): kind for kind in (_kind_at(r, c) for r in _RANKS for c in _RANKS)}


def mask_of(cards: Iterable[Card]) -> int:
    """A bit for each card, at its place in the deck."""
    return sum(1 << place_in_deck(card) for card in cards)


def in_order(pocket: Pocket) -> Pocket:
    one, other = pocket
    return pocket if (one.rank, other.suit) > (other.rank, one.suit) else (other, one)


@cache
def pockets_of(high: int, low: int, suits: str) -> frozenset[Pocket]:
    return frozenset(
        (card_of(high, one), card_of(low, other))
        for one in Suit
        for other in Suit
        if (one < other if high == low else suits in ("", "so"[one != other]))
    )


@dataclass(frozen=True, repr=False)
class Range:
    """Pockets, each as likely as its weight. Each has its higher card first."""

    pockets: frozenset[Pocket] = frozenset()
    partial: Mapping[Pocket, float] = field(default_factory=dict, hash=False)
    """The weights that are below 1."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "pockets", frozenset(map(in_order, self.pockets)))

    @classmethod
    def weighted(cls, weights: Mapping[Pocket, float]) -> "Range":
        held = frozenset(pocket for pocket, weight in weights.items() if weight)
        return cls(held, {pocket: weights[pocket] for pocket in held if weights[pocket] < 1})

    def __len__(self) -> int:
        return len(self.pockets)

    def __str__(self) -> str:
        return self._notation

    def __repr__(self) -> str:
        return f"<Range {self}>"

    @cached_property
    def weights(self) -> dict[Pocket, float]:
        return {pocket: self.partial.get(pocket, 1.0) for pocket in self.pockets}

    @property
    def only(self) -> Pocket | None:
        return next(iter(self.pockets)) if len(self) == 1 else None

    @property
    def percent(self) -> float:
        return 100 * sum(self.weights.values()) / len(ANY)

    @cached_property
    def masks(self) -> dict[int, float]:
        """The weight of each pocket by its `mask_of`, in rising order of mask."""
        return dict(sorted((mask_of(pocket), weight) for pocket, weight in self.weights.items()))

    def share_of(self, cell: str) -> float:
        whole = pockets_of(*KIND_OF_CELL[cell])
        return sum(self.weights[pocket] for pocket in whole & self.pockets) / len(whole)

    def with_cell(self, cell: str, on: bool) -> "Range":
        return Range.weighted(self.weights | dict.fromkeys(pockets_of(*KIND_OF_CELL[cell]), on))

    def without(self, cards: Iterable[Card]) -> "Range":
        gone = frozenset(cards)
        return Range.weighted({p: w for p, w in self.weights.items() if gone.isdisjoint(p)})

    @cached_property
    def _notation(self) -> str:
        if self == ANY:
            return "random"
        by_weight: dict[float, set[Pocket]] = {}
        for pocket, weight in self.weights.items():
            by_weight.setdefault(weight, set()).add(pocket)
        return ", ".join(
            term if weight == 1 else f"{term}:{weight:.{WEIGHT_DIGITS}f}".rstrip("0")
            for weight in sorted(by_weight, reverse=True)
            for term in _terms(frozenset(by_weight[weight]))
        )


ANY = Range(frozenset(combinations(deck(), 2)))


def _terms(pockets: frozenset[Pocket]) -> Iterator[str]:
    whole = {kind for kind in KIND_OF_CELL.values() if pockets_of(*kind) <= pockets}
    pairs = [kind for kind in whole if kind[0] == kind[1]]
    yield from map(_write_run, _runs(pairs))
    runs = [run for high in _RANKS for run in _kicker_runs(high, whole)]
    alone = [run[0] for run in runs if len(run) == 1]
    for shape in {(high - low, suits) for high, low, suits in alone}:
        for ladder in _runs(kind for kind in alone if (kind[0] - kind[1], kind[2]) == shape):
            if len(ladder) > 2:
                runs = [run for run in runs if run[0] not in ladder] + [ladder]
    yield from map(_write_run, sorted(runs, reverse=True))
    odd = pockets.difference(*(pockets_of(*kind) for kind in whole))
    for one, other in sorted(odd, key=lambda p: (-p[0].rank, -p[1].rank, p[0].suit, p[1].suit)):
        yield f"{one}{other}"


def _kicker_runs(high: int, whole: set[Kind]) -> list[list[Kind]]:
    """Suited and offsuit hands are written apart or together, whichever is shorter."""
    suited, offsuit = ({low for low in range(2, high) if (high, low, s) in whole} for s in "so")
    apart = {"s": suited, "o": offsuit}
    together = {"": suited & offsuit, "s": suited - offsuit, "o": offsuit - suited}
    ways = (
        [run for suits, lows in way.items() for run in _runs((high, low, suits) for low in lows)]
        for way in (apart, together)
    )
    return min(ways, key=lambda runs: len(", ".join(map(_write_run, runs))))


def _runs(kinds: Iterable[Kind]) -> list[list[Kind]]:
    """Those whose lower ranks follow one another, from the top down."""
    numbered = enumerate(sorted(kinds, reverse=True))
    return [[kind for _, kind in run] for _, run in groupby(numbered, lambda k: k[0] + k[1][1])]


def _write_run(run: list[Kind]) -> str:
    (high, low, _), last = run[0], run[-1]
    if len(run) == 1:
        return name_of(*last)
    if low == ACE or last[0] == high == low + 1:
        return name_of(*last) + "+"
    return f"{name_of(*run[0])}-{name_of(*last)}"

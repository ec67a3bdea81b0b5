"""The hands that a Hold'em player may hold, and the notation for them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate, combinations, groupby

from game.core.cards import RANK_LETTERS, Card, Suit, card_of, deck, place_in_deck
from game.core.errors import InputError, quote, wrong_type
from game.core.notation import parse_cards
from game.core.poker.lookup import check_hand
from game.core.poker.top_hands import BEST_FIRST

Pocket = tuple[Card, ...]
MAX_LENGTH = 10_000
"""Characters of text: room to list all 1,326 hands one by one."""

_ACE = 14
_RANKS = range(_ACE, 1, -1)
_Kind = tuple[int, int, str]  # the higher rank, the lower, and "s", "o" or "" for either
_KIND = "([2-9tjqka])([2-9tjqka])([so]?)"
_PASTED = str.maketrans("‐‑‒–—−;", "------,", "\ufe0e\ufe0f\ufeff\u200b")
_WRAPPING = " [](){}<>'\"`‘’“”„«»"
_ADVICE = "write a range as TT+, AQs+, A5s-A2s, KQo or AsKd"


def _name(high: int, low: int, suits: str) -> str:
    return RANK_LETTERS[high - 2] + RANK_LETTERS[low - 2] + suits


def _kind_at(row: int, column: int) -> _Kind:
    return max(row, column), min(row, column), "" if row == column else "so"[row < column]


CELLS = tuple(tuple(_name(*_kind_at(row, column)) for column in _RANKS) for row in _RANKS)
"""The usual grid: pairs on the diagonal, suited hands above it."""
_KIND_OF_CELL = {_name(*kind): kind for kind in (_kind_at(r, c) for r in _RANKS for c in _RANKS)}


def mask_of(cards: Iterable[Card]) -> int:
    """A bit for each card, at its place in the deck."""
    return sum(1 << place_in_deck(card) for card in cards)


def _in_order(pocket: Pocket) -> Pocket:
    one, other = pocket
    return pocket if (one.rank, other.suit) > (other.rank, one.suit) else (other, one)


@cache
def _pockets_of(high: int, low: int, suits: str) -> frozenset[Pocket]:
    return frozenset(
        (card_of(high, one), card_of(low, other))
        for one in Suit
        for other in Suit
        if (one < other if high == low else suits in ("", "so"[one != other]))
    )


@dataclass(frozen=True, repr=False)
class Range:
    """Pockets that are all equally likely. Each has its higher card first."""

    pockets: frozenset[Pocket] = frozenset()

    def __post_init__(self) -> None:
        object.__setattr__(self, "pockets", frozenset(map(_in_order, self.pockets)))

    def __len__(self) -> int:
        return len(self.pockets)

    def __str__(self) -> str:
        return self._notation

    def __repr__(self) -> str:
        return f"<Range {self}>"

    @property
    def only(self) -> Pocket | None:
        return next(iter(self.pockets)) if len(self) == 1 else None

    @property
    def percent(self) -> float:
        return 100 * len(self) / len(ANY)

    @cached_property
    def masks(self) -> tuple[int, ...]:
        return tuple(sorted(1 << place_in_deck(a) | 1 << place_in_deck(b) for a, b in self.pockets))

    def share_of(self, cell: str) -> float:
        whole = _pockets_of(*_KIND_OF_CELL[cell])
        return len(whole & self.pockets) / len(whole)

    def with_cell(self, cell: str, on: bool) -> "Range":
        whole = _pockets_of(*_KIND_OF_CELL[cell])
        return Range(self.pockets | whole if on else self.pockets - whole)

    def without(self, cards: Iterable[Card]) -> "Range":
        return Range(frozenset(filter(frozenset(cards).isdisjoint, self.pockets)))

    @cached_property
    def _notation(self) -> str:
        return "random" if len(self) == len(ANY) else ", ".join(_terms(self.pockets))


ANY = Range(frozenset(combinations(deck(), 2)))


def parse_range(text: str) -> Range:
    """Read one hand, `random`, or a list of hands and spans of them.

    >>> parse_range("kk aa, A2s–A5s, A♠ K♦")
    <Range KK+, A5s-A2s, AsKd>
    >>> parse_range("AAs")
    Traceback (most recent call last):
    game.core.errors.InputError: 'AAs': a pair is neither suited nor offsuit (write AA)
    """
    if not isinstance(text, str):
        raise wrong_type(text, "a range as text, such as 'TT+, AK'")
    if len(text) > MAX_LENGTH:
        raise InputError(f"{quote(text)}: a range has at most {MAX_LENGTH:,} characters")
    if pocket := _two_cards(text):
        return Range(frozenset([pocket]))
    plain = " ".join(text.translate(_PASTED).split()).strip(_WRAPPING)
    plain = re.sub(r"(?i)\bany two( cards)?\b", "any", plain.replace(" - ", "-"))
    plain = re.sub(r"(?i)\btop ?([0-9.]+) ?%", r"top\1%", plain)
    terms = [
        term
        for part in dict.fromkeys(plain.split(","))
        for term in ([part] if _two_cards(part) else part.split())
    ]
    if not terms:
        raise InputError(f"{quote(text)}: no cards and no range; {_ADVICE}")
    if not any(map(_is_like_a_range, terms)) and not all(map(_two_cards, terms)):
        check_hand(parse_cards(text), 2, 2)  # it was meant as cards, so name their fault
    try:
        pockets = frozenset[Pocket]().union(*map(_read_term, dict.fromkeys(terms)))
        for term in terms:
            _refuse_two_meanings(term, pockets)
    except InputError as cause:
        quoted_already = str(cause).startswith(quote(text))
        raise InputError(str(cause) if quoted_already else f"{quote(text)}: {cause}") from None
    return ANY if len(pockets) == len(ANY) else Range(pockets)


def _two_cards(text: str) -> Pocket | None:
    try:
        cards = parse_cards(text)
    except InputError:
        return None
    if len(cards) != 2:
        return None
    check_hand(cards, 2, 2)
    return cards


def _plain(term: str) -> str:
    return term.lower().replace("10", "t") if term.isascii() else term


def _is_like_a_range(term: str) -> bool:
    return bool(re.match(r"[2-9tjqka][2-9tjqkax](?!c[ek])|(random|any)$|.*[+%]", _plain(term)))


def _read_term(term: str) -> frozenset[Pocket]:
    plain = _plain(term)
    if plain in ("random", "any"):
        return ANY.pockets
    if found := re.fullmatch(rf"{_KIND}(?:(\+)|-{_KIND})?", plain):
        first = last = _read_kind(term, *found.group(1, 2, 3))
        high, low, suits = first
        if found[4]:
            last = (_ACE, _ACE, "") if high == low else (high, high - 1, suits)
        elif found[5]:
            last = _read_kind(term, *found.group(5, 6, 7))
        return _span(term, first, last)
    if found := re.fullmatch(r"top([0-9]{1,3}(\.[0-9]{1,9})?)%", term.lower()):
        return _top(float(found[1]))
    if pocket := _two_cards(term):
        return frozenset([_in_order(pocket)])
    raise InputError(f"{quote(term, 20)} is not a hand; {_advice_on(term)}")


def _advice_on(term: str) -> str:
    """Kx may or may not take in AK and KK, and 25% may be a weight."""
    if found := re.fullmatch("([4-9tjqka])x([so]?)", _plain(term)):
        return f"for any lower kicker write {found[1].upper()}2{found[2]}+"
    if re.fullmatch(r"[0-9]{1,2}%", term):
        return f"for the best hands write top {term}"
    return _ADVICE


def _top(percent: float) -> frozenset[Pocket]:
    """The best hands, in whole cells of the grid, as near to that share as they come."""
    if not 0 < percent <= 100:
        raise InputError(f"top {percent:g}%: the share must be above 0 and at most 100")
    cells = [_pockets_of(*_KIND_OF_CELL[name]) for name in BEST_FIRST]
    misses = [abs(size - len(ANY) * percent / 100) for size in accumulate(map(len, cells))]
    return frozenset[Pocket]().union(*cells[: misses.index(min(misses)) + 1])


def _read_kind(term: str, one: str, other: str, suits: str) -> _Kind:
    low, high = sorted(RANK_LETTERS.index(letter.upper()) + 2 for letter in (one, other))
    if high == low and suits:
        pair = _name(high, low, "")
        raise InputError(f"{quote(term)}: a pair is neither suited nor offsuit (write {pair})")
    return high, low, suits


def _span(term: str, one: _Kind, other: _Kind) -> frozenset[Pocket]:
    (high, low, suits), (top_high, top_low, top_suits) = sorted((one, other))
    if suits != top_suits:
        raise InputError(f"{quote(term)}: both ends must be suited, both offsuit, or neither")
    if high - low == top_high - top_low:
        kinds = [(high + up, low + up, suits) for up in range(top_high - high + 1)]
    elif high == top_high != top_low:
        kinds = [(high, kicker, suits) for kicker in range(low, top_low + 1)]
    else:
        raise InputError(
            f"{quote(term)}: the ends must be two pairs (22-55), "
            "share their high card (A5s-A2s) or have the same gap (T9s-65s)"
        )
    return frozenset[Pocket]().union(*(_pockets_of(*kind) for kind in kinds))


def _refuse_two_meanings(term: str, pockets: frozenset[Pocket]) -> None:
    """To some players 76s+ is 76s alone, as its kicker cannot rise; to others, 87s and up too."""
    if found := re.fullmatch(rf"{_KIND}\+", _plain(term)):
        high, low, suits = kind = _read_kind(term, *found.groups())
        top = _ACE, _ACE - 1, suits
        if high - low == 1 and not _span(term, kind, top) <= pockets:
            alone = _name(*kind)
            raise InputError(
                f"{quote(term)} has two meanings: write {alone} for that hand alone, "
                f"or {_name(*top)}-{alone} for the connectors above it too"
            )


def _terms(pockets: frozenset[Pocket]) -> Iterator[str]:
    whole = {kind for kind in _KIND_OF_CELL.values() if _pockets_of(*kind) <= pockets}
    pairs = [kind for kind in whole if kind[0] == kind[1]]
    yield from map(_write_run, _runs(pairs))
    runs = [run for high in _RANKS for run in _kicker_runs(high, whole)]
    alone = [run[0] for run in runs if len(run) == 1]
    for shape in {(high - low, suits) for high, low, suits in alone}:
        for ladder in _runs(kind for kind in alone if (kind[0] - kind[1], kind[2]) == shape):
            if len(ladder) > 2:
                runs = [run for run in runs if run[0] not in ladder] + [ladder]
    yield from map(_write_run, sorted(runs, reverse=True))
    odd = pockets.difference(*(_pockets_of(*kind) for kind in whole))
    for one, other in sorted(odd, key=lambda p: (-p[0].rank, -p[1].rank, p[0].suit, p[1].suit)):
        yield f"{one}{other}"


def _kicker_runs(high: int, whole: set[_Kind]) -> list[list[_Kind]]:
    """Suited and offsuit hands are written apart or together, whichever is shorter."""
    suited, offsuit = ({low for low in range(2, high) if (high, low, s) in whole} for s in "so")
    apart = {"s": suited, "o": offsuit}
    together = {"": suited & offsuit, "s": suited - offsuit, "o": offsuit - suited}
    ways = (
        [run for suits, lows in way.items() for run in _runs((high, low, suits) for low in lows)]
        for way in (apart, together)
    )
    return min(ways, key=lambda runs: len(", ".join(map(_write_run, runs))))


def _runs(kinds: Iterable[_Kind]) -> list[list[_Kind]]:
    """Those whose lower ranks follow one another, from the top down."""
    numbered = enumerate(sorted(kinds, reverse=True))
    return [[kind for _, kind in run] for _, run in groupby(numbered, lambda k: k[0] + k[1][1])]


def _write_run(run: list[_Kind]) -> str:
    (high, low, _), last = run[0], run[-1]
    if len(run) == 1:
        return _name(*last)
    if low == _ACE or last[0] == high == low + 1:
        return _name(*last) + "+"
    return f"{_name(*run[0])}-{_name(*last)}"

"""Reads a Hold'em range, as players type one and as solvers export one."""

import re
from itertools import accumulate

from game.core.cards import RANK_LETTERS
from game.core.errors import InputError, quote, wrong_type
from game.core.notation import parse_cards
from game.core.numbers import read_percent
from game.core.poker.lookup import check_hand
from game.core.poker.ranges import (
    ACE,
    ANY,
    KIND_OF_CELL,
    WEIGHT_DIGITS,
    Kind,
    Pocket,
    Range,
    in_order,
    name_of,
    pockets_of,
)
from game.core.poker.top_hands import BEST_FIRST

MAX_LENGTH = 50_000
"""Characters of text: room to list all 1,326 hands one by one, each with its weight."""

_KIND = "([2-9tjqka])([2-9tjqka])([so]?)"
_PASTED = str.maketrans("‐‑‒–—−;", "------,", "\ufe0e\ufe0f\ufeff\u200b")
_QUOTES = re.compile("""['"`‘’“”„«»]""")
_BRACKETS = " [](){}<>"
_WEIGHTED_GROUP = re.compile(r"\[([0-9][0-9.,]*)%?\]([^][]*)\[/[0-9.,%]*\]")
_ADVICE = "write a range as TT+, AQs+, A5s-A2s, KQo:0.5 or AsKd"


def parse_range(text: str) -> Range:
    """Read one hand, `random`, or a list of hands and spans of them, with or without weights.

    >>> parse_range("kk aa, A2s–A5s, A♠ K♦")
    <Range KK+, A5s-A2s, AsKd>
    >>> parse_range("QQ+, KK:0.5, [25]AKs, JJ[/25], TT@10")
    <Range AA, QQ, KK:0.5, JJ:0.25, AKs:0.25, TT:0.1>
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
    terms = _terms_in(text)
    if not terms:
        raise InputError(f"{quote(text)}: no cards and no range; {_ADVICE}")
    if not any(map(_is_like_a_range, terms)) and not all(map(_two_cards, terms)):
        check_hand(parse_cards(text), 2, 2)  # it was meant as cards, so name their fault
    try:
        hands = Range.weighted(_weights_of(terms))
    except InputError as cause:
        quoted_already = str(cause).startswith(quote(text))
        raise InputError(str(cause) if quoted_already else f"{quote(text)}: {cause}") from None
    return ANY if hands == ANY else hands


def _terms_in(text: str) -> list[str]:
    """Each is a hand or a span, with any weight after a colon."""
    plain = " ".join(text.translate(_PASTED).split())
    if "[/" in _WEIGHTED_GROUP.sub("", plain):
        raise InputError(f"{quote(text)}: a weight is closed but not opened; write [50]AKs[/50]")
    plain = _WEIGHTED_GROUP.sub(_weigh_each, plain)
    plain = " ".join(_QUOTES.sub(" ", plain).split()).strip(_BRACKETS).replace(" - ", "-")
    plain = re.sub(r"(?i)\bany two( cards)?\b", "any", plain)
    plain = re.sub(r" ?([:@]) ?", r"\1", plain).replace(" %", "%")
    plain = re.sub(r"(?i)\btop ?(?=[0-9.,]+%)", "", plain)
    if found := re.search(r"[^, ]*:0,[2-9]{2}(?=[, ]|$)", plain):
        raise InputError(
            f"{quote(found[0])} may be one weight or two hands: "
            "write the weight with a point, or put a space after the comma"
        )
    plain = re.sub(r":0,([0-9]+)(?=[, ]|$)", r":0.\1", plain)
    plain = re.sub(r"(?<![\w.])([0-9]{1,2}),([0-9]%)", r"\1.\2", plain)
    plain = re.sub(r"@([0-9.]+)%?", r":\1%", plain)
    parts = (part.strip() for part in dict.fromkeys(plain.split(",")))
    return [term for part in parts for term in ([part] if _is_one_hand(part) else part.split())]


def _weigh_each(group: re.Match[str]) -> str:
    percent = group[1].replace(",", ".")
    return "".join(f",{term}:{percent}%," for term in _terms_in(group[2]))


def _is_one_hand(part: str) -> bool:
    """Such as `Ah Kh:0.5`, which its space must not split."""
    hand, _, weight = part.partition(":")
    return " " in hand and " " not in weight and bool(_two_cards(hand))


def _weights_of(terms: list[str]) -> dict[Pocket, float]:
    """Where terms overlap, the narrower one sets the weight, as AA does in `22+, AA:0.5`."""
    read = {term: _read_term(term.partition(":")[0]) for term in terms}
    weights: dict[Pocket, float] = {}
    set_by: dict[Pocket, str] = {}
    for term in sorted(read, key=lambda term: -len(read[term])):
        weight = _read_weight(term)
        for pocket in read[term]:
            if weights.get(pocket, weight) != weight and not read[term] < read[set_by[pocket]]:
                raise InputError(
                    f"{quote(set_by[pocket])} and {quote(term)} give one hand two weights"
                )
            weights[pocket], set_by[pocket] = weight, term
    named = frozenset(weights)
    for term in read:
        _refuse_two_meanings(term.partition(":")[0], named)
    return weights


def _read_weight(term: str) -> float:
    _, colon, text = term.partition(":")
    percent = read_percent(text) if colon else 100
    # Beside AA:100 and KK:50, a QQ:1 could be all or a hundredth.
    if percent > 100 or (re.fullmatch(r"[0-9.]+", text) and float(text) > 1):
        raise InputError(f"{quote(term)}: a weight is from 0 to 1, or from 0% to 100%")
    return round(float(percent / 100), WEIGHT_DIGITS)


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
    return bool(re.match(r"[2-9tjqka][2-9tjqkax](?!c[ek])|(random|any)$|.*[+%:]", _plain(term)))


def _read_term(term: str) -> frozenset[Pocket]:
    plain = _plain(term)
    if plain in ("random", "any"):
        return ANY.pockets
    if found := re.fullmatch(rf"{_KIND}(?:(\+)|-{_KIND})?", plain):
        first = last = _read_kind(term, *found.group(1, 2, 3))
        high, low, suits = first
        if found[4]:
            last = (ACE, ACE, "") if high == low else (high, high - 1, suits)
        elif found[5]:  # either end may name the suits for both
            first = _read_kind(term, found[1], found[2], found[3] or found[7])
            last = _read_kind(term, found[5], found[6], found[7] or found[3])
        return _span(term, first, last)
    if found := re.fullmatch(r"([3-9tjqka])x([so]?)(\+?)", plain):
        rank = RANK_LETTERS.index(found[1].upper()) + 2
        highs = range(rank, (ACE if found[3] else rank) + 1)
        kinds = ((high, low, found[2]) for high in highs for low in range(2, high))
        return frozenset[Pocket]().union(*(pockets_of(*kind) for kind in kinds))
    if term.endswith("%"):
        return _top(float(read_percent(term)))
    if pocket := _two_cards(term):
        return frozenset([in_order(pocket)])
    raise InputError(f"{quote(term, 20)} is not a hand; {_ADVICE}")


def _top(percent: float) -> frozenset[Pocket]:
    """The best hands, in whole cells of the grid, as near to that share as they come."""
    if not 0 < percent <= 100:
        raise InputError(f"top {percent:g}%: the share must be above 0 and at most 100")
    cells = [pockets_of(*KIND_OF_CELL[name]) for name in BEST_FIRST]
    misses = [abs(size - len(ANY) * percent / 100) for size in accumulate(map(len, cells))]
    return frozenset[Pocket]().union(*cells[: misses.index(min(misses)) + 1])


def _read_kind(term: str, one: str, other: str, suits: str) -> Kind:
    low, high = sorted(RANK_LETTERS.index(letter.upper()) + 2 for letter in (one, other))
    if high == low and suits:
        pair = name_of(high, low, "")
        raise InputError(f"{quote(term)}: a pair is neither suited nor offsuit (write {pair})")
    return high, low, suits


def _span(term: str, one: Kind, other: Kind) -> frozenset[Pocket]:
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
    return frozenset[Pocket]().union(*(pockets_of(*kind) for kind in kinds))


def _refuse_two_meanings(term: str, pockets: frozenset[Pocket]) -> None:
    """To some players 76s+ is 76s alone, as its kicker cannot rise; to others, 87s and up too."""
    if found := re.fullmatch(rf"{_KIND}\+", _plain(term)):
        high, low, suits = kind = _read_kind(term, *found.groups())
        top = ACE, ACE - 1, suits
        if high - low == 1 and not _span(term, kind, top) <= pockets:
            alone = name_of(*kind)
            raise InputError(
                f"{quote(term)} has two meanings: write {alone} for that hand alone, "
                f"or {name_of(*top)}-{alone} for the connectors above it too"
            )

"""The one card parser, for the commands, the window and the library."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypeVar

from game.core.cards import RANK_LETTERS, SUIT_LETTERS, Card, Rank, Suit, card_of, deck, spell
from game.core.errors import InputError, quote, wrong_type

Cards = str | Card | Iterable[Card]
"""What the library takes wherever it wants cards: text in any notation, or the cards."""

_Hand = TypeVar("_Hand")
_Written = tuple[int, int | None]  # a rank, and a suit unless that was left out

_SUIT_SIGNS = "♠♥♦♣♤♡♢♧"
_RANK = r"(?:10|[02-9tjqka])"
_BARE_RANK = "10|[2-9tjqka]"
_RANK_WORD = r"(?:two|deuce|three|four|five|six|seven|eight|nine|ten|jack|queen|king|ace)"
_SUIT = f"[{SUIT_LETTERS}{_SUIT_SIGNS}]"
_IN_WORDS = rf"\b({_RANK_WORD}|{_RANK})[ ]+(?:of[ ]+)?(spade|heart|diamond|club)s?\b"
_SEPARATORS = ",;-‐‑–—[](){}<>'\"`‘’“”„«»"
_INVISIBLE = "\ufe0e\ufe0f\ufeff\u200b"
_FIRST_CARD_CHARACTER = 0x1F0A0
_KNIGHT = 12  # Unicode's decks have a knight between the jack and the queen
_BY_CODE = {str(card): card for card in deck()}
_JOKER = "a joker is not in the deck"


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards however people write them. Repeats and their number are the caller's to check.

    >>> parse_cards("A♠ 10h, king of clubs")
    (<As>, <Th>, <Kc>)
    >>> parse_cards("As 1h")
    Traceback (most recent call last):
    game.core.errors.InputError: 'As 1h': '1' is no rank (use 2 to 10, J, Q, K or A)
    """
    if not isinstance(text, str):
        raise wrong_type(text, "one string of cards, such as 'As Kd'")
    try:
        return tuple([_BY_CODE[code] for code in text.split()])
    except KeyError:
        return tuple(card_of(rank, suit or 0) for rank, suit in _read(text, need_suits=True))


def as_cards(cards: Cards) -> tuple[Card, ...]:
    if isinstance(cards, str):
        return parse_cards(cards)
    # A list or a tuple is much quicker to tell than any Iterable.
    given = tuple(cards) if isinstance(cards, (list, tuple, Iterable)) else (cards,)
    for card in given:
        if not isinstance(card, Card):
            raise InputError(f"{card!r} is not a Card; give cards, or one string of them")
    return given


def as_hands(hands: Iterable[_Hand]) -> Iterable[_Hand | str]:
    """One string is one hand, and not a hand for each letter."""
    if isinstance(hands, str):
        return [hands]
    if not hasattr(hands, "__iter__"):
        raise wrong_type(hands, "a list of hands")
    return hands


def as_shoe_cards(*groups: Cards, decks: int | None = None) -> list[tuple[Card, ...]]:
    """Read groups of cards out of one shoe of `decks` decks, where suits may be left out.

    A card without a suit gets the suit of which the fewest are taken.
    """
    written: list[list[_Written]] = [
        _read(group, need_suits=False)
        if isinstance(group, str)
        else [(card.rank, card.suit) for card in as_cards(group)]
        for group in groups
    ]
    taken = Counter(card for group in written for card in group)

    def complete(rank: int, suit: int | None) -> Card:
        if suit is None:
            suit = min(range(4), key=lambda choice: taken[rank, choice])
            taken[rank, suit] += 1
        return card_of(rank, suit)

    result = [tuple(complete(*card) for card in group) for group in written]
    for card, copies in Counter(card for group in result for card in group).items():
        if decks is not None and copies > decks:
            typed = zip(groups, result, strict=True)
            given = quote(" ".join(g if isinstance(g, str) else spell(c) for g, c in typed).strip())
            what, most = f"{copies} of {card}", decks
            if taken[card.rank, None]:
                copies = sum(taken[card.rank, suit] for suit in range(4))
                what, most = f"{copies} of rank {RANK_LETTERS[card.rank - 2]}", 4 * decks
            raise InputError(f"{given}: {what}, but a {decks}-deck shoe holds only {most}")
    return result


def as_blackjack_cards(cards: Cards) -> tuple[Card, ...]:
    """Like `as_cards`, but suits may be left out."""
    return as_shoe_cards(cards)[0] if isinstance(cards, str) else as_cards(cards)


def suits_given(text: str) -> list[bool]:
    """Whether each card was written with its suit."""
    return [suit is not None for _, suit in _read(text, need_suits=False)]


def spell_ranks(cards: Iterable[Card]) -> str:
    """Write blackjack cards as players do, without their suits."""
    return " ".join("10" if card.rank == 10 else RANK_LETTERS[card.rank - 2] for card in cards)


def refuse_repeats(cards: tuple[Card, ...]) -> None:
    """For games of one deck."""
    for card, copies in Counter(cards).items():
        if copies > 1:
            times = "twice" if copies == 2 else f"{copies} times"
            raise InputError(f"{quote(spell(cards))}: {card} is there {times} (the {card.name})")


def _read(text: str, need_suits: bool) -> list[_Written]:
    try:
        plain = "".join(map(_plain_character, text))
        plain = re.sub(_IN_WORDS, lambda words: _shorten(words[1]) + words[2][0], plain.lower())
        return [card for token in plain.split() for card in _read_token(token, need_suits)]
    except InputError as cause:
        quoted_already = str(cause).startswith(quote(text))
        raise InputError(str(cause) if quoted_already else f"{quote(text)}: {cause}") from None


def _plain_character(character: str) -> str:
    if character.isspace() or character in _SEPARATORS:
        return " "
    if character in _INVISIBLE:
        return ""
    if character.isascii() or character in _SUIT_SIGNS:
        return character
    suit, place = divmod(ord(character) - _FIRST_CARD_CHARACTER, 16)
    if 0 <= suit < 4 and place == 15:
        raise InputError(_JOKER)
    if 0 <= suit < 4 and place not in (0, _KNIGHT):
        return f" {'.a23456789tj.qk'[place]}{SUIT_LETTERS[suit]} "
    name = unicodedata.name(character, "unknown character").lower()
    if character.isalpha():
        raise InputError(f"{character!r} is a {name}, not a plain Latin letter")
    raise InputError(f"{character!r} ({name}) is no rank or suit")


def _shorten(rank: str) -> str:
    if len(rank) <= 2:
        return rank
    return RANK_LETTERS[Rank["TWO" if rank == "deuce" else rank.upper()] - 2].lower()


def _rank(text: str) -> int:
    return 10 if text in ("10", "0") else RANK_LETTERS.index(text.upper()) + 2


def _suit(text: str) -> int:
    return Suit((SUIT_LETTERS + _SUIT_SIGNS).index(text) % 4)


def _read_token(token: str, need_suits: bool) -> Iterator[_Written]:
    if re.fullmatch(f"(?:{_RANK}{_SUIT})+", token):
        for rank, suit in re.findall(f"({_RANK})({_SUIT})", token):
            yield _rank(rank), _suit(suit)
    elif re.fullmatch(f"(?:[{_SUIT_SIGNS}]{_RANK})+|{_SUIT}{_RANK}", token):
        for suit, rank in re.findall(f"({_SUIT})({_RANK})", token):
            yield _rank(rank), _suit(suit)
    elif re.fullmatch(f"{_RANK}|{_RANK_WORD}", token) and token != "0":
        if need_suits:
            raise InputError(f"{token.upper()!r} has no suit (add s, h, d or c)")
        yield _rank(_shorten(token)), None
    elif not need_suits and re.fullmatch(f"(?:{_BARE_RANK})+", token):
        for rank in re.findall(_BARE_RANK, token):
            yield _rank(rank), None
    else:
        raise InputError(_fault_in(token, need_suits))


def _fault_in(token: str, need_suits: bool) -> str:
    if re.fullmatch(r"x[12]?|jk|jokers?", token):
        return _JOKER
    if re.fullmatch(r"[2-9tjqka]{2}(?:[so]\+?|\+)", token):
        return f"{token[:2].upper() + token[2:]!r} is a range of hands, not cards"
    if re.fullmatch(r"0|1|1[1-9]|[2-9]0", token):
        return f"{token!r} is no rank (use 2 to 10, J, Q, K or A)"
    if re.fullmatch(f"{_RANK}+", token):
        advice = "has no suits (add s, h, d or c)" if need_suits else "has a 0, which is no rank"
        return f"{quote(token.upper(), 20)} {advice}"
    rest = re.sub(f"^(?:{_RANK}{_SUIT})+", "", token)
    if rest != token and not re.match(f"[0-9]|{_RANK}", rest):
        return f"{quote(rest, 20)} is left over after a card"
    if rank := re.match(f"{_RANK}(?![0-9])|{_RANK}(?={_RANK}{_SUIT}.)", rest):
        suit = rest[rank.end() : rank.end() + 1]
        if not suit:
            return f"{rest.upper()!r} has no suit (add s, h, d or c)"
        if len(rest) <= 3 or not rest.isalpha():
            return f"{suit!r} is no suit (use s, h, d or c)"
    elif wrong := re.match(f"([0-9]+|.){_SUIT}(?![a-z]{{2}})", rest):
        return f"{quote(wrong[1], 20)} is no rank (use 2 to 10, J, Q, K or A)"
    return f"{quote(token, 20)} is not a card (write one as As, 10h or 'ace of spades')"

"""The video poker games. Each is a value: a pay table, and perhaps a wild rank."""

import re
from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.core.cards import Card, Rank
from game.core.errors import InputError, quote
from game.core.poker.words import several

MOST_CHIPS = 5
SHORT_ROYAL = 250
"""What a natural royal pays for each chip of a smaller bet."""


class Kind(Enum):
    ROYAL = auto()
    FOUR_WILDS = auto()
    WILD_ROYAL = auto()
    FIVE = auto()
    STRAIGHT_FLUSH = auto()
    FOUR = auto()
    FULL_HOUSE = auto()
    FLUSH = auto()
    STRAIGHT = auto()
    THREE = auto()
    TWO_PAIR = auto()
    PAIR = auto()


_ALIKE = {Kind.PAIR: 2, Kind.THREE: 3, Kind.FOUR: 4, Kind.FIVE: 5}


class PayLine(NamedTuple):
    name: str
    pays: int
    """For each chip of a full bet, stake included."""
    kind: Kind
    of: Collection[int] = range(2, 15)
    """The ranks that its cards of a kind may have."""
    kickers: Collection[int] = ()
    """If any, the fifth card must be one of them."""


class Game(NamedTuple):
    """A hand is paid by the first of the `lines` that it can be read as."""

    key: str
    name: str
    lines: tuple[PayLine, ...]
    wild: Rank | None = None

    @property
    def family(self) -> str:
        return self.name.removesuffix(" full pay").rstrip("0123456789/ ")

    @property
    def about(self) -> str:
        pays = {line.kind: line.pays for line in self.lines}
        if self.wild:
            wild = "Deuces" if self.wild is Rank.TWO else several(self.wild).capitalize()
            return f"{wild} are wild and stand for any card, so it takes three of a kind to win."
        house, flush = pays[Kind.FULL_HOUSE], pays[Kind.FLUSH]
        best, *other_fours = (line for line in self.lines if line.kind is Kind.FOUR)
        if not other_fours:
            return f"{house}/{flush} means that a full house pays {house} and a flush {flush}."
        but = "two pair only returns the bet" if pays[Kind.TWO_PAIR] == 1 else ""
        but = but or f"a full house pays only {house} and a flush {flush}"
        return f"{best.name} pay {best.pays}, but {but}."

    def pays(self, bet: int) -> dict[str, int]:
        """What each line pays back for each chip bet, stake included, the best hand first."""
        check_chips(bet)
        return {
            line.name: SHORT_ROYAL if line.kind is Kind.ROYAL and bet < MOST_CHIPS else line.pays
            for line in self.lines
        }

    def line_of(self, cards: Sequence[Card]) -> str:
        """The name of the line that five cards make; empty if they pay nothing."""
        line = self._line(cards)
        return line.name if line else ""

    def line_for(self, ranks: Sequence[int], suited: bool) -> PayLine | None:
        """`suited` says whether the cards that are not wild are all of one suit."""
        naturals = [rank for rank in ranks if rank != self.wild]
        kinds = _kinds(naturals, suited)
        for line in self.lines:
            if line.kind in kinds:
                commonest, rarest = max(naturals, key=ranks.count), min(naturals, key=ranks.count)
                if commonest in line.of and (not line.kickers or rarest in line.kickers):
                    return line
        return None

    def paying_cards(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        """Those that make the line, in the order given."""
        if not (line := self._line(cards)):
            return ()
        ranks = [card.rank for card in cards if card.rank != self.wild]
        if line.kind is Kind.FOUR_WILDS:
            making = set()
        elif line.kind is Kind.TWO_PAIR:
            making = {rank for rank in ranks if ranks.count(rank) == 2}
        elif line.kind in _ALIKE and not line.kickers:
            making = {max(ranks, key=lambda rank: (ranks.count(rank), rank))}
        else:
            making = set(ranks)
        return tuple(card for card in cards if card.rank in making or card.rank == self.wild)

    def shortfall(self, cards: Sequence[Card]) -> str:
        """Why five cards pay nothing; empty if they win."""
        if self._line(cards):
            return ""
        ranks = [card.rank for card in cards if card.rank != self.wild]
        wilds = len(cards) - len(ranks)
        pairs = {rank for rank in ranks if ranks.count(rank) + wilds > 1}
        least = self.lines[-1]
        needed = "a pair of " * (least.kind is Kind.PAIR) + least.name.lower()
        if not pairs:
            return f"It takes {needed} to win"
        top = max(pairs)
        have = f"A pair of {several(top) if top > Rank.TEN else f'{top:d}s'}"
        if len(pairs) == 2 and not wilds:
            have = "Two pair"
        return f"{have} pays nothing: it takes {needed}"

    def _line(self, cards: Sequence[Card]) -> PayLine | None:
        suits = {card.suit for card in cards if card.rank != self.wild}
        return self.line_for([card.rank for card in cards], len(suits) == 1)


def _kinds(naturals: Sequence[int], suited: bool) -> list[Kind]:
    """All that five cards can be read as, when those besides the `naturals` are wild."""
    wilds, different = 5 - len(naturals), set(naturals)
    most = max(map(naturals.count, different))
    kinds = [kind for kind, alike in _ALIKE.items() if most + wilds >= alike]
    if wilds == 4:
        kinds.append(Kind.FOUR_WILDS)
    if len(different) <= 2 and most <= 3:
        kinds.append(Kind.FULL_HOUSE)
    if len(different) <= 3 and most <= 2:
        kinds.append(Kind.TWO_PAIR)
    if suited:
        kinds.append(Kind.FLUSH)
    low, high = min(different), max(different)
    if most == 1 and (high - low < 5 or different <= {Rank.ACE, 2, 3, 4, 5}):
        kinds.append(Kind.STRAIGHT_FLUSH if suited else Kind.STRAIGHT)
        if suited and low >= Rank.TEN:
            kinds.append(Kind.WILD_ROYAL if wilds else Kind.ROYAL)
    return kinds


def _natural(
    key: str,
    family: str,
    fours: Sequence[PayLine],
    house: int,
    flush: int,
    straight: int = 4,
    two_pair: int = 2,
) -> Game:
    lines = (
        PayLine("Royal flush", 800, Kind.ROYAL),
        PayLine("Straight flush", 50, Kind.STRAIGHT_FLUSH),
        *fours,
        PayLine("Full house", house, Kind.FULL_HOUSE),
        PayLine("Flush", flush, Kind.FLUSH),
        PayLine("Straight", straight, Kind.STRAIGHT),
        PayLine("Three of a kind", 3, Kind.THREE),
        PayLine("Two pair", two_pair, Kind.TWO_PAIR),
        PayLine("Jacks or better", 1, Kind.PAIR, of=range(Rank.JACK, 15)),
    )
    return Game(key, f"{family} {house}/{flush}", lines)


def _jacks(house: int, flush: int) -> Game:
    fours = [PayLine("Four of a kind", 25, Kind.FOUR)]
    return _natural(f"{house}/{flush}", "Jacks or Better", fours, house, flush)


_ACES, _LOW = (Rank.ACE,), (2, 3, 4)


def _bonuses(aces: int, low: int, others: int) -> tuple[PayLine, PayLine, PayLine]:
    return (
        PayLine("Four aces", aces, Kind.FOUR, _ACES),
        PayLine("Four 2s, 3s or 4s", low, Kind.FOUR, _LOW),
        PayLine("Four 5s to kings", others, Kind.FOUR, range(5, Rank.ACE)),
    )


_DOUBLED = _bonuses(160, 80, 50)
_WITH_KICKERS = (
    PayLine("Four aces with a 2-4", 400, Kind.FOUR, _ACES, kickers=_LOW),
    _DOUBLED[0],
    PayLine("Four 2s-4s with an A-4", 160, Kind.FOUR, _LOW, kickers=_ACES + _LOW),
    *_DOUBLED[1:],
)
_DEUCES = (
    PayLine("Natural royal flush", 800, Kind.ROYAL),
    PayLine("Four deuces", 200, Kind.FOUR_WILDS),
    PayLine("Wild royal flush", 25, Kind.WILD_ROYAL),
    PayLine("Five of a kind", 15, Kind.FIVE),
    PayLine("Straight flush", 9, Kind.STRAIGHT_FLUSH),
    PayLine("Four of a kind", 5, Kind.FOUR),
    PayLine("Full house", 3, Kind.FULL_HOUSE),
    PayLine("Flush", 2, Kind.FLUSH),
    PayLine("Straight", 2, Kind.STRAIGHT),
    PayLine("Three of a kind", 1, Kind.THREE),
)
GAMES = {
    game.key: game
    for game in (
        *(_jacks(*pays) for pays in ((9, 6), (9, 5), (8, 6), (8, 5), (7, 5), (6, 5))),
        _natural("bonus", "Bonus Poker", _bonuses(80, 40, 25), 8, 5),
        _natural("double-bonus", "Double Bonus", _DOUBLED, 10, 7, straight=5, two_pair=1),
        _natural("double-double-bonus", "Double Double Bonus", _WITH_KICKERS, 9, 6, two_pair=1),
        Game("deuces", "Deuces Wild full pay", _DEUCES, wild=Rank.TWO),
    )
}


_FULL_PAY = ("9/6", "bonus", "double-bonus", "deuces")
_SHORT_FOR = {"job": "jacks or better", "ddb": "double double bonus", "video": "", "poker": ""}


def game_named(text: str) -> Game:
    """By its key or its name, in any case, with the pays before the name or after it.

    >>> game_named("Double Bonus").key, game_named("8-5").name, game_named("9/5 JoB").key
    ('double-bonus', 'Jacks or Better 8/5', '9/5')
    """
    if isinstance(text, str):
        for game in GAMES.values():
            names = [game.key, game.name, game.family]
            if game.key in _FULL_PAY:
                names += [f"full pay {name}" for name in names]
            if _bare(text) in map(_bare, names):
                return game
    raise InputError(f"{quote(str(text))} is no pay table; use one of {', '.join(GAMES)}")


def _bare(name: str) -> tuple[list[str], list[str]]:
    """Its numbers in order, and its words in any."""
    typed = re.findall(r"[^\W\d_]+", name.casefold())
    words = " ".join(_SHORT_FOR.get(word, word) for word in typed).split()
    return re.findall(r"\d+", name), sorted(words)


def check_chips(bet: int) -> None:
    if type(bet) is not int or not 1 <= bet <= MOST_CHIPS:
        raise InputError(f"a bet of {bet!r}: bets are whole chips from 1 to {MOST_CHIPS}")

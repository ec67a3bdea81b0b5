"""The video poker games. Each is a value: a pay table, and perhaps a wild rank."""

import re
from collections.abc import Collection, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.core.cards import Card, Rank
from game.core.errors import InputError, quote
from game.core.poker.words import several

MOST_CHIPS = 5
SHORT_ROYAL = 250
"""What a natural royal pays for each chip of a smaller bet."""
MOST_PAY = 5000


class HandKind(Enum):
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


_ALIKE = {HandKind.PAIR: 2, HandKind.THREE: 3, HandKind.FOUR: 4, HandKind.FIVE: 5}


class PayLine(NamedTuple):
    name: str
    pays: int
    """For each chip of a full bet, stake included."""
    kind: HandKind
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
        return self.name.removesuffix(" full pay").removesuffix(" NSUD").rstrip("0123456789/ ")

    @property
    def family_key(self) -> str:
        """That of the first game of its family."""
        return next(game.key for game in GAMES.values() if game.family == self.family)

    @property
    def about(self) -> str:
        pays = {line.kind: line.pays for line in self.lines}
        if self.wild:
            wild = "Deuces" if self.wild is Rank.TWO else several(self.wild).capitalize()
            return f"{wild} are wild and stand for any card, so it takes three of a kind to win."
        house, flush = pays[HandKind.FULL_HOUSE], pays[HandKind.FLUSH]
        best, *other_fours = (line for line in self.lines if line.kind is HandKind.FOUR)
        if not other_fours:
            return f"{house}/{flush} means that a full house pays {house} and a flush {flush}."
        but = "two pair only returns the bet" if pays[HandKind.TWO_PAIR] == 1 else ""
        but = but or f"a full house pays only {house} and a flush {flush}"
        return f"{best.name} pay {best.pays}, but {but}."

    def pays(self, bet: int) -> dict[str, int]:
        """What each line pays back for each chip bet, stake included, the best hand first."""
        check_chips(bet)
        return {
            line.name: min(SHORT_ROYAL, line.pays)
            if line.kind is HandKind.ROYAL and bet < MOST_CHIPS
            else line.pays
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
        if line.kind is HandKind.FOUR_WILDS:
            making = set()
        elif line.kind is HandKind.TWO_PAIR:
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
        needed = ("a pair of " if least.kind is HandKind.PAIR else "") + least.name.lower()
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


def _kinds(naturals: Sequence[int], suited: bool) -> list[HandKind]:
    """All that five cards can be read as, when those besides the `naturals` are wild."""
    wilds, different = 5 - len(naturals), set(naturals)
    most = max(map(naturals.count, different))
    kinds = [kind for kind, alike in _ALIKE.items() if most + wilds >= alike]
    if wilds == 4:
        kinds.append(HandKind.FOUR_WILDS)
    if len(different) <= 2 and most <= 3:
        kinds.append(HandKind.FULL_HOUSE)
    if len(different) <= 3 and most <= 2:
        kinds.append(HandKind.TWO_PAIR)
    if suited:
        kinds.append(HandKind.FLUSH)
    low, high = min(different), max(different)
    if most == 1 and (high - low < 5 or different <= {Rank.ACE, 2, 3, 4, 5}):
        kinds.append(HandKind.STRAIGHT_FLUSH if suited else HandKind.STRAIGHT)
        if suited and low >= Rank.TEN:
            kinds.append(HandKind.WILD_ROYAL if wilds else HandKind.ROYAL)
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
        PayLine("Royal flush", 800, HandKind.ROYAL),
        PayLine("Straight flush", 50, HandKind.STRAIGHT_FLUSH),
        *fours,
        PayLine("Full house", house, HandKind.FULL_HOUSE),
        PayLine("Flush", flush, HandKind.FLUSH),
        PayLine("Straight", straight, HandKind.STRAIGHT),
        PayLine("Three of a kind", 3, HandKind.THREE),
        PayLine("Two pair", two_pair, HandKind.TWO_PAIR),
        PayLine("Jacks or better", 1, HandKind.PAIR, of=range(Rank.JACK, 15)),
    )
    return Game(key, f"{family} {house}/{flush}", lines)


def _jacks(house: int, flush: int) -> Game:
    fours = [PayLine("Four of a kind", 25, HandKind.FOUR)]
    return _natural(f"{house}/{flush}", "Jacks or Better", fours, house, flush)


_ACES, _LOW = (Rank.ACE,), (2, 3, 4)


def _bonuses(aces: int, low: int, others: int) -> tuple[PayLine, PayLine, PayLine]:
    return (
        PayLine("Four aces", aces, HandKind.FOUR, _ACES),
        PayLine("Four 2s, 3s or 4s", low, HandKind.FOUR, _LOW),
        PayLine("Four 5s to kings", others, HandKind.FOUR, range(5, Rank.ACE)),
    )


_DOUBLED = _bonuses(160, 80, 50)
_WITH_KICKERS = (
    PayLine("Four aces with a 2-4", 400, HandKind.FOUR, _ACES, kickers=_LOW),
    _DOUBLED[0],
    PayLine("Four 2s-4s with an A-4", 160, HandKind.FOUR, _LOW, kickers=_ACES + _LOW),
    *_DOUBLED[1:],
)
_DEUCES = (
    PayLine("Natural royal flush", 800, HandKind.ROYAL),
    PayLine("Four deuces", 200, HandKind.FOUR_WILDS),
    PayLine("Wild royal flush", 25, HandKind.WILD_ROYAL),
    PayLine("Five of a kind", 15, HandKind.FIVE),
    PayLine("Straight flush", 9, HandKind.STRAIGHT_FLUSH),
    PayLine("Four of a kind", 5, HandKind.FOUR),
    PayLine("Full house", 3, HandKind.FULL_HOUSE),
    PayLine("Flush", 2, HandKind.FLUSH),
    PayLine("Straight", 2, HandKind.STRAIGHT),
    PayLine("Three of a kind", 1, HandKind.THREE),
)


def _paying(lines: Sequence[PayLine], pays: Sequence[int]) -> tuple[PayLine, ...]:
    return tuple(line._replace(pays=pay) for line, pay in zip(lines, pays, strict=True))


_NOT_SO_UGLY = _paying(_DEUCES, (800, 200, 25, 16, 10, 4, 4, 3, 2, 1))
GAMES = {
    game.key: game
    for game in (
        *(_jacks(*pays) for pays in ((9, 6), (9, 5), (8, 6), (8, 5), (7, 5), (6, 5))),
        _natural("bonus", "Bonus Poker", _bonuses(80, 40, 25), 8, 5),
        _natural("double-bonus", "Double Bonus", _DOUBLED, 10, 7, straight=5, two_pair=1),
        _natural("double-double-bonus", "Double Double Bonus", _WITH_KICKERS, 9, 6, two_pair=1),
        Game("deuces", "Deuces Wild full pay", _DEUCES, wild=Rank.TWO),
        Game("nsud", "Deuces Wild NSUD", _NOT_SO_UGLY, wild=Rank.TWO),
    )
}


_HOUSE_AND_FLUSH = HandKind.FULL_HOUSE, HandKind.FLUSH
_FULL_PAY = ("9/6", "bonus", "double-bonus", "deuces")
_SHORT_FOR = {"job": "jacks or better", "ddb": "double double bonus", "video": "", "poker": ""}


def with_pays(game: Game, pays: Sequence[int]) -> Game:
    """Another pay table for that family. Its key names it, as any other game's does.

    >>> with_pays(GAMES["9/6"], (940, 50, 25, 9, 6, 4, 3, 2, 1)).key
    '9/6:940,50,25,9,6,4,3,2,1'
    """
    usual = GAMES[game.family_key]
    if len(pays) != len(usual.lines):
        names = ", ".join(line.name.lower() for line in usual.lines)
        raise InputError(f"{game.family} has {len(usual.lines)} lines, not {len(pays)}: {names}")
    lines = _paying(usual.lines, pays)
    for line in lines:
        if not 1 <= line.pays <= MOST_PAY:
            raise InputError(f"{line.name} cannot pay {line.pays}: give 1 to {MOST_PAY:,} a chip")
    for (better, paid), (worse, too_much) in combinations(zip(usual.lines, pays, strict=True), 2):
        is_open = (better.kind, worse.kind) == (HandKind.STRAIGHT_FLUSH, HandKind.FOUR)
        if too_much > paid and better.pays >= worse.pays and not is_open:
            raise InputError(f"{worse.name} cannot pay more than {better.name.lower()}")
    if lines[-1].pays == MOST_CHIPS and not any(pay % MOST_CHIPS for pay in pays):
        raise InputError("Those are the pays for five chips: divide each by 5")
    told_by = (HandKind.FIVE, HandKind.STRAIGHT_FLUSH) if game.wild else _HOUSE_AND_FLUSH
    name = f"{game.family} {'/'.join(str(line.pays) for line in lines if line.kind in told_by)}"
    typed = Game(f"{usual.key}:{','.join(map(str, pays))}", name, lines, game.wild)
    return next((known for known in GAMES.values() if known.lines == lines), typed)


def read_pays(text: str) -> list[int]:
    words = text.replace(",", " ").replace(";", " ").replace("/", " ").split()
    for word in words:
        if not re.fullmatch(r"[0-9]{1,9}", word):
            raise InputError(f"{quote(word)} is no pay: give whole numbers, as in 800,50,25")
    return [*map(int, words)]


def game_named(text: str) -> Game:
    """By its key or its name, in any case, with the pays before the name or after it.

    >>> game_named("Double Bonus").key, game_named("8-5").name, game_named("9/5 JoB").key
    ('double-bonus', 'Jacks or Better 8/5', '9/5')
    """
    if game := isinstance(text, str) and _game_named(text):
        return game
    raise InputError(f"{quote(str(text))} is no pay table; use one of {', '.join(GAMES)}")


@lru_cache(32)  # it is asked at every frame
def _game_named(text: str) -> Game | None:
    family, _, pays = text.partition(":")
    if "," in pays:
        return with_pays(game_named(family), read_pays(pays))
    for game in GAMES.values():
        names = [game.key, game.name, game.family]
        if game.key in _FULL_PAY:
            names += [f"full pay {name}" for name in names]
        if _bare(text) in map(_bare, names):
            return game
    return None


def _bare(name: str) -> tuple[list[str], list[str]]:
    """Its numbers in order, and its words in any."""
    typed = re.findall(r"[^\W\d_]+", name.casefold())
    words = " ".join(_SHORT_FOR.get(word, word) for word in typed).split()
    return re.findall(r"\d+", name), sorted(words)


def check_chips(bet: int) -> None:
    if type(bet) is not int or not 1 <= bet <= MOST_CHIPS:
        raise InputError(f"a bet of {bet!r}: bets are whole chips from 1 to {MOST_CHIPS}")

"""A Hold'em table laid out to be studied, at which a player is two cards or a range."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from game.core import Card, InputError, Shoe, parse_cards
from game.core.cards import spell
from game.core.notation import refuse_repeats
from game.core.poker.holdem import MAX_PLAYERS, check_board, check_players, check_range
from game.core.poker.range_text import parse_range
from game.core.poker.ranges import ANY, Range
from game.play.poker.study import Deal, Dealt, Hand, Study
from game.store.settings import Settings

Holding = Hand | Range
BOARD, DEAD = MAX_PLAYERS, MAX_PLAYERS + 1
"""Their places among a position's texts, after the players'."""
MOST_DEAD = 20
"""With no more than this, a full table can always be dealt to the river."""


class HoldemPosition(NamedTuple):
    players: tuple[Holding, ...] = ()
    board: Hand = ()
    dead: Hand = ()

    @property
    def known(self) -> Hand:
        return (*chain(*map(cards_of, self.players)), *self.board, *self.dead)

    @property
    def is_face_up(self) -> bool:
        return all(map(cards_of, self.players))

    @property
    def texts(self) -> list[str]:
        """As they would be typed: one for each seat, taken or not, the board and the dead."""
        players = [str(p) if isinstance(p, Range) else spell(p) for p in self.players]
        return [*players, *[""] * (MAX_PLAYERS - len(players)), spell(self.board), spell(self.dead)]

    @property
    def is_possible(self) -> bool:
        try:
            check_players(*self)
        except InputError:
            return False
        return True


class BadField(NamedTuple):
    place: int
    error: InputError


def cards_of(holding: Holding) -> Hand:
    return () if isinstance(holding, Range) else holding


def known_in(text: str) -> Hand:
    """The cards that a text names outright: none, if it is a range or a mistake."""
    with suppress(InputError):
        return parse_cards(text)
    return ()


def read_position(texts: Sequence[str]) -> HoldemPosition | BadField:
    """The reverse of `HoldemPosition.texts`. Empty seats close up."""
    read: list[Holding] = []
    place = 0
    try:
        for place, text in enumerate(texts):
            read.append(_read(place, text))
            refuse_repeats(known := tuple(chain(*map(cards_of, read))))
        board, dead = cards_of(read[BOARD]), cards_of(read[DEAD])
        seats = [holding or ANY for holding in read[:BOARD]]  # so that errors name the right seat
        for place, holding in enumerate(read):
            if isinstance(holding, Range):
                check_range(holding, known)
                others = [cards_of(seat) or ANY for seat in seats[place + 1 :]]
                check_players([*seats[: place + 1], *others], board, dead)
    except InputError as error:
        return BadField(place, error)
    return HoldemPosition(tuple(filter(None, read[:BOARD])), board, dead)


def _read(place: int, text: str) -> Holding:
    if place >= BOARD:
        cards = parse_cards(text)
        if place == BOARD:
            check_board(cards)
        elif len(cards) > MOST_DEAD:
            raise InputError(f"at most {MOST_DEAD} cards can be dead, not {len(cards)}")
        return cards
    if not text.strip():
        if place < 2:
            raise InputError("give two cards, a range or random")
        return ()
    hands = parse_range(text)
    if hands.only is None:
        return hands
    written = known_in(text)
    return written if len(written) == 2 else tuple(hands.only)


class HoldemStudy(Study):
    """`hands` has no cards for a player who has a range."""

    def __init__(self, shoe: Shoe, settings: Settings) -> None:
        super().__init__(shoe)
        self._settings = settings
        self._ranges: dict[int, Range] = {}
        """By seat. They last from hand to hand, and from visit to visit."""
        with suppress(InputError):
            kept = enumerate(settings.holdem_ranges)
            ranges = {seat: parse_range(text) for seat, text in kept if text}
            check_players(ranges.get(seat, ANY) for seat in range(self.players))
            self._ranges = ranges

    @property
    def players(self) -> int:
        """As the table was last left."""
        return max(2, min(len(self._settings.holdem_ranges), MAX_PLAYERS))

    def clear(self) -> None:
        super().clear()
        self.dead: Hand = ()
        self.spared: Hand = ()
        """Cards that the last deal passed over, as they would have left a range no hand."""

    @property
    def position(self) -> HoldemPosition:
        players = tuple(self._ranges.get(seat, hand) for seat, hand in enumerate(self.hands))
        return HoldemPosition(players, self.board, self.dead)

    def lay_out(self, position: HoldemPosition) -> Dealt:
        """Cards that were not on the table before are the player's own."""
        before, is_own = (self.source, self.has_own_cards), not self._showing >= {*position.known}
        self.lay([cards_of(player) for player in position.players], position.board)
        self._ranges = {n: p for n, p in enumerate(position.players) if isinstance(p, Range)}
        kept = (str(self._ranges.get(seat, "")) for seat in range(len(position.players)))
        self._settings.holdem_ranges = tuple(kept)
        self.dead, self.spared = position.dead, ()
        if not is_own:
            self.source, self.has_own_cards = before
        return Dealt(2 * len(self.hands) + len(self.board))

    def deal(self, deal: Deal) -> Dealt:
        self.clear()
        return self._fill([self._ranges.get(seat) for seat in range(deal.players)], deal)

    def seat(self, players: int) -> Dealt:
        """Those who stay keep their cards. Newcomers are random, if the last player is unknown."""
        now = self.position.players[:players]
        newcomer = None if cards_of(now[-1]) else ANY
        return self._fill([*now, *[newcomer] * (players - len(now))])

    def face_unknown_hands(self) -> Dealt:
        return self._fill([self.position.players[0], *[ANY] * (len(self.hands) - 1)])

    def face_dealt_hands(self) -> Dealt:
        return self._fill([self.position.players[0], *[None] * (len(self.hands) - 1)])

    def deal_street(self) -> Dealt:
        self.spared = ()
        return super().deal_street()

    def _fill(self, players: Sequence[Holding | None], deal: Deal | None = None) -> Dealt:
        """Deal two cards to each None."""
        empty = [seat for seat, player in enumerate(players) if player is None]
        self.lay_out(HoldemPosition(tuple(p or () for p in players), self.board, self.dead))
        if not empty:
            return Dealt(2 * len(players))
        shuffle = self.must_shuffle_for(deal or Deal(len(empty), 2))
        cards = self._take(2 * len(empty), shuffle)
        dealt = {seat: cards[turn :: len(empty)] for turn, seat in enumerate(empty)}
        self.hands = tuple(dealt.get(seat, hand) for seat, hand in enumerate(self.hands))
        return Dealt(2 * len(players), shuffle)

    @property
    def _showing(self) -> set[Card]:
        return super()._showing.union(self.dead)

    def _may_deal(self, cards: Hand) -> bool:
        if all(hands == ANY for hands in self._ranges.values()):
            return True
        players = tuple(player or ANY for player in self.position.players)
        if HoldemPosition(players, self.board, self.dead + cards).is_possible:
            return True
        self.spared += cards[-1:]
        return False

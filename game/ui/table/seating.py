"""Where each hand lies along the rail: the player's in the middle, and the others' at its ends."""

import math
from collections.abc import Sequence

from game.core.blackjack import HandView, TableView
from game.core.blackjack.rules import others_before
from game.ui.art import chips
from game.ui.art.cards import CARD_ASPECT, INDEX_HEIGHT, INDEX_SHARE, SMALL_CARD, fan
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, at_most, centred, column, row
from game.ui.kit.sprites import Pose
from game.ui.table.layout import TableLayout

_SEAT = 1.15
"""How much of the rail another player takes, in card widths."""
_FACE = 0.4
"""Of a seat's width."""
_UNDER_SEVERAL = 50
UNDER_A_HAND = 82
"""The height of the total, the bet and the result of one of several."""


class Seating:
    def __init__(self, layout: TableLayout, view: TableView) -> None:
        self._layout, self._view = layout, view
        player, others = layout.player, view.rules.others
        # A tall window seats the others further up the felt, and leaves the player its width.
        rail = layout.upper_rail or player
        before = others_before(view.rules)
        width = min(_SEAT * layout.card_width, 0.11 * player.width)
        width *= 1.25 if layout.upper_rail else 1
        lefts = [rail.left + n * width for n in range(before)]
        lefts += [rail.right - n * width for n in range(others - before, 0, -1)]
        deep = rail.height + (layout.felt.bottom - TIGHT - player.bottom) * (rail is player)
        seat = rail.move_to(width=width - TIGHT, height=min(deep, 2 * width))
        self.seats = [seat.move_to(left=left + TIGHT / 2) for left in lefts]
        """The room for each other player's cards and face."""
        self._mine = player.inflate(-2 * before * (width + TIGHT) if rail is player else 0, 0)
        free = rail.width - (2 * before * (width + TIGHT) if rail is not player else 0)
        self.band = at_most(layout.band, free, layout.band.height)
        """As much of it as the other players leave for a banner."""
        self.zoom = layout.zoom if layout.upper_rail and len(view.hands) <= 2 else 1
        """Of what is written under each of several hands."""
        self.zones = self._zones()
        """The room for each of the player's hands."""
        self.cards = [
            spread(len(hand.cards), zone, layout.card_width)
            for hand, zone in zip(view.hands, self.zones, strict=False)
        ]
        self.others_cards = [
            self._cards_at(seat, hands)
            for seat, hands in zip(self.seats, view.others, strict=False)
        ]

    def face(self, seat: int) -> Box:
        box = self.seats[seat]
        size = _FACE * box.width
        return Box(box.left, box.bottom - size, size, size)

    def span(self, spot: int) -> Box:
        """Of all the hands at one of the player's spots."""
        zones = [
            z for z, hand in zip(self.zones, self._view.hands, strict=False) if hand.spot == spot
        ]
        return zones[0].unionall(zones)

    def next_bets(self) -> list[Pose]:
        spots, middle = self._view.rules.spots, self._mine
        cells = row(at_most(middle, 2.2 * spots * chips.NEXT_BET, middle.height), spots)
        return [Pose(*cell.center, chips.NEXT_BET) for cell in cells]

    def bet(self, hand: int) -> Pose:
        zone = self.zones[hand]
        if len(self.zones) == 1:
            return Pose(zone.right + 64, zone.centery, chips.IN_PLAY)
        if is_narrow(zone):
            return Pose(zone.centerx - 24, zone.bottom + 58, 22)
        return Pose(zone.centerx + 36 * self.zoom, zone.bottom + 29 * self.zoom, 32 * self.zoom)

    def winnings(self, hand: int) -> Pose:
        bet = self.bet(hand)
        return bet._replace(x=bet.x + (1.4 if len(self.zones) == 1 else 2.4) * bet.width)

    @property
    def insurance(self) -> Pose:
        band = self._layout.band
        return Pose(band.left + WIDE, band.centery, 40)

    def _zones(self) -> list[Box]:
        room, hands, card = self._mine, self._view.hands, self._layout.card_width
        if len(hands) <= 1:
            return [at_most(room, min(3.1 * card, room.width - 260), room.height)]
        room = at_most(room, len(hands) * 2.6 * card, room.height)
        needs = [1 + INDEX_SHARE * (max(len(hand.cards), 6) - 1) for hand in hands]
        gap = 26 if room.width / len(hands) > 160 else GAP
        return row(
            room.move_to(height=room.height - _UNDER_SEVERAL - UNDER_A_HAND * (self.zoom - 1)),
            needs,
            gap,
        )

    def _cards_at(self, seat: Box, hands: Sequence[HandView]) -> list[list[Box]]:
        room = seat.move_to(height=seat.height - _FACE * seat.width - 2)
        if len(hands) == 1:
            return [spread(len(hands[0].faces), room, max(SMALL_CARD + 2, 0.58 * room.width))]
        lines = zip(hands, column(room, max(2, len(hands)), 2), strict=False)
        return [_side_by_side(len(hand.cards), line) for hand, line in lines]


def is_narrow(zone: Box) -> bool:
    """Too narrow for a total and a bet side by side."""
    return zone.width < 190


def spread(count: int, box: Box, widest: float) -> list[Box]:
    """A hand in as few overlapping rows as will show every index, or else as small whole cards."""
    for rows in (1, 2, 3):
        across = math.ceil(count / rows)
        tall = CARD_ASPECT * (1 + (rows - 1) * INDEX_HEIGHT)
        width = min(widest, box.height / tall, box.width / (1 + (across - 1) * INDEX_SHARE))
        if width >= SMALL_CARD:
            step = width * CARD_ASPECT * INDEX_HEIGHT
            lines = [box.move(0, step * (line - (rows - 1) / 2)) for line in range(rows)]
            return [card for line in lines for card in fan(across, line, width, 0.56)][:count]
    return _side_by_side(count, box)


def _side_by_side(count: int, box: Box) -> list[Box]:
    """Small cards have one large index in the middle, so they must not overlap."""

    def width_in(rows: int) -> float:
        return min(box.width / math.ceil(count / rows), box.height / rows / CARD_ASPECT, SMALL_CARD)

    if not count:
        return []
    rows = max(range(1, count + 1), key=width_in)
    across, width = math.ceil(count / rows), width_in(rows)
    block = centred(*box.center, across * width, rows * width * CARD_ASPECT)
    cells = [cell for line in column(block, rows, 0) for cell in row(line, across, 0)]
    return [centred(*cell.center, width - 1, (width - 1) * CARD_ASPECT) for cell in cells[:count]]

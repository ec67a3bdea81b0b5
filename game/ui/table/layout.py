"""Where things lie on the felt, for any window and any hands."""

from game.core.blackjack import TableView
from game.ui import chrome
from game.ui.art import chips
from game.ui.art.cards import CARD_ASPECT, INDEX_SHARE, fan
from game.ui.kit.button import TALL
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import BOTTOM_BAR, GAP, TIGHT, TOP_BAR, Box, at_most, centred, row
from game.ui.kit.sprites import Pose

_BAND = 124
_UNDER_HANDS = 50
_SIDE = 300
_BESIDE_DEALER = 130
"""Room for a total as wide as "soft 20"."""
_MOVE, _MAIN = 134, 170


def bar_layout(canvas: Canvas, moves: int) -> list[Box]:
    """In the bottom bar, the room for so many `moves`, and the place of the main button."""
    widths = [max(moves, 3) * (_MOVE + TIGHT), _MAIN]
    across = min(sum(widths) + GAP, canvas.box.width - 2 * chrome.FIGURE_ROOM)
    return row(centred(*chrome.bar_middle(canvas), across, TALL), widths, GAP)


class TableLayout:
    """The side panel and the shoe flank the dealer, which leaves the player the whole width."""

    def __init__(self, window: Box) -> None:
        felt = Box(0, TOP_BAR, window.width, window.height - TOP_BAR - BOTTOM_BAR)
        self.felt = felt = at_most(felt, 1560, felt.height)
        self.side = Box(felt.left + 18, felt.top + 12, _SIDE, 304)
        self.shoe = Pose(felt.right - 92, felt.top + 92, 96)
        self.discards = Pose(felt.right - 232, felt.top + 92, 96)
        self.count = felt.right - 154, felt.top + 241
        self.note = Box(felt.right - 18 - _SIDE, felt.top + 262, _SIDE, 55)
        self.bank = Pose(90, window.bottom - 40, 44)

        # A tall window has room for the dealer below the side panel, and so for larger cards.
        roomy = felt.height > 1080
        play = Box(felt.left, felt.top + 300 * roomy, felt.width, felt.height - 300 * roomy)
        fits = (play.height - _BAND - _UNDER_HANDS - 16) / 2 / CARD_ASPECT
        self.card_width = width = min(fits, 250 if roomy else 172)
        height = width * CARD_ASPECT
        slack = (play.height - 2 * height - _BAND - _UNDER_HANDS - 16) / 4
        across = felt.width - 360 if roomy else felt.width - 2 * (_SIDE + _BESIDE_DEALER + GAP)
        self.dealer = Box(felt.centerx - across / 2, play.top + 14 + slack, across, height)
        self.band = Box(felt.centerx - 300, self.dealer.bottom + slack, 600, _BAND)
        self.player = Box(felt.left + 20, self.band.bottom + slack, felt.width - 40, height)
        self.tray = Pose(felt.centerx, TOP_BAR - 30, 44)

    def dealer_cards(self, count: int) -> list[Box]:
        return fan(count, self.dealer, self.card_width, 1.07)

    def zones(self, view: TableView) -> list[Box]:
        """The room for each hand's cards."""
        count = len(view.hands)
        if count <= 1:
            return [centred(*self.player.center, 3.1 * self.card_width, self.player.height)]
        across = min(self.player.width, count * 2.6 * self.card_width)
        room = centred(
            self.player.centerx, self.player.centery - 15, across, self.player.height - 30
        )
        needs = [1 + INDEX_SHARE * (max(len(hand.cards), 6) - 1) for hand in view.hands]
        return row(room, needs, gap=26)

    def hand_cards(self, view: TableView) -> list[list[Box]]:
        return [
            fan(len(hand.cards), zone, self.card_width, 0.56)
            for hand, zone in zip(view.hands, self.zones(view), strict=False)
        ]

    def bet(self, view: TableView, hand: int = 0) -> Pose:
        if not view.hands:
            return Pose(*self.player.center, chips.NEXT_BET)
        zone = self.zones(view)[hand]
        if len(view.hands) == 1:
            return Pose(zone.right + 64, zone.centery, chips.IN_PLAY)
        return Pose(zone.centerx + 36, zone.bottom + 29, 32)

    def winnings(self, view: TableView, hand: int) -> Pose:
        bet = self.bet(view, hand)
        return bet._replace(x=bet.x + (88 if len(view.hands) == 1 else 78))

    @property
    def insurance(self) -> Pose:
        return Pose(
            max(70, self.player.centerx - 1.55 * self.card_width - 210), self.player.centery, 48
        )

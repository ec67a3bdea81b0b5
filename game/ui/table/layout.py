"""Where things lie on the felt, for any window and any hands."""

from game.ui.art.cards import CARD_ASPECT, fan
from game.ui.kit.layout import DESIGN_WIDTH, GAP, Box, at_most, centred
from game.ui.kit.sprites import Pose
from game.ui.kit.theme import Style
from game.ui.table import bar

_BAND = 124
_UNDER_HANDS = 50
_SIDE = 300
_BESIDE_DEALER = 140
"""Room for a total as wide as "soft 20"."""


class TableLayout:
    """The side panel and the shoe flank the dealer, which leaves the player the whole width."""

    def __init__(self, window: Box) -> None:
        felt = bar.above(window)
        self.felt = felt = at_most(felt, 1560, felt.height)
        # A tall window has room for the dealer below the side panel, for larger cards and words.
        roomy = window.height > 1218
        narrow = min(1, window.width / DESIGN_WIDTH)  # then all is drawn larger already
        self.zoom = 1.4 * narrow if roomy else 1.0
        self.side = Box(felt.left + 18, felt.top + GAP, _SIDE * self.zoom, 304 * self.zoom)
        self.shoe_box = Box(felt.right - 150, felt.top + 22, 116, 150)
        self.tray_box = Box(felt.right - 268, felt.top + 22, 88, 150)
        self.shoe = Pose(self.shoe_box.centerx, self.shoe_box.bottom - 30, 96)
        self.discards = Pose(*self.tray_box.center, 40)
        self.count = felt.right - 154, felt.top + 241
        self.note = Box(felt.right - 18 - _SIDE, felt.top + 262, _SIDE, 55)
        self.bank = Pose(90, window.bottom - 40 - bar.ledge(window), 44)
        self.face = centred(self.tray_box.left - 82, felt.top + 74, 104, 104)
        if roomy:
            self.face = centred(felt.centerx, felt.top + 150 * narrow, 190 * narrow, 190 * narrow)
        self.rack = Pose(self.face.centerx, self.face.bottom + 14, 44)
        """The dealer's chips."""
        above = max(self.side.height - 20, self.note.bottom - felt.top + GAP) if roomy else 0
        play = Box(felt.left, felt.top + above, felt.width, felt.height - above)
        band = _BAND * self.zoom
        fits = (play.height - band - _UNDER_HANDS - 16) / 2 / CARD_ASPECT
        self.card_width = width = min(fits, 240 * narrow if roomy else 172)
        height = width * CARD_ASPECT
        slack = (play.height - 2 * height - band - _UNDER_HANDS - 16) / 4
        across = (
            felt.width - 360 * narrow if roomy else felt.width - 2 * (_SIDE + _BESIDE_DEALER + GAP)
        )
        # In a tall window the others sit between the two, so most of the slack goes there.
        outer, slack = (0.5 * slack, 1.5 * slack) if roomy else (slack, slack)
        self.dealer = Box(felt.centerx - across / 2, play.top + 14 + outer, across, height)
        self.band = centred(
            felt.centerx, self.dealer.bottom + slack + band / 2, 600 * self.zoom, band
        )
        self.player = Box(felt.left + 20, self.band.bottom + slack, felt.width - 40, height)
        top, bottom = self.dealer.bottom + GAP, self.player.top - 84 * narrow
        between = self.player.move_to(top=top, height=bottom - top)
        self.upper_rail = between if roomy and between.height > 190 * narrow else None

    def dealer_cards(self, count: int) -> list[Box]:
        return fan(count, self.dealer, self.card_width, 1.07)

    def sized(self, style: Style) -> Style:
        return style.sized(style.size * self.zoom)

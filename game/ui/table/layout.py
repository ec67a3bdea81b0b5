"""Where things lie on the felt, for any window and any hands."""

from game.ui.art.cards import CARD_ASPECT, fan
from game.ui.art.stage import rail_at
from game.ui.kit.layout import DESIGN_WIDTH, GAP, TOP_BAR, Box, at_most, centred
from game.ui.kit.sprites import Pose
from game.ui.kit.theme import Style
from game.ui.table import bar

_BAND = 76
_OVER_HANDS, _UNDER_HANDS = 26, 34
_SIDE = 300
_BESIDE_DEALER = 140
"""Room for a total as wide as "soft 20"."""


class TableLayout:
    """The side panel and the shoe flank the dealer, which leaves the player the whole width."""

    def __init__(self, window: Box) -> None:
        felt = bar.above(window)
        self.felt = felt = at_most(felt, 1560, felt.height)
        # A tall window has room for the dealer below the panels, and for larger cards and words.
        roomy = window.height > 1218
        narrow = min(1, window.width / DESIGN_WIDTH)  # then all is drawn larger already
        self.zoom = 1.4 * narrow if roomy else 1.0
        size = 400 * narrow if roomy else min(window.height / 3, 330)
        self.face = face = Box(felt.centerx - size / 2, 150 if roomy else 4, size, size)
        self.edge = face.bottom - 0.075 * size
        self.name = 560 if roomy else face.left + GAP, TOP_BAR / 2
        """Where the table's name ends, between the buttons and the dealer's head."""
        self.rack = Pose(face.centerx, self.edge, 44)
        """Where the house's chips come from."""
        self.side = Box(felt.left + 18, felt.top + GAP, _SIDE * self.zoom, 304 * self.zoom)
        self.count = felt.right - 18 - _SIDE / 2, felt.top + 22
        self.note = Box(felt.right - 18 - _SIDE, felt.top + 44, _SIDE, 104)
        mouth, right = face.centerx + 0.41 * size, (felt.right if roomy else self.note.left) - GAP
        self.speech = Box(mouth, face.top + 0.2 * size, right - mouth, 0.52 * size)
        self.drinks = [self._on_the_rail(window, face.left - gap) for gap in (104, 162)]
        self.shoe_box = Box(felt.right - 150, self.edge + 66, 116, 108)
        self.tray_box = Box(felt.right - 268, self.edge + 66, 88, 108)
        self.shoe = Pose(self.shoe_box.centerx, self.shoe_box.bottom - 30, 96)
        self.discards = Pose(*self.tray_box.center, 40)
        self.bank = Pose(90, window.bottom - 40 - bar.ledge(window), 44)

        self.his_width = (0.44 if roomy else 0.385) * size
        across = felt.width - 2 * (280 if roomy else _SIDE + _BESIDE_DEALER + GAP)
        across = min(across, size + 144)  # clear of the drinks
        top = self.edge - 0.09 * size
        self.dealer = Box(felt.centerx - across / 2, top, across, self.his_width * CARD_ASPECT)
        band = _BAND * self.zoom
        room = felt.bottom - self.dealer.bottom - band - _OVER_HANDS - _UNDER_HANDS
        self.card_width = min(room / CARD_ASPECT, 240 * narrow if roomy else 172)
        height = self.card_width * CARD_ASPECT
        slack = room - height
        self.band = centred(
            felt.centerx, self.dealer.bottom + 0.42 * slack + band / 2, 600 * self.zoom, band
        )
        top = self.band.bottom + _OVER_HANDS + 0.42 * slack
        self.player = Box(felt.left + 20, top, felt.width - 40, height)
        # In a tall window the others sit between the two.
        top = max(self.dealer.bottom, self.shoe_box.bottom + 2 * GAP) + GAP
        between = self.player.move_to(top=top, height=self.player.top - 50 * narrow - top)
        self.upper_rail = between if roomy and between.height > 190 * narrow else None

    def _on_the_rail(self, window: Box, x: float) -> Box:
        return Box(0, 0, 54, 72).move_to(midbottom=(x, rail_at(window, self.edge, x) + 2))

    def dealer_cards(self, count: int) -> list[Box]:
        return fan(count, self.dealer, self.his_width, 1.07)

    def sized(self, style: Style) -> Style:
        return style.sized(style.size * self.zoom)

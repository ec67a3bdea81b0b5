"""Where things lie in the Tower, for any window and any hands."""

from game.core.tower.state import CHARM_SLOTS, Play
from game.ui.art.cards import CARD_ASPECT, INDEX_SHARE, fan
from game.ui.kit.layout import DESIGN_WIDTH, GAP, WIDE, Box, at_most, centred, row
from game.ui.kit.sprites import Pose

SIDEBAR = 284
ROOM_WIDTH = DESIGN_WIDTH - SIDEBAR
"""All that a tall window needs across, as the sidebar then lies along its top."""
CHARM = 66
_BAND = 340
_BAR = 60
_TOTAL = 104
"""Room for a total beside its cards."""
_TALLY = 262


class RoomLayout:
    """What the table and the shop share: a sidebar, the charms above and a bar below."""

    def __init__(self, window: Box, tallest: float = 1100) -> None:
        self.is_upright = window.height > window.width
        if self.is_upright:
            self.sidebar = Box(0, 0, window.width, _BAND)
            room = Box(0, _BAND, window.width, window.height - _BAND)
        else:
            self.sidebar = Box(0, 0, SIDEBAR, window.height)
            room = Box(SIDEBAR, 0, window.width - SIDEBAR, window.height)
        self.stage = stage = at_most(room, 1240, tallest).inflate(-2 * WIDE, -2 * GAP)
        side = Box(GAP, stage.top - 4, SIDEBAR - 2 * GAP, stage.height + 6)
        band = Box(stage.left, GAP, stage.width, _BAND - 2 * GAP)
        self.sides = row(band, 3, WIDE) if self.is_upright else [side]
        """The sidebar's columns."""
        across = CHARM_SLOTS * (CHARM + GAP) - GAP
        self.charms = row(Box(stage.topleft, (across, CHARM)), CHARM_SLOTS, GAP)
        self.bar = Box(stage.left, stage.bottom - _BAR, stage.width, _BAR)


class TowerLayout(RoomLayout):
    def __init__(self, window: Box) -> None:
        super().__init__(window)
        stage = self.stage
        # The three rows of cards grow with the height, until they would be too wide.
        fixed = _BAR + 7 * WIDE
        self.card_width = width = min((stage.height - fixed) / 3.16 / CARD_ASPECT, 150)
        height, self.hand_width = width * CARD_ASPECT, width * 1.16
        slack = (stage.height - fixed - 3.16 * height) / 3
        self.deck = Pose(stage.right - 48, stage.top + 62, 84)
        left = self.charms[-1].right + WIDE
        self.speech = Box(stage.left, stage.top + CHARM + GAP + 2, left - stage.left + 2 * WIDE, 92)
        left += _TOTAL + 2 * WIDE
        self.dealer = Box(left, stage.top + slack / 2, stage.right - 110 - left, height)
        top = self.dealer.bottom + WIDE + slack
        self._board = Box(stage.left, top, stage.width, height + 2 * WIDE + 4)
        top = self._board.bottom + WIDE + slack
        self.tally = Box(stage.right - _TALLY, top - 4, _TALLY, height * 1.16 + 2 * WIDE)
        self.player = Box(stage.left, top, stage.width - _TALLY - GAP, height * 1.16)
        self.way_out = Pose(window.right + width, self.dealer.centery, width)

    def board_frame(self, count: int) -> Box:
        return at_most(self._board, max(count, 4) * (self.card_width + 36) + WIDE, self._board.h)

    def board_cards(self, count: int) -> list[Box]:
        room = self.board_frame(count).inflate(-WIDE, 0).move(0, 4)
        return fan(count, room, self.card_width, 1 + 36 / self.card_width)

    def dealer_cards(self, count: int) -> list[Box]:
        return fan(count, self.dealer, self.card_width, 1.06)

    def zones(self, play: Play) -> list[Box]:
        """The room for each hand's cards. A lone hand's total is beside it, and others' beneath."""
        player = self.player
        if len(play.hands) <= 1:
            return [Box(player.left + _TOTAL + GAP, player.top, player.w - _TOTAL - GAP, player.h)]
        needs = [1 + INDEX_SHARE * (max(len(hand.cards), 4) - 1) for hand in play.hands]
        return row(Box(player.topleft, (player.width, player.height - WIDE)), needs, WIDE)

    def hand_cards(self, play: Play) -> list[list[Box]]:
        zones = self.zones(play)
        if len(play.hands) == 1:  # beneath the middle of the board, as far as there is room
            wanted = len(play.hands[0].cards) * self.hand_width * 1.08
            zone = centred(self._board.centerx, zones[0].centery, wanted, zones[0].height)
            zones = [zone.move_to(width=min(wanted, zones[0].width)).clamp(zones[0])]
        hands = zip(play.hands, zones, strict=False)
        return [fan(len(hand.cards), zone, self.hand_width, 1.08) for hand, zone in hands]

"""Where things lie in the Tower, for any window and any hands.

Each part has a place on a stage of 1280 by 720. In a tall window, the groups of parts move.
"""

from game.core.tower.effects.handling import Position
from game.core.tower.state import CHARM_SLOTS, TRICK_SLOTS, Play
from game.ui.art.cards import CARD_ASPECT, fan
from game.ui.kit.layout import GAP, WIDE, Box, centred, row
from game.ui.kit.sprites import Pose

ROOM_WIDTH = 960
"""All that a tall window needs across."""
_PAST_THE_END = 50
_CHARM, _TRICK = 58, 50
_HIS_CARD, _BOARD_CARD, _YOUR_CARD, _LINED_UP = 84, 92, 114, 100


class RoomLayout:
    """What the table, the shop and the doors share: what you hold, and the buttons opposite."""

    def __init__(self, window: Box) -> None:
        self.is_upright = window.height > window.width
        self.stage = centred(
            *window.center, *((ROOM_WIDTH, 1280) if self.is_upright else (1280, 720))
        )
        left, right = (16, 545), (-340, 545)
        self.charms = row(
            self._at(24, 527, CHARM_SLOTS * (_CHARM + 8) - 8, _CHARM, left), CHARM_SLOTS, 8
        )
        self.nerve = self._at(24, 604, 322, 34, left)
        self.coins = self._at(24, 660, 170, 36, left)
        self.tricks = row(
            self._at(238, 652, TRICK_SLOTS * (_TRICK + 8) - 8, _TRICK, left), TRICK_SLOTS, 8
        )
        self.buttons = self._at(920, 566, 340, 134, right)
        self.figures = self._at(920, 448, 340, 108, right)
        self.portrait = self._at(520, 4, 240, 240, (-160, 220))
        self.edge = self.portrait.bottom - 18
        self.speech = self._at(190, 60, 330, 110, (-170, 220))
        self.shelves = self._either(Box(24, 62, 1232, 446), Box(24, 70, 912, 860))
        self.note = self._either(Box(376, 524, 516, 128), Box(40, 934, 880, 92))
        self.tools = self._either(Box(376, 662, 516, 32), Box(40, 1030, 520, 32))

    def _at(
        self, x: float, y: float, width: float, height: float, if_upright: tuple[int, int]
    ) -> Box:
        return self._either(box := Box(x, y, width, height), box.move(if_upright))

    def _either(self, wide: Box, upright: Box) -> Box:
        return (upright if self.is_upright else wide).move(self.stage.topleft)


class ShopLayout(RoomLayout):
    def __init__(self, window: Box) -> None:
        super().__init__(window)
        self.portrait = self._at(520, 4, 240, 240, (-160, 40))
        self.edge = self.portrait.bottom - 18
        self.speech = self._at(190, 60, 330, 110, (-170, 40))
        self.shelves = self._either(Box(24, 252, 1232, 262), Box(24, 320, 912, 600))
        self.sign = self._either(Box(790, 52, 466, 190), Box(620, 56, 324, 250))
        self._other_side = self._either(Box(24, 52, 466, 190), Box(16, 56, 324, 250))

    def label_for(self, offer: Box) -> Box:
        """Where to say what it does: on its own side of the keeper."""
        return self.sign if offer.centerx > self.portrait.centerx else self._other_side


class TowerLayout(RoomLayout):
    def __init__(self, window: Box) -> None:
        super().__init__(window)
        middle = -160, 220
        self.plate = self._at(800, 44, 450, 170, (-545, 10))
        self.meter = Box(self.plate.left, self.plate.top + 38, self.plate.width, 30)
        self.big_figure = self._either(Box(820, 128, 420, 96), Box(620, 300, 330, 96))
        self.sky = self._at(40, 60, 1200, 160, middle).clip(self.stage)
        self.note = self._either(Box(20, 290, 340, 222), Box(40, 946, 500, 120))
        self.dealer = self._at(510, 218, 260, _HIS_CARD * CARD_ASPECT, middle)
        self._board = self._at(370, 358, 540, 152, middle)
        self.player = self._at(385, 534, 445, _YOUR_CARD * CARD_ASPECT, middle)
        self.under_the_line_up = self.player.move_to(centerx=self._board.centerx).move(0, -6)
        self.swaps = self._at(838, 556, 72, 126, middle)
        self.pile = self._at(1010, 300, _BOARD_CARD, _BOARD_CARD * CARD_ASPECT, (-225, 220))
        self.deck = Pose.of(self.pile)
        self.way_out = Pose(window.right + _YOUR_CARD, self.dealer.centery, _HIS_CARD)

    def board_frame(self, count: int) -> Box:
        return centred(
            *self._board.center, min(5, max(count, 4)) * (_BOARD_CARD + GAP) + WIDE, self._board.h
        )

    def board_cards(self, count: int) -> list[Box]:
        width = min(_BOARD_CARD, (self._board.width - WIDE) / max(1, count) - GAP)
        return fan(count, self._board, width, 1 + GAP / width)

    def line_up(self, count: int) -> list[Box]:
        """A winning poker hand, in an arch over the board's place."""
        boxes = fan(count, self._board.inflate(0, 20).move(0, GAP), _LINED_UP, 1.1)
        return [box.move(0, 4 * (place - (count - 1) / 2) ** 2) for place, box in enumerate(boxes)]

    def set_aside(self, count: int) -> list[Box]:
        """The cards that have no part in it."""
        room = self.under_the_line_up.move_to(height=66, bottom=self.player.bottom + WIDE)
        return fan(count, room, min(46, room.width / max(1, count) / 1.1), 1.1)

    def dealer_cards(self, count: int) -> list[Box]:
        return fan(count, self.dealer, _HIS_CARD, 1.05)

    def pile_cards(self, count: int) -> list[Box]:
        """Those face up, the top one first."""
        return [self.pile.move(70 * place, 0) for place in range(count)]

    def zones(self, play: Play) -> list[Box]:
        """The room for each hand's cards. A lone hand's total is beside it, and others' beneath."""
        if len(play.hands) > 1:
            return row(self.player.move_to(height=self.player.height - 34), 2, WIDE)
        return [centred(self._board.centerx, self.player.centery, 300, self.player.height)]

    def hand_cards(self, play: Play) -> list[list[Box]]:
        hands = zip(play.hands, self.zones(play), strict=False)
        return [fan(len(hand.cards), zone, _YOUR_CARD, 1.05) for hand, zone in hands]

    def box_of(self, position: Position, play: Play, board_size: int) -> Box:
        """A place past the end of a row is just beside its last card."""
        boxes = {
            "board": self.board_cards(max(len(play.board), board_size)),
            "dealer": self.dealer_cards(len(play.dealer)),
            "hand": self.hand_cards(play)[position.hand],
        }.get(position.zone, [self.pile])
        if position.place < len(boxes):
            return boxes[position.place]
        return boxes[-1].move(_PAST_THE_END, 0)

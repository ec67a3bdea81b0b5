"""Where things go in the poker room."""

from dataclasses import replace

from game.ui import chrome
from game.ui.art.cards import CARD_ASPECT
from game.ui.kit import theme
from game.ui.kit.blocks import Line, Stack
from game.ui.kit.button import Button, ButtonState, Look
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import DESIGN_WIDTH, WIDE, Box, at_most, column, row

_STRIP, _LADDER = 36, 300
UPRIGHT_ROOM = 1120
"""The `upright_width` of its scenes: what the machine's bottom bar needs."""


def _is_very_tall(canvas: Canvas) -> bool:
    """Then the ladder goes under the cards."""
    return canvas.box.height >= 1.09 * canvas.box.width


def strip_and_room(canvas: Canvas) -> list[Box]:
    """The tabs' strip, and all the space under it."""
    whole = chrome.between_bars(canvas).inflate(-2 * WIDE, -18).move(0, 1)
    return column(whole, [_STRIP, whole.height - _STRIP - 10], 10)


def body(canvas: Canvas) -> Box:
    """The space between the bars, kept from sprawling."""
    return chrome.body(canvas, tallest=1300 if _is_very_tall(canvas) else 760)


def room(canvas: Canvas) -> Box:
    """As much of that as is under the strip."""
    whole = body(canvas)
    return column(whole, [_STRIP, whole.height - _STRIP - 10], 10)[1]


def zoom(canvas: Canvas) -> float:
    """For small type, beside the large cards of a tall window."""
    return 1.45 * canvas.box.width / DESIGN_WIDTH if _is_very_tall(canvas) else 1


def enlarged(look: Look, times: float) -> Look:
    def draw(canvas: Canvas, button: Button, state: ButtonState) -> None:
        with canvas.zoomed(button.box, times) as box:
            look(canvas, replace(button, box=box), state)

    return draw


def stage_and_ladder(canvas: Canvas) -> list[Box]:
    whole = room(canvas)
    if _is_very_tall(canvas):
        stage, ladder = column(whole, [6, 5], WIDE)
        return [stage, at_most(ladder, 700, ladder.height)]
    return row(whole, [whole.width - _LADDER - WIDE, _LADDER], WIDE)


def heading(title: str = "", line: str = "") -> Stack:
    return Stack([Line(title, theme.HEADLINE, "center", True), Line(line, theme.LEAD, "center")])


def around_cards(canvas: Canvas, headroom: float, below: float) -> list[Box]:
    """The stage's heading, its row of cards, which may rise by `headroom`, and what is below."""
    stage = stage_and_ladder(canvas)[0]
    above = heading().height(canvas, stage.width) + headroom
    cards = min(stage.height - above - below, stage.width / 5.5 * CARD_ASPECT)
    heights = [above, cards, below]
    return column(at_most(stage, stage.width, sum(heights)), heights, 0)

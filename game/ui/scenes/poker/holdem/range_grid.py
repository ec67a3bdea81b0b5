"""The 13 by 13 grid of starting hands: large enough to paint on, or as a small picture."""

from itertools import chain

from pygame import Rect, Surface

from game.core import Rank
from game.core.cards import RANK_LETTERS
from game.core.poker.ranges import CELLS, Range
from game.ui.kit import theme
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas, Mark
from game.ui.kit.layout import Box, grid
from game.ui.kit.theme import Colour

NAMES = tuple(chain(*CELLS))
SIDE = len(CELLS)
_PARTLY = (136, 104, 36)


def hands_in(cell: str) -> int:
    return {"s": 4, "o": 12}.get(cell[2:], 6)


def in_words(cell: str) -> str:
    high, low = (Rank(RANK_LETTERS.index(letter) + 2).name.lower() for letter in cell[:2])
    if high == low:
        return f"A pair of {high}{'es' if high == 'six' else 's'}"
    return f"{high.capitalize()}-{low} {'suited' if cell.endswith('s') else 'offsuit'}"


def count_hands(hands: Range) -> str:
    share = f"{hands.percent:.1f}".removesuffix(".0")
    return f"{len(hands):,} hand{'s' if len(hands) != 1 else ''}, {share}%"


class Grid:
    def __init__(self, box: Box, possible: Range) -> None:
        """`possible` is every hand that the known cards leave."""
        self.box = box
        self.cells = dict(zip(NAMES, grid(box, SIDE, SIDE, 0), strict=True))
        self._left = {name: possible.share_of(name) for name in NAMES}

    def draw(self, canvas: Canvas, hands: Range) -> None:
        canvas.fill(self.box, theme.INK)
        for name, box in self.cells.items():
            draw_cell(canvas, box.inflate(-2, -2), name, hands.share_of(name), self._left[name])


def draw_cell(canvas: Canvas, box: Box, name: str, share: float, left: float) -> None:
    """`share` of its hands are in the range, and the known cards leave `left` of them."""
    fill, ink = (theme.GOLD, theme.INK) if share == 1 else (_resting(name), theme.CREAM)
    if not left:
        fill, ink = theme.INK, theme.GOLD if share else theme.FADED
    canvas.fill(box, fill)
    if left and 0 < share < 1:
        height = max(2, box.h * share)
        canvas.fill(Box(box.left, box.bottom - height, box.w, height), _PARTLY)
    if 0 < left < 1:
        canvas.fill(
            Box(box.topleft, (box.w / 6, box.h / 6)), theme.INK if share == 1 else theme.FADED
        )
    style = theme.TERM.sized(max(theme.CAPTION.size, box.width * 0.4)).tinted(ink)
    canvas.text(name, box.center, style)
    if not left:
        inside = box.inflate(-box.w / 6, -box.h / 6)
        canvas.polyline([inside.bottomleft, inside.topright], theme.PINK, 1.5)


def draw_picture(canvas: Canvas, box: Box, hands: Range) -> None:
    canvas.image(_picture(hands, canvas.pixels(box.width)), box.center)
    canvas.note(Mark("range", box, str(hands)))


@cached(9)
def _picture(hands: Range, pixels: int) -> Surface:
    step = (pixels - 1) // SIDE
    picture = Surface((step * SIDE + 1,) * 2)
    picture.fill(theme.INK)
    for place, name in enumerate(NAMES):
        share, (y, x) = hands.share_of(name), divmod(place, SIDE)
        colour = theme.GOLD if share == 1 else _PARTLY if share else theme.NAVY_LIT
        picture.fill(colour, Rect(x * step + 1, y * step + 1, step - 1, step - 1))
    return picture


def _resting(name: str) -> Colour:
    return {"s": theme.NAVY_LIT, "o": theme.NAVY}.get(name[2:], theme.EDGE)

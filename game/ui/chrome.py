"""The bars and small print that most scenes share."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple
from urllib.parse import urlsplit

from pygame import Surface

from game.core import Chips, Source
from game.store.settings import Settings
from game.supply.cards import CardSupply
from game.ui import figures
from game.ui.kit import shapes, theme
from game.ui.kit.blocks import Line, Stack
from game.ui.kit.button import Button, line_up, small_button
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import (
    BOTTOM_BAR,
    GAP,
    TIGHT,
    TOP_BAR,
    WIDE,
    Align,
    Box,
    Point,
    at_most,
    left_of,
)
from game.ui.kit.motion import Rolling
from game.ui.kit.scene import AnyScene
from game.ui.kit.theme import Colour

FIGURE_ROOM = 200
"""What the figure at each end of the bottom bar takes."""
_EMBLEM = 38


def between_bars(canvas: Canvas) -> Box:
    return Box(0, TOP_BAR, canvas.box.width, canvas.box.height - TOP_BAR - BOTTOM_BAR)


def body(canvas: Canvas, bottom_bar: bool = True, tallest: float = 820) -> Box:
    """The room between the bars, kept from sprawling in a very wide or tall window."""
    height = canvas.box.height - TOP_BAR - (BOTTOM_BAR if bottom_bar else 0)
    return at_most(Box(0, TOP_BAR, canvas.box.width, height).inflate(-40, -32), 1480, tallest)


def top_bar(
    scene: AnyScene, back: str = "Menu", left: Sequence[Button] = (), right: Sequence[Button] = ()
) -> list[Button]:
    """The ways back and to the rules, and a scene's own small buttons."""
    canvas = scene.ctx.canvas
    ways = [
        small_button("back", back, scene.back, Intent.BACK, leads_away=True, weighty=True),
        small_button("rules", "Rules", scene.show_help, Intent.HELP, leads_away=True),
    ]
    return [
        *line_up(canvas, [*ways, *left], (GAP, TOP_BAR / 2), "left"),
        *line_up(canvas, right, (canvas.box.right - GAP, TOP_BAR / 2), "right"),
    ]


def details_button(settings: Settings) -> Button:
    label, flip = "Less" if settings.details else "More", partial(settings.flip, "details")
    about = "Shows or hides the small print, at every table"
    return small_button(
        "details", label, flip, "Z", widest_label="More", about=about, leads_away=True
    )


def draw_bars(canvas: Canvas, title: str) -> None:
    draw_top_bar(canvas, title)
    draw_bottom_bar(canvas)


def draw_top_bar(canvas: Canvas, title: str) -> None:
    canvas.fill(Box(0, 0, canvas.box.width, TOP_BAR), theme.INK)
    decor, middle = canvas.decor, TOP_BAR / 2
    at = canvas.box.centerx + (_EMBLEM / 2 if decor.emblem else 0), middle
    words = canvas.text(title, at, theme.LABEL.tinted(decor.accent), fit=240)
    if decor.emblem:
        canvas.fill(Box(0, TOP_BAR - 2, canvas.box.width, 2), decor.accent)
        emblem = _emblem(decor.emblem, canvas.pixels(_EMBLEM))
        canvas.image(emblem, (words.left - _EMBLEM / 2 - GAP, middle - 1))


@cached(4)
def _emblem(name: str, pixels: int) -> Surface:
    return shapes.svg_file(f"emblems/{name}", (pixels, pixels))


def draw_bottom_bar(canvas: Canvas, ledge: float = 0) -> None:
    """A `ledge` makes it so much taller, for the figures."""
    bar = Box(0, canvas.box.bottom - BOTTOM_BAR - ledge, canvas.box.width, BOTTOM_BAR + ledge + 1)
    canvas.fill(bar, theme.INK)
    canvas.fill(Box(bar.topleft, (bar.width, 2)), theme.GOLD)


def bar_middle(canvas: Canvas) -> Point:
    return canvas.box.centerx, canvas.box.bottom - BOTTOM_BAR / 2 + 3


def bottom_bar(canvas: Canvas, buttons: Sequence[Button]) -> list[Button]:
    return line_up(canvas, buttons, bar_middle(canvas))


def draw_figure(
    canvas: Canvas,
    side: Align,
    caption: str,
    figure: str,
    colour: Colour = theme.GOLD,
    ledge: float = 0,
) -> None:
    """A captioned number at one end of the bottom bar."""
    width = FIGURE_ROOM - WIDE - GAP
    left = left_of(WIDE if side == "left" else canvas.box.right - WIDE, width, side)
    lines = (
        Line(caption.upper(), theme.CAPTION, side),
        Line(figure, theme.FIGURE.tinted(colour), side),
    )
    top = canvas.box.bottom - BOTTOM_BAR + (TIGHT - ledge if ledge else 16)
    Stack(lines).draw(canvas, Box(left, top, width, ledge or BOTTOM_BAR))


def draw_chips(canvas: Canvas, bankroll: Chips, visit_net: Chips, ledge: float = 0) -> None:
    draw_figure(canvas, "left", "Chips", str(bankroll), ledge=ledge)
    colour = figures.gain_colour(visit_net)
    draw_figure(canvas, "right", "This visit", figures.gain(visit_net), colour, ledge)


def draw_not_saving(canvas: Canvas, why: str) -> None:
    """On every screen, for as long as it is so."""
    style, at = theme.CAPTION.tinted(theme.INK), (canvas.box.centerx, TOP_BAR)
    canvas.pill(f"Not saving: {why}", at, style, theme.ROSE, height=22)


class Provenance(NamedTuple):
    """Who shuffled the cards in play."""

    words: str
    is_api: bool = False


def shuffled_by(source: Source | None, supply: CardSupply) -> Provenance:
    """It says why, if that should have been the API."""
    host = urlsplit(supply.url).hostname or "the API"
    match source:
        case None:
            return Provenance("Shuffles at your first deal")
        case Source.API:
            return Provenance(f"Shuffled by {host if len(host) <= 24 else 'the API'}", True)
        case Source.MIXED:
            return Provenance("Mixed: two shuffles in play")
        case Source.STACKED:
            return Provenance("Your own cards")
        case _:
            return Provenance("Local shuffle" + (": API unavailable" if supply.trouble else ""))


def draw_source(canvas: Canvas, at: Point, by: Provenance, colour: Colour, align: Align) -> None:
    box = canvas.text(by.words, at, theme.NOTE.tinted(colour), align, 262)
    canvas.dot((box.left - 11, box.centery), 4.5, theme.MINT if by.is_api else theme.GOLD)


class RollingChips:
    """It counts in whole chips on its way."""

    def __init__(self, value: Chips) -> None:
        self._hundredths = Rolling(value.hundredths)

    def update(self, seconds: float) -> bool:
        return self._hundredths.update(seconds)

    def roll_to(self, value: Chips) -> None:
        # Winnings count once their chips have had time to arrive.
        self._hundredths.roll_to(value.hundredths, delay=0.3 if value > self.shown else 0)

    @property
    def shown(self) -> Chips:
        now = self._hundredths.shown
        return Chips.from_hundredths(now) if self._hundredths.is_still else Chips(now // 100)

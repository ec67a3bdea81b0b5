"""The bars and small print that most scenes share."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from game.core import Chips, Source
from game.core.chips import signed
from game.supply.cards import CardSupply
from game.ui import theme
from game.ui.canvas import Align, Canvas, Point
from game.ui.layout import BOTTOM_BAR, TOP_BAR, Box, at_most, centred, row
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widgets.button import Button, small


def body(canvas: Canvas, bottom_bar: bool = True, tallest: float = 820) -> Box:
    """The room between the bars, kept from sprawling in a very wide or tall window."""
    height = canvas.box.height - TOP_BAR - (BOTTOM_BAR if bottom_bar else 0)
    return at_most(Box(0, TOP_BAR, canvas.box.width, height).inflate(-40, -32), 1480, tallest)


def top_buttons(scene: Scene, back: str = "Menu") -> list[Button]:
    return [
        Button(back, Box(12, 7, 112, 32), scene.back, "Esc", small, leads_away=True, name="back"),
        Button("Rules", Box(132, 7, 100, 32), scene.ctx.show_rules, "F1", small, leads_away=True),
    ]


def draw_top_bar(canvas: Canvas, title: str) -> None:
    canvas.fill(Box(0, 0, canvas.box.width, TOP_BAR), theme.INK)
    canvas.text(title, (canvas.box.centerx, TOP_BAR / 2), theme.LABEL.tinted(theme.GOLD), fit=240)


def draw_bottom_bar(canvas: Canvas) -> None:
    bar = Box(0, canvas.box.bottom - BOTTOM_BAR, canvas.box.width, BOTTOM_BAR + 1)
    canvas.fill(bar, theme.INK)
    canvas.fill(Box(bar.topleft, (bar.width, 2)), theme.GOLD)


def bar_slots(canvas: Canvas, widths: Sequence[float]) -> list[Box]:
    """Places for buttons along the middle of the bottom bar."""
    across = sum(widths) + 10 * (len(widths) - 1)
    return row(centred(canvas.box.centerx, canvas.box.bottom - 43, across, 56), widths)


def draw_figure(
    canvas: Canvas, side: Align, caption: str, figure: str, colour: Colour = theme.GOLD
) -> None:
    """A captioned number at one end of the bottom bar."""
    x = 26 if side == "left" else canvas.box.right - 26
    canvas.text(caption.upper(), (x, canvas.box.bottom - 64), theme.CAPTION, side, 200)
    canvas.text(figure, (x, canvas.box.bottom - 34), theme.FIGURE.tinted(colour), side, 200)


def draw_chips(canvas: Canvas, bankroll: Chips, visit_net: Chips) -> None:
    draw_figure(canvas, "left", "Chips", str(bankroll))
    draw_figure(canvas, "right", "This visit", gain(visit_net), gain_colour(visit_net))


def gain(net: Chips) -> str:
    return signed(net).replace("-", "−")


def gain_colour(net: Chips) -> Colour:
    return theme.CREAM if not net else theme.MINT if net > Chips(0) else theme.ROSE


def shuffled_by(source: Source | None, supply: CardSupply) -> str:
    """Who shuffled the cards in play, and why if it should have been the API."""
    host = urlsplit(supply.url).hostname or "the API"
    match source:
        case None:
            return "Not shuffled yet"
        case Source.API:
            return f"Shuffled by {host if len(host) <= 24 else 'the API'}"
        case Source.MIXED:
            return "Mixed: two shuffles in play"
        case Source.STACKED:
            return "Your own cards"
        case _:
            return "Local shuffle: API unavailable" if supply.trouble else "Local shuffle"


def draw_source(canvas: Canvas, at: Point, text: str, colour: Colour, align: Align) -> None:
    box = canvas.text(text, at, theme.NOTE.tinted(colour), align, 262)
    lamp = theme.MINT if text.startswith("Shuffled by") else theme.GOLD
    canvas.dot((box.left - 11, box.centery), 4.5, lamp)


def percent(share: float, places: int = 0) -> str:
    """A small share keeps two figures, and none rounds to 0% or 100% that is neither."""
    if not 0 < share < 1:
        return f"{share:.0%}"
    while places < 4 and min(share / 9.5, 1 - share) * 10 ** (places + 2) < 1:
        places += 1
    return f"{share:.{places}%}"


def about(chips: float) -> str:
    """An average amount, which unlike a real one may be a sliver of a chip."""
    return "under 0.01" if 0 < chips < 0.005 else f"{chips:,.2f}"


def average(value: float, places: int = 2) -> str:
    """With its sign, unless it rounds to nothing."""
    return f"{value:+,.{places}f}".replace("-", "−") if round(value, places) else f"{0:.{places}f}"


def edge_words(percent: float | None) -> str:
    if percent is None:
        return "Working out the edge"
    return f"{'House' if percent >= 0 else 'Your'} edge {abs(percent):.2f}%"


def edge_colour(percent: float | None) -> Colour:
    return theme.MUTED if percent is None else theme.CREAM if percent >= 0 else theme.MINT

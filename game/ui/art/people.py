"""The faces at a blackjack table."""

from game.ui.art.medallion import medallion
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Point

PLAYERS = ("Mabel", "Otis", "Priya", "Kenji")


def draw_player(canvas: Canvas, seat: int, centre: Point, diameter: float) -> None:
    name, pixels = f"people/{PLAYERS[seat].lower()}", canvas.pixels(diameter)
    canvas.image(medallion(name, pixels, theme.NAVY_LIT, theme.CREAM), centre)


def draw_dealer(canvas: Canvas, which: int, centre: Point, diameter: float) -> None:
    name, pixels = f"people/dealer-{which}", canvas.pixels(diameter)
    canvas.image(medallion(name, pixels, theme.NAVY_LIT, theme.GOLD), centre)

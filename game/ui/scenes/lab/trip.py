"""A fan of where a trip may go, hour by hour."""

from functools import lru_cache

import pygame

from game.core.counting.trip import Trip
from game.play.lab_words import signed, trip_words
from game.ui.kit import theme
from game.ui.kit.blocks import Ends, Line, Paragraph
from game.ui.kit.canvas import Canvas
from game.ui.kit.frame import Frame
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, Point, column

_SHARES = [(step / 14) ** 2 for step in range(1, 15)]
"""Of the trip. They crowd at the start, where the fan opens fastest."""
_BANDS = ((5, 95, theme.NAVY), (25, 75, theme.NAVY_LIT))
_LINES = {95: theme.MINT, 50: theme.GOLD, 5: theme.ROSE}
_WORDS, _MARGIN = 84, 62


def draw_trip(canvas: Canvas, frame: Frame, trip: Trip | None, hours: int) -> None:
    if trip is None:
        frame.say(canvas, "No rounds yet")
        return
    room = frame.room
    plot, axis, words = column(room, [room.height - WIDE - _WORDS, WIDE, _WORDS], TIGHT)
    plot = Box(plot.left, plot.top + GAP, plot.width - _MARGIN, plot.height - 2 * GAP)
    paths = _paths(trip)
    high, low = max(0, *paths[95]), min(0, *paths[5])

    def height_of(net: float) -> float:
        return plot.top + plot.height * (high - net) / (high - low)

    def points(percent: int) -> list[Point]:
        along = zip((0, *_SHARES), (0, *paths[percent]), strict=True)
        return [(plot.left + plot.width * share, height_of(net)) for share, net in along]

    for lower, upper, navy in _BANDS:
        colour = canvas.shade(navy)
        outline = [pygame.Vector2(at) * canvas.scale for at in points(lower) + points(upper)[::-1]]
        pygame.draw.polygon(canvas.surface, colour, outline)
        pygame.draw.aalines(canvas.surface, colour, True, outline)
    canvas.fill(Box(plot.left, height_of(0), plot.width, 1), theme.MUTED)
    for place, (percent, colour) in enumerate(_LINES.items()):
        line = points(percent)
        canvas.polyline(line, colour)
        canvas.dot(line[-1], 4, colour)
        # The three figures keep apart where their lines meet.
        y = max(plot.top + place * WIDE, min(line[-1][1], plot.bottom - (2 - place) * WIDE))
        style = theme.CAPTION.tinted(colour)
        canvas.text(_short(paths[percent][-1]), (plot.right + 10, y), style, "left", _MARGIN)
    ends = Ends(Line("Start", theme.FINE), Line(f"{hours:,} hours", theme.FINE))
    ends.draw(canvas, axis.move_to(width=plot.width))
    Paragraph(trip_words(trip), theme.FINE.tinted(theme.CREAM)).draw(canvas, words.move(0, TIGHT))


@lru_cache(1)
def _paths(trip: Trip) -> dict[int, list[float]]:
    parts = [trip.part(share) for share in _SHARES]
    return {each: [part.percentile(each) for part in parts] for each in (5, 25, 50, 75, 95)}


def _short(net: float) -> str:
    if abs(net) >= 1e7:
        return f"{signed(net / 1e6)}M"
    return f"{signed(net / 1000)}k" if abs(net) >= 1e5 else signed(net)

"""What the lab has found: its verdict, four figures, and a fan of where a trip may go."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.core.blackjack.rule_words import dealer_rule, deck_count
from game.core.counting.risk import Trip
from game.play.lab import trials as lab_trials
from game.play.lab import words as lab_words
from game.play.lab.forecast import Forecast
from game.play.lab.lab import Lab
from game.play.lab.words import signed, trip_words
from game.ui.kit import theme
from game.ui.kit.blocks import Ends, Frame, Line, Paragraph, Stack
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, Point, column

_MOODS = {"good": theme.MINT, "bad": theme.ROSE, "open": theme.GOLD}


def draw_verdict(canvas: Canvas, box: Box, lab: Lab, forecast: Forecast | None) -> None:
    title, why, mood = lab_words.verdict(lab, forecast)
    canvas.panel(box, theme.INK, _MOODS[mood], line=2)
    above, below = column(box.inflate(-2 * WIDE, -GAP), [1.2, 1], 0)
    headline = Line(title, theme.LABEL.tinted(_MOODS[mood]))
    Ends(headline, Line(lab_words.progress(lab), theme.FINE)).draw(canvas, above)
    track = Box(below.right - 170, below.centery - 3, 170, 5)
    Line(why, theme.SMALL).draw(canvas, below.move_to(width=track.left - GAP - below.left))
    canvas.fill(track, theme.NAVY_LIT)
    done = min(1, lab.sample.tally.rounds / lab_trials.MOST_ROUNDS)
    canvas.fill(track.move_to(width=track.width * done), _MOODS[mood])


def draw_figures(canvas: Canvas, boxes: Sequence[Box], forecast: Forecast | None) -> None:
    blank = lab_words.Figure("…", "", "")
    figures = lab_words.figures(forecast) if forecast else [blank] * len(boxes)
    colours = [theme.FADED] * len(boxes)
    if forecast:
        win = theme.MINT if forecast.win.value > 0 else theme.ROSE
        risk = theme.ROSE if forecast.risk_of_ruin.value > 0.25 else theme.GOLD
        colours = [win, theme.SKY, risk, theme.CREAM]
    for box, caption, figure, colour in zip(
        boxes, lab_words.CAPTIONS, figures, colours, strict=True
    ):
        lines = (
            Line(caption.upper(), theme.CAPTION),
            Line(figure.value, theme.FIGURE.tinted(colour)),
            Line(figure.error, theme.FINE),
            Paragraph(figure.sentence, theme.FINE.tinted(theme.CREAM)),
        )
        Stack(lines).draw(canvas, box.inflate(-2 * GAP - TIGHT, -GAP - 4))


def table_facts(lab: Lab) -> str:
    rules = lab.rules
    when = "every round" if rules.continuous else f"under {rules.shuffle_below} cards"
    way_out = "Surrender" if rules.surrender or rules.early_surrender != "none" else "No surrender"
    shoe = f"{deck_count(rules)}, shuffled {when}"
    return f"{shoe}. {dealer_rule(rules)}. Pays {rules.pays}. {way_out}."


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

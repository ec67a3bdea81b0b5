"""The verdict, and the four figures beneath it."""

from collections.abc import Sequence

from game.core.blackjack.rule_words import dealer_rule, deck_count
from game.play import lab_trials, lab_words
from game.play.lab import Lab
from game.play.lab_forecast import Forecast
from game.ui.kit import theme
from game.ui.kit.blocks import Ends, Line, Paragraph, Stack
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, column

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

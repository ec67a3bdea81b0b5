"""What the coach shows: each action's worth, and a mistake's price."""

from functools import partial
from typing import TYPE_CHECKING

from game.core import Chips
from game.core.blackjack import Action, total, words
from game.core.blackjack.chart import cell_of
from game.play.coach import Verdict
from game.ui import figures
from game.ui.kit import theme
from game.ui.kit.blocks import DIVIDER, Across, Block, Drawn, Line, Paragraph, Sheet
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, Box
from game.ui.kit.theme import Colour

if TYPE_CHECKING:
    from game.core.odds.advice import Advice


def draw_advice(canvas: Canvas, box: Box, advice: "Advice", bet: Chips) -> None:
    """With no `bet`, each action's worth is given in bets; at Open House, as a chance to win."""
    odds, position = advice.odds, advice.position
    names = {action: words.label(action, position.hand, position.rules) for action in odds.ev}
    blocks: list[Block] = [
        Line(f"Best: {names[odds.best].lower()}", theme.HEADING),
        Line(_measure(advice, bet), theme.FINE),
    ]
    high, low = max(odds.ev.values()), min(odds.ev.values())
    for action, value in odds.ev.items():
        style = theme.TERM.tinted(theme.MINT if action is odds.best else theme.CREAM)
        figure = figures.average(value * float(bet or Chips(1)))
        if odds.win is not None:
            figure = figures.percent((1 + value) / 2)
        along = (value - low) / (high - low) if high > low else 1
        track = Drawn(GAP, partial(_draw_track, along, style.colour))
        blocks.append(Across([Line(names[action], style), track, Line(figure, style, "right")]))
    blocks += [DIVIDER, Paragraph(advice.why(), theme.SMALL)]
    if advice.departs_from_chart:
        note = f"Not the chart's play, which is {advice.by_the_chart}"
        blocks.append(Line(note, theme.CAPTION.tinted(theme.GOLD)))
    sheet = Sheet(blocks)
    sheet.draw(canvas, sheet.hung(canvas, box))


def _draw_track(along: float, colour: Colour, canvas: Canvas, box: Box) -> None:
    canvas.fill(Box(box.left, box.centery - 1, box.width, 2), theme.NAVY_LIT)
    canvas.dot((box.left + along * box.width, box.centery), TIGHT, colour)


def _measure(advice: "Advice", bet: Chips) -> str:
    if advice.odds.win is not None:
        what = "Chance to win"
    elif Action.INSURE in advice.odds.ev:
        what = "Average result of the side bet"
    elif advice.position.other_hands:
        what = "Average result of this hand"
    else:
        what = f"Average result of your {bet} bet" if bet else "Average result for each chip bet"
    return f"{what} (estimate)" if advice.odds.estimate else what


def draw_mistake(canvas: Canvas, box: Box, verdict: Verdict) -> None:
    """It names the hand, which may have changed or been left behind by now."""
    position, odds = verdict.advice.position, verdict.advice.odds
    if verdict.bet:
        hand = str(cell_of(position.hand, position.dealer[0]))
        price = f"cost {figures.about(verdict.cost * float(verdict.bet))} chips on average"
    else:
        hand = f"{position.total.value} v {total(position.dealer).value}"
        best, chosen = (figures.percent((1 + odds.ev[a]) / 2) for a in (odds.best, verdict.action))
        price = f"your chance fell from {best} to {chosen}"
    title = f"{words.DOING[odds.best].capitalize()} was better"
    lines = [
        Line(title, theme.HEADING.tinted(theme.ROSE), "center"),
        Line(f"{hand[0].upper()}{hand[1:]}: {price}", theme.SMALL, "center"),
    ]
    Sheet(lines, edge=theme.PINK, line=2, margin=(10, 3)).draw(canvas, box)

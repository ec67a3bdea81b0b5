"""What the coach shows: each action's worth, a mistake's price, and the count."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from game.core import Card, Chips
from game.core.blackjack import Action, total, words
from game.core.blackjack.chart import cell_of
from game.core.blackjack.counting import running_count, true_count
from game.ui import figures
from game.ui import chrome
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point
from game.play.coach import Verdict
from game.ui.kit.layout import Box

if TYPE_CHECKING:
    from game.core.odds.advice import Advice

_ROW = 25
_MISTAKE = theme.HEADING.tinted(theme.ROSE)


def draw_idle(canvas: Canvas, box: Box, remark: str) -> None:
    canvas.panel(Box(box.topleft, (box.width, 70)), theme.INK)
    canvas.text("Coach", (box.left + 16, box.top + 24), theme.HEADING, "left")
    canvas.text(remark, (box.left + 16, box.top + 48), theme.FINE, "left")


def draw_advice(canvas: Canvas, box: Box, advice: "Advice", bet: Chips) -> None:
    """With no `bet`, each action's worth is given in bets; at Open House, as a chance to win."""
    left, right, room = box.left + 16, box.right - 16, box.width - 32
    names = {a: words.label(a, advice.position.hand, advice.position.rules) for a in advice.odds.ev}
    odds, why, why_style = advice.odds, advice.why(), theme.SMALL
    needed = 85 + _ROW * len(odds.ev) + canvas.paragraph_height(why, room, why_style)
    box = Box(box.topleft, (box.width, min(box.height, needed + 22 * advice.departs_from_chart)))
    canvas.panel(box, theme.INK)
    canvas.text(
        f"Best: {names[odds.best].lower()}",
        (left, box.top + 24),
        theme.HEADING,
        "left",
        room,
    )
    canvas.text(_measure(advice, bet), (left, box.top + 48), theme.FINE, "left", room)
    high, low = max(odds.ev.values()), min(odds.ev.values())
    y = box.top + 51
    for action, value in odds.ev.items():
        y += _ROW
        is_best = action is odds.best
        style = theme.TERM.tinted(theme.MINT if is_best else theme.CREAM)
        canvas.text(names[action], (left, y), style, "left", 84)
        figure = (
            figures.percent((1 + value) / 2)
            if odds.win is not None
            else figures.average(value * float(bet or Chips(1)))
        )
        canvas.text(figure, (right, y), style, "right", 74)
        track = Box(left + 94, y - 1, room - 180, 2)
        canvas.fill(track, theme.NAVY_LIT)
        along = (value - low) / (high - low) if high > low else 1
        canvas.dot((track.left + along * track.width, y), 6, theme.MINT if is_best else theme.MUTED)
    canvas.fill(Box(left, y + 17, room, 1), theme.NAVY_LIT)
    bottom = box.bottom - 8
    if advice.departs_from_chart:
        bottom -= 22
        note = f"Not the chart's play, which is {advice.by_the_chart}"
        canvas.text(note, (left, bottom + 9), theme.CAPTION.tinted(theme.GOLD), "left", room)
    canvas.paragraph(why, Box(left, y + 24, room, bottom - y - 24), why_style)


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
    canvas.panel(box, theme.INK, theme.PINK, 12, line=2)
    title, room = f"{words.DOING[odds.best].capitalize()} was better", box.width - 20
    canvas.text(title, (box.centerx, box.top + 18), _MISTAKE, fit=room)
    line = f"{hand[0].upper()}{hand[1:]}: {price}"
    canvas.text(line, (box.centerx, box.bottom - 17), theme.SMALL, fit=room)


def draw_count(canvas: Canvas, at: Point, seen: Collection[Card], decks: int) -> None:
    true = figures.average(true_count(seen, decks), places=1)
    text = f"Running count {figures.average(running_count(seen), places=0)}    True {true}"
    canvas.pill(text, at, theme.TERM, theme.INK, height=26)

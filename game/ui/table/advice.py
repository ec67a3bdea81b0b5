"""What the coach shows: each action's worth, and a mistake's price."""

from collections.abc import Iterator
from functools import partial

from game.core import Chips
from game.core.blackjack import Action, total, words
from game.core.odds.blackjack.advice import Advice
from game.play.coach.coach import Verdict
from game.play.coach.judges import Guidance
from game.play.counting.ramp_bets import BetVerdict
from game.ui import figures
from game.ui.kit import theme
from game.ui.kit.blocks import DIVIDER, Across, Block, Drawn, Line, Paragraph, Sheet
from game.ui.kit.button import SHORT
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, Box

_MARGIN = 16, 8


def place_for_why(side: Box) -> Box:
    """Beside the heading."""
    return Box(0, 0, 92, SHORT).move_to(topright=side.move(-TIGHT, TIGHT).topright)


def draw_advice(
    canvas: Canvas,
    box: Box,
    advice: Advice,
    bet: Chips,
    guidance: Guidance | None = None,
    is_why_open: bool | None = None,
) -> None:
    """With no `bet`, each action's worth is given in bets; at Open House, as a chance to win.

    The figures are those of the exact cards. `guidance` is the word of the judge in use.
    `is_why_open` is None where no "Why?" button can hide them.
    """
    odds, position = advice.odds, advice.position
    best, reason = (guidance.best, guidance.reason) if guidance else (odds.best, advice.why())
    name = words.label(best, position.hand, position.rules)
    heading = Line(f"Best: {name.lower()}", theme.HEADING)
    has_why = is_why_open is not None
    blocks: list[Block] = [Across([heading, Drawn(SHORT)], (2, 1)) if has_why else heading]
    if is_why_open is False:
        Sheet([*blocks, Paragraph(reason, theme.SMALL)], margin=_MARGIN).hang(canvas, box)
        return
    # Who plays by the chart gets one advice, and no figures that seem to argue with it.
    by_the_count = guidance and guidance.true_count is not None
    if by_the_count or not advice.short_by(best):
        blocks += [Line(_measure(advice, bet), theme.FINE), *_figures(advice, bet, best)]
    blocks += [DIVIDER, Paragraph(reason, theme.SMALL)]
    note = ""
    if by_the_count and advice.short_by(best):
        note = f"The exact cards favour {words.doing(odds.best, position.legal)}"
    elif advice.departs_from_chart and best is not advice.by_the_chart:
        note = f"The usual play is {advice.by_the_chart}, but not now"
    if note:
        blocks.append(Line(note, theme.CAPTION.tinted(theme.GOLD)))
    Sheet(blocks, margin=_MARGIN).hang(canvas, box)


def _figures(advice: Advice, bet: Chips, best: Action) -> Iterator[Block]:
    position, is_chance = advice.position, advice.odds.win is not None
    values = {action: (1 + ev) / 2 if is_chance else ev for action, ev in advice.odds.ev.items()}
    low, high = (0, 1) if is_chance else (min(0, *values.values()), max(0, *values.values()))
    for action, value in values.items():
        style = theme.TERM.tinted(theme.MINT if action is best else theme.CREAM)
        name = words.label(action, position.hand, position.rules)
        figure = figures.percent(value) if is_chance else figures.average(value * float(bet or 1))
        track = Drawn(GAP + 2, partial(_draw_bar, value, low, high))
        yield Across([Line(name, style), track, Line(figure, style, "right")])


def _draw_bar(value: float, low: float, high: float, canvas: Canvas, box: Box) -> None:
    """From a line at nought: a gain to the right, and a loss to the left."""
    nought, end = (box.left + box.width * (at - low) / ((high - low) or 1) for at in (0, value))
    bar = Box(min(nought, end), box.top + 2, abs(end - nought), box.height - 4)
    if value:
        canvas.fill(bar, theme.MINT if value > 0 else theme.ROSE)
    canvas.fill(Box(nought - 1, box.top - TIGHT, 2, box.height + GAP), theme.MUTED)


def _measure(advice: Advice, bet: Chips) -> str:
    if advice.odds.win is not None:
        what = "Chance to win"
    elif Action.INSURE in advice.odds.ev:
        what = "Average result of the side bet"
    elif advice.position.other_hands:
        what = "Average result of this hand"
    else:
        what = f"Average result of your {bet} bet" if bet else "Average result for each chip bet"
    return f"{what} (estimate)" if advice.odds.estimate else what


def draw_mistake(canvas: Canvas, box: Box, verdict: Verdict, bet: BetVerdict | None = None) -> None:
    """It names the hand, which may have changed or been left behind by now."""
    position, odds = verdict.advice.position, verdict.advice.odds
    if verdict.bet:
        hand = words.situation(position.hand, position.dealer)
        price = f"cost {figures.about(verdict.cost * float(verdict.bet))} on average"
    else:
        hand = f"{position.total.value} against {total(position.dealer).value}"
        best, chosen = (
            figures.percent((1 + odds.ev[a]) / 2) for a in (verdict.best, verdict.action)
        )
        price = f"your chance fell from {best} to {chosen}"
    index = verdict.ruling.guidance.threshold
    title = _what_was_better(verdict)
    texts = [f"{hand if index is None else verdict.reason.removesuffix('.')}: {price}"]
    if bet and not bet.is_right:  # a line each, as any more would reach the cards
        hand += "" if index is None else f" (index {figures.count(index)})"
        play = f"{hand}: {price.removesuffix(' on average')}"
        texts = [play, f"{_bet_title(bet)}: your ramp bets {bet.wanted}"]
    _draw_note(canvas, box, title, texts)


def draw_mistake_briefly(canvas: Canvas, box: Box, verdict: Verdict) -> None:
    """While there is advice on the next move to read."""
    _draw_note(canvas, box, _what_was_better(verdict), [])


def _what_was_better(verdict: Verdict) -> str:
    return f"{words.doing(verdict.best, verdict.advice.position.legal).capitalize()} was better"


def draw_departure(canvas: Canvas, box: Box, verdict: Verdict) -> None:
    position = verdict.advice.position
    title = "No worse" if verdict.advice.short_by(verdict.action) else "Best"
    judge = "the chart" if verdict.ruling.guidance.true_count is None else "your system"
    hand = words.situation(position.hand, position.dealer)
    text = f"{hand}: off {judge}, whose play is {words.doing(verdict.best, position.legal)}"
    _draw_note(canvas, box, f"{title} for these cards", [text], is_right=True)


def draw_bet_verdict(canvas: Canvas, box: Box, verdict: BetVerdict) -> None:
    both = f"Your ramp bets {verdict.wanted} here. You bet {verdict.bet}."
    texts = [both] if verdict.bet != verdict.wanted else []
    _draw_note(canvas, box, _bet_title(verdict), texts, is_right=verdict.is_right)


def _bet_title(verdict: BetVerdict) -> str:
    word = "Bet too low" if verdict.bet < verdict.wanted else "Bet too high"
    if verdict.is_right:
        word = "Right bet" if verdict.bet == verdict.wanted else "Near enough"
    return f"{word} for a count of {figures.count(verdict.true_count)}"


def _draw_note(
    canvas: Canvas, box: Box, title: str, texts: list[str], is_right: bool = False
) -> None:
    ink, edge = (theme.MINT, theme.MINT) if is_right else (theme.ROSE, theme.PINK)
    block = Line if len(texts) > 1 else Paragraph
    lines: list[Block] = [
        Line(title, theme.HEADING.tinted(ink), "center"),
        *(block(text, theme.FINE.tinted(theme.CREAM), "center") for text in texts),
    ]
    sheet = Sheet(lines, edge=edge, line=2, margin=(TIGHT, 3))
    sheet.hang(canvas, box)

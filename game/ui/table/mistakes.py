"""A list of mistakes, for the history and the end of an arcade run."""

from collections.abc import Sequence

from game.core import parse_cards
from game.core.blackjack import Action
from game.core.blackjack.words import DOING, situation
from game.store.progress import Mistake
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box

_ROW = 54


def draw_mistakes(
    canvas: Canvas, box: Box, title: str, mistakes: Sequence[Mistake], if_none: str
) -> None:
    """As many as fit, from the first."""
    canvas.panel(box)
    canvas.text(title, (box.left + 20, box.top + 28), theme.HEADING, "left")
    if not mistakes:
        canvas.text(if_none, box.center, theme.NOTE, fit=box.width - 30)
        return
    canvas.text("Average cost in chips", (box.right - 20, box.top + 28), theme.FINE, "right")
    from_several_places = len({mistake.place for mistake in mistakes}) > 1
    for place, mistake in enumerate(mistakes[: int((box.height - 60) // _ROW)]):
        line = Box(box.left + 20, box.top + 52 + place * _ROW, box.width - 40, _ROW)
        canvas.fill(Box(line.topleft, (line.width, 1)), theme.NAVY)
        hand = situation(parse_cards(mistake.hand), parse_cards(mistake.dealer))
        better, did = DOING[Action(mistake.better)], DOING[Action(mistake.action)]
        advice = f"{better.capitalize()} was better than {did}"
        if from_several_places:
            hand += f"  ·  {mistake.place}"
        canvas.text(hand, (line.left, line.top + 18), theme.STRONG, "left", line.width - 90)
        canvas.text(advice, (line.left, line.top + 39), theme.FINE, "left", line.width - 90)
        cost = theme.STRONG.tinted(theme.ROSE)
        canvas.text(f"{float(mistake.cost):,.2f}", line.midright, cost, "right", 86)

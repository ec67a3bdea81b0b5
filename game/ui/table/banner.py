"""What the middle of the table says."""

from typing import NamedTuple

from game.core.blackjack import Action, Outcome, TableView
from game.core.blackjack.words import offers_even_money, summary
from game.ui import figures
from game.ui.kit import theme
from game.ui.kit.blocks import Line, Sheet
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, WIDE, Box, at_most
from game.ui.kit.theme import Colour


class Banner(NamedTuple):
    headline: str
    colour: Colour
    line: str


def banner_for(view: TableView) -> Banner | None:
    """What the middle of the table should say, if anything."""
    if Action.INSURE in view.legal:
        if offers_even_money(view.hand.cards, view.rules):
            sure = f"A sure {view.bet}, or hope the dealer has no blackjack"
            return Banner("Even money?", theme.GOLD, sure)
        terms = "Half your bet. Pays 2 to 1 if the dealer has blackjack"
        return Banner("Insurance?", theme.GOLD, terms)
    if Action.DECLINE in view.legal:
        terms = "Keep half your bet, before the dealer looks for blackjack"
        return Banner("Surrender now?", theme.GOLD, terms)
    if view.net is None:
        return None
    amount = f" {abs(view.net)}" if view.rules.stakes else ""
    outcomes = [hand.outcome for hand in view.hands]
    why = summary(view)
    if outcomes == [Outcome.BLACKJACK] and view.result > 0:
        return Banner(f"Blackjack! {figures.gain(view.net)}", theme.GOLD, why)
    if view.result > 0:
        return Banner(f"You win{amount}", theme.MINT, why)
    if view.result < 0:
        return Banner(f"You lose{amount}", theme.ROSE, why)
    return Banner("Push" if outcomes == [Outcome.PUSH] else "You break even", theme.CREAM, why)


def draw_banner(canvas: Canvas, band: Box, banner: Banner) -> None:
    lines = [
        Line(banner.headline, theme.FIGURE.tinted(banner.colour), "center"),
        Line(banner.line, theme.LEAD, "center"),
    ]
    wanted = max(canvas.measure(line.text, line.style) for line in lines) + 3 * WIDE
    sheet = Sheet(lines, edge=banner.colour, line=2, margin=(WIDE, GAP - 3))
    sheet.draw(canvas, sheet.centred(canvas, at_most(band, max(wanted, 300), band.height)))

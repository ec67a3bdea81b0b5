"""The side bets in a player's words, and what each is worth on the next round."""

from functools import cache
from typing import NamedTuple

from game.core.blackjack.side_bets import house_edge_percent
from game.core.make_up import whole_decks
from game.play.own_seat import OwnSeat
from game.ui import figures
from game.ui.kit import theme
from game.ui.kit.blocks import Block, Ends, Line, Sheet
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.table.panel import Panel


class Side(NamedTuple):
    name: str
    title: str
    about: str


SIDES = (
    Side("21+3", "21+3", "Your two cards and the dealer's up card, as a poker hand"),
    Side("pairs", "Pairs", "Your first two cards, if they are of one rank"),
)


@cache
def full_shoe_edge(name: str, decks: int) -> float:
    return house_edge_percent(name, whole_decks(decks).cards)


class SideBetEdges(Panel[OwnSeat]):
    _edges: tuple[object, dict[str, float]] = (None, {})
    """With the view that they are for: counting them takes too long for every frame."""

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        """Only between rounds: any sooner, and the figures would tell of cards not yet shown."""
        live = self.live
        if live.in_round or live.busy or live.hides_numbers:
            return False
        if not (stakes := self.sitting.side_bets):
            return False
        if self._edges[0] is not live.view:
            self._edges = live.view, self.sitting.side_bet_edges()
        edges = self._edges[1]
        blocks: list[Block] = [Line("Side bets", theme.HEADING)]
        for bet in SIDES:
            if bet.name in stakes:
                edge = edges[bet.name]
                figure = Line(
                    figures.edge_words(edge), theme.TERM.tinted(figures.edge_colour(edge))
                )
                blocks.append(
                    Ends(Line(f"{bet.title} for {stakes[bet.name]}", theme.SMALL), figure)
                )
        cards = "a full shoe" if self.sitting.table.shuffle_due else "the cards left"
        sheet = Sheet([*blocks, Line(f"Exact, for {cards}", theme.FINE)], gap=2)
        sheet.draw(canvas, sheet.hung(canvas, side))
        return True

"""The count at the player's own seat, and their bet beside their ramp."""

from game.core.counting.systems import SYSTEMS
from game.play.counts import Counts
from game.play.own_seat import OwnSeat
from game.ui import figures
from game.ui.kit import theme
from game.ui.kit.blocks import Across, Block, Ends, Line, Sheet, Stack
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, Box
from game.ui.scenes.blackjack.side_bets import SideBetEdges
from game.ui.table.live import LiveTable
from game.ui.table.panel import Panel


def ramp_line(live: LiveTable[OwnSeat]) -> Line | None:
    """What the coach says of the bet: the next one if it gives advice, or else the last."""
    sitting, verdict = live.sitting, live.sitting.last_bet_verdict
    if sitting.coach_mode == "off":
        return None
    if sitting.coach_mode == "full" and sitting.grades_bets and not (live.in_round or live.busy):
        when = "after the shuffle" if sitting.must_shuffle else "next"
        words = f"Your ramp bets {sitting.ramp_bet} {when}."
        return Line(words, theme.SMALL.tinted(theme.GOLD), "center")
    if not (verdict and live.view.hands):
        return None
    ramp = f"bets {verdict.wanted} here" if live.in_round else f"bet {verdict.wanted}"
    colour = theme.MINT if verdict.is_right else theme.ROSE
    return Line(f"Your ramp {ramp}. You bet {verdict.bet}.", theme.SMALL.tinted(colour), "center")


class CountPanel(Panel[OwnSeat]):
    """A strip under the shoe; with its details, a panel, unless advice needs the room."""

    def __init__(self, live: LiveTable[OwnSeat]) -> None:
        super().__init__(live)
        self._side_bets = SideBetEdges(live)

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        if not self._is_a_panel:
            return False
        sheet = Sheet(self._blocks(), gap=2)
        sheet.draw(canvas, box := sheet.hung(canvas, side))
        self._side_bets.draw_side(canvas, side.clip(side.move(0, box.height + GAP / 2)))
        return True

    def draw(self, canvas: Canvas) -> None:
        if self._is_on and not self._is_a_panel:
            at = self.live.playback.layout.count
            canvas.pill(self._strip(), at, theme.TERM, theme.INK, height=26)

    @property
    def _counts(self) -> Counts:
        return self.sitting.counts_of(self.live.playback.seen())

    @property
    def _is_on(self) -> bool:
        return self.ctx.settings.count_strip and not self.live.hides_numbers

    @property
    def _is_a_panel(self) -> bool:
        live = self.live
        is_taken = self.sitting.drunk or (self.sitting.coach_mode == "full" and live.in_round)
        has_details = self.ctx.settings.count_details and not live.view.rules.continuous
        return self._is_on and has_details and not is_taken

    @property
    def _is_spent(self) -> bool:
        return self.live.view.net is not None and self.sitting.must_shuffle

    def _strip(self) -> str:
        counts = self._counts
        running, true = figures.count(counts.running), figures.count(counts.true)
        if self.live.view.rules.continuous:
            return "A shuffler makes the count useless"
        if self._is_spent:
            return f"Count {running}; 0 after the shuffle"
        if self.ctx.settings.count_details:
            return f"Running {running}   Decks {_decks(counts.decks_left)}   True {true}"
        return f"Running count {running}    True {true}"

    def _blocks(self) -> list[Block]:
        counts, system = self._counts, SYSTEMS[self.ctx.settings.system]
        house_edge = None if counts.edge_percent is None else -counts.edge_percent
        edge = figures.edge_words(house_edge)
        edge = edge if house_edge is None else f"{edge} now, roughly"
        edge = "The count is 0 after the shuffle" if self._is_spent else edge
        cells = [
            _figure(figures.count(counts.running), "Running", theme.CREAM),
            _figure(_decks(counts.decks_left), "Decks left", theme.CREAM),
            _figure(figures.count(counts.true), "True", theme.GOLD),
        ]
        blocks: list[Block] = [
            Ends(Line("Count", theme.HEADING), Line(system.name, theme.CAPTION)),
            Across(cells),
        ]
        if self.live.view.rules.stakes:
            blocks.append(Line(edge, theme.SMALL.tinted(figures.edge_colour(house_edge)), "center"))
        return [*blocks, *filter(None, [ramp_line(self.live)])]


def _decks(left: float) -> str:
    return f"{round(left, 1):g}"


def _figure(figure: str, name: str, colour: theme.Colour) -> Block:
    lines = Line(figure, theme.TITLE.tinted(colour), "center"), Line(name, theme.CAPTION, "center")
    return Stack(lines, -2)

"""Three plots over one axis of true counts: the bet, the edge, and how often each comes."""

from collections.abc import Sequence
from math import ceil

from game.core.counting.outlook import AtCount
from game.core.counting.ramp import Bet
from game.play.lab.forecast import ERRORS
from game.play.lab.lab import WIDEST_SPREAD, Lab
from game.play.lab.words import signed
from game.ui.kit import theme
from game.ui.kit.blocks import Ends, Frame, Line
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import device
from game.ui.kit.layout import TIGHT, Box, at_most, centred, column, row

_LABEL, _AXIS = 20, 26
_SEAM = 4
_MOST_ERROR = 2.0
"""In points. An edge that is less sure than this is not drawn."""


class CountPlots:
    def __init__(self, box: Box, counts: range) -> None:
        self._frame = Frame(box)
        room = self._frame.room.inflate(2 * TIGHT, 0)
        rest = room.height - _AXIS - 2 * _LABEL - 4 * TIGHT
        shares = 0.53 * rest, _AXIS, _LABEL, 0.3 * rest, _LABEL, 0.17 * rest
        parts = column(room, shares, TIGHT * 0.8)
        self._ramp, self._axis, self._edge_head, self._edges, self._often_head, self._often = parts
        self.bars = dict(zip(counts, row(self._ramp, len(counts), _SEAM), strict=True))
        """The room in which each count's bar can be dragged."""
        self._step = (self._ramp.height - _LABEL) / WIDEST_SPREAD

    def label(self, count: int) -> Box:
        return self.bars[count].move_to(top=self._axis.top, height=self._axis.height)

    def bet_at(self, y: float) -> int:
        return round((self._ramp.bottom - y) / self._step)

    def draw_ramp(self, canvas: Canvas, lab: Lab, lit: int | None) -> None:
        bets, chips = lab.bets, lab.smallest_bet
        limit = f"The table's limit is {lab.rules.max_bet:,}" if max(bets) == lab.most_bets else ""
        how = device.words(
            device.fit("Drag a bar, or click its count"), "Go to a bar, then up or down"
        )
        hint = Line(limit or how, theme.FINE)
        self._frame.draw(canvas, lab.game.system.fitted("Bet by true count"), hint)
        for (count, bar), bet in zip(self.bars.items(), bets, strict=True):
            self._draw_bet(canvas, bar, bet, chips, min(lab.most_bets, WIDEST_SPREAD), count == lit)
            name = {lab.counts[0]: "≤", lab.counts[-1]: "≥"}.get(count, "") + signed(count)
            style = theme.CAPTION.tinted(theme.GOLD if count == lit else theme.CREAM)
            canvas.text(name, (bar.centerx, self._axis.centery - 3), style, fit=bar.width + 2)
        heads = (
            (self._edge_head, "YOUR EDGE, %", "The thin lines are its error"),
            (self._often_head, "SHARE OF ROUNDS, %", ""),
        )
        for box, title, note in heads:
            canvas.fill(Box(box.left, box.top - 4, box.width, 1), theme.NAVY)
            Ends(Line(title, theme.CAPTION), Line(note, theme.FINE)).draw(canvas, box)

    def draw_findings(self, canvas: Canvas, lab: Lab) -> None:
        if lab.sample.batches > 1:
            seen = lab.by_count
            self._draw_edges(canvas, [at for at in seen if 0 < at.standard_error < _MOST_ERROR])
            self._draw_shares(canvas, seen)

    def _draw_bet(
        self, canvas: Canvas, room: Box, bet: Bet, chips: int, most: int, lit: bool
    ) -> None:
        def up_to(bets: Bet) -> Box:
            height = float(min(bets, WIDEST_SPREAD)) * self._step
            return Box(room.left, room.bottom - height, room.width, height)

        canvas.fill(up_to(most), theme.NAVY_LIT if lit else theme.NAVY)
        bar = up_to(bet)
        canvas.fill(bar, theme.GOLD_LIT if lit else theme.GOLD)
        for chip in range(1, min(ceil(bet), WIDEST_SPREAD)):  # a bar is a stack of smallest bets
            canvas.fill(up_to(chip).move_to(height=1), (196, 140, 30))
        canvas.fill(bar.move_to(height=2), theme.CREAM)
        stake = round(bet * chips)
        words = f"{stake:,}" if stake < 1000 else f"{stake / 1000:.{2 + (stake >= 1e5)}g}k"
        style = theme.CAPTION.tinted(theme.CREAM)
        canvas.text(words, (bar.centerx, bar.top - _LABEL / 2), style, fit=room.width + 2)

    def _draw_edges(self, canvas: Canvas, seen: Sequence[AtCount]) -> None:
        """Each figure stands across the line of no edge from its bar."""
        edges = [at.player_edge_percent for at in seen]
        high, low = max([2.0, *edges]), min([-2.0, *edges])
        box = self._edges
        above = min(max(box.height * high / (high - low), _LABEL), box.height - _LABEL)
        scale, zero = min(above / high, (box.height - above) / -low), box.top + above
        for at, edge in zip(seen, edges, strict=True):
            bar, wins = self.bars[at.true_count].inflate(-8, 0), edge > 0
            colour, end = theme.MINT if wins else theme.PINK, zero - edge * scale
            canvas.fill(Box(bar.left, min(zero, end), bar.width, abs(zero - end)), colour)
            whisker = centred(bar.centerx, end, 2, 2 * ERRORS * at.standard_error * scale)
            side = Box(box.left, box.top if wins else zero, box.w, above if wins else box.h - above)
            canvas.fill(whisker.clip(side), theme.CREAM)
            words = signed(edge, 1 if abs(edge) < 9.95 else 0)
            style = theme.FINE.tinted(theme.MINT if wins else theme.ROSE)
            away = _LABEL / 2 + 1
            canvas.text(words, (bar.centerx, zero + (away if wins else -away)), style)
        canvas.fill(Box(box.left, zero, box.width, 1), theme.MUTED)

    def _draw_shares(self, canvas: Canvas, seen: Sequence[AtCount]) -> None:
        box = self._often
        scale = (box.height - _LABEL + 2) / max(at.frequency_percent for at in seen)
        for at in seen:
            bar, share = self.bars[at.true_count], at.frequency_percent
            top = box.bottom - share * scale
            room = Box(bar.left, top, bar.width, box.bottom - top)
            canvas.fill(at_most(room, bar.width - 8, room.height), theme.SKY)
            words = "<0.1" if share < 0.05 else f"{share:.{int(share < 9.95)}f}"
            canvas.text(words, (bar.centerx, top - _LABEL / 2), theme.FINE.tinted(theme.SKY))

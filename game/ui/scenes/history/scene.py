"""The bankroll over time, each table's figures, and every round."""

from functools import partial

from game.core.blackjack.rules import OPENING_BANKROLL
from game.store.records import VIDEO_POKER, RoundRecord
from game.ui import chrome, decors, figures, places
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Across, Frame, Line
from game.ui.kit.button import Button, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import DialogScene
from game.ui.kit.inputs import Input
from game.ui.kit.layout import GAP, NARROW_DESIGN, WIDE, Box, column
from game.ui.kit.plot import draw_chart
from game.ui.scenes.history.decisions import DecisionsScene, halves
from game.ui.scenes.history.round_list import RoundList, table_name

_COLUMNS = {
    "": 124,
    "ROUNDS": 62,
    "WINS": 52,
    "LOSSES": 56,
    "TIES": 56,
    "BLACKJACKS": 90,
    "BEST STREAK": 94,
    "NET": 84,
}
"""Each heading, and its share of the width."""
_TALLY_LINE, _LEAST_CHART = 42, 220


class HistoryScene(Screen):
    decor = decors.HISTORY
    upright_width = NARROW_DESIGN

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._read()

    def _read(self) -> None:
        history = self.ctx.profile.history
        self._last_round = len(history)
        self._bankrolls = history.bankrolls(points=200)
        profile = self.ctx.profile
        self._played = [key for key in (*profile.rules, VIDEO_POKER) if profile.tallies[key].rounds]
        rebuys = history.rebuys()
        self._rebuys = len(rebuys)
        if self._bankrolls and rebuys and rebuys[-1].after_round == self._last_round:
            self._bankrolls.append(float(history.closing_bankroll()))
        self._list = RoundList(self.ctx.profile, self._replay)
        self.controls.focus = "row 0" if self._list.count else None
        self.arrange()

    def enter(self) -> None:
        if self._last_round != len(self.ctx.profile.history):  # the save has changed meanwhile
            self._read()

    def arrange(self) -> None:
        self._list.place(halves(self.ctx.canvas)[1])

    def handle(self, what: Input) -> None:
        if not self._list.handle(what, self.controls.focused(self.buttons())):
            super().handle(what)

    def buttons(self) -> list[Button]:
        ctx = self.ctx
        disabled_reason = "" if ctx.profile.database.saving else "Nothing is being saved just now"
        own = [
            small_button("decisions", "Decisions", self._show_decisions, "D"),
            small_button(
                "afresh",
                "Start afresh",
                self._ask_first,
                disabled_reason=disabled_reason,
                weighty=True,
            ),
        ]
        runs = small_button("tower", "Tower", partial(ctx.scenes.go, places.Place.TOWER_RUNS), "T")
        return self._list.buttons(ctx.canvas) + chrome.top_bar(self, left=[runs], right=own)

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "History")
        room = halves(canvas)[0]
        wanted = (1 + max(1, len(self._played))) * _TALLY_LINE + 2 * GAP
        height = min(wanted, room.height - _LEAST_CHART)
        chart, tallies = column(room, [room.height - height, height], GAP)
        self._draw_bankroll(canvas, Frame(chart))
        self._draw_tallies(canvas, tallies)
        self._list.draw(canvas)

    def _draw_bankroll(self, canvas: Canvas, frame: Frame) -> None:
        now = f"{self.ctx.profile.bankroll} chips now"
        if self._rebuys:
            now += f", after {self._rebuys:,} {'rebuy' if self._rebuys == 1 else 'rebuys'}"
        frame.draw(canvas, "Bankroll", Line(now))
        if self._bankrolls:
            ends = "Start", f"Round {self._last_round:,}"
            draw_chart(canvas, frame.room, self._bankrolls, "{:,.0f}".format, ends)
        else:
            frame.say(canvas, "Play a round, and the line starts here.")

    def _draw_tallies(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        if not (keys := self._played):
            Line("Each table that you play gets a line here.", theme.NOTE, "center").draw(
                canvas, box
            )
            return
        columns = dict(_COLUMNS)
        if keys == [VIDEO_POKER]:
            del columns["BLACKJACKS"]
        across = partial(Across, shares=[*columns.values()])
        head, *lines = column(box.inflate(-2 * WIDE, -2 * GAP), len(keys) + 1, 0)
        across([Line(heading, theme.CAPTION, "right") for heading in columns]).draw(canvas, head)
        for key, line in zip(keys, lines, strict=True):
            canvas.fill(line.move_to(height=1), theme.NAVY)
            cells = dict(zip(_COLUMNS, self._tally_cells(key), strict=True))
            across([cells[heading] for heading in columns]).draw(canvas, line)

    def _tally_cells(self, key: str) -> list[Line]:
        tally = self.ctx.profile.tallies[key]
        results = tally.wins, tally.losses, tally.pushes
        naturals = "" if key == VIDEO_POKER else f"{tally.naturals:,}"
        counts = *(f"{n:,}" for n in (tally.rounds, *results)), naturals, f"{tally.best_streak:,}"
        net_style = theme.TERM.tinted(figures.gain_colour(tally.net))
        return [
            Line(table_name(key), theme.TERM),
            *(Line(count, theme.SMALL, "right") for count in counts),
            Line(figures.gain(tally.net), net_style, "right"),
        ]

    def _show_decisions(self) -> None:
        self.ctx.scenes.go(DecisionsScene(self.ctx))

    def _replay(self, record: RoundRecord) -> None:
        self.ctx.scenes.go(places.replay_of(record))

    def _ask_first(self) -> None:
        text = (
            f"You go back to {OPENING_BANKROLL} chips and an empty history."
            " Your settings stay, and the old save is kept as a backup."
        )
        confirm = "Start afresh", self._start_afresh
        self.ctx.scenes.go(DialogScene(self.ctx, "Start afresh?", text, confirm))

    def _start_afresh(self) -> None:
        if backup := self.ctx.profile.start_afresh():
            self._read()
            kept = f"Your old save is kept as {backup}"
            self.ctx.scenes.go(DialogScene(self.ctx, "A fresh start", kept))

"""The bankroll over time, each table's figures, and every round."""

from game.core import IllegalActionError, InputError, OutOfCardsError
from game.core.blackjack.rules import OPENING_BANKROLL
from game.store.history import RoundRecord
from game.store.seats import VIDEO_POKER
from game.ui import chrome, theme
from game.ui.canvas import Canvas
from game.ui.context import Context
from game.ui.inputs import Input
from game.ui.layout import Box, column, row
from game.ui.scene import Scene
from game.ui.scenes.dialog import DialogScene
from game.ui.scenes.history.decisions import DecisionsScene
from game.ui.scenes.history.replay import ReplayScene
from game.ui.scenes.history.round_list import RoundList, table_name
from game.ui.scenes.history.video_replay import VideoReplayScene
from game.ui.widgets.button import Button, small
from game.ui.widgets.chart import draw_chart

_HEADINGS = ("", "ROUNDS", "WINS", "LOSSES", "PUSHES", "BLACKJACKS", "BEST STREAK", "NET")
_SHARES = (104, 70, 62, 66, 66, 98, 102, 100)


class HistoryScene(Scene):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._read()

    def _read(self) -> None:
        history = self.ctx.profile.history
        self._bankrolls = history.bankrolls(points=200)
        self._rebuys = len(history.rebuys())
        self._list = RoundList(history, self._replay)
        self.controls.focus = "row 0" if self._list.count else None
        self.arrange()

    def enter(self) -> None:
        if self._list.count != len(self.ctx.profile.history):  # the disk has failed meanwhile
            self._read()

    def arrange(self) -> None:
        self._list.place(self._parts()[2])

    def handle(self, what: Input) -> None:
        if not self._list.handle(what, self.controls):
            super().handle(what)

    def buttons(self) -> list[Button]:
        box = Box(self.ctx.canvas.box.right - 152, 7, 140, 32)
        off = "" if self.ctx.profile.database.saving else "Nothing is being saved on this visit"
        afresh = Button("Start afresh", box, self._ask_to_start_afresh, look=small, off=off)
        decisions = Button("Decisions", box.move(-148, 0), self._show_decisions, "D", small)
        return [*self._list.buttons(), *chrome.top_buttons(self), decisions, afresh]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "History")
        chart, figures, _ = self._parts()
        self._draw_bankroll(canvas, chart)
        self._draw_figures(canvas, figures)
        self._list.draw(canvas)

    def _parts(self) -> list[Box]:
        canvas = self.ctx.canvas
        body = chrome.body(canvas, bottom_bar=False, tallest=1800 if canvas.is_tall else 1000)
        left, right = column(body, 2, 16) if canvas.is_tall else row(body, [720, 504], 16)
        return [*column(left, [left.height - 296, 280], 16), right]

    def _draw_bankroll(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        canvas.text("Bankroll", (box.left + 20, box.top + 28), theme.HEADING.sized(18), "left")
        now = f"{self.ctx.profile.bankroll} chips now"
        if self._rebuys:
            now += f", after {self._rebuys:,} {'rebuy' if self._rebuys == 1 else 'rebuys'}"
        canvas.text(now, (box.right - 20, box.top + 28), theme.BODY, "right")
        if not self._bankrolls:
            canvas.text("Play a round, and the line starts here.", box.center, theme.NOTE.sized(20))
            return
        plot = Box(box.left + 4, box.top + 54, box.width - 24, box.height - 60)
        draw_chart(
            canvas,
            plot,
            self._bankrolls,
            "{:,.0f}".format,
            ("Start", f"Round {self._list.count:,}"),
        )

    def _draw_figures(self, canvas: Canvas, box: Box) -> None:
        profile = self.ctx.profile
        canvas.panel(box)
        keys = [*profile.rules, VIDEO_POKER]
        head, *lines = column(box.inflate(-40, -24), len(keys) + 1, 0)
        for heading, cell in zip(_HEADINGS, row(head, _SHARES, 0), strict=True):
            canvas.text(heading, cell.midright, theme.CAPTION.sized(15), "right")
        for key, line in zip(keys, lines, strict=True):
            tally = profile.tallies[key]
            canvas.fill(Box(line.topleft, (line.width, 1)), theme.NAVY)
            name, *cells, net = row(line, _SHARES, 0)
            canvas.text(table_name(key), name.midleft, theme.STRONG.sized(19), "left", name.width)
            counts = (
                tally.rounds,
                tally.wins,
                tally.losses,
                tally.pushes,
                tally.naturals,
                tally.best_streak,
            )
            for count, cell in zip(counts, cells, strict=True):
                canvas.text(
                    f"{count:,}", cell.midright, theme.BODY.sized(19), "right", cell.width - 8
                )
            style = theme.STRONG.sized(19).tinted(chrome.gain_colour(tally.net))
            canvas.text(chrome.gain(tally.net), net.midright, style, "right", net.width - 8)

    def _show_decisions(self) -> None:
        self.ctx.scenes.push(DecisionsScene(self.ctx))

    def _replay(self, record: RoundRecord) -> None:
        try:
            replay = VideoReplayScene if record.table == VIDEO_POKER else ReplayScene
            scene: Scene = replay(self.ctx, record)
        except (InputError, IllegalActionError, OutOfCardsError):
            scene = DialogScene(self.ctx, "No replay", "The record of this round is damaged.")
        self.ctx.scenes.push(scene)

    def _ask_to_start_afresh(self) -> None:
        text = (
            f"You go back to {OPENING_BANKROLL} chips and an empty history."
            " Your settings stay, and the old save is kept as a backup."
        )
        self.ctx.scenes.push(
            DialogScene(self.ctx, "Start afresh?", text, ("Start afresh", self._start_afresh))
        )

    def _start_afresh(self) -> None:
        if backup := self.ctx.profile.start_afresh():
            self._read()
            self.ctx.scenes.push(
                DialogScene(self.ctx, "A fresh start", f"Your old save is kept as {backup}")
            )

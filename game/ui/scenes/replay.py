"""A round from the history, played again on the real table, with a verdict on each decision."""

from functools import partial

from game.core.blackjack import words
from game.core.counting.systems import SYSTEMS
from game.play.blackjack.replay import Remark, Replay, Review, can_replay
from game.store.records import RoundRecord
from game.ui import chrome, figures, places
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.blocks import Block, Line, Paragraph, Sheet, Stack
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import DialogScene
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import TIGHT, Box, row
from game.ui.kit.motion import Tween
from game.ui.kit.scene import AnyScene, Help
from game.ui.table import bar
from game.ui.table.live import LiveTable
from game.ui.table.mistakes import count_words
from game.ui.table.panel import Panel
from game.ui.table.scene import TableScene

_SOURCES = {"api": "Shuffled by the API", "local": "Local shuffle", "mixed": "Mixed: two shuffles"}
_THINKING, _READING = 0.9, 2.5
_ON_A_PAGE = 3
_NOT_KEPT = "Judged by the chart: this round is from before the coach's verdicts were kept."


def open_replay(ctx: Context, record: RoundRecord) -> AnyScene:
    if not can_replay(record):
        return DialogScene(ctx, "No replay", "The record of this round is damaged.")
    help = Help(record.table, about=record.table_rules)
    return TableScene(ctx, Replay(record), [ReplayPanel], help, back_label="Back")


def _count_at_the_bet(record: RoundRecord) -> str:
    system = SYSTEMS.get(record.system or "")
    running, true = record.running_count, record.true_count
    if system is None or running is None or true is None:
        return ""
    words = f"{system.name} at the bet: {figures.count(running)}"
    return words if system.imbalance else f"{words}, true {figures.count(true)}"


class ReplayPanel(Panel[Replay]):
    def __init__(self, live: LiveTable[Replay]) -> None:
        super().__init__(live)
        self._thinking = Tween()
        self._review = Review(self.ctx.profile, self.session.record)
        self._remarks: list[Remark] = []
        """On the moves made so far."""
        self._page = 0
        live.deal()

    def update(self, seconds: float) -> bool:
        changed = self._catch_up()
        move = self.session.next_move
        if self.live.busy or not move:
            self._thinking.start(self._pause)
            return changed
        self._thinking.update(seconds)
        if is_time := not self._thinking.running:
            self.live.act(move)
            self._catch_up()
            self._thinking.start(self._pause)
        return changed or is_time

    def main_button(self) -> Button | None:
        again = partial(self.ctx.scenes.swap, places.RoundReplay(self.session.record))
        return Button("again", "Watch again", again)

    def between_rounds(self, room: Box) -> list[Button]:
        if not self._last_page:
            return []
        first, second, _ = row(room, 3, TIGHT)
        at_start = "" if self._page else "These are the first decisions"
        at_end = "" if self._page < self._last_page else "These are the last decisions"
        back, on = partial(self._turn, -1), partial(self._turn, 1)
        return [
            Button(
                "earlier", "Earlier moves", back, Intent.PAGE_UP, first, disabled_reason=at_start
            ),
            Button("later", "Later moves", on, Intent.PAGE_DOWN, second, disabled_reason=at_end),
        ]

    def dress(self, buttons: list[Button]) -> None:
        for button in buttons:
            button.home = button.id == self.session.next_move
            button.primary |= button.home

    def provenance(self) -> chrome.Provenance:
        source = self.session.record.source
        return chrome.Provenance(_SOURCES.get(source, "Set cards"), is_api=source == "api")

    def draw(self, canvas: Canvas) -> None:
        if self.live.view.rules.stakes:
            bar.draw_figure(canvas, "left", "Chips", str(self.live.playback.bankroll.shown))
        if self._remarks:
            right = sum(remark.better is None for remark in self._remarks)
            caption = "Right" if self._review.is_from_the_table else "By the chart"
            figure = f"{right} of {len(self._remarks)}"
            bar.draw_figure(canvas, "right", caption, figure, theme.CREAM)

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        record, first = self.session.record, self._page * _ON_A_PAGE
        blocks: list[Block] = [Line(f"Round {record.number:,}", theme.HEADING)]
        if count := _count_at_the_bet(record):
            blocks = [Stack([*blocks, Line(count, theme.FINE)], -2)]
        if record.missed_bet:
            wrong = f"Your ramp bet {record.missed_bet:,}. You bet {record.bet}."
            blocks.append(Line(wrong, theme.FINE.tinted(theme.ROSE)))
        shown = self._remarks[first : first + _ON_A_PAGE]
        blocks += [self._entry(number, remark) for number, remark in enumerate(shown, first + 1)]
        if not record.moves:
            blocks.append(Line("No decisions"))
        elif not self._review.is_from_the_table:
            blocks.append(Paragraph(_NOT_KEPT, theme.FINE))
        Sheet(blocks, gap=TIGHT).hang(canvas, side)
        return True

    def _entry(self, number: int, remark: Remark) -> Block:
        did = words.doing(remark.action, remark.legal)
        if remark.better is None:
            said = [f"{did.capitalize()} was right"]
        else:
            said = [words.better_than(remark.better, remark.action)]
        style = theme.FINE.tinted(theme.ROSE if remark.better else theme.MINT)
        if remark.true_count is not None:
            said.append(f"At {count_words(remark.true_count, remark.threshold)}")
        if remark.cost:
            said.append(f"It cost {float(remark.cost):,.2f} chips on average")
        hand = Line(f"{number}. {words.situation(remark.hand, remark.dealer)}", theme.TERM)
        return Stack([hand, *(Line(text, style) for text in said)], -2)

    @property
    def _pause(self) -> float:
        return _READING if self._remarks and self._remarks[-1].better else _THINKING

    @property
    def _last_page(self) -> int:
        return max(0, len(self._remarks) - 1) // _ON_A_PAGE

    def _catch_up(self) -> bool:
        """Returns whether there is a new verdict to show."""
        made = len(self.session.table.actions)
        if len(self._remarks) == made or (remarks := self._review.remarks()) is None:
            return False
        self._remarks = remarks[:made]
        self._page = self._last_page
        return True

    def _turn(self, pages: int) -> None:
        self._page += pages

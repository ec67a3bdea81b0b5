"""The scrolling list of rounds, newest first. Only the rows in view are ever read."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from game.store.history import History, RoundRecord
from game.ui import figures
from game.ui.kit import theme
from game.ui.kit.button import Button, State, small
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.inputs import Click, Input, Key, Scroll
from game.ui.kit.layout import Box, row

_ROW = 52


def table_name(key: str) -> str:
    return key.replace("-", " ").title()


class RoundList:
    def __init__(self, history: History, replay: Callable[[RoundRecord], None]) -> None:
        self._history = history
        self._replay = replay
        self.count = len(history)
        self._rebuys = {rebuy.after_round + 1 for rebuy in history.rebuys()}
        self._skipped = 0
        self._box = Box()
        self._shown: list[RoundRecord] = []

    def place(self, box: Box) -> None:
        self._box = box
        self._scroll(0)

    def handle(self, what: Input, controls: Controls) -> bool:
        """Returns whether the input was a scroll."""
        steps = {
            "Page Down": self._rows,
            "Page Up": -self._rows,
            "End": self.count,
            "Home": -self.count,
        }
        match what:
            case Scroll(lines):
                self._scroll(3 * lines)
            case Key(name) if name in steps:
                self._scroll(steps[name])
            case Key("Down") if (
                controls.focus == f"row {self._rows - 1}" and self._shown[-1].number > 1
            ):
                self._scroll(1)
            case Key("Up") if controls.focus == "row 0" and self._skipped:
                self._scroll(-1)
            case Click(at) if self._track.inflate(16, 0).collidepoint(at):
                along = (at[1] - self._track.top) / self._track.height
                self._scroll(round(along * self.count - self._rows / 2) - self._skipped)
            case _:
                return False
        return True

    def buttons(self) -> list[Button]:
        box = self._box
        rows = [
            Button(
                record.summary,
                Box(box.left + 12, box.top + 54 + place * _ROW, box.width - 40, _ROW - 4),
                partial(self._replay, record),
                look=partial(self._draw_row, record),
                name=f"row {place}",
                follows_pointer=True,
            )
            for place, record in enumerate(self._shown)
        ]
        if self.count <= self._rows:
            return rows
        newer, older = row(Box(box.right - 196, box.top + 12, 180, 32), 2, 6)
        at_end = self._skipped + self._rows >= self.count
        return [
            *rows,
            Button(
                "Newer",
                newer,
                partial(self._scroll, -self._rows),
                look=small,
                off="" if self._skipped else "These are the newest",
            ),
            Button(
                "Older",
                older,
                partial(self._scroll, self._rows),
                look=small,
                off="These are the oldest" if at_end else "",
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        box = self._box
        canvas.panel(box)
        title = canvas.text("Rounds", (box.left + 20, box.top + 28), theme.HEADING, "left")
        if not self.count:
            canvas.text(
                "Rounds that you finish are listed here, to watch again.",
                box.center,
                theme.NOTE,
            )
            return
        canvas.text(
            "Choose one to replay it", (title.right + 14, title.centery), theme.NOTE, "left"
        )
        if self.count > self._rows:
            track = self._track
            height = max(30, track.height * self._rows / self.count)
            top = track.top + (track.height - height) * self._skipped / (self.count - self._rows)
            canvas.panel(track, theme.NAVY, None, 4)
            canvas.panel(Box(track.left, top, track.width, height), theme.MUTED, None, 4)

    @property
    def _rows(self) -> int:
        return int((self._box.height - 62) // _ROW)

    @property
    def _track(self) -> Box:
        return Box(self._box.right - 19, self._box.top + 54, 8, self._rows * _ROW - 4)

    def _scroll(self, rows: int) -> None:
        self._skipped = max(0, min(self._skipped + rows, self.count - self._rows))
        newest = self.count - self._skipped
        self._shown = [*self._history.rounds(newest - self._rows + 1, newest)][::-1]

    def _draw_row(self, record: RoundRecord, canvas: Canvas, button: Button, state: State) -> None:
        box = button.box
        canvas.panel(
            box,
            theme.NAVY_LIT if state.focused else theme.NAVY,
            theme.CREAM if state.focused else None,
            10,
            2,
        )
        when = f"{datetime.fromisoformat(record.time).astimezone():%d %b %H:%M}"
        facts = [f"{record.number:,}", when, table_name(record.table)]
        facts += [f"bet {record.bet}"] * bool(record.bet) + ["after a rebuy"] * (
            record.number in self._rebuys
        )
        room = box.width - 130
        canvas.text(record.summary, (box.left + 14, box.top + 15), theme.TERM, "left", room)
        canvas.text("  ·  ".join(facts), (box.left + 14, box.top + 35), theme.FINE, "left", room)
        result = (
            figures.gain(record.net) if record.net else ("Lost", "Push", "Won")[record.result + 1]
        )
        colour = (theme.ROSE, theme.CREAM, theme.MINT)[record.result + 1]
        canvas.text(result, (box.right - 14, box.centery), theme.TAG.tinted(colour), "right", 96)

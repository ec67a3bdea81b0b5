"""The scrolling list of rounds, newest first. Only the rows in view are ever read."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from game.core.poker.games import game_named
from game.play.profile import Profile
from game.store.records import VIDEO_POKER, Mistake, RoundRecord
from game.ui import figures
from game.ui.kit import theme
from game.ui.kit.blocks import Across, Frame, Line, Stack
from game.ui.kit.button import Button, ButtonState, line_up, page_buttons
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Click, Input, Intent, Press, Scroll
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box
from game.ui.table.mistakes import Phrase, kept

_ROW = 52
_RESULTS = {-1: ("Lost", theme.ROSE), 0: ("Tied", theme.CREAM), 1: ("Won", theme.MINT)}


def table_name(key: str) -> str:
    return key.replace("-", " ").title()


def _place(record: RoundRecord) -> str:
    is_video = record.table == VIDEO_POKER
    return game_named(record.rules["paytable"]).name if is_video else table_name(record.table)


class RoundList:
    def __init__(self, profile: Profile, replay: Callable[[RoundRecord], None]) -> None:
        self._history = history = profile.history
        self._progress = profile.progress
        self._replay = replay
        settings = profile.settings
        self._shows_counts = (
            settings.count_strip or settings.rehearsal or settings.judged_by == "count"
        )
        self.count = len(history)
        self._rebuys = {rebuy.after_round + 1 for rebuy in history.rebuys()}
        self._skipped = 0
        self._frame = Frame(Box())
        self._shown: list[RoundRecord] = []
        self._with_mistakes: set[int | None] = set()
        self._wrong_holds: dict[int | None, Mistake] = {}

    def place(self, box: Box) -> None:
        self._frame = Frame(box)
        self._scroll(0)

    def handle(self, what: Input, focus: Button | None) -> bool:
        """Returns whether the input was a scroll."""
        steps = {
            Intent.PAGE_DOWN: self._rows,
            Intent.PAGE_UP: -self._rows,
            Intent.LAST: self.count,
            Intent.FIRST: -self.count,
        }
        at = focus.id if focus else None
        match what:
            case Scroll(lines):
                self._scroll(3 * lines)
            case Press(Intent() as way) if way in steps:
                self._scroll(steps[way])
            case Press(Intent.DOWN) if at == f"row {len(self._shown) - 1}" and self._has_older:
                self._scroll(1)
            case Press(Intent.UP) if at == "row 0" and self._skipped:
                self._scroll(-1)
            case Click(point) if self._track.inflate(GAP, 0).collidepoint(point):
                along = (point[1] - self._track.top) / self._track.height
                self._scroll(round(along * self.count - self._rows / 2) - self._skipped)
            case _:
                return False
        return True

    def buttons(self, canvas: Canvas) -> list[Button]:
        rows = [
            Button(
                f"row {place}",
                record.summary,
                partial(self._replay, record),
                box=self._line(place),
                look=partial(self._draw_row, record),
                follows_pointer=True,
            )
            for place, record in enumerate(self._shown)
        ]
        if self.count <= self._rows:
            return rows
        newest = "" if self._skipped else "These are the newest"
        oldest = "" if self._has_older else "These are the oldest"
        labels = {"newer": "Newer", "older": "Older"}
        turns = page_buttons(labels, lambda way: self._scroll(way * self._rows), (newest, oldest))
        return rows + line_up(canvas, turns, self._frame.head.midright, "right")

    def draw(self, canvas: Canvas) -> None:
        frame = self._frame
        frame.draw(canvas, "Rounds")
        if not self.count:
            frame.say(canvas, "Rounds that you finish are listed here, to watch again.")
            return
        beside_title = frame.head.move(
            canvas.measure("Rounds", canvas.grown(theme.HEADING)) + GAP, 0
        )
        canvas.text("Pick one to replay", beside_title.midleft, theme.NOTE, "left")
        if lost := min(self._rows, self.count) - len(self._shown):
            note = Line(f"Lost to damage: {lost}", theme.NOTE, "center")
            note.draw(canvas, self._line(len(self._shown)))
        if self.count > self._rows:
            track = self._track
            height = max(WIDE + GAP, track.height * self._rows / self.count)
            top = track.top + (track.height - height) * self._skipped / (self.count - self._rows)
            canvas.panel(track, theme.NAVY, None, TIGHT / 2)
            canvas.panel(Box(track.left, top, track.width, height), theme.MUTED, None, TIGHT / 2)

    @property
    def _rows(self) -> int:
        return int(self._frame.room.height // _ROW)

    @property
    def _has_older(self) -> bool:
        return self._skipped + self._rows < self.count

    @property
    def _track(self) -> Box:
        first, last = self._line(0), self._line(self._rows - 1)
        return Box(first.right + TIGHT, first.top, TIGHT, last.bottom - first.top)

    def _line(self, place: int) -> Box:
        room = self._frame.room
        top = room.top + place * _ROW + TIGHT / 2
        return Box(room.left - TIGHT, top, room.width, _ROW - TIGHT / 2)

    def _scroll(self, rows: int) -> None:
        self._skipped = max(0, min(self._skipped + rows, self.count - self._rows))
        self._shown = self._history.page(self._skipped, self._rows)
        mistakes = self._progress.mistakes_in(record.number for record in self._shown)
        self._with_mistakes = {mistake.round for mistake in mistakes}
        self._wrong_holds = {mistake.round: mistake for mistake in mistakes if mistake.is_hold}

    def _draw_row(
        self, record: RoundRecord, canvas: Canvas, button: Button, state: ButtonState
    ) -> None:
        fill, edge = (theme.NAVY_LIT, theme.CREAM) if state.focused else (theme.NAVY, None)
        canvas.panel(button.box, fill, edge, radius=10, line=2)
        when = f"{datetime.fromisoformat(record.time).astimezone():%d %b %H:%M}"
        facts = [f"{record.number:,}", when, _place(record)]
        if record.bet:
            facts.append(f"bet {record.bet}")
        if (self._shows_counts or record.missed_bet) and record.true_count is not None:
            facts[-1] += f" at a count of {figures.count(record.true_count)}"
        if record.missed_bet:
            facts[-1] += f", not {record.missed_bet:,}"
        if record.number in self._rebuys:
            facts.append("after a rebuy")
        story = Phrase([record.summary], theme.TERM)
        if hold := self._wrong_holds.get(record.number):
            held, better = kept(hold.action), kept(hold.better)
            story = Phrase(["Held", *held, " ·  better:", *better], theme.TERM)
        lines = story, Line("  ·  ".join(facts), theme.FINE)
        word, colour = _RESULTS[record.result]
        net = figures.gain(record.net) if record.net else word
        result = [Line(net, theme.TAG.tinted(colour), "right")]
        if record.number in self._with_mistakes:
            result.append(Line("MISTAKE", theme.CAPTION.tinted(theme.GOLD), "right"))
        elif record.missed_bet:
            result.append(Line("WRONG BET", theme.CAPTION.tinted(theme.GOLD), "right"))
        entry = Across([Stack(lines, -TIGHT / 2), Stack(result, -TIGHT / 2)], (8, 2))
        entry.draw(canvas, button.box.inflate(-2 * GAP, 0))

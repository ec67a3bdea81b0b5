"""One player's range: painted on the grid, typed, or taken from a preset."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core import InputError
from game.core.poker.holdem import check_range
from game.core.poker.range_text import MAX_LENGTH, parse_range
from game.core.poker.ranges import ANY, Range
from game.play.poker.study import Hand
from game.ui import chrome
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Across, Drawn, Line, Paragraph, Sheet
from game.ui.kit.button import Button, ButtonState, small
from game.ui.kit.canvas import Canvas
from game.ui.kit.field import Field, clipboard
from game.ui.kit.inputs import Click, Hover, Input, Intent, Press, Release, device
from game.ui.kit.layout import GAP, WIDE, Box, Point, at_most, column, grid, row
from game.ui.kit.pad_marks import PadMark
from game.ui.kit.scene import Help
from game.ui.scenes.poker import layout
from game.ui.scenes.poker.holdem import range_grid
from game.ui.scenes.poker.holdem.range_grid import count_hands, hands_in, in_words
from game.ui.table.card_fields import FIELD_HEIGHT, CardFields

LONGEST_RANGE = MAX_LENGTH + 1
"""A paste that fills a field has been cut short, so a full field must be refused."""
_PRESETS = {
    "Pairs": "22+",
    "Broadway": "TT+, ATs+, KTs+, QTs+, JTs, ATo+, KTo+, QTo+, JTo",
    "Connectors": "AKs-54s",
    "All": "random",
    **{f"Top {share}%": f"top {share}%" for share in (5, 10, 25, 50)},
}
_FIELD = "Range"
_TIP = "Drag over the grid to paint or erase, or type a range such as  TT+, AQs+, A5s-A2s."
_PAD_TIP = f"{PadMark.A} paints or erases a cell. A preset makes a quick start."
_SIDE_WIDTH, _SIDE_HEIGHT = 620, 430


class _Parts(NamedTuple):
    grid: range_grid.Grid
    zoom: float
    field: Box
    presets: Box
    facts: Box


class RangeScene(Screen):
    """The text is the truth. The grid shows the last text that could be read."""

    upright_width = layout.UPRIGHT_ROOM
    help = Help("holdem")

    def __init__(
        self,
        ctx: Context,
        player: str,
        text: str,
        known: Hand,
        accept: Callable[[str], None],
        to_cards: Callable[[], None] | None,
    ) -> None:
        """`accept` leaves this scene, or raises `InputError`."""
        super().__init__(ctx)
        self._player, self._known, self._accept, self._to_cards = player, known, accept, to_cards
        self._field = Field(text, LONGEST_RANGE)
        self.fields = CardFields(self.controls, {_FIELD: self._field}, str, opened_by="T")
        self.hands, self._unreadable, self._refusal = Range(), "", ""
        self._stroke: tuple[bool, Point] | None = None
        """While the mouse button is down: whether it paints, and where it was last."""
        self._possible = ANY.without(known)
        self.controls.focus = "AA"
        self._read()

    def arrange(self) -> None:
        body = chrome.between_bars(self.ctx.canvas).inflate(-2 * WIDE, -WIDE)
        beside = min(body.height, body.width - _SIDE_WIDTH * 0.85 - WIDE)
        above = min(body.width, body.height * 0.6)
        if beside >= above:
            width = min(body.width - beside - WIDE, 720)
            square, side = row(at_most(body, beside + WIDE + width, beside), [beside, width], WIDE)
        else:
            height = min(body.height - above - WIDE, 1.7 * _SIDE_HEIGHT)
            whole = at_most(body, body.width, above + WIDE + height)
            top, side = column(whole, [above, height], WIDE)
            square = at_most(top, above, above)
        zoom = max(1, min(side.width / _SIDE_WIDTH, side.height / _SIDE_HEIGHT))
        rest = side.height / zoom - FIELD_HEIGHT - 82 - 2 * GAP
        rows = column(side, [FIELD_HEIGHT, 82, rest], GAP * zoom)
        self._parts = _Parts(range_grid.Grid(square, self._possible), zoom, *rows)

    @property
    def typing(self) -> bool:
        return self.fields.typing

    def handle(self, what: Input) -> None:
        if isinstance(what, Click | Release | Press):
            self._stroke = None
        elif isinstance(what, Hover) and self._stroke:
            self._drag(*self._stroke, what.at)
        before = self._field.text
        if what == Press(Intent.PASTE):
            self._field.selected |= not self.typing
            self._field.insert(clipboard().strip())
            self.fields.edit(0)
        elif what == Press("T") and not self.typing:
            self.fields.open_by("T")
        else:
            self.fields.handle(what, super().handle)
        if self._field.text != before:
            self._read()

    def buttons(self) -> list[Button]:
        parts, typing = self._parts, self.typing
        cells = [
            Button(
                name,
                "",
                partial(self._toggle, name),
                None,
                box,
                _draw_cursor,
                follows_pointer=not typing,
            )
            for name, box in parts.grid.cells.items()
        ]
        (field,) = self.fields.buttons(
            [parts.field], [device.words(device.fit("Type one (T), such as TT+, AQs+"), "None yet")]
        )
        field.look = layout.enlarged(field.look, parts.zoom)
        look = layout.enlarged(small, parts.zoom)
        presets = [
            Button(name, name, partial(self._write, text), str(key), box, look)
            for key, (name, text), box in zip(
                range(1, 9), _PRESETS.items(), grid(parts.presets, 4, 2), strict=True
            )
        ]
        bar = [
            Button(
                "clear",
                "Clear",
                partial(self._write, ""),
                None if typing else Intent.CLEAR,
                pad=Intent.PAD_Y,
            ),
            Button(
                "done", "Done", self._submit, Intent.CHOOSE if typing else Intent.MAIN, primary=True
            ),
        ]
        if self._to_cards:
            bar.insert(0, Button("cards", "Two cards", self._to_cards, None if typing else "K"))
        bar = chrome.bottom_bar(self.ctx.canvas, bar)
        return [*cells, field, *presets, *bar, *chrome.top_bar(self, "Back")]

    def draw(self, canvas: Canvas) -> None:
        parts = self._parts
        parts.grid.draw(canvas, self.hands)
        chrome.draw_bars(canvas, f"{self._player}'s range")
        with canvas.zoomed(parts.facts, parts.zoom) as box:
            self._draw_facts(canvas, box)

    def _draw_facts(self, canvas: Canvas, box: Box) -> None:
        blocked = len(self.hands.pockets - self._possible.pockets)
        left = (
            f"The known cards block {blocked:,} of them, and leave {len(self.hands) - blocked:,}."
        )
        count, words = count_hands(self.hands), Paragraph(str(self.hands))
        if self._unreadable:
            count, blocked, words = "Not a range yet", 0, Paragraph(self._unreadable, theme.NOTE)
        elif not len(self.hands):
            count, words = "No hands yet", Paragraph(device.words(_TIP, _PAD_TIP), theme.NOTE)
        if self._refusal:
            words = Paragraph(self._refusal, theme.STRONG.tinted(theme.ROSE))
        if len(words.text) > 200:
            words = words._replace(text=words.text[:200].rpartition(" ")[0] + " …")
        top, bottom = column(box, [box.height - 112, 100], GAP)
        Sheet(
            [Line(count, theme.FIGURE), Line(left if blocked else "", theme.NOTE), words],
            edge=theme.PINK if self._refusal else theme.EDGE,
        ).draw(canvas, top)
        keys = [
            Drawn(36, partial(_draw_key, *key))
            for key in (("Chosen", 1, 1), ("Partly blocked", 0, 0.5), ("Blocked", 0, 0))
        ]
        Sheet([Line(self._about_cell()), Across(keys, [4, 5, 4])], gap=GAP).draw(canvas, bottom)

    def _about_cell(self) -> str:
        name = self.controls.focus or ""
        if name not in self._parts.grid.cells:
            return "Suited hands lie above the pairs, and offsuit ones below"
        left = round(hands_in(name) * self._possible.share_of(name))
        blocked = f", {hands_in(name) - left} blocked" if left < hands_in(name) else ""
        share = self.hands.share_of(name)
        held = f", {100 * share:.3g}% in the range" if 0 < share < 1 else ""
        return f"{in_words(name)}: {hands_in(name)} hands{blocked}{held}"

    def _read(self) -> None:
        text, self._unreadable, self._refusal = self._field.text, "", ""
        try:
            self.hands = parse_range(text) if text.strip() else Range()
        except InputError as error:
            self._unreadable = str(error)

    def _write(self, text: str) -> None:
        self._field.set(text)
        self._read()

    def _paint(self, names: list[str], on: bool) -> None:
        hands = self.hands
        for name in names:
            hands = hands.with_cell(name, on)
        if hands != self.hands:
            self._write(str(hands))

    def _toggle(self, name: str) -> None:
        if self._unreadable:  # painting would write over it
            self._refusal = f"Mend or clear the text first. {self._unreadable}"
            self.fields.edit(0)
            return
        on, self.controls.focus = self.hands.share_of(name) < 1, name
        self._paint([name], on)
        if self.controls.by_pointer:
            self._stroke = on, self.controls.pointer

    def _drag(self, on: bool, start: Point, end: Point) -> None:
        """A quick pointer jumps over cells, which are painted too."""
        if not self.ctx.canvas.box.collidepoint(end):
            self._stroke = None
            return
        steps = math.ceil(2 * math.dist(start, end) / self._parts.grid.cells["AA"].width) or 1
        (x, y), (dx, dy) = start, ((b - a) / steps for a, b in zip(start, end, strict=True))
        path = [(x + dx * step, y + dy * step) for step in range(1, steps + 1)]
        cells = self._parts.grid.cells.items()
        self._paint([name for name, box in cells if any(map(box.collidepoint, path))], on)
        self._stroke = on, end

    def _submit(self) -> None:
        self._refusal = self._unreadable
        if not self._refusal:
            try:
                check_range(self.hands, self._known)
                self._accept(self._field.text)
            except InputError as error:
                self._refusal = str(error)[:1].upper() + str(error)[1:]


def _draw_cursor(canvas: Canvas, button: Button, state: ButtonState) -> None:
    if state.focused or state.hovered:
        canvas.panel(button.box, None, theme.INK, 4, line=4)
        canvas.panel(button.box.inflate(3, 3), None, theme.CREAM, 5, line=3)


def _draw_key(words: str, share: float, left: float, canvas: Canvas, box: Box) -> None:
    sample, label = row(box, [box.height, box.width - box.height - 8], 8)
    range_grid.draw_cell(canvas, sample, "AA", share, left)
    Line(words, theme.NOTE).draw(canvas, label)

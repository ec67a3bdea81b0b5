"""The rules screen. It lies on top of whatever opened it, which waits as it was."""

from functools import partial

from game.core import parse_cards
from game.core.blackjack import Rules
from game.ui import chrome, decors
from game.ui.art.cards import draw_hand
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import SPACE, Across, Line, Paragraph, Stack, draw_centred
from game.ui.kit.button import SHORT, Button, ButtonState, small, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import DIRECTIONS, Input, Intent, PadPress, Press, Scroll, device
from game.ui.kit.layout import (
    GAP,
    NARROW_DESIGN,
    TIGHT,
    TOP_BAR,
    WIDE,
    Align,
    Box,
    column,
    grid,
    row,
)
from game.ui.kit.pad_marks import PadMark
from game.ui.kit.scene import Help
from game.ui.scenes.help.page import Example, Page
from game.ui.scenes.help.pages import chapters

_TALLEST_ROW = 70
_TALL_EXAMPLE = 280
"""In more room than this, an example's words go beneath its cards."""


class HelpScene(Screen):
    decor = decors.RULES
    upright_width = NARROW_DESIGN

    def __init__(self, ctx: Context, help: Help) -> None:
        super().__init__(ctx)
        tables = ctx.profile.rules
        if isinstance(help.about, Rules) and help.page in tables:
            tables = {**tables, help.page: help.about}
        self._chapters = chapters(tables)
        self._pages = {k: page for pages in self._chapters.values() for k, page in pages.items()}
        self.page = help.page if help.page in self._pages else "aim"

    def show_help(self) -> None:
        self.back()

    def handle(self, what: Input) -> None:
        match what:
            case PadPress(way) if way in DIRECTIONS:
                super().handle(what)
            case Press(Intent.DOWN | Intent.RIGHT | Intent.PAGE_DOWN):
                self._turn(1)
            case Press(Intent.UP | Intent.LEFT | Intent.PAGE_UP):
                self._turn(-1)
            case Scroll(lines):
                self._turn((lines > 0) - (lines < 0))
            case _:
                super().handle(what)

    def buttons(self) -> list[Button]:
        """Only the open chapter lists its pages."""
        entries = []
        for title, pages in self._chapters.items():
            is_open, first = self.page in pages, partial(self._open, next(iter(pages)))
            entries.append(Button(title, title, first, look=_draw_chapter, primary=is_open))
            entries += [
                small_button(key, page.title, partial(self._open, key), primary=key == self.page)
                for key, page in pages.items()
                if is_open and len(pages) > 1
            ]
        next(entry for entry in reversed(entries) if entry.primary).home = True
        index = self._parts()[0]
        index.height = min(index.height, (SHORT + 2 + TIGHT) * len(entries) - TIGHT)
        for entry, box in zip(entries, column(index, len(entries), TIGHT), strict=True):
            indent = WIDE if entry.look is small else 0
            entry.box = Box(box.left + indent, box.top, box.width - indent, box.height)
        return entries + [way for way in chrome.top_bar(self, "Back") if way.key is Intent.BACK]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Rules")
        corner = canvas.box.right - WIDE, TOP_BAR / 2
        turners = device.words("Arrow keys", f"{PadMark.LB} {PadMark.RB}")
        canvas.text(f"{turners} turn the page", corner, theme.NOTE, "right")
        sheet, page = self._parts()[1], self._pages[self.page].for_device()
        canvas.panel(sheet, radius=18)
        room = sheet.inflate(-3 * WIDE, -2 * WIDE)
        head = Stack([Line(page.title, theme.FIGURE), Paragraph(page.intro), SPACE], TIGHT / 2)
        height = head.height(canvas, room.width)
        top, rest = column(room, [height, room.height - height], 0)
        head.draw(canvas, top)
        (_draw_rows if page.rows else _draw_examples)(canvas, rest, page)

    def _parts(self) -> list[Box]:
        body = chrome.body(self.ctx.canvas, bottom_bar=False, tallest=1300)
        return row(body, [2.8 if self.ctx.canvas.is_tall else 2.3, 11], WIDE)

    def _open(self, key: str) -> None:
        self.page = key

    def _turn(self, step: int) -> None:
        keys = list(self._pages)
        self.page = keys[max(0, min(len(keys) - 1, keys.index(self.page) + step))]
        self.controls.focus = None


def _draw_chapter(canvas: Canvas, button: Button, state: ButtonState) -> None:
    canvas.panel(button.box, theme.PANEL, theme.MUTED if state.hovered else None, TIGHT)
    style = theme.TAG.tinted(theme.GOLD if button.primary else theme.CREAM)
    Line(button.label, style).draw(canvas, button.box.inflate(-2 * GAP, 0))


def _draw_rows(canvas: Canvas, box: Box, page: Page) -> None:
    box.height = min(box.height, _TALLEST_ROW * (1 + canvas.is_tall / 2) * len(page.rows))
    for (heading, text), line in zip(page.rows, column(box, len(page.rows), 0), strict=True):
        heading = device.own_keys(heading) if page.title.lower().endswith("keys") else heading
        canvas.fill(line.move_to(height=1), theme.NAVY_LIT)
        cells = Line(heading, theme.STRONG.tinted(theme.MINT)), Line(text)
        if canvas.is_tall:
            draw_centred(canvas, line, [cells[0], Paragraph(text)])
        else:
            Across(cells, (2, 9)).draw(canvas, line)


def _draw_examples(canvas: Canvas, box: Box, page: Page) -> None:
    is_crowded = len(page.examples) == 9
    columns = 3 if is_crowded and not canvas.is_tall else 2
    cells = grid(box, columns, -(-len(page.examples) // columns), GAP)
    has_board = any("|" in example.cards for example in page.examples)
    for example, cell in zip(page.examples, cells, strict=False):
        canvas.panel(cell, theme.NAVY, None, GAP)
        inside = cell.inflate(-2 * GAP, -WIDE)
        if is_crowded or canvas.is_tall or has_board or cell.height > _TALL_EXAMPLE:
            words = _words(example, "center")
            with canvas.usual_text():
                least = max(words.height(canvas, inside.width), inside.height / 4)
            height = max(least, min(words.height(canvas, inside.width), inside.height / 2))
            picture, beneath = column(inside, [inside.height - height, height], 0)
            draw_centred(canvas, beneath, words.blocks)
        else:
            picture, beside = row(inside, [3, 4], GAP)
            draw_centred(canvas, beside, _words(example, "left").blocks)
        draw = _draw_hand_and_board if "|" in example.cards else _draw_cards
        draw(canvas, picture, example.cards)


def _words(example: Example, align: Align) -> Stack:
    return Stack(
        [Line(example.heading, theme.HEADING, align), Paragraph(example.text, align=align)]
    )


def _draw_hand_and_board(canvas: Canvas, box: Box, codes: str) -> None:
    parts = row(box.inflate(0, -TIGHT), (3, 5), WIDE)
    canvas.panel(parts[1].inflate(0, TIGHT), theme.PANEL, theme.GOLD, GAP)
    for name, cards, part in zip(("Your hand", "The board"), codes.split("|"), parts, strict=True):
        picture, caption = column(part.inflate(-GAP, -4), [part.height - 26, 22], 0)
        _draw_cards(canvas, picture, cards)
        Line(name, theme.CAPTION, "center").draw(canvas, caption)


def _draw_cards(canvas: Canvas, box: Box, codes: str) -> None:
    """With little height they are small enough to lie apart."""
    cards = [None if code == "??" else parse_cards(code)[0] for code in codes.split()]
    width, spacing = (130, 0.8) if box.height > 95 else (min(54, box.width / 5.3), 1.06)
    draw_hand(cards, width, canvas, box, spacing)

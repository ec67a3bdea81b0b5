"""The rules screen. It lies on top of whatever opened it, which waits as it was."""

from functools import partial

from game.core import parse_cards
from game.ui import chrome
from game.ui.art.cards import draw_card, fan
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.button import Button, small
from game.ui.kit.canvas import Align, Canvas
from game.ui.kit.inputs import Input, Key, Scroll
from game.ui.kit.layout import Box, column, grid, row
from game.ui.kit.scene import Scene
from game.ui.scenes.rules.pages import Example, Page, all_pages


class RulesScene(Scene):
    rules_page = None

    def __init__(self, ctx: Context, page: str = "aim") -> None:
        super().__init__(ctx)
        self._pages = all_pages(ctx.profile.rules)
        self.page = page

    def handle(self, what: Input) -> None:
        match what:
            case Key("Down" | "Right" | "Page Down"):
                self._turn(1)
            case Key("Up" | "Left" | "Page Up"):
                self._turn(-1)
            case Scroll(lines):
                self._turn((lines > 0) - (lines < 0))
            case _:
                super().handle(what)

    def buttons(self) -> list[Button]:
        index = self._parts()[0]
        index.height = min(index.height, 48 * len(self._pages))
        boxes = column(index, len(self._pages), 7)
        return [
            Button(page.title, box, partial(self._open, key), look=small, gold=key == self.page)
            for (key, page), box in zip(self._pages.items(), boxes, strict=True)
        ] + chrome.top_buttons(self, "Back")[:1]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Rules")
        canvas.text("Arrow keys turn the page", (canvas.box.right - 20, 23), theme.NOTE, "right")
        sheet, page = self._parts()[1], self._pages[self.page]
        canvas.panel(sheet, radius=18)
        sheet = sheet.inflate(-56, -44)
        canvas.text(page.title, (sheet.left, sheet.top + 16), theme.FIGURE, "left")
        intro = Box(sheet.left, sheet.top + 44, sheet.width, 56)
        top = canvas.paragraph(page.intro, intro, theme.BODY) + 18
        rest = Box(sheet.left, top, sheet.width, sheet.bottom - top)
        if page.rows:
            _draw_rows(canvas, rest, page)
        else:
            columns = 3 if len(page.examples) == 9 else 2
            cells = grid(rest, columns, len(page.examples) // columns, 14)
            for example, cell in zip(page.examples, cells, strict=True):
                _draw_example(canvas, cell, example, stacked=columns == 3 or cell.height > 280)

    def _parts(self) -> list[Box]:
        return row(chrome.body(self.ctx.canvas, bottom_bar=False, tallest=1300), [190, 1030], 18)

    def _open(self, key: str) -> None:
        self.page = key

    def _turn(self, step: int) -> None:
        keys = list(self._pages)
        self.page = keys[max(0, min(len(keys) - 1, keys.index(self.page) + step))]
        self.controls.focus = None


def _draw_rows(canvas: Canvas, box: Box, page: Page) -> None:
    box.height = min(box.height, 70 * len(page.rows))
    for (heading, text), line in zip(page.rows, column(box, len(page.rows), 0), strict=True):
        canvas.fill(Box(line.topleft, (line.width, 1)), theme.NAVY_LIT)
        canvas.text(
            heading, (line.left, line.centery), theme.STRONG.tinted(theme.MINT), "left", 180
        )
        canvas.text(text, (line.left + 190, line.centery), theme.BODY, "left", line.width - 190)


def _draw_example(canvas: Canvas, cell: Box, example: Example, stacked: bool) -> None:
    canvas.panel(cell, theme.NAVY, None, 12)
    cell = cell.inflate(-24, -20)
    if stacked:
        picture, words = column(
            cell, [max(cell.height - 130, cell.height * 0.62), min(130, cell.height * 0.38)], 6
        )
    else:
        picture, words = row(cell, [0.42, 0.58], 14)
    cards = [None if code == "??" else parse_cards(code)[0] for code in example.cards.split()]
    for card, box in zip(
        cards,
        fan(len(cards), picture, 130, 0.8)
        if picture.height > 95
        else fan(len(cards), picture, 54, 1.06),
        strict=True,
    ):
        draw_card(canvas, card, box)
    top = words.top if stacked else words.centery - 54
    x = words.centerx if stacked else words.left
    align: Align = "center" if stacked else "left"
    canvas.text(example.heading, (x, top + 14), theme.HEADING, align, words.width)
    rest = Box(words.left, top + 27, words.width, words.bottom - top - 22)
    canvas.paragraph(example.text, rest, theme.BODY, align)

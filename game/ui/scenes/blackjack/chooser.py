"""The choice of table: the house's own four, and one step away the tables of the world."""

from functools import partial

from game.core.blackjack.rules import WORLD
from game.play.profile import LatestEdge
from game.ui import chrome, decors, places
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Line, Paragraph, draw_centred
from game.ui.kit.button import Button, ButtonState, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, NARROW_DESIGN, TIGHT, WIDE, Box, column, grid, row
from game.ui.kit.scene import Help
from game.ui.scenes.blackjack import tiles
from game.ui.scenes.blackjack.custom import CustomRulesScene

_TALL_TILE, _SHORT_TILE, _WAY_TO_THE_WORLD = 480, 290, 132
_ABOUT_THE_WORLD = (
    "Each is typical of its place, and no named casino's. The house edge is the share of each"
    " bet that perfect play still loses."
)


class ChooserScene(Screen):
    decor = decors.CHOOSER
    upright_width = NARROW_DESIGN

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._edges = {key: LatestEdge(ctx.profile) for key in ctx.profile.rules}
        staked_at = ctx.profile.wallet.staked_at
        self._turn(False, "world" if staked_at in WORLD else staked_at or "classic")

    def leave(self) -> None:
        for edge in self._edges.values():
            edge.forget()

    def back(self) -> None:
        if self._shows_world:
            self._turn(False, "world")
        else:
            super().back()

    def show_help(self) -> None:
        focus = self.controls.focus or ""
        elsewhere = "world" if self._shows_world or focus == "world" else "classic"
        self.ctx.scenes.go(Help(focus if focus in self._edges else elsewhere))

    def buttons(self) -> list[Button]:
        *boxes, last = self._boxes()
        rules, keys = self.ctx.profile.rules, WORLD if self._shows_world else tiles.ABOUT
        buttons = [
            Button(key, rules[key].name, partial(self._sit, key), str(number), box, self._draw_tile)
            for number, (key, box) in enumerate(zip(keys, boxes, strict=True), 1)
        ]
        if not self._shows_world:
            label, key = "Tables of the world", str(len(buttons) + 1)
            buttons.append(Button("world", label, self._go_abroad, key, last, self._draw_way))
        for button in buttons:
            button.follows_pointer = True
        edit = small_button("edit", "Edit Custom rules", self._edit, "E")
        return [
            *buttons,
            *chrome.top_bar(self, "Back" if self._shows_world else "Menu", (), [edit]),
        ]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "The world" if self._shows_world else "Choose a table")
        if self._shows_world:
            title = Line("Before a trip", theme.HEADING, "center")
            about = Paragraph(_ABOUT_THE_WORLD, theme.SMALL, "center")
            draw_centred(canvas, self._boxes()[-1].inflate(-2 * WIDE, 0), [title, about], TIGHT)

    def _boxes(self) -> list[Box]:
        """One for each table, and one more."""
        canvas = self.ctx.canvas
        columns = 2 if canvas.is_tall else 4
        if self._shows_world:
            rows = (len(WORLD) + 1) // columns
            room = chrome.body(canvas, False, rows * (_SHORT_TILE + WIDE) - WIDE)
            return grid(room.inflate(-24, 0), columns, rows, WIDE)
        rows = len(tiles.ABOUT) // columns
        heights = [rows * (_TALL_TILE + WIDE) - WIDE, _WAY_TO_THE_WORLD]
        room = chrome.body(canvas, False, sum(heights) + WIDE).inflate(-24, 0)
        tables, way = column(room, heights, WIDE)
        return [*grid(tables, columns, rows, WIDE), way]

    def _turn(self, to_the_world: bool, focus: str) -> None:
        self._shows_world, self.controls.focus = to_the_world, focus

    def _go_abroad(self) -> None:
        cloths = zip(WORLD, _words_and_cloths(self._boxes()[-1])[1], strict=True)
        under = [key for key, box in cloths if box.collidepoint(self.controls.pointer)]
        clicked = under[0] if under and self.controls.by_pointer else None
        self._turn(True, self.ctx.profile.wallet.staked_at or clicked or next(iter(WORLD)))

    def _sit(self, key: str) -> None:
        self.ctx.scenes.swap(places.TableAt(key))

    def _edit(self) -> None:
        self._turn(False, "custom")
        self.ctx.scenes.go(CustomRulesScene(self.ctx))

    def _draw_tile(self, canvas: Canvas, button: Button, state: ButtonState) -> None:
        key, profile = button.id, self.ctx.profile
        rules = profile.rules[key]
        percent = self._edges[key].about(rules)
        blocks = tiles.short(rules, percent) if key in WORLD else tiles.tall(key, rules, percent)
        label = "Play" if profile.way_to(key) == key else "Finish your open round first"
        label = "Resume your round" if profile.is_open(key) else label
        tiles.draw_tile(
            canvas, button.box, blocks, f"{button.caption}   {label}".lstrip(), state.focused
        )

    def _draw_way(self, canvas: Canvas, button: Button, state: ButtonState) -> None:
        lit, staked_at = state.focused, self.ctx.profile.wallet.staked_at
        fill, edge = (theme.NAVY, theme.GOLD) if lit else (theme.PANEL, theme.EDGE)
        canvas.panel(button.box, fill, edge, line=4 if lit else 1.4)
        words, _ = _words_and_cloths(button.box)
        about = "Rehearse for a casino trip"
        if staked_at in WORLD:
            about = f"Your round at {WORLD[staked_at].name} is still open"
        title = Line(button.label, theme.TITLE).draw(canvas, words.move(4, 0))
        # After the title, where it cannot be read as how many tables there are.
        at, style = (title.right + GAP, words.centery), theme.TERM.tinted(theme.CREAM)
        way_in = f"{button.caption}   Open".lstrip()
        canvas.pill(way_in, at, style, theme.NAVY_LIT, align="left", height=30)
        Line(about, theme.NOTE, "right").draw(canvas, words.move(-4, 0))
        for rules, box in zip(WORLD.values(), _words_and_cloths(button.box)[1], strict=True):
            tiles.draw_name(rules.name, theme.STRONG, canvas, box)


def _words_and_cloths(way: Box) -> tuple[Box, list[Box]]:
    words, cloths = column(way.inflate(-2 * GAP, -2 * GAP), [1, 2], TIGHT)
    return words, row(cloths, len(WORLD), TIGHT)

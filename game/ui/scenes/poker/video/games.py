"""The row of machines to choose from, each with what it is and what it returns."""

from collections.abc import Callable
from functools import partial

from game.core.poker.games import GAMES, MOST_CHIPS, Game, game_named
from game.ui import chrome
from game.ui.art.cabinet import emblem, livery_of
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Line, Paragraph, draw_centred
from game.ui.kit.button import Button, ButtonState, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Input, Intent, Press
from game.ui.kit.layout import GAP, Box, column, grid, row
from game.ui.kit.scene import Help
from game.ui.kit.shapes import mixed
from game.ui.scenes.poker import layout
from game.ui.scenes.poker.video.pay_table import PayTableScene

_TILE_WIDTH, _TILE_HEIGHT = 610, 108
_FULL_PAY = GAMES["9/6"]
_BUILT_IN = [
    game for game in GAMES.values() if game.family != _FULL_PAY.family or game == _FULL_PAY
]
_MOST_KEPT = 4
_RETURN = (
    "The return is what comes back of all that you bet, in the long run, betting five and always"
    " making the best hold."
)


class GamesScene(Screen):
    upright_width = layout.UPRIGHT_ROOM
    help = Help("video-poker")

    def __init__(self, ctx: Context, playing: str, choose: Callable[[str], None]) -> None:
        super().__init__(ctx)
        self._playing, self._choose = playing, choose
        self.controls.focus = playing

    @property
    def _games(self) -> list[Game]:
        return [*_BUILT_IN, *map(game_named, self.ctx.settings.pay_tables)]

    def handle(self, what: Input) -> None:
        keys, focus = [game.key for game in self._games], self.controls.focus
        if what == Press("P"):
            self.controls.focus = keys[(keys.index(focus) + 1) % len(keys) if focus in keys else 0]
        else:
            super().handle(Press(Intent.CHOOSE) if what == Press(Intent.MAIN) else what)

    def buttons(self) -> list[Button]:
        boxes = self._boxes()
        tiles = [
            Button(
                game.key,
                game.name,
                partial(self._sit_at, game.key),
                str(number % 10),
                box,
                partial(self._look, game),
                follows_pointer=True,
            )
            for number, (game, box) in enumerate(zip(self._games, boxes, strict=False), 1)
        ]
        kept = self.ctx.settings.pay_tables
        new = small_button("type", "Type a pay table", self._type, "T", pad=Intent.PAD_X)
        new.disabled_reason = (
            f"{_MOST_KEPT} are kept: forget one first" if len(kept) >= _MOST_KEPT else ""
        )
        forget = small_button("forget", "Forget this game", self._forget, "F", weighty=True)
        return [
            *tiles,
            *chrome.top_bar(
                self, "Back", right=[*([forget] if self._playing in kept else []), new]
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Choose a game")
        Line(_RETURN, theme.BODY, "center").draw(canvas, self._parts()[1])

    def _boxes(self) -> list[Box]:
        across = 1 if self.ctx.canvas.is_tall else 2
        return grid(self._parts()[0], across, (len(_BUILT_IN) + _MOST_KEPT) // across)

    def _parts(self) -> list[Box]:
        body = chrome.body(self.ctx.canvas, bottom_bar=False, tallest=2400)
        return column(body, [body.height - 38, 28])

    def _sit_at(self, key: str) -> None:
        self._choose(key)
        self.back()

    def _type(self) -> None:
        self.ctx.scenes.go(PayTableScene(self.ctx, game_named(self._playing), self._keep))

    def _keep(self, game: Game) -> None:
        if game not in self._games:
            self.ctx.settings.pay_tables += (game.key,)
        self.ctx.scenes.back()
        self._sit_at(game.key)

    def _forget(self) -> None:
        settings = self.ctx.settings
        settings.pay_tables = tuple(key for key in settings.pay_tables if key != self._playing)
        self._playing = self.controls.focus = game_named(self._playing).family_key
        self._choose(self._playing)

    def _look(self, game: Game, canvas: Canvas, button: Button, state: ButtonState) -> None:
        percent = self.ctx.profile.paybacks.of(game.key, MOST_CHIPS)
        self._draw_tile(canvas, button.box, game, button.caption, percent, state.focused)

    def _draw_tile(
        self, canvas: Canvas, tile: Box, game: Game, key: str, percent: float | None, is_lit: bool
    ) -> None:
        livery = livery_of(game.key)
        zoom = max(1, min(tile.width / _TILE_WIDTH, tile.height / _TILE_HEIGHT))
        with canvas.zoomed(tile, zoom) as box:
            if is_lit:
                canvas.panel(box, livery.glass, theme.CREAM, 14, 4)
            else:
                canvas.panel(box, livery.deep, livery.rule, 14)
            sign, words, figure = row(box.inflate(-20, -18), [74, box.width - 226, 108], GAP)
            canvas.panel(sign, mixed(livery.body, theme.INK, 0.3), livery.neon, 10, 2)
            canvas.image(emblem(livery.emblem, canvas.pixels(54)), sign.move(0, -10).center)
            canvas.text(key, sign.move(0, 30).center, theme.TERM)
            name = Line(game.name, theme.LABEL.tinted(theme.GOLD))
            draw_centred(canvas, words, [name, Paragraph(self._about(game), theme.SMALL)])
            draw_centred(canvas, figure, self._return_of(game, percent))

    def _about(self, game: Game) -> str:
        if game.key in self.ctx.settings.pay_tables:
            return f"Yours: {', '.join(str(line.pays) for line in game.lines)}."
        if game.key == "nsud":
            return "“Not So Ugly” deuces: four of a kind pays less, and most other hands more."
        return (
            f"Full pay, and the one to learn on. {game.about}" if game == _FULL_PAY else game.about
        )

    def _return_of(self, game: Game, percent: float | None) -> list[Line]:
        lines = [Line("RETURN", theme.CAPTION.tinted(livery_of(game.key).neon), "center")]
        if percent is None:
            lines.append(Line("working it out", theme.SMALL, "center"))
        else:
            colour = theme.MINT if percent > 100 else theme.CREAM
            lines.append(Line(f"{percent:.2f}%", theme.LOUD.sized(28).tinted(colour), "center"))
        if game.key == self._playing:
            lines.append(Line("You are here", theme.CAPTION.tinted(theme.GOLD), "center"))
        return lines

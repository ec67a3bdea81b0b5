"""Type in the pay table of a real machine, and see what it returns."""

from collections.abc import Callable
from functools import partial

from game.core import InputError
from game.core.poker.games import GAMES, MOST_CHIPS, MOST_PAY, Game, with_pays
from game.play import dial
from game.play.dial import Dial
from game.ui import chrome
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Frame, Line, Paragraph, draw_centred
from game.ui.kit.button import Button, space_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, NARROW_DESIGN, WIDE, Box, at_most, row
from game.ui.kit.scene import Help
from game.ui.table.amount import AmountScene
from game.ui.table.dials import Dials

_FAMILIES = {game.family_key: game.family for game in GAMES.values()}
_FAMILY = "family"


class PayTableScene(Screen):
    upright_width = NARROW_DESIGN
    help = Help("video-poker")

    def __init__(self, ctx: Context, game: Game, keep: Callable[[Game], None]) -> None:
        super().__init__(ctx)
        self._keep, self._game = keep, game
        self._drafts = {game.family_key: _pays_of(game)}
        """One for each game, so that a look at another loses nothing."""

    def buttons(self) -> list[Button]:
        game, fault = self._typed()
        keep = space_button("keep", "Keep and play", lambda: game and self._keep(game), fault)
        ends = chrome.bottom_bar(self.ctx.canvas, [keep]) + chrome.top_bar(self, "Back")
        return self._dials().buttons(self._choose, self._ask) + ends

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_bars(canvas, "Your pay table")
        pays, verdict = self._parts()
        Frame(pays).draw(canvas, "For each chip, at a bet of five")
        self._dials().draw(canvas)
        canvas.panel(verdict)
        game, fault = self._typed()
        if not game:
            words = Paragraph(fault, theme.BODY.tinted(theme.ROSE), "center")
            draw_centred(canvas, verdict.inflate(-2 * WIDE, 0), [words])
            return
        percent = self.ctx.profile.paybacks.of(game.key, MOST_CHIPS)
        figure = Line("…" if percent is None else f"{percent:.2f}%", theme.HEADLINE, "center")
        draw_centred(
            canvas, verdict, [Line("RETURN, WITH BEST PLAY", theme.CAPTION, "center"), figure]
        )

    def _typed(self) -> tuple[Game | None, str]:
        try:
            return with_pays(self._game, self._pays), ""
        except InputError as error:
            return None, str(error)

    @property
    def _pays(self) -> list[int]:
        return self._drafts.setdefault(self._game.family_key, _pays_of(self._game))

    def _dials(self) -> Dials:
        dials = {_FAMILY: Dial("Game", self._game.family_key, _FAMILIES, wraps=True)}
        for place, (line, pay) in enumerate(zip(self._game.lines, self._pays, strict=True)):
            near = range(max(1, pay - 1), min(pay + 1, MOST_PAY) + 1)
            dials[str(place)] = dial.numbers(line.name, pay, near, typed=range(1, MOST_PAY + 1))
        return Dials(Frame(self._parts()[0]).room, dials, 190)

    def _choose(self, name: str, value: object) -> None:
        if isinstance(value, int):
            self._pays[int(name)] = value
        else:
            self._game = GAMES[str(value)]

    def _ask(self, name: str) -> None:
        label, pay = self._game.lines[int(name)].name, self._pays[int(name)]
        self.ctx.scenes.go(
            AmountScene(self, label, pay, range(1, MOST_PAY + 1), partial(self._choose, name))
        )

    def _parts(self) -> list[Box]:
        return row(at_most(chrome.body(self.ctx.canvas), 900, 560), (5, 3), GAP)


def _pays_of(game: Game) -> list[int]:
    return [line.pays for line in game.lines]

"""A pay table's strategy card, and the drill on its close calls."""

from functools import partial
from math import ceil

from game.core.odds.video_poker.strategy import StrategyCard, card_steps
from game.core.poker.games import Game
from game.core.poker.hold_names import HOW_TO_READ
from game.play.strategy_page import about_return, strategy_page
from game.play.video_poker import VideoDrill
from game.play.worker import LatestResult
from game.ui import chrome
from game.ui.art.cards import draw_hand
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Frame, Line, Paragraph, draw_centred
from game.ui.kit.button import Button, small_button, space_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import GAP, TIGHT, column, row
from game.ui.kit.scene import Help
from game.ui.printing import print_page
from game.ui.scenes.poker import layout
from game.ui.scenes.poker.video.machine import MachineScene

_LINES_A_PAGE, _CARD = 10, 32


class CardScene(Screen):
    upright_width = layout.UPRIGHT_ROOM
    help = Help("video-poker")

    def __init__(self, ctx: Context, game: Game) -> None:
        super().__init__(ctx)
        self._game, self._page = game, 0
        self._done = self._shown = 0.0
        self._job = LatestResult(
            ctx.worker, partial(card_steps, tell=partial(setattr, self, "_done"))
        )

    @property
    def _card(self) -> StrategyCard | None:
        return self._job.about(self._game.key)

    def leave(self) -> None:
        self._job.forget()

    def tick(self, seconds: float) -> bool:
        before, self._shown = self._shown, round(self._done, 2)
        return self._shown != before

    def buttons(self) -> list[Button]:
        card = self._card
        waiting, pages = (
            "" if card else "It is still being worked out",
            ceil(len(card.lines) / _LINES_A_PAGE) if card else 1,
        )
        turn = partial(setattr, self, "_page", (self._page + 1) % pages)
        bar = [
            Button(
                "page",
                f"Page {self._page + 1} of {pages}",
                turn,
                "N",
                disabled_reason=waiting,
                pad=Intent.PAD_X,
            ),
            space_button("drill", "Drill the close calls", self._drill, waiting),
        ]
        page = small_button(
            "print", "Page to print", self._print, "P", disabled_reason=waiting, weighty=True
        )
        return chrome.bottom_bar(self.ctx.canvas, bar) + chrome.top_bar(self, "Back", right=[page])

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_bars(canvas, self._game.name)
        body, card = chrome.body(canvas), self._card
        canvas.panel(body)
        if not card:
            Frame(body).say(canvas, f"Trying every deal: {self._shown:.0%}")
            return
        inside = body.inflate(-3 * GAP, -GAP)
        head, lines = column(inside, (50, inside.height - 50), 0)
        draw_centred(canvas, head, [Paragraph(f"{HOW_TO_READ} {about_return(card)}", theme.FINE)])
        first = self._page * _LINES_A_PAGE
        boxes = column(lines, _LINES_A_PAGE, 0)
        for place, (line, box) in enumerate(
            zip(card.lines[first:], boxes, strict=False), first + 1
        ):
            canvas.fill(box.move_to(height=1), theme.NAVY)
            number, cards, words = row(box, (36, 5.6 * _CARD, box.width - 36 - 5.6 * _CARD), TIGHT)
            Line(str(place), theme.TAG.tinted(theme.GOLD)).draw(canvas, number)
            draw_hand(line.example, _CARD, canvas, cards)
            draw_centred(canvas, words, [Paragraph(line.hold, theme.SMALL)])

    def _print(self) -> None:
        assert self._card
        print_page(self.ctx, "video poker", strategy_page(self._game, self._card))

    def _drill(self) -> None:
        assert self._card
        self.ctx.scenes.go(
            DrillScene(self.ctx, VideoDrill(self.ctx.profile, self._game.key, self._card.contests))
        )


class DrillScene(MachineScene[VideoDrill]):
    back_label = "Back"

    def __init__(self, ctx: Context, session: VideoDrill) -> None:
        super().__init__(ctx, session)
        self.show(session.deal())

    def own_buttons(self) -> list[Button]:
        main = space_button("deal", "Next hand", lambda: self.show(self.session.deal()))
        if self.busy:
            main = space_button("hurry", "Draw", self.skip)
        elif self.view.is_open:
            main = space_button("draw", "Draw", self.draw_replacements)
        main.widest_label, main.pad = "Next hand", Intent.PAD_X
        return [*self.hold_buttons(), *chrome.bottom_bar(self.ctx.canvas, [main])]

    def draw_over(self, canvas: Canvas) -> None:
        chrome.draw_figure(
            canvas, "right", "Right", f"{self.session.right} of {self.session.asked}", theme.CREAM
        )
        super().draw_over(canvas)

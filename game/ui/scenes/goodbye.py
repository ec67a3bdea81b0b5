"""The farewell. Everything is saved already, so it can be cut short at any moment."""

from game.ui import figures
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Across, Line, Sheet, Stack, draw_centred
from game.ui.kit.canvas import Canvas
from game.ui.kit.display import close_window
from game.ui.kit.inputs import Click, Input, Press
from game.ui.kit.layout import WIDE, at_most
from game.ui.kit.motion import Tween


class GoodbyeScene(Screen):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._stay = Tween()
        self._stay.start(1.2)

    def handle(self, what: Input) -> None:
        if isinstance(what, Press | Click):
            close_window()

    def tick(self, seconds: float) -> bool:
        if self._stay.update(seconds) and not self._stay.running:
            close_window()
        return False

    def draw(self, canvas: Canvas) -> None:
        profile, visit = self.ctx.profile, self.ctx.profile.wallet.visit
        facts = [
            Stack([Line(caption, theme.CAPTION, "center"), Line(figure, style, "center")])
            for caption, figure, style in (
                ("ROUNDS THIS VISIT", f"{visit.rounds:,}", theme.FIGURE.tinted(theme.CREAM)),
                (
                    "RESULT",
                    figures.gain(visit.net),
                    theme.FIGURE.tinted(figures.gain_colour(visit.net)),
                ),
                ("CHIPS", str(profile.bankroll), theme.FIGURE),
            )
        ]
        kept = "Your chips and any open round are saved."
        blocks = (
            Line("Goodbye", theme.HERO, "center", neon=True),
            Sheet([Across(facts)], theme.PANEL, margin=(WIDE, WIDE)),
            Line(
                kept if profile.database.saving else "This visit was not saved.",
                theme.LEAD,
                "center",
            ),
        )
        draw_centred(canvas, at_most(canvas.box, 680, canvas.box.height), blocks, WIDE)

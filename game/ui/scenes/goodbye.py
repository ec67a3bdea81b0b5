"""The farewell. Everything is saved already, so it can be cut short at any moment."""

import pygame

from game.ui import figures
from game.ui import chrome
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.context import Context
from game.ui.kit.inputs import Click, Input, Key
from game.ui.kit.layout import centred
from game.ui.kit.motion import Tween
from game.ui.kit.scene import Scene


def close_window() -> None:
    """Quit takes the same path as the window's own close button."""
    pygame.event.post(pygame.Event(pygame.QUIT))


class GoodbyeScene(Scene):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._stay = Tween()
        self._stay.start(1.2)

    def handle(self, what: Input) -> None:
        if isinstance(what, Key | Click):
            close_window()

    def tick(self, seconds: float) -> bool:
        if self._stay.update(seconds) and not self._stay.running:
            close_window()
        return False

    def draw(self, canvas: Canvas) -> None:
        (x, y), profile = canvas.box.center, self.ctx.profile
        visit = profile.visit
        canvas.text("Goodbye", (x, y - 110), theme.HERO, neon=True)
        canvas.panel(centred(x, y + 36, 680, 116), radius=20)
        for place, (caption, figure, colour) in enumerate(
            (
                ("ROUNDS THIS VISIT", f"{visit.rounds:,}", theme.CREAM),
                ("RESULT", figures.gain(visit.net), figures.gain_colour(visit.net)),
                ("CHIPS", str(profile.bankroll), theme.GOLD),
            )
        ):
            across = x + 220 * (place - 1)
            canvas.text(caption, (across, y + 10), theme.CAPTION)
            canvas.text(figure, (across, y + 52), theme.FIGURE.tinted(colour), fit=200)
        kept = (
            "Your chips and any open round are saved."
            if profile.database.saving
            else "This visit was not saved."
        )
        canvas.text(kept, (x, y + 136), theme.LEAD)

"""What a scene is. Override only the hooks that you need."""

from collections.abc import Iterator
from functools import partial

from game.ui import theme
from game.ui.audio import Sound
from game.ui.canvas import Canvas
from game.ui.context import Context
from game.ui.inputs import Click, Input, Key
from game.ui.motion import FOREVER
from game.ui.widgets.button import Button
from game.ui.widgets.controls import Controls


class Scene:
    backdrop = theme.NIGHT
    is_overlay = False
    """An overlay is drawn over the scene beneath it, dimmed."""
    rules_page: str | None = "aim"
    """The page that F1 opens; None in the rules themselves, which F1 closes."""

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.controls = Controls(partial(ctx.audio.play, Sound.TICK))

    def enter(self) -> None:
        """It has come to the top: for the first time, or because the one above has left."""

    def leave(self) -> None:
        """It is being taken off the stack."""

    def arrange(self) -> None:
        """Tell the sprites where they belong. Also called after a resize."""

    def warm_up(self) -> Iterator[object]:
        """Make pictures that will be needed soon, one for each idle frame."""
        return iter(())

    def buttons(self) -> list[Button]:
        return []

    def draw(self, canvas: Canvas) -> None:
        """All but the backdrop and the buttons."""

    def draw_over(self, canvas: Canvas) -> None:
        """Whatever goes in front of the buttons."""

    def animate(self, seconds: float) -> bool:
        """Move on by `seconds`, scaled by the player's speed. Returns whether anything moved."""
        return False

    def tick(self, seconds: float) -> bool:
        """Like `animate`, but in real time, and never skipped."""
        return False

    @property
    def busy(self) -> bool:
        """Whether an animation has yet to show something that the player needs to know."""
        return False

    @property
    def typing(self) -> bool:
        """Whether a text field is taking the printable keys."""
        return False

    def skip(self) -> None:
        self.animate(FOREVER)

    def back(self) -> None:
        self.ctx.scenes.pop()

    def handle(self, what: Input) -> None:
        buttons = self.buttons()
        if what == Key("Esc"):
            self.back()
        elif self.busy and isinstance(what, Key | Click):
            # No decision may be made about cards not yet shown. Leaving is no decision.
            ways_out = [button for button in buttons if button.leads_away]
            self.skip()
            if isinstance(what, Click) or what.name in (button.key for button in ways_out):
                self.controls.handle(what, ways_out)
        else:
            self.controls.handle(what, buttons)

"""What a scene is. Override only the hooks that you need."""

from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.ui.kit import theme
from game.ui.kit.audio import Audio
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.inputs import Click, Input, Intent, PadPress, Press
from game.ui.kit.layout import DESIGN_WIDTH
from game.ui.kit.motion import FOREVER
from game.ui.kit.repeat_guard import RepeatGuard


class Help(NamedTuple):
    """The one destination that the kit knows."""

    page: str = ""
    about: object = None


class Navigator(Protocol):
    """A `place` is a scene, or a destination: a plain value that names one."""

    def go(self, place: object) -> None:
        """Put it on top. The scene beneath waits as it was."""

    def swap(self, place: object, scenes: int = 1) -> None:
        """Put it where the top `scenes` were."""

    def jump(self, place: object) -> None:
        """Go there as if from the first scene, to which its way back then leads."""

    def back(self) -> None: ...


@dataclass(eq=False, repr=False)
class Stage:
    """What every scene may use. A game adds its own."""

    canvas: Canvas
    audio: Audio
    scenes: Navigator
    repeat_guard: RepeatGuard


_S = TypeVar("_S", bound=Stage)


class Scene(Generic[_S]):
    decor = theme.PLAIN
    """An overlay has that of the scene beneath."""
    is_overlay = False
    """An overlay is drawn over the scene beneath it, dimmed."""
    help = Help()
    upright_width: float = DESIGN_WIDTH
    """What it needs in a tall window. With less, all of it is drawn larger there."""

    def __init__(self, ctx: _S) -> None:
        self.ctx = ctx
        self.controls = Controls(ctx.repeat_guard, ctx.audio.tick)

    @property
    def music(self) -> str | None:
        """The loop in `assets/music` that it wants. None leaves that to the scene beneath."""
        return None

    def enter(self) -> None:
        """It has come to the top: for the first time, or because the one above has left."""

    def leave(self) -> None:
        """It is being taken off the stack."""

    def arrange(self) -> None:
        """Tell the sprites where they belong. Also called after a resize."""

    def buttons(self) -> list[Button]:
        return []

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop(self.decor.backdrop)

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

    def idle(self, seconds: float) -> bool:
        """Like `tick`, for motion that means nothing. It stops when nobody seems to be watching."""
        return False

    @property
    def busy(self) -> bool:
        """Whether an animation has yet to show something that the player needs to know."""
        return False

    @property
    def ready(self) -> bool:
        """Whether, though `busy`, it shows all that the next decision depends on."""
        return False

    @property
    def typing(self) -> bool:
        """Whether a text field is taking the printable keys."""
        return False

    @property
    def back_commits(self) -> bool:
        """Whether `back` stakes or gives up something. A pad's B then only points at the way on."""
        return False

    def skip(self) -> None:
        self.animate(FOREVER)

    def back(self) -> None:
        self.ctx.scenes.back()

    def show_help(self) -> None:
        self.ctx.scenes.go(self.help)

    def handle(self, what: Input) -> None:
        if what == Press(Intent.BACK) and isinstance(what, PadPress) and self.back_commits:
            self.controls.focus = next(b.id for b in self.buttons() if b.pad_key is Intent.MAIN)
        elif what == Press(Intent.BACK):
            self.back()
        elif self.busy and isinstance(what, Press | Click):
            self._hurry(what)
        else:
            self.controls.handle(what, self.buttons())

    def _hurry(self, what: Press | Click) -> None:
        """No decision may be made about what is not yet shown. Leaving is no decision."""
        ways_out = [button for button in self.buttons() if button.leads_away]
        was_ready = self.ready
        self.skip()
        if was_ready:
            self.controls.handle(what, self.buttons())
            return
        if isinstance(what, Click) or any(what.shortcut in (b.key, b.pad) for b in ways_out):
            self.controls.handle(what, ways_out)
        self.ctx.repeat_guard.hurried()


AnyScene = Scene[Any]

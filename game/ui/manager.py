"""The stack of scenes, and the fade from one to the next."""

from collections.abc import Iterator

from pygame import Surface

from game.store.settings import Settings
from game.ui.canvas import Canvas
from game.ui.inputs import Hover, Input
from game.ui.motion import FOREVER, Tween, ease_out
from game.ui.scene import Scene

FADE = 0.22


class SceneManager:
    """Only the top scene gets input and time; those beneath wait as they were."""

    def __init__(self, canvas: Canvas, settings: Settings) -> None:
        self._canvas = canvas
        self._settings = settings
        self._stack: list[Scene] = []
        self._fade = Tween()
        self._last_frame = Surface((0, 0))
        """Kept from fade to fade: a new one of this size takes milliseconds."""
        self._has_drawn = False
        self._warm_up: Iterator[object] = iter(())
        self._hover = Hover((-1, -1))

    @property
    def top(self) -> Scene:
        return self._stack[-1]

    def push(self, scene: Scene) -> None:
        self._stack.append(scene)
        self._arrive()

    def pop(self) -> None:
        if len(self._stack) > 1:
            self._stack.pop().leave()
            self._arrive()

    def replace(self, scene: Scene) -> None:
        self._stack.pop().leave()
        self.push(scene)

    def resize(self) -> None:
        self._fade, self._has_drawn = Tween(), False
        for scene in self._stack:
            scene.arrange()
            if not scene.busy:
                scene.animate(FOREVER)
        self._warm_up = self.top.warm_up()

    def handle(self, what: Input) -> None:
        if isinstance(what, Hover):
            self._hover = what
        self.top.handle(what)

    def update(self, seconds: float) -> bool:
        """Returns whether the screen needs drawing again."""
        speed = self._settings.speed
        scaled = seconds * speed if speed else FOREVER
        changes = [
            self.top.tick(seconds),
            self.top.animate(scaled),
            self.top.controls.update(seconds),
            self._fade.update(scaled),
        ]
        if not any(changes):
            next(self._warm_up, None)
        return any(changes)

    def draw(self) -> None:
        canvas = self._canvas
        base = max(place for place, scene in enumerate(self._stack) if not scene.is_overlay)
        for scene in self._stack[base:]:
            if scene.is_overlay:
                canvas.veil()
            else:
                canvas.backdrop(scene.backdrop)
            scene.draw(canvas)
            scene.controls.draw(canvas, scene.buttons(), explain=not scene.busy)
            scene.draw_over(canvas)
        if self._fade.running:
            self._last_frame.set_alpha(round(254 * (1 - ease_out(self._fade.progress))))
            canvas.surface.blit(self._last_frame)
        self._has_drawn = True

    def _arrive(self) -> None:
        if self._has_drawn:
            screen = self._canvas.surface
            if self._last_frame.size != screen.size:
                self._last_frame = Surface(screen.size, 0, screen)
            self._last_frame.blit(screen)
            self._fade.start(FADE)
        scene = self.top
        scene.controls.pointer = self._hover.at
        scene.enter()
        scene.arrange()
        self._warm_up = scene.warm_up()

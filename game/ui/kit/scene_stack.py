"""The stack of scenes, and the fade from one to the next."""

import gc
from collections.abc import Callable

from pygame import Surface

from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Click, Hover, Input, Intent, PadPress, Press
from game.ui.kit.layout import DESIGN_WIDTH
from game.ui.kit.motion import FOREVER, Tween, ease_out
from game.ui.kit.repeat_guard import RepeatGuard
from game.ui.kit.scene import AnyScene, Scene

FADE = 0.22


class SceneStack:
    """Only the top scene gets input and time; those beneath wait as they were."""

    def __init__(self, canvas: Canvas, scene_for: Callable[[object], AnyScene]) -> None:
        self._canvas = canvas
        self._scene_for = scene_for
        self.repeat_guard = RepeatGuard()
        self._stack: list[AnyScene] = []
        self._fade = Tween()
        self._last_frame = Surface((0, 0))
        """Kept between fades: a new one takes milliseconds, and leaves a hole in the heap."""
        self._has_drawn = False
        self._has_closed_a_scene = False
        self._hover = Hover((-1, -1))

    @property
    def top(self) -> AnyScene:
        return self._stack[-1]

    @property
    def music(self) -> str | None:
        return next(filter(None, (scene.music for scene in reversed(self._stack))), None)

    @property
    def depth(self) -> int:
        return len(self._stack)

    def go(self, place: object) -> None:
        self._fit(DESIGN_WIDTH)  # a new scene may lay itself out at once
        self._stack.append(place if isinstance(place, Scene) else self._scene_for(place))
        self._arrive()

    def back(self) -> None:
        if len(self._stack) > 1:
            self._close_top()
            self._arrive()

    def swap(self, place: object, scenes: int = 1) -> None:
        for _ in range(scenes):
            self._close_top()
        self.go(place)

    def jump(self, place: object) -> None:
        self.swap(place, len(self._stack) - 1)

    def resize(self) -> None:
        self._fade, self._has_drawn = Tween(), False
        for scene in self._stack:
            if not scene.is_overlay:
                self._fit(scene.upright_width)
            scene.arrange()
            if not scene.busy:
                scene.animate(FOREVER)

    def handle(self, what: Input) -> None:
        if isinstance(what, Hover):
            self._hover = what
        elif isinstance(what, PadPress):
            self._hover = Hover((-1, -1))
        if isinstance(what, Press | Click | Hover):
            self.repeat_guard.hear(what)
        if what == Press(Intent.HELP):
            self.top.show_help()
        else:
            self.top.handle(what)
        if isinstance(what, Press | Click):  # the next may come before a frame is drawn
            self.repeat_guard.see(self.top.buttons())

    def update(self, seconds: float, speed: float, is_watched: bool) -> bool:
        """Returns whether the screen needs drawing again. A `speed` of 0 is instant."""
        if self._has_closed_a_scene:  # its pictures are in circles of references
            self._has_closed_a_scene = False
            gc.collect()
        self.repeat_guard.update(seconds)
        scaled = seconds * speed if speed else FOREVER
        changes = [
            self.top.tick(seconds),
            is_watched and self.top.idle(seconds),
            self.top.animate(scaled),
            self.top.controls.update(seconds),
            self._fade.update(scaled),
        ]
        return any(changes)

    def draw(self) -> None:
        self.repeat_guard.see(self._draw_scenes())
        if self._fade.running:
            self._last_frame.set_alpha(round(254 * (1 - ease_out(self._fade.progress))))
            self._canvas.surface.blit(self._last_frame)
        self._has_drawn = True

    def _draw_scenes(self) -> list[Button]:
        canvas = self._canvas
        base = max(place for place, scene in enumerate(self._stack) if not scene.is_overlay)
        for scene in self._stack[base:]:
            if scene.is_overlay:
                canvas.veil()
            else:
                scene.draw_backdrop(canvas)
            scene.draw(canvas)
            buttons = scene.buttons()
            scene.controls.draw(canvas, buttons, explain=not scene.busy)
            scene.draw_over(canvas)
        return buttons

    def _close_top(self) -> None:
        self._stack.pop().leave()
        self._has_closed_a_scene = True

    def _fit(self, upright_width: float) -> None:
        scale, (x, y) = self._canvas.scale, self._hover.at
        self._canvas.fit(upright_width)
        shrink = scale / self._canvas.scale
        self._hover = Hover((x * shrink, y * shrink))
        self.repeat_guard.rescale(shrink)

    def _arrive(self) -> None:
        if self._has_drawn:
            screen = self._canvas.surface
            if self._last_frame.size != screen.size:
                self._last_frame = Surface(screen.size, 0, screen)
            self._last_frame.blit(screen)
            self._fade.start(FADE)
        scene = self.top
        base = next(s for s in reversed(self._stack) if not s.is_overlay)
        self._fit(base.upright_width)
        self._canvas.decorate(base.decor)
        self.repeat_guard.change_scene()
        scene.controls.pointer = self._hover.at
        scene.enter()
        scene.arrange()

"""The frame loop. What the menu does not need is imported late, so that it is up sooner."""

from collections.abc import Callable
from math import inf
from time import perf_counter

import pygame

from game.play.profile import Profile
from game.store.settings import SMALLEST_WINDOW
from game.ui import router
from game.ui.context import Context
from game.ui.kit import pad
from game.ui.kit.audio import Audio
from game.ui.kit.budget import PAINT_TIME, Frames
from game.ui.kit.display import Display
from game.ui.kit.inputs import DIRECTIONS, Hover, Input, Intent, PadPress, Press, device, translate
from game.ui.kit.scene import AnyScene
from game.ui.kit.scene_stack import SceneStack
from game.ui.places import Place

FRAMES_A_SECOND = 60
DOZE_AFTER = 3.0
"""Seconds without an event or a change, after which the loop dozes."""
NAPS = 3
"""Between steps, while it dozes. Each lasts two frames, and an event ends the doze."""
LONGEST_STEP = 0.05
"""After a stall, animations carry on from where they were rather than jump."""
PADS_AFTER = 0.1
"""Seconds of stillness before gamepads are looked for, so that no animation waits for it."""
AWAKE_FOR = 300.0
"""Quiet seconds for which a gamepad holds off the screen saver, which may not notice its use."""
RETRY_EVERY = 3.0
"""Seconds between tries to save again, after the disk has failed."""


class App:
    def __init__(self, profile: Profile, fit: bool = True) -> None:
        """With `fit`, a window that is too large for the desktop is made smaller."""
        settings, supply = profile.settings, profile.supply
        self.display = Display(
            "Soft 17", settings.window, SMALLEST_WINDOW, settings.fullscreen, fit
        )
        canvas = self.display.canvas
        self.scenes: SceneStack = SceneStack(
            canvas, lambda place: router.scene_for(self.ctx, place)
        )
        self.ctx: Context = Context(
            canvas=canvas,
            audio=Audio(settings),
            scenes=self.scenes,
            patience=self.scenes.patience,
            profile=profile,
            settings=settings,
            supply=supply,
            worker=profile.worker,
        )
        self.pads, device.is_pad = pad.Pads(), False
        self.running = True
        self.paint_time = PAINT_TIME
        self._frames = Frames(self.draw, self.scenes.rehearse)
        self._imports = router.import_scenes()
        self._goodbye: AnyScene | None = None
        self._needs_drawing = True
        self._trouble = "", ""
        self._quiet_for = self._since_retry = 0.0
        # These wait for the first frame, so that the window is up as soon as it can be.
        self._after_first_frame: list[Callable[[], None]] = [
            supply.start,
            self.ctx.worker.start,
            self.ctx.audio.open,
        ]
        self._apply_settings()
        self.scenes.go(Place.MENU)

    def run(self) -> None:
        clock = pygame.Clock()
        seconds = 0.0
        while self.running:
            self.step(seconds)
            if self._quiet_for > DOZE_AFTER and self.scenes.is_warm and not self._needs_drawing:
                seconds = _doze(clock)
            else:
                rate = 0 if self._needs_drawing else FRAMES_A_SECOND  # no sleep with a frame owed
                seconds = min(clock.tick(rate) / 1000, LONGEST_STEP)

    def step(self, seconds: float) -> None:
        """One frame: take input, move on, and draw only if something has changed."""
        self._quiet_for += seconds
        with self.ctx.worker.held():
            start = perf_counter()
            self._take_input()
            if held := self.pads.repeat(seconds):
                self._act(held)
            self._move_on(seconds)
            if self._needs_drawing:
                spare = self.paint_time - (perf_counter() - start) if self.scenes.has_drawn else inf
                self._needs_drawing = not self._frames.advance(spare)
            if self._may_import and perf_counter() - start < 1.5 * PAINT_TIME:
                next(self._imports, None)
            if self._quiet_for > PADS_AFTER and not self._needs_drawing:
                self.pads.start()
        while self._after_first_frame:
            self._after_first_frame.pop(0)()

    def _take_input(self) -> None:
        events = pygame.event.get()
        self._follow_window()
        for event in events:
            if event.type in pad.EVENTS:  # a stick that trembles must not keep the loop awake
                self._hear_pad(event)
                continue
            self._quiet_for = 0
            self._handle(event)
            self._follow_window()  # going full screen replaces the surface at once

    def _move_on(self, seconds: float) -> None:
        moved = self.ctx.worker.deliver() | self.scenes.update(seconds, self.ctx.settings.speed)
        self._mind_the_save(seconds)
        self.display.set_typing(self.scenes.top.typing)
        self.display.keep_awake(device.is_pad and self._quiet_for < AWAKE_FOR)
        self.ctx.audio.flush()
        self.ctx.audio.play_music(self.scenes.music, seconds)
        trouble = self.ctx.supply.trouble, self.ctx.profile.database.trouble
        self._needs_drawing |= moved or trouble != self._trouble
        self._trouble = trouble

    @property
    def _may_import(self) -> bool:
        """Even while the menu's cards fly, so that no first press has to wait for an import."""
        return self.scenes.depth == 1 and not (self._after_first_frame or self._needs_drawing)

    def draw(self) -> None:
        self._quiet_for = 0
        self.scenes.draw()
        if trouble := self.ctx.profile.database.trouble:
            from game.ui.chrome import draw_not_saving

            draw_not_saving(self.ctx.canvas, trouble)
        self.display.show()

    def close(self) -> None:
        self.ctx.profile.close()
        self.pads.stop()
        self.display.close()

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self._say_goodbye()
        elif what := translate(event, self.display.to_design):
            self._act(what)
        else:
            self._needs_drawing |= event.type == pygame.WINDOWEXPOSED

    def _hear_pad(self, event: pygame.Event) -> None:
        was_pad = device.is_pad
        if press := self.pads.hear(event):
            self._act(press)
            self._follow_window()
        self._needs_drawing |= device.is_pad != was_pad

    def _act(self, what: Input) -> None:
        scene, settings = self.scenes.top, self.ctx.settings
        if isinstance(what, Hover):
            before = _hovered(scene)
            self.scenes.handle(what)
            self._needs_drawing |= _hovered(scene) != before
            return
        is_blind = not device.is_pad and scene.controls.focus is None
        device.is_pad = isinstance(what, PadPress)
        if scene is self._goodbye:
            scene.handle(what)
        elif (
            is_blind
            and isinstance(what, PadPress)
            and what.shortcut in (Intent.CHOOSE, *DIRECTIONS)
        ):
            self.ctx.patience.hear(what)  # it only brings the focus into sight
            self.ctx.patience.hurried()
        elif what == Press(Intent.FULL_SCREEN):
            settings.fullscreen = not settings.fullscreen
        elif what == Press("M") and not scene.typing:
            settings.muted = not settings.muted
        else:
            self.scenes.handle(what)
        self._apply_settings()
        self._needs_drawing = True

    def _apply_settings(self) -> None:
        settings = self.ctx.settings
        self.display.set_fullscreen(settings.fullscreen)
        self.display.canvas.extra_colours = settings.four_colours
        self.ctx.supply.use_api(settings.use_api)
        self.ctx.profile.save_settings()

    def _say_goodbye(self) -> None:
        if self.scenes.top is self._goodbye:
            self.running = False
        else:
            from game.ui.scenes.goodbye import GoodbyeScene

            self.ctx.supply.stop()
            self._goodbye = GoodbyeScene(self.ctx)
            self.scenes.go(self._goodbye)
            self._needs_drawing = True

    def _mind_the_save(self, seconds: float) -> None:
        self._since_retry += seconds
        if self._since_retry >= RETRY_EVERY:
            self._since_retry = 0
            self.ctx.profile.database.retry()
        notices, scene = self.ctx.profile.database.notices, self.scenes.top
        if notices and not (scene.busy or scene is self._goodbye):
            from game.ui.kit.dialog import DialogScene

            self.scenes.go(DialogScene(self.ctx, "About your save", notices.pop()))
            self._needs_drawing = True

    def _follow_window(self) -> None:
        if not self.display.refit():
            return
        self.scenes.resize()
        self._needs_drawing = True
        if not self.ctx.settings.fullscreen:
            self.ctx.settings.window = self.display.size
            self.ctx.profile.save_settings()


def _doze(clock: pygame.Clock) -> float:
    """Returns the seconds to move on by: few after an event, which may start an animation."""
    slept = 0.0
    for _ in range(NAPS):
        slept += min(clock.tick(FRAMES_A_SECOND / 2) / 1000, LONGEST_STEP)
        if pygame.event.peek():
            return min(slept, LONGEST_STEP)
    return slept


def _hovered(scene: AnyScene) -> tuple[str | None, str | None]:
    button = scene.controls.under_pointer(scene.buttons())
    return button.id if button else None, scene.controls.focus

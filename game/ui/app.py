"""The frame loop."""

import pygame

from game.play.profile import Profile
from game.ui import router
from game.ui.chrome import draw_not_saving
from game.ui.context import Context
from game.ui.kit import pad, pad_marks
from game.ui.kit.audio import Audio
from game.ui.kit.canvas import Vision
from game.ui.kit.dialog import DialogScene
from game.ui.kit.display import Display
from game.ui.kit.inputs import (
    DIRECTIONS,
    Click,
    Hover,
    Input,
    Intent,
    PadPress,
    Press,
    device,
    translate,
)
from game.ui.kit.scene import AnyScene
from game.ui.kit.scene_stack import SceneStack
from game.ui.places import Place
from game.ui.scenes.goodbye import GoodbyeScene

FRAMES_A_SECOND, FRAMES_AT_REST = 60, 20
REST_AFTER = 3.0
"""Seconds without an event or a change, after which the loop slows down."""
LONGEST_STEP = 0.05
"""After a stall, animations carry on from where they were rather than jump."""
AWAKE_FOR = 300.0
"""Quiet seconds for which a gamepad holds off the screen saver, which may not notice its use."""
WATCHED_FOR = 20.0
"""Seconds after the last input at which ambient motion stops."""
RETRY_EVERY = 3.0
"""Seconds between tries to save again, after the disk has failed."""


class App:
    def __init__(self, profile: Profile, display: Display) -> None:
        self.display = display
        self.scenes: SceneStack = SceneStack(
            display.canvas, lambda place: router.scene_for(self.ctx, place)
        )
        self.ctx: Context = Context(
            canvas=display.canvas,
            audio=Audio(profile.settings),
            scenes=self.scenes,
            repeat_guard=self.scenes.repeat_guard,
            profile=profile,
            settings=profile.settings,
            supply=profile.supply,
            worker=profile.worker,
        )
        self.pads, device.is_pad, self._is_on_keys = pad.Pads(), False, False
        self._unwatched_in = WATCHED_FOR
        self.running = True
        self._goodbye: AnyScene | None = None
        self._needs_drawing = True
        self._trouble = "", ""
        self._quiet_for = self._since_retry = 0.0
        if profile.settings.coach_figures is None:  # who had them before "Why?" keeps them
            profile.settings.coach_figures = not profile.is_new and profile.settings.coach == "full"
        self._apply_settings()
        profile.supply.start()
        profile.worker.start()
        self.ctx.audio.open()
        self.pads.start()
        self.scenes.go(Place.MENU)

    def run(self) -> None:
        clock, seconds = pygame.Clock(), 0.0
        while self.running:
            self.step(seconds)
            rate = FRAMES_AT_REST if self._quiet_for > REST_AFTER else FRAMES_A_SECOND
            seconds = min(clock.tick(rate) / 1000, LONGEST_STEP)

    def step(self, seconds: float) -> None:
        """One frame. It is drawn only if something has changed."""
        with self.ctx.worker.held():
            self.take_input(seconds)
            self.update(seconds)
            if self._needs_drawing:
                self.draw()

    def take_input(self, seconds: float) -> None:
        self._quiet_for += seconds
        self._unwatched_in -= seconds
        events = pygame.event.get()
        self._follow_window()
        for event in events:
            if event.type == pygame.WINDOWFOCUSLOST:
                self._unwatched_in = 0
            if event.type in pad.EVENTS:  # a stick that trembles must not keep the loop awake
                self._hear_pad(event)
            else:
                self._quiet_for = 0
                self._handle(event)
            self._follow_window()  # going full screen replaces the surface at once
        if held := self.pads.repeat(seconds):
            self._act(held)

    def update(self, seconds: float) -> None:
        ctx = self.ctx
        is_watched = self._unwatched_in > 0 and not ctx.settings.reduced_motion
        moved = ctx.worker.deliver() | self.scenes.update(seconds, ctx.settings.speed, is_watched)
        self._mind_the_save(seconds)
        self.display.set_typing(self.scenes.top.typing)
        self.display.keep_awake(device.is_pad and self._quiet_for < AWAKE_FOR)
        ctx.audio.flush()
        ctx.audio.play_music(self.scenes.music, seconds)
        trouble = ctx.supply.trouble, ctx.profile.database.notices.trouble
        self._needs_drawing |= moved or trouble != self._trouble
        self._trouble = trouble

    def draw(self) -> None:
        self._needs_drawing, self._quiet_for = False, 0
        self.scenes.draw()
        if trouble := self.ctx.profile.database.notices.trouble:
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
        self._needs_drawing |= device.is_pad != was_pad

    def _act(self, what: Input) -> None:
        scene, settings = self.scenes.top, self.ctx.settings
        # A pointer that only passes over a window in the background is not watching it.
        if not isinstance(what, Hover) or pygame.key.get_focused():
            self._unwatched_in = WATCHED_FOR
        if isinstance(what, Hover):
            before = _hovered(scene)
            self.scenes.handle(what)
            self._needs_drawing |= _hovered(scene) != before
            return
        is_blind = not device.is_pad and scene.controls.focus is None
        device.is_pad = isinstance(what, PadPress)
        if isinstance(what, Press | Click) and not device.is_pad:
            self._is_on_keys = isinstance(what, Press)
            what = Press(device.meaning(what.shortcut)) if isinstance(what, Press) else what
        if scene is self._goodbye:
            scene.handle(what)
        elif (
            is_blind
            and isinstance(what, PadPress)
            and what.shortcut in (Intent.CHOOSE, *DIRECTIONS)
        ):
            self.ctx.repeat_guard.hear(what)  # it only brings the focus into sight
            self.ctx.repeat_guard.hurried()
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
        colours = settings.high_contrast, settings.blue_and_orange, settings.four_colours
        self.display.canvas.suit(Vision(settings.text_size / 100, *colours))
        pad_marks.use(settings.pad_marks)
        device.shows_keys = self._is_on_keys or settings.details
        is_typing = self.scenes.depth and self.scenes.top.typing
        device.moved_keys = {} if is_typing else settings.moved_keys
        self.ctx.supply.use_api(settings.use_api)
        self.ctx.profile.save_settings()

    def _say_goodbye(self) -> None:
        if self.scenes.top is self._goodbye:
            self.running = False
        else:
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
        if notices.waiting and not (scene.busy or scene is self._goodbye):
            self.scenes.go(DialogScene(self.ctx, "About your save", " ".join(notices.take())))
            self._needs_drawing = True

    def _follow_window(self) -> None:
        if not self.display.refit():
            return
        self.scenes.resize()
        self._needs_drawing = True
        if not self.ctx.settings.fullscreen:
            self.ctx.settings.window = self.display.size
            self.ctx.profile.save_settings()


def _hovered(scene: AnyScene) -> tuple[str | None, str | None]:
    button = scene.controls.under_pointer(scene.buttons())
    return button.id if button else None, scene.controls.focus

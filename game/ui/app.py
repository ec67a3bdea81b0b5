"""The frame loop."""

from collections.abc import Callable

import pygame

from game.play.profile import Profile
from game.supply.cards import CardSupply
from game.ui.kit.audio import Audio
from game.ui.context import Context
from game.ui.kit.display import Display
from game.ui.kit.inputs import Hover, Input, Key, translate
from game.ui.kit.scene_stack import SceneManager
from game.ui.kit.scene import Scene
from game.ui.scenes import routes
from game.ui.kit.dialog import DialogScene
from game.ui.scenes.goodbye import GoodbyeScene
from game.ui.scenes.menu import MenuScene
from game.play.worker import Worker

FRAMES_A_SECOND = 60
DOZE_AFTER = 3.0
"""Seconds without an event or a change, after which the loop runs at half the rate."""
LONGEST_STEP = 0.05
"""After a stall, animations carry on from where they were rather than jump."""


class App:
    def __init__(self, profile: Profile, supply: CardSupply) -> None:
        settings = profile.settings
        self.display = Display(settings.window, settings.fullscreen)
        self.scenes = SceneManager(self.display.canvas, settings)
        self.ctx = Context(
            canvas=self.display.canvas,
            scenes=self.scenes,
            supply=supply,
            profile=profile,
            settings=settings,
            audio=Audio(settings),
            worker=Worker(),
            show_rules=self._show_rules,
        )
        self.running = True
        self._needs_drawing = True
        self._trouble = ""
        self._quiet_for = 0.0
        # These wait for the first frame, so that the window is up as soon as it can be.
        self._after_first_frame: list[Callable[[], None]] = [
            supply.start,
            self.ctx.worker.start,
            self.ctx.audio.open,
        ]
        self._apply_settings()
        self.scenes.push(MenuScene(self.ctx))

    def run(self) -> None:
        clock = pygame.Clock()
        seconds = 0.0
        while self.running:
            self.step(seconds)
            rate = FRAMES_A_SECOND / (2 if self._quiet_for > DOZE_AFTER else 1)
            seconds = min(clock.tick(rate) / 1000, LONGEST_STEP)

    def step(self, seconds: float) -> None:
        """One frame: take input, move on, and draw only if something has changed."""
        self._quiet_for += seconds
        with self.ctx.worker.held():
            self._take_input()
            self._move_on(seconds)
        while self._after_first_frame:
            self._after_first_frame.pop(0)()

    def _take_input(self) -> None:
        events = pygame.event.get()
        self._follow_window()
        for event in events:
            self._quiet_for = 0
            self._handle(event)
            self._follow_window()  # going full screen replaces the surface at once

    def _move_on(self, seconds: float) -> None:
        moved = self.ctx.worker.deliver() | self.scenes.update(seconds)
        self._pass_on_notices()
        self.ctx.audio.flush()
        trouble = self.ctx.supply.trouble
        if moved or self._needs_drawing or trouble != self._trouble:
            self._needs_drawing, self._trouble = False, trouble
            self.draw()

    def draw(self) -> None:
        self._quiet_for = 0
        self.scenes.draw()
        self.display.show()

    def close(self) -> None:
        self.ctx.supply.stop()
        self.ctx.worker.stop()
        self.ctx.profile.database.close()
        self.display.close()

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self._say_goodbye()
        elif what := translate(event, self.display.to_design):
            self._act(what)
        else:
            self._needs_drawing |= event.type == pygame.WINDOWEXPOSED

    def _act(self, what: Input) -> None:
        scene, settings = self.scenes.top, self.ctx.settings
        if isinstance(what, Hover):
            before = _hovered(scene)
            self.scenes.handle(what)
            self._needs_drawing |= _hovered(scene) != before
            return
        if isinstance(scene, GoodbyeScene):
            scene.handle(what)
        elif what == Key("F1"):
            self._show_rules()
        elif what == Key("F11"):
            settings.fullscreen = not settings.fullscreen
        elif what == Key("M") and not scene.typing:
            settings.muted = not settings.muted
        else:
            self.scenes.handle(what)
        self._apply_settings()
        # A held key must never repeat an action, but it should repeat in a text field.
        pygame.key.set_repeat(*((400, 40) if self.scenes.top.typing else ()))
        self._needs_drawing = True

    def _apply_settings(self) -> None:
        settings = self.ctx.settings
        self.display.set_fullscreen(settings.fullscreen)
        self.display.canvas.extra_colours = settings.four_colours
        self.ctx.supply.use_api(settings.use_api)
        self.ctx.profile.save_settings()

    def _say_goodbye(self) -> None:
        if isinstance(self.scenes.top, GoodbyeScene):
            self.running = False
        else:
            self.ctx.supply.stop()
            self.scenes.push(GoodbyeScene(self.ctx))
            self._needs_drawing = True

    def _pass_on_notices(self) -> None:
        notices, scene = self.ctx.profile.database.notices, self.scenes.top
        if notices and not (scene.busy or isinstance(scene, GoodbyeScene)):
            self.scenes.push(DialogScene(self.ctx, "About your save", notices.pop()))
            self._needs_drawing = True

    def _follow_window(self) -> None:
        if not self.display.refit():
            return
        self.scenes.resize()
        self._needs_drawing = True
        if not self.ctx.settings.fullscreen:
            self.ctx.settings.window = self.display.size
            self.ctx.profile.save_settings()

    def _show_rules(self) -> None:
        scene = self.scenes.top
        if scene.rules_page is None:
            scene.back()
        else:
            self.scenes.push(routes.rules(self.ctx, scene.rules_page))


def _hovered(scene: Scene) -> tuple[str | None, str | None]:
    button = scene.controls.under_pointer(scene.buttons())
    return button.name if button else None, scene.controls.focus

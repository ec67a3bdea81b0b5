"""Gamepads: plugging them in, and turning buttons, sticks and triggers into presses."""

import os
from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller
from pygame._sdl2.controller import Controller

from game.ui.kit.inputs import DIRECTIONS, Intent, PadPress, device

FIRST_REPEAT, REPEAT = 0.38, 0.12
"""Seconds for which a direction is held before its second step, and between later ones."""
PUSHED, LET_GO = 18_000, 11_000
"""Of an axis's 32,767. They are apart, so that a trembling thumb makes one press."""
EVENTS = frozenset(
    [
        *range(pygame.JOYAXISMOTION, pygame.CONTROLLERDEVICEREMAPPED + 1),
        pygame.WINDOWFOCUSLOST,
    ]
)
"""SDL reports all that a pad does twice: as a joystick, and as a controller."""

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Intent.CHOOSE,
    pygame.CONTROLLER_BUTTON_B: Intent.BACK,
    pygame.CONTROLLER_BUTTON_X: Intent.PAD_X,
    pygame.CONTROLLER_BUTTON_Y: Intent.PAD_Y,
    pygame.CONTROLLER_BUTTON_START: Intent.MAIN,
    pygame.CONTROLLER_BUTTON_BACK: Intent.HELP,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Intent.PAGE_UP,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Intent.PAGE_DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Intent.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Intent.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Intent.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Intent.RIGHT,
}
TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: Intent.PAD_LT,
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: Intent.PAD_RT,
}
_STICK = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY


@dataclass
class _Axes:
    """One pad's left stick and triggers."""

    stick: list[int] = field(default_factory=lambda: [0, 0])
    leaning: Intent | None = None
    pulled: set[int] = field(default_factory=set)

    def lean(self, axis: int, value: int) -> None:
        self.stick[_STICK.index(axis)] = value
        x, y = self.stick
        along = {way: x * dx + y * dy for way, (dx, dy) in DIRECTIONS.items()}
        most = max(along, key=along.__getitem__)
        if self.leaning and along[self.leaning] > max(LET_GO, along[most] / 2):
            return  # a diagonal keeps to the way that it began
        self.leaning = most if along[most] > PUSHED else None

    def pull(self, axis: int, value: int) -> bool:
        """Returns whether the trigger has just gone down."""
        is_new = value > PUSHED and axis not in self.pulled
        if is_new:
            self.pulled.add(axis)
        elif value < LET_GO:
            self.pulled.discard(axis)
        return is_new


class Pads:
    """Any number may be plugged in, and all play. SDL mutes them while another window has focus."""

    def __init__(self) -> None:
        self._open: list[Controller] = []
        self._axes: dict[int, _Axes] = {}
        self._last_used: int | None = None
        self._held: Intent | None = None
        """The direction that is repeating, on the pad last used."""
        self._repeats_in = 0.0

    def start(self) -> None:
        """SDL then announces the pads that are already plugged in."""
        # On Windows, DirectInput's search can take seconds, and comes again with any USB change.
        os.environ.setdefault("SDL_DIRECTINPUT_ENABLED", "0")
        os.environ.setdefault("SDL_JOYSTICK_THREAD", "1")

        with suppress(pygame.error):
            controller.init()

    def stop(self) -> None:
        """`pygame.quit` does not always end the controller module."""
        while self._open:
            self._open.pop().quit()
        controller.quit()

    def hear(self, event: pygame.Event) -> PadPress | None:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                return self._press(event.instance_id, BUTTONS[event.button])
            case pygame.CONTROLLERBUTTONUP:
                self._let_go(event.instance_id, BUTTONS.get(event.button))
            case pygame.CONTROLLERAXISMOTION:
                return self._move(event.instance_id, event.axis, event.value)
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pull_out(event.instance_id)
            case pygame.WINDOWFOCUSLOST:
                self._held = None
        return None

    def repeat(self, seconds: float) -> PadPress | None:
        """The next step of a held direction, when it is due. Any other press ends them."""
        if not (self._held and device.is_pad):
            return None
        self._repeats_in -= seconds
        if self._repeats_in > 0:
            return None
        self._repeats_in = REPEAT
        return PadPress(self._held)

    def _press(self, pad: int, intent: Intent) -> PadPress:
        self._last_used, self._repeats_in = pad, FIRST_REPEAT
        self._held = intent if intent in DIRECTIONS else None
        return PadPress(intent)

    def _let_go(self, pad: int, intent: Intent | None) -> None:
        if (pad, intent) == (self._last_used, self._held):
            self._held = None

    def _move(self, pad: int, axis: int, value: int) -> PadPress | None:
        axes = self._axes.setdefault(pad, _Axes())
        if axis in TRIGGERS and axes.pull(axis, value):
            return self._press(pad, TRIGGERS[axis])
        if axis in _STICK:
            before = axes.leaning
            axes.lean(axis, value)
            if axes.leaning is not before:
                self._let_go(pad, before)
                return self._press(pad, axes.leaning) if axes.leaning else None
        return None

    def _plug_in(self, index: int) -> None:

        with suppress(pygame.error):  # it may have been pulled out again already
            self._open.append(Controller(index))

    def _pull_out(self, pad: int) -> None:
        for gone in [each for each in self._open if not each.attached()]:
            self._open.remove(gone)
            gone.quit()
        self._axes.pop(pad, None)
        if pad == self._last_used:
            self._held, device.is_pad = None, False

"""Hover, focus and presses for a scene's buttons."""

import math
from collections.abc import Callable, Sequence

from game.ui import theme
from game.ui.canvas import Canvas, Point
from game.ui.inputs import Click, Hover, Input, Key
from game.ui.layout import centred
from game.ui.motion import Tween
from game.ui.widgets.button import Button, State

DOUBLE_CLICK = 0.35
_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_TABS = {"Tab": 1, "Shift+Tab": -1}


class Controls:
    """A focus whose button has gone moves to the main button, or else the first that is on."""

    def __init__(self, on_press: Callable[[], None]) -> None:
        self.focus: str | None = None
        """None until Tab or an arrow is pressed, unless the scene sets it."""
        self.pointer: Point = (-1, -1)
        self._pointer_is_asking = False
        """It has moved to where it is, rather than been left there by a click."""
        self._on_press = on_press
        self._pressed = self._refused = ""
        self._press_time = Tween()
        self._refusal_time = Tween()
        self._click_time = Tween()
        self._clicked_at: Point = self.pointer

    def handle(self, what: Input, buttons: Sequence[Button]) -> None:
        match what:
            case Hover(at):
                self.pointer, self._pointer_is_asking = at, True
                under = self.under_pointer(buttons)
                if under and under.follows_pointer:
                    self.focus = under.name
            case Click(at):
                self._click(at, buttons)
            case Key(name) if keyed := [button for button in buttons if button.key == name]:
                self._press(keyed[0])
            case Key("Enter"):
                self._press(self.focused(buttons))
            case Key(name) if buttons and (name in _TABS or name in _ARROWS):
                self.focus = self._neighbour(name, buttons).name

    def update(self, seconds: float) -> bool:
        """Returns whether a button needs drawing again."""
        self._click_time.update(seconds)
        timers = (self._press_time, self._refusal_time)
        return sum(timer.update(seconds) and not timer.running for timer in timers) > 0

    def under_pointer(self, buttons: Sequence[Button]) -> Button | None:
        return next((b for b in reversed(buttons) if b.box.collidepoint(self.pointer)), None)

    def focused(self, buttons: Sequence[Button]) -> Button | None:
        if self.focus is None:
            return None
        return next((b for b in buttons if b.name == self.focus), None) or _first_on(buttons)

    def draw(self, canvas: Canvas, buttons: Sequence[Button], explain: bool) -> None:
        hovered, focused = self.under_pointer(buttons), self.focused(buttons)
        for button in buttons:
            pressed = button.name == self._pressed and self._press_time.running
            button.look(canvas, button, State(button is hovered, pressed, button is focused))
        if focused and not focused.follows_pointer:
            radius = 23 if focused.box.height <= 40 else 16
            canvas.panel(focused.box.inflate(9, 9), None, theme.CREAM, radius, line=2.5)
        refused = [b for b in buttons if b.name == self._refused and self._refusal_time.running]
        hovered = hovered if self._pointer_is_asking else None
        for asked in (*refused, hovered, focused) if explain else ():
            if asked and asked.off:
                _say_why(canvas, asked)
                break

    def _click(self, at: Point, buttons: Sequence[Button]) -> None:
        is_repeat = self._click_time.running and math.dist(at, self._clicked_at) < 8
        self.pointer = self._clicked_at = at
        self._click_time.start(DOUBLE_CLICK)
        under = self.under_pointer(buttons)
        if not under or (is_repeat and under.name != self._pressed):
            return  # the rest of a double click was never meant for a button that has just come
        if self.focus is not None:
            self.focus = under.name if under.follows_pointer else None
        self._press(under)

    def _press(self, button: Button | None) -> None:
        if button and button.off:
            self._refused = button.name
            self._refusal_time.start(2.2)
        elif button:
            self._pressed, self._refused = button.name, ""
            self._press_time.start(0.12)
            self._pointer_is_asking = False
            self._on_press()
            button.press()

    def _neighbour(self, key: str, buttons: Sequence[Button]) -> Button:
        current = self.focused(buttons)
        if current is None:
            return _first_on(buttons) or buttons[0]
        if key in _TABS:
            return buttons[(buttons.index(current) + _TABS[key]) % len(buttons)]
        dx, dy = _ARROWS[key]
        here = current.box

        def distance(button: Button) -> float:
            there = button.box
            ahead = (there.centerx - here.centerx) * dx + (there.centery - here.centery) * dy
            gap_x = max(there.left - here.right, here.left - there.right)
            gap_y = max(there.top - here.bottom, here.top - there.bottom)
            gap, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
            if ahead <= 0 or gap < -1:
                return float("inf")
            askew = abs((there.centerx - here.centerx) * dy + (there.centery - here.centery) * dx)
            return gap + 3 * max(0.0, aside + 10) + askew / 100

        return min([current, *buttons], key=distance)


def _first_on(buttons: Sequence[Button]) -> Button | None:
    ready = [button for button in buttons if not button.off]
    return next((b for b in ready if b.key == "Space"), ready[0] if ready else None)


def _say_why(canvas: Canvas, button: Button) -> None:
    style = theme.BODY.sized(18).tinted(theme.INK)
    y = button.box.top - 26 if button.box.top > 60 else button.box.bottom + 26
    box = centred(button.box.centerx, y, canvas.measure(button.off, style) + 28, 32)
    box.clamp_ip(canvas.box.inflate(-16, -16))
    canvas.panel(box, theme.CREAM, None, 10)
    canvas.text(button.off, box.center, style)

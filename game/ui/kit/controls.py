"""Hover, focus and presses for a scene's buttons."""

from collections.abc import Callable, Sequence

from game.ui.kit import theme
from game.ui.kit.button import Button, State, draw_badge, tile
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Click, Hover, Input, Intent, Press
from game.ui.kit.layout import Point, centred
from game.ui.kit.motion import Tween
from game.ui.kit.patience import Patience

_ARROWS = {Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0), Intent.UP: (0, -1), Intent.DOWN: (0, 1)}
_NOWHERE = (-1, -1)
_TABS = {Intent.NEXT: 1, Intent.PREVIOUS: -1}


class Controls:
    """A focus whose button has gone moves to the main button, or else the first that is on."""

    def __init__(self, patience: Patience, on_press: Callable[[], None]) -> None:
        self.focus: str | None = None
        """None until Tab or an arrow is pressed, unless the scene sets it."""
        self.pointer: Point = _NOWHERE
        self._pointer_is_asking = False
        """It has moved to where it is, rather than been left there by a click."""
        self._on_press = on_press
        self._pressed = self._refused = ""
        self._press_time = Tween()
        self._refusal_time = Tween()
        self._patience = patience
        self.by_pointer = False
        """Whether the last press was a click."""

    def handle(self, what: Input, buttons: Sequence[Button]) -> None:
        if isinstance(what, Press | Click):
            self.by_pointer = isinstance(what, Click)
        match what:
            case Hover(at):
                self.pointer, self._pointer_is_asking = at, True
                under = self.under_pointer(buttons)
                if under and under.follows_pointer:
                    self.focus = under.id
            case Click(at):
                self.pointer = at
                self._press(self.under_pointer(buttons))
            case Press(key) if keyed := [button for button in buttons if button.key == key]:
                self._press(keyed[0])
            case Press(Intent.CHOOSE):
                self._press(self.focused(buttons))
            case Press(Intent() as way) if buttons and (way in _TABS or way in _ARROWS):
                self.focus = self._neighbour(way, buttons).id
                self.pointer = _NOWHERE  # a resting pointer must not go on lighting another

    def update(self, seconds: float) -> bool:
        """Returns whether a button needs drawing again."""
        timers = (self._press_time, self._refusal_time)
        return sum(timer.update(seconds) and not timer.running for timer in timers) > 0

    def under_pointer(self, buttons: Sequence[Button]) -> Button | None:
        return next((b for b in reversed(buttons) if b.box.collidepoint(self.pointer)), None)

    def focused(self, buttons: Sequence[Button]) -> Button | None:
        if self.focus is None:
            return None
        return next((b for b in buttons if b.id == self.focus), None) or _first_on(buttons)

    def asked_about(self, buttons: Sequence[Button]) -> Button | None:
        """The one that the player is looking at."""
        return self.under_pointer(buttons) or self.focused(buttons)

    def draw(self, canvas: Canvas, buttons: Sequence[Button], explain: bool) -> None:
        hovered, focused = self.under_pointer(buttons), self.focused(buttons)
        for button in buttons:
            pressed = button.id == self._pressed and self._press_time.running
            button.look(canvas, button, State(button is hovered, pressed, button is focused))
        if focused and not focused.follows_pointer:
            radius = 23 if focused.box.height <= 40 else 16
            canvas.panel(focused.box.inflate(9, 9), None, theme.CREAM, radius, line=2.5)
        for button in buttons:  # after the ring, which would cut through them
            if button.badge and button.look is not tile:
                draw_badge(canvas, button.badge, button.box)
        refused = [b for b in buttons if b.id == self._refused and self._refusal_time.running]
        hovered = hovered if self._pointer_is_asking else None
        for asked in (*refused, hovered, focused) if explain else ():
            if asked and asked.off:
                _say_why(canvas, asked)
                break

    def _press(self, button: Button | None) -> None:
        if button and button.off:
            self._refused = button.id
            self._refusal_time.start(2.2)
        elif button and self._patience.allows(button):
            if self.by_pointer and self.focus is not None:
                self.focus = button.id if button.follows_pointer else None
            self._pressed, self._refused = button.id, ""
            self._press_time.start(0.12)
            self._pointer_is_asking = False
            self._on_press()
            button.press()

    def _neighbour(self, key: Intent, buttons: Sequence[Button]) -> Button:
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
    return next((b for b in ready if b.key is Intent.MAIN), ready[0] if ready else None)


def _say_why(canvas: Canvas, button: Button) -> None:
    style = theme.SMALL.tinted(theme.INK)
    y = button.box.top - 26 if button.box.top > 60 else button.box.bottom + 26
    box = centred(button.box.centerx, y, canvas.measure(button.off, style) + 28, 32)
    box.clamp_ip(canvas.box.inflate(-16, -16))
    canvas.panel(box, theme.CREAM, None, 10)
    canvas.text(button.off, box.center, style)

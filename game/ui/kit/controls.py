"""Hover, focus and presses for a scene's buttons."""

from collections.abc import Callable, Sequence

from game.ui.kit import theme
from game.ui.kit.button import Button, ButtonState, draw_badge, small, tile
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import DIRECTIONS, Click, Hover, Input, Intent, PadPress, Press, device
from game.ui.kit.layout import TOP_BAR, Box, Point
from game.ui.kit.motion import Tween
from game.ui.kit.pad_marks import PadMark
from game.ui.kit.repeat_guard import RepeatGuard

_NOWHERE = (-1, -1)
_TABS = {Intent.NEXT: 1, Intent.PREVIOUS: -1}
_SHOULDERS = {Intent.PAGE_DOWN: 1, Intent.PAGE_UP: -1}
_ROOM_FOR_A_MARK = 52
_DWELL = 0.6
_WIDEST_TIP = 460


class Controls:
    """A focus whose button has gone moves to the main button, or else the first that is on."""

    def __init__(self, repeat_guard: RepeatGuard, on_press: Callable[[], None]) -> None:
        self.focus: str | None = None
        """None until Tab or an arrow is pressed, unless the scene sets it. A pad always has one."""
        self.pointer: Point = _NOWHERE
        self._pointer_is_asking = False
        """It has moved to where it is, rather than been left there by a click."""
        self._on_press = on_press
        self._pressed = self._refused = self._ringed = ""
        self._press_time = Tween()
        self._refusal_time = Tween()
        self._asked, self._dwell = "", Tween()
        """The button that the pointer or the focus was moved to, and how long ago."""
        self._repeat_guard = repeat_guard
        self.by_pointer = False
        """Whether the last press was a click."""

    def handle(self, what: Input, buttons: Sequence[Button]) -> None:
        if isinstance(what, Press | Click):
            self.by_pointer, self._asked = isinstance(what, Click), ""
        if isinstance(what, PadPress):
            self.pointer = _NOWHERE
        match what:
            case Hover(at):
                self.pointer, self._pointer_is_asking = at, True
                under = self.under_pointer(buttons)
                self._ask_about(under.id if under else "")
                if under and under.follows_pointer:
                    self.focus = under.id
            case Click(at):
                self.pointer = at
                self._press(self.under_pointer(buttons))
            case PadPress(Intent() as intent) if intent not in DIRECTIONS:
                self._press(self._on_the_pad(intent, buttons))
            case Press(key) if keyed := [button for button in buttons if button.key == key]:
                self._press(keyed[0])
            case Press(Intent.CHOOSE):
                self._press(self.focused(buttons))
            case Press(Intent() as way) if buttons and (way in _TABS or way in DIRECTIONS):
                self.focus = neighbour(self.focused(buttons), way, buttons).id
                self.pointer = _NOWHERE  # a resting pointer must not go on lighting another
                self._ask_about(self.focus)

    def update(self, seconds: float) -> bool:
        """Returns whether a button needs drawing again."""
        timers = (self._press_time, self._refusal_time, self._dwell)
        return sum(timer.update(seconds) and not timer.running for timer in timers) > 0

    def under_pointer(self, buttons: Sequence[Button]) -> Button | None:
        return next((b for b in reversed(buttons) if b.box.collidepoint(self.pointer)), None)

    def focused(self, buttons: Sequence[Button]) -> Button | None:
        if self.focus is None and not device.is_pad:
            return None
        fall_back = _home if device.is_pad else _first_on
        return next((b for b in buttons if b.id == self.focus), None) or fall_back(buttons)

    def asked_about(self, buttons: Sequence[Button]) -> Button | None:
        """The one that the player is looking at."""
        return self.under_pointer(buttons) or self.focused(buttons)

    def draw(self, canvas: Canvas, buttons: Sequence[Button], explain: bool) -> None:
        hovered, focused = self.under_pointer(buttons), self.focused(buttons)
        if device.is_pad and not explain:  # the ring would flit about while the moves are off
            waiting = [b for b in buttons if b.id == self._ringed]
            focused = next(iter(waiting or [b for b in buttons if b.key is Intent.MAIN]), focused)
        self._ringed = focused.id if focused else ""
        for button in buttons:
            pressed = button.id == self._pressed and self._press_time.running
            button.look(canvas, button, ButtonState(button is hovered, pressed, button is focused))
        if focused and not focused.follows_pointer:
            radius = 23 if focused.box.height <= 40 else 16
            ring, colour, line = focused.box.inflate(9, 9), theme.CREAM, 2.5
            if device.is_pad:  # to be seen from a sofa, and around a pale card
                canvas.panel(ring.inflate(7, 7), None, theme.INK, radius + 3, line=9)
                ring, colour, line = ring.inflate(4, 4), theme.SKY, 4
            canvas.panel(ring, None, colour, radius, line=line)
        for button in buttons:  # after the ring, which would cut through them
            if button.badge and button.look is not tile:
                draw_badge(canvas, button.badge, button.box)
        if (
            device.is_pad
            and focused
            and not focused.disabled_reason
            and min(focused.box.size) > _ROOM_FOR_A_MARK
        ):
            canvas.text(PadMark.A, focused.box.move(-2, 2).topright, theme.CAPTION)
        refused = [b for b in buttons if b.id == self._refused and self._refusal_time.running]
        hovered = hovered if self._pointer_is_asking else None
        focused = focused if focused and focused.id == self.focus else None  # not if it fell there
        for asked in (*refused, hovered, focused) if explain else ():
            if asked and asked.disabled_reason:
                _draw_tip(canvas, asked.box, asked.disabled_reason)
                return
        for button in buttons if explain and not self._dwell.running else ():
            if button.id == self._asked and button.about:
                _draw_tip(canvas, button.box.inflate(0, 20 * bool(button.badge)), button.about)

    def _ask_about(self, id: str) -> None:
        if id != self._asked:
            self._asked = id
            self._dwell.start(_DWELL)

    def _on_the_pad(self, intent: Intent, buttons: Sequence[Button]) -> Button | None:
        if intent is Intent.CHOOSE:
            chosen = self.focused(buttons)
            self.focus = chosen.id if chosen else self.focus
            return chosen
        if intent in _SHOULDERS and (tabs := [b for b in buttons if b.is_tab]):
            at = next((place for place, tab in enumerate(tabs) if tab.primary), 0)
            return tabs[(at + _SHOULDERS[intent]) % len(tabs)]
        return next((b for b in buttons if intent in (b.pad_key, b.key)), None)

    def _press(self, button: Button | None) -> None:
        if button and button.disabled_reason:
            self._refused = button.id
            self._refusal_time.start(2.2)
        elif button and self._repeat_guard.allows(button):
            if self.by_pointer and self.focus is not None:
                self.focus = button.id if button.follows_pointer else None
            if device.is_pad and button.key is Intent.MAIN and button.weighty:
                self.focus = None  # so that A, in a new hand, is not the last one's Double
            self._pressed, self._refused = button.id, ""
            self._press_time.start(0.12)
            self._pointer_is_asking = False
            self._on_press()
            button.press()


def neighbour(current: Button | None, key: Intent, buttons: Sequence[Button]) -> Button:
    """Where Tab or a direction takes the focus."""
    if current is None:
        return _first_on(buttons) or buttons[0]
    if key in _TABS:
        return buttons[(buttons.index(current) + _TABS[key]) % len(buttons)]
    dx, dy = DIRECTIONS[key]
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


def _home(buttons: Sequence[Button]) -> Button | None:
    """In a hand that is Hit; and of insurance, No."""
    ready = [button for button in buttons if not button.disabled_reason]
    choices = (
        *(b for b in buttons if b.home),
        *(b for b in ready if b.pad_key is Intent.MAIN or b.key is Intent.MAIN),
        *(b for b in ready if b.pad in (Intent.PAD_X, Intent.PAD_Y) and b.look is not small),
        *ready,
        *buttons,
    )
    return next(iter(choices), None)


def _first_on(buttons: Sequence[Button]) -> Button | None:
    ready = [button for button in buttons if not button.disabled_reason]
    return next((b for b in ready if b.key is Intent.MAIN), ready[0] if ready else None)


def _draw_tip(canvas: Canvas, on: Box, text: str) -> None:
    style = theme.SMALL.tinted(theme.INK)
    large = canvas.grown(style)
    width = min(canvas.measure(text, large) + 4, _WIDEST_TIP * canvas.vision.text_size)
    box = Box(0, 0, width + 24, canvas.paragraph_height(text, width, style) + 10)
    box.midbottom = on.centerx, on.top - 10
    if box.top < TOP_BAR:
        box.top = on.bottom + 10
    box.clamp_ip(canvas.box.inflate(-16, -16))
    canvas.panel(box, theme.CREAM, None, 10)
    canvas.paragraph(text, box.inflate(-24, -10), style, "center")

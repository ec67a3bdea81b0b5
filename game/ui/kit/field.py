"""One line of text that can be typed, pasted and edited."""

from contextlib import suppress
from sys import maxsize

import pygame

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Input, Intent, PadPress, Press, Typed
from game.ui.kit.layout import Box
from game.ui.kit.pad_marks import PadMark

LONGEST = 300
HOW_TO_DIAL = (
    f"{PadMark.X} adds a character, {PadMark.LB} {PadMark.RB} change it, {PadMark.Y} erases"
)
_TURNS = {Intent.PAGE_UP: -1, Intent.PAGE_DOWN: 1}
_CARET_STEPS = {Intent.LEFT: -1, Intent.RIGHT: 1, Intent.FIRST: -maxsize, Intent.LAST: maxsize}


def clipboard() -> str:
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""


def put_on_clipboard(text: str) -> bool:
    """Returns whether the system took it."""
    with suppress(pygame.error):
        pygame.scrap.put_text(text)
        return True
    return False


class Field:
    def __init__(self, text: str = "", longest: int = LONGEST, dial: str = "") -> None:
        """`dial` is the characters that a gamepad can enter, as on an arcade's score table."""
        self.longest, self._dial = longest, dial
        self.set(text)

    def set(self, text: str, selected: bool = False) -> None:
        self.text = text[: self.longest]
        self.caret = len(self.text)
        self.selected = selected and bool(text)
        """All of it, so that typing replaces it."""

    def insert(self, text: str) -> None:
        if self.selected:
            self.set("")
        room = self.longest - len(self.text)
        text = "".join(c if c.isprintable() else " " for c in text[:room])
        self.text = self.text[: self.caret] + text + self.text[self.caret :]
        self.caret += len(text)

    def handle(self, what: Input) -> bool:
        """Returns whether the input was the field's."""
        match what:
            case PadPress(Intent() as intent):
                return bool(self._dial) and self._turn_dial(intent)
            case Typed(text):
                self.insert(text)
            case Press(Intent.SELECT_ALL):
                self.selected = bool(self.text)
            case Press(Intent.UNDO | Intent.CLEAR) if self.selected:
                self.set("")
            case Press(Intent.UNDO | Intent.CLEAR as eraser):
                place = self.caret - (eraser is Intent.UNDO)
                if place >= 0:
                    self.text, self.caret = self.text[:place] + self.text[place + 1 :], place
            case Press(Intent() as way) if way in _CARET_STEPS:
                self.caret = max(0, min(len(self.text), self.caret + _CARET_STEPS[way]))
                self.selected = False
            case Press(key):
                return isinstance(key, str) or key is Intent.MAIN  # its text comes as Typed
            case _:
                return False
        return True

    def _turn_dial(self, intent: Intent) -> bool:
        dial, text = self._dial, self.text
        if intent is Intent.PAD_Y:
            self.set(text[:-1])
        elif intent is Intent.PAD_X or (intent in _TURNS and not text):
            self.set(text + dial[0])
        elif intent in _TURNS:
            self.set(text[:-1] + dial[(dial.find(text[-1]) + _TURNS[intent]) % len(dial)])
        else:
            return False
        return True

    def draw(self, canvas: Canvas, box: Box, focused: bool, hint: str) -> None:
        style, room = theme.BODY, box.width - 28
        first, last = max(0, self.caret - 80), self.caret + 80
        while canvas.measure(self.text[first : self.caret], style) > room:
            first += 1
        while last > self.caret and canvas.measure(self.text[first:last], style) > room:
            last = min(last, len(self.text)) - 1
        shown, left = self.text[first:last], box.left + 14
        if self.selected and focused:
            canvas.fill(
                Box(left - 2, box.centery - 14, canvas.measure(shown, style) + 4, 28), theme.EDGE
            )
        if shown:
            canvas.text(shown, (left, box.centery), style, "left")
        else:
            canvas.text(hint, (left + 4, box.centery), theme.NOTE.tinted(theme.FADED), "left", room)
        if focused:
            x = left + canvas.measure(self.text[first : self.caret], style)
            canvas.fill(Box(x, box.centery - 13, 2, 26), theme.GOLD)

"""One line of text that can be typed, pasted and edited."""

from contextlib import suppress

import pygame

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Typed
from game.ui.layout import Box

LONGEST = 300


def clipboard() -> str:
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""


class Field:
    def __init__(self, text: str = "") -> None:
        self.set(text)

    def set(self, text: str, selected: bool = False) -> None:
        self.text = text[:LONGEST]
        self.caret = len(self.text)
        self.selected = selected and bool(text)
        """All of it, so that typing replaces it."""

    def insert(self, text: str) -> None:
        if self.selected:
            self.set("")
        text = "".join(c if c.isprintable() else " " for c in text[: LONGEST - len(self.text)])
        self.text = self.text[: self.caret] + text + self.text[self.caret :]
        self.caret += len(text)

    def handle(self, what: Input) -> bool:
        """Returns whether the input was the field's."""
        match what:
            case Typed(text):
                self.insert(text)
            case Key("Ctrl+A"):
                self.selected = bool(self.text)
            case Key("Backspace" | "Delete") if self.selected:
                self.set("")
            case Key("Backspace" | "Delete" as name):
                place = self.caret - (name == "Backspace")
                if place >= 0:
                    self.text, self.caret = self.text[:place] + self.text[place + 1 :], place
            case Key("Left" | "Right" | "Home" | "End" as name):
                step = {"Left": -1, "Right": 1, "Home": -LONGEST, "End": LONGEST}[name]
                self.caret, self.selected = max(0, min(len(self.text), self.caret + step)), False
            case Key(name):
                return len(name) == 1 or name == "Space"  # its text comes as Typed
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, box: Box, focused: bool, hint: str) -> None:
        style, room = theme.BODY.sized(22), box.width - 28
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

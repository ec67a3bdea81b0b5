"""Choose a game and a ramp, and see what they are worth."""

from game.ui import chrome
from game.ui.context import Screen
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas


class LabScene(Screen):
    def buttons(self) -> list[Button]:
        return chrome.top_bar(self, "Back")

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "The lab")

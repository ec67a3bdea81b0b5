"""Most buttons look the same from one frame to the next."""

from collections import defaultdict
from functools import partial

from game.ui.kit.button import Button, State, plain, small
from game.ui.kit.canvas import Canvas
from game.ui.kit.recording import Recording


class RecordedButtons:
    def __init__(self) -> None:
        self._by_id: defaultdict[str, Recording] = defaultdict(Recording)

    def draw(self, canvas: Canvas, button: Button, state: State) -> None:
        draw = partial(button.look, canvas, button, state)
        if button.look in (plain, small):  # a scene's own look may show anything
            words = button.label, button.caption, button.off
            shows = button.look, tuple(button.box), words, button.gold, state
            self._by_id[button.id].draw(canvas, shows, draw)
        else:
            draw()

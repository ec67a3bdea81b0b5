"""Cards at a chosen pace, and then a question."""

from dataclasses import dataclass
from functools import partial

from game.core import Card, deck, parse_cards
from game.core.blackjack.counting import running_count
from game.ui import chrome
from game.ui.art.cards import draw_card, fan
from game.ui.art.pieces import CardSprite
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.form import Choice, Form
from game.ui.kit.layout import Box, at_most, centred, column, row
from game.ui.kit.scene import Scene
from game.ui.kit.sprites import Layer, Pose, Slot
from game.ui.sounds import Sound
from game.ui.table.count_question import CountQuestionScene

_GROUPS = {"Add 1": "2c 3h 4s 5d 6c", "Add nothing": "7h 8s 9d", "Take away 1": "Ts Jh Qc Kd As"}
_CHOICES = (
    Choice(
        "Pace", "Seconds for each card", "pace", {f"{s:g}": s for s in (2.0, 1.5, 1.0, 0.7, 0.4)}
    ),
    Choice("Cards", "From one shuffled deck", "length", {str(n): n for n in (10, 20, 30, 40, 50)}),
)


@dataclass
class _Options:
    pace: float = 1.5
    length: int = 10


class CountingDrillScene(Scene):
    backdrop = theme.FELT
    rules_page = "counting"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._options = _Options()
        self._cards = Layer(CardSprite)
        self._run: list[Card] = []
        self._clock = 0.0
        self._right = self._asked = 0

    @property
    def _shown(self) -> int:
        """The place in the run of the card on the table."""
        return int(self._clock / self._options.pace)

    def tick(self, seconds: float) -> bool:
        if not self._run:
            return False
        before = self._shown
        self._clock += min(seconds, self._options.pace)  # no card may be passed over
        if self._shown >= len(self._run):
            count = running_count(self._run)
            self._stop()
            self.ctx.scenes.push(CountQuestionScene(self.ctx, count, self._mark))
        elif self._shown != before:
            self.ctx.audio.play(Sound.SLIDE)
            self.arrange()
        # The drill has its own pace, whatever the animation speed.
        return self._cards.update(seconds * max(1.0, 1.2 / self._options.pace)) or not self._run

    def arrange(self) -> None:
        x, y = chrome.body(self.ctx.canvas).center
        slots = {
            card: Slot(Pose(x, y, 250), card, Pose(x + 420, y, 200))
            for card in self._run[self._shown :][:1]
        }
        self._cards.arcs = not self.ctx.settings.reduced_motion
        self._cards.arrange(slots, Pose(-200, y, 200))

    def buttons(self) -> list[Button]:
        (box,) = chrome.bar_slots(self.ctx.canvas, [240])
        if self._run:
            return [
                Button("Stop", box, self._stop, "Space", name="Start"),
                *chrome.top_buttons(self, "Back"),
            ]
        choices = self._form().buttons(self._options, partial(setattr, self._options))
        return [
            Button("Start", box, self._start, "Space", gold=True),
            *choices,
            *chrome.top_buttons(self, "Back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Counting drill")
        chrome.draw_bottom_bar(canvas)
        chrome.draw_figure(canvas, "right", "Right", f"{self._right} of {self._asked}", theme.CREAM)
        if self._run:
            chrome.draw_figure(canvas, "left", "Card", f"{self._shown + 1} of {len(self._run)}")
            self._cards.draw(canvas)
            return
        title, key, _ = self._parts()
        canvas.text("Start at 0, and keep the count in your head", title.center, theme.FIGURE)
        for (words, cards), box in zip(_GROUPS.items(), row(key, [5, 3.4, 5], 14), strict=True):
            canvas.panel(box, radius=18)
            group, room = (
                parse_cards(cards),
                centred(box.centerx, box.centery - 22, box.width - 30, 120),
            )
            for card, place in zip(group, fan(len(group), room, 64, 1.08), strict=True):
                draw_card(canvas, card, place)
            canvas.text(words, (box.centerx, box.centery + 58), theme.HEADING)
        self._form().draw(canvas)

    def _parts(self) -> list[Box]:
        return column(at_most(chrome.body(self.ctx.canvas), 1080, 470), [70, 210, 160], 14)

    def _form(self) -> Form:
        return Form(self._parts()[2], _CHOICES)

    def _start(self) -> None:
        self._run, self._clock = self.ctx.supply.random.sample(deck(), self._options.length), 0.0
        self.arrange()

    def _stop(self) -> None:
        self._run, self._cards = [], Layer(CardSprite)

    def _mark(self, right: bool) -> None:
        self._asked += 1
        self._right += right

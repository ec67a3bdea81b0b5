"""Shows the counting drill: cards at a chosen pace, and then a question."""

from functools import partial

from game.play.counting.drill import LENGTHS, PACES, CountingDrill
from game.ui import chrome
from game.ui.art.cards import CardSprite
from game.ui.art.room import RAIL, cloth_of, draw_table
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.button import Button, space_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.form import Choice, Form
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import GAP, NARROW_DESIGN, Box, at_most, column
from game.ui.kit.scene import Help
from game.ui.kit.sprites import Layer, Pose, Slot
from game.ui.sounds import Sound
from game.ui.table.count_question import CountQuestionScene
from game.ui.table.labels import draw_tags

_CHOICES = (
    Choice("Pace", "Seconds for each card", "pace", {f"{pace:g}": pace for pace in PACES}),
    Choice("Cards", "From one shuffled deck", "length", {str(n): n for n in LENGTHS}),
)
_CARD, _FAR_CARD = 250, 200


class CountingDrillScene(Screen):
    upright_width = NARROW_DESIGN
    help = Help("counting")

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.drill = CountingDrill(ctx.supply.random, ctx.settings.counting_system)
        self._cards = Layer(CardSprite)

    def tick(self, seconds: float) -> bool:
        """The drill has its own pace, whatever the animation speed."""
        drill, before = self.drill, self.drill.card
        if (count := drill.wait(seconds)) is not None:
            halves = drill.system.has_halves
            self.ctx.scenes.go(CountQuestionScene(self.ctx, count, drill.mark, halves))
            return True
        if drill.card != before:
            self.ctx.audio.play(Sound.SLIDE)
            self.arrange()
        return self._cards.update(seconds * max(1.0, 1.2 / drill.pace))

    def arrange(self) -> None:
        (x, y), card = chrome.body(self.ctx.canvas).center, self.drill.card
        origin = Pose(x + _CARD + _FAR_CARD, y, _FAR_CARD)
        slots = {card: Slot(Pose(x, y, _CARD), card, origin)} if card else {}
        self._cards.arcs = not self.ctx.settings.reduced_motion
        self._cards.arrange(slots, Pose(-_FAR_CARD, y, _FAR_CARD))

    def buttons(self) -> list[Button]:
        drill, choices = self.drill, []
        if drill.card:
            main = Button("stop", "Stop", drill.stop, Intent.MAIN, weighty=True)
        else:
            main = space_button("start", "Start", self._start)
            choices = self._form().buttons(drill, partial(setattr, drill))
        return chrome.bottom_bar(self.ctx.canvas, [main]) + choices + chrome.top_bar(self, "Back")

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_table(canvas, cloth_of("Double Deck"), chrome.between_bars(canvas))

    def draw(self, canvas: Canvas) -> None:
        drill = self.drill
        chrome.draw_bars(canvas, "Counting drill")
        chrome.draw_figure(canvas, "right", "Right", f"{drill.right} of {drill.asked}", theme.CREAM)
        if drill.card:
            chrome.draw_figure(canvas, "left", "Card", f"{drill.place + 1} of {drill.length}")
            self._cards.draw(canvas)
            return
        title, key, _ = self._parts()
        canvas.text(
            "Start at 0, and keep the count in your head",
            title.center,
            theme.FIGURE,
            fit=title.width,
        )
        draw_tags(canvas, key, drill.system)
        self._form().draw(canvas)

    def _parts(self) -> list[Box]:
        return column(
            at_most(chrome.body(self.ctx.canvas), 1140, 470).move(0, -RAIL), [1, 3, 2.3], GAP
        )

    def _form(self) -> Form:
        return Form(self._parts()[2], _CHOICES)

    def _start(self) -> None:
        self.drill.start()
        self._cards = Layer(CardSprite)
        self.arrange()

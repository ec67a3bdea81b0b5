"""Deal a poker hand and name it."""

from game.core import Card
from game.core.poker import evaluate, words
from game.ui import chrome, theme
from game.ui.audio import Sound
from game.ui.canvas import Canvas
from game.ui.context import Context
from game.ui.layout import Box, centred, fan
from game.ui.motion import Timeline, update_all
from game.ui.scene import Scene
from game.ui.scenes.poker.ladder import draw_hand_ranks
from game.ui.shuffling import ShuffleWait, draw_riffle
from game.ui.sprites import CardSprite, Layer, Pose, Slot
from game.ui.widgets.button import Button


class EvaluateScene(Scene):
    rules_page = "poker-hands"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.hand: tuple[Card, ...] = ()
        self._named = False
        self._cards = Layer(CardSprite)
        self._timeline = Timeline()
        self._wait = ShuffleWait(ctx.supply)
        self._deal()

    @property
    def busy(self) -> bool:
        return self._timeline.running or self._wait.active

    def tick(self, seconds: float) -> bool:
        return self._wait.tick(seconds)

    def animate(self, seconds: float) -> bool:
        return update_all(seconds, self._timeline, self._cards)

    def skip(self) -> None:
        self._wait.finish()
        super().skip()

    def buttons(self) -> list[Button]:
        (box,) = chrome.bar_slots(self.ctx.canvas, [220])
        return [Button("Deal", box, self._deal, "Space", gold=True), *chrome.top_buttons(self)]

    def arrange(self) -> None:
        making = words.making_cards(self.hand) if self._named else ()
        stage, slots = self._stage(), {}
        for place, box in enumerate(fan(len(self.hand), stage, 200, 1.1)):
            card = self.hand[place]
            pose = Pose(box.centerx, box.centery - 20 * (card in making), box.width)
            slots[card] = Slot(pose, card, pose._replace(y=-200), 0.09 * place, card in making)
        self._cards.arrange(slots, Pose(-200, stage.centery, 150))

    def draw(self, canvas: Canvas) -> None:
        stage, body = self._stage(), chrome.body(canvas)
        rank = evaluate(self.hand) if self._named else None
        ladder = Box(body.right - 300, body.top, 300, body.height)
        draw_hand_ranks(canvas, ladder, rank.category if rank else None, [""] * 9)
        if rank:
            canvas.text(
                words.title(rank), (stage.centerx, stage.top - 100), theme.HEADLINE, neon=True
            )
            canvas.text(words.describe(rank), (stage.centerx, stage.top - 52), theme.LEAD)
            canvas.text("VALUE, HIGH CARD", (stage.centerx, stage.bottom + 36), theme.CAPTION)
            canvas.text(
                str(rank.short_value), (stage.centerx, stage.bottom + 66), theme.STRONG.sized(26)
            )
        self._cards.draw(canvas)
        if self._wait.active:
            draw_riffle(canvas, Pose(*stage.center, 150), self._wait.waited)
        chrome.draw_top_bar(canvas, "Poker")
        chrome.draw_bottom_bar(canvas)
        source = chrome.shuffled_by(self.ctx.profile.poker_shoe.source, self.ctx.supply)
        chrome.draw_source(canvas, (canvas.box.right - 20, 23), source, theme.MUTED, "right")

    def _stage(self) -> Box:
        body = chrome.body(self.ctx.canvas)
        return centred(body.centerx - 160, body.centery + 20, body.width - 360, 224)

    def _deal(self) -> None:
        self.hand, self._named = (), False
        self.arrange()
        self.ctx.profile.poker_shoe.sweep()
        if self.ctx.profile.poker_shoe.needs_shuffle(5):
            self._wait.then(1, self._draw_five)
        else:
            self._draw_five()

    def _draw_five(self) -> None:
        shoe = self.ctx.profile.poker_shoe
        if shoe.needs_shuffle(5):
            shoe.shuffle()
        self.hand = tuple(shoe.draw() for _ in range(5))
        self.ctx.audio.play(Sound.SLIDE)
        self._timeline.add(self.arrange, 0.75)
        self._timeline.add(self._name)

    def _name(self) -> None:
        self._named = True
        self.arrange()

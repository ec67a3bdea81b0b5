"""A tab of the poker room: cards that fly in, and what is said once they have landed."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from game.core import Card, Source
from game.ui import chrome
from game.ui.art.cards import CardSprite
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.button import Button, as_tabs, small
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Input, Intent, Press, device
from game.ui.kit.layout import TOP_BAR, WIDE, Box, at_most, row
from game.ui.kit.motion import FOREVER, Timeline, Tween, update_all
from game.ui.kit.scene import Help
from game.ui.kit.sprites import FLIGHT, Layer, Pose, Slot
from game.ui.scenes.poker import layout
from game.ui.sounds import Sound
from game.ui.table.shuffling import RIFFLE, ShuffleWait, draw_riffle

_TAB_WIDTH = 165
_STAGGER = 0.07
_QUICK_RIFFLE = RIFFLE * 0.6


class PokerScene(Screen):
    upright_width = layout.UPRIGHT_ROOM
    help = Help("poker-room")
    name = ""
    key = ""
    back_label = "Menu"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.tabs: Mapping[str, PokerScene] = {}
        """Those that the strip offers, by their names in the settings. Each keeps its cards."""
        self.revealed = False
        """Whether the cards have all landed, so that their verdict may be shown."""
        self.cards = Layer(CardSprite)
        self.timeline = Timeline()
        self.wait = ShuffleWait(ctx.supply)
        self._riffle = Tween()

    # What each tab says for itself

    @property
    def source(self) -> Source | None:
        raise NotImplementedError

    def slots(self) -> Mapping[Any, Slot]:
        raise NotImplementedError

    def own_buttons(self) -> list[Button]:
        raise NotImplementedError

    def top_buttons(self) -> list[Button]:
        return []

    def provenance(self, source: Source) -> chrome.Provenance:
        return chrome.shuffled_by(source, self.ctx.supply)

    def paste(self) -> None:
        """The player has asked to paste cards."""

    def draw_under_cards(self, canvas: Canvas) -> None:
        """Its panels and words."""

    # What they share

    def handle(self, what: Input) -> None:
        if what == Press(Intent.PASTE):
            self.paste()
        else:
            super().handle(what)

    def buttons(self) -> list[Button]:
        top_bar = chrome.top_bar(self, self.back_label, self.top_buttons())
        return [*self.own_buttons(), *top_bar, *self._strip()]

    def draw(self, canvas: Canvas) -> None:
        self.draw_under_cards(canvas)
        self.draw_cards(canvas)
        chrome.draw_bars(canvas, "Poker")
        if source := self.source:
            at = canvas.box.right - WIDE, TOP_BAR / 2
            chrome.draw_source(canvas, at, self.provenance(source), theme.MUTED, "right")

    def _strip(self) -> list[Button]:
        if not self.tabs:
            return []
        strip, count = layout.strip_and_room(self.ctx.canvas)[0], len(self.tabs)
        boxes = row(at_most(strip, _TAB_WIDTH * count, strip.height), count)
        tabs = [
            Button(
                f"tab {tab.name}",
                tab.name,
                partial(self._switch, name),
                tab.key,
                box,
                small,
                primary=tab is self,
                leads_away=True,
            )
            for (name, tab), box in zip(self.tabs.items(), boxes, strict=True)
        ]
        return as_tabs(tabs)

    def _switch(self, name: str) -> None:
        self.ctx.settings.poker_tab = name
        if (tab := self.tabs[name]) is not self:
            tab.controls.focus = (
                None if device.is_pad else self.controls.focus and f"tab {tab.name}"
            )
            self.ctx.scenes.swap(tab)

    # The cards

    def tick(self, seconds: float) -> bool:
        return self.wait.tick(seconds)

    @property
    def busy(self) -> bool:
        return self.timeline.running or self.wait.active

    def animate(self, seconds: float) -> bool:
        return update_all(seconds, self.timeline, self.cards, self._riffle)

    def skip(self) -> None:
        self.wait.finish()
        self.animate(FOREVER)

    def arrange(self) -> None:
        self.cards.arcs = not self.ctx.settings.reduced_motion
        self.cards.arrange(self.slots(), Pose(-160, self.ctx.canvas.box.centery, 110))

    def slot(
        self, box: Box, card: Card | None, order: float, lit: bool = False, dim: bool = False
    ) -> Slot:
        above = Pose(self.ctx.canvas.box.centerx, -box.height, box.width)
        return Slot(Pose.of(box), card, above, _STAGGER * order, lit, dim)

    def show_shuffle(self) -> None:
        if not self.wait.waited:  # or the wait has shown it already
            self.ctx.audio.play(Sound.SHUFFLE)
            self.timeline.add(partial(self._riffle.start, _QUICK_RIFFLE), _QUICK_RIFFLE)

    def lay_down(self, count: int) -> None:
        """Animate `count` new cards on to the table, and then show what they come to."""
        self.revealed = False
        self.timeline.add(self._fly_in, FLIGHT + _STAGGER * count)
        self.timeline.add(self.reveal)

    def reveal(self) -> None:
        self.revealed = True
        self.arrange()

    def draw_cards(self, canvas: Canvas) -> None:
        self.cards.draw(canvas)
        self.draw_shuffle(canvas, Pose(*layout.room(canvas).center, 130))

    def draw_shuffle(self, canvas: Canvas, at: Pose) -> bool:
        """Returns whether there is one."""
        if is_shuffling := self.wait.active or self._riffle.running:
            seconds = self.wait.waited if self.wait.active else self._riffle.progress * RIFFLE
            draw_riffle(canvas, at, seconds)
        return is_shuffling

    def _fly_in(self) -> None:
        self.ctx.audio.play(Sound.SLIDE)
        self.arrange()

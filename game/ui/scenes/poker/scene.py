"""The one scene of the poker room. It keeps its tabs, so that each is as it was left."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.ui import chrome
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.button import Button, as_tabs, small
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Input, Intent, Press, device
from game.ui.kit.layout import TOP_BAR, WIDE, at_most, row
from game.ui.scenes.poker import layout
from game.ui.scenes.poker.tab import Tab

_TAB_WIDTH = 165


class PokerScene(Screen):
    upright_width = layout.UPRIGHT_ROOM

    def __init__(
        self,
        ctx: Context,
        tab: Tab,
        tabs: Mapping[str, Tab] | None = None,
        back_label: str = "Menu",
    ) -> None:
        """`tab` is on show, and the strip offers `tabs`, by their names in the settings."""
        super().__init__(ctx)
        self.tab, self._tabs, self._back_label = tab, tabs or {}, back_label

    def enter(self) -> None:
        self.help = self.tab.help
        self.tab.enter()

    def arrange(self) -> None:
        self.tab.arrange()

    def warm_up(self) -> Iterator[object]:
        for tab in self._tabs.values() or [self.tab]:
            yield from tab.warm_up()

    @property
    def busy(self) -> bool:
        return self.tab.busy

    @property
    def ready(self) -> bool:
        return self.tab.ready

    def tick(self, seconds: float) -> bool:
        return self.tab.wait.tick(seconds)

    def animate(self, seconds: float) -> bool:
        return self.tab.animate(seconds)

    def skip(self) -> None:
        self.tab.skip()

    def handle(self, what: Input) -> None:
        if what == Press(Intent.PASTE):
            self.tab.paste()
        else:
            super().handle(what)

    def buttons(self) -> list[Button]:
        return [*self.tab.buttons(), *chrome.top_bar(self, self._back_label), *self._strip()]

    def draw_backdrop(self, canvas: Canvas) -> None:
        self.tab.draw_backdrop(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.tab.draw(canvas)
        self.tab.draw_cards(canvas)
        chrome.draw_top_bar(canvas, "Poker")
        chrome.draw_bottom_bar(canvas)
        if source := self.tab.source:
            at = canvas.box.right - WIDE, TOP_BAR / 2
            chrome.draw_source(canvas, at, self.tab.provenance(source), theme.MUTED, "right")

    def draw_over(self, canvas: Canvas) -> None:
        self.tab.draw_over(canvas)

    def _strip(self) -> list[Button]:
        if not self._tabs:
            return []
        strip, count = layout.strip_and_room(self.ctx.canvas)[0], len(self._tabs)
        boxes = row(at_most(strip, _TAB_WIDTH * count, strip.height), count)
        tabs = [
            Button(
                f"tab {tab.name}",
                tab.name,
                partial(self._switch, name),
                tab.key,
                box,
                small,
                gold=tab is self.tab,
                leads_away=True,
            )
            for (name, tab), box in zip(self._tabs.items(), boxes, strict=True)
        ]
        return as_tabs(tabs)

    def _switch(self, name: str) -> None:
        self.ctx.settings.poker_tab = name
        if (tab := self._tabs[name]) is not self.tab:
            self.tab.cards.forget_pictures()
            self.tab = tab
            self.controls.focus = (
                None if device.is_pad else self.controls.focus and f"tab {tab.name}"
            )
            self.ctx.scenes.swap(self)  # arriving again fades the new tab in

"""Any blackjack `Table`, played in the window. Subclasses say what happens between rounds."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from game.core import Chips
from game.core.blackjack import Action, Table, TableView, events, words
from game.core.blackjack.rulebook import actions_of
from game.ui import chrome, theme
from game.ui.canvas import Canvas
from game.ui.context import Context
from game.ui.layout import Box
from game.ui.scene import Scene
from game.ui.scenes.table import felt, labels
from game.ui.scenes.table.drunk import Drunk
from game.ui.scenes.table.playback import Playback
from game.ui.shuffling import RIFFLE, ShuffleWait, draw_riffle
from game.ui.sprites import Pose
from game.ui.widgets.button import Button, small

KEYS = {
    Action.HIT: "H",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
    Action.INSURE: "Y",
    Action.DECLINE: "N",
}
_A_THICK_SHOE = 200


class TableScene(Scene):
    backdrop = theme.FELT
    back_label = "Menu"
    counts_cards = True
    """Whether the number of cards left means anything, as it does not in a stacked shoe."""
    serves_drinks = False

    def __init__(self, ctx: Context, table: Table, title: str) -> None:
        super().__init__(ctx)
        self.table = table
        self.title = title
        self.playback = Playback(ctx, table.view)
        self._drunk = Drunk(ctx, self.playback)
        self._wait = ShuffleWait(ctx.supply)

    @property
    def view(self) -> TableView:
        """The table as far as the player has seen it. Drawing reads nothing else."""
        return self.playback.view

    @property
    def is_drunk(self) -> bool:
        return self.serves_drinks and self.ctx.settings.drunk

    # Moves

    def deal(self, bet: Chips) -> None:
        if self.table.shuffle_due:
            self.playback.play(self.table.clear())
            self._wait.then(self.table.rules.decks, lambda: self.moved(self.table.deal(bet)))
        else:
            self.moved(self.table.deal(bet))

    def act(self, action: Action) -> None:
        self.moved(self.table.act(action))

    def moved(self, happened: Iterable[events.Event]) -> None:
        self.playback.play(happened)

    # Time

    @property
    def busy(self) -> bool:
        return self.playback.busy or self._wait.active

    def tick(self, seconds: float) -> bool:
        if self.is_drunk:
            self._drunk.tick(seconds)
        return self._wait.tick(seconds) or self.is_drunk

    def animate(self, seconds: float) -> bool:
        return self.playback.update(seconds)

    def skip(self) -> None:
        self._wait.finish()
        super().skip()

    def arrange(self) -> None:
        self.playback.arrange()

    def warm_up(self) -> Iterator[object]:
        return felt.warm_up(self.ctx.canvas, [self.view.rules])

    # Buttons

    def buttons(self) -> list[Button]:
        in_round = self.view.hands and self.view.net is None
        bar = self.action_buttons() if in_round else self.between_rounds()
        buttons = [*bar, *chrome.top_buttons(self, self.back_label), *self.switches()]
        return self._drunk.scatter(buttons) if self.is_drunk else buttons

    def switches(self) -> list[Button]:
        """The buttons at the right of the top bar."""
        return [self.switch("Drunk", "K", "drunk", 12, 100)] if self.serves_drinks else []

    def switch(self, label: str, key: str, setting: str, inset: float, width: float) -> Button:
        settings, right = self.ctx.settings, self.ctx.canvas.box.right
        is_on = getattr(settings, setting)
        flip = partial(setattr, settings, setting, not is_on)
        return Button(label, Box(right - inset - width, 7, width, 32), flip, key, small, gold=is_on)

    def between_rounds(self) -> list[Button]:
        return []

    def action_buttons(self) -> list[Button]:
        view = self.view
        actions = view.legal if Action.INSURE in view.legal else actions_of(view.rules)
        slots = chrome.bar_slots(self.ctx.canvas, [150 if len(actions) > 2 else 210] * len(actions))
        return [
            Button(
                words.label(action, view.hand.cards, view.rules),
                box,
                partial(self.act, action),
                KEYS[action],
                off=words.why_not(view, action),
                name=action,
            )
            for action, box in zip(actions, slots, strict=True)
        ]

    # Drawing

    @property
    def hides_numbers(self) -> bool:
        return False

    def source(self) -> str:
        return chrome.shuffled_by(self.view.table_source or self.view.shoe_source, self.ctx.supply)

    def banner(self) -> labels.Banner | None:
        if self._riffling:
            return (
                "Shuffling",
                theme.CREAM,
                "The discards go back into the shoe"
                if self.view.dealer
                else "A fresh shoe is on its way",
            )
        return labels.banner_for(self.view)

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, self.title)
        chrome.draw_bottom_bar(canvas)
        self.draw_figures(canvas)
        self.draw_side(canvas)
        self.draw_play(canvas)
        if self.is_drunk:
            self._drunk.sway(canvas)

    def draw_play(self, canvas: Canvas) -> None:
        playback, layout, banner = self.playback, self.playback.layout, self.banner()
        if not banner:
            felt.draw_motto(canvas, layout.band, self.view.rules)
        numbers = self.counts_cards and not self.hides_numbers
        view = self.view if self.counts_cards else replace(self.view, cards_left=_A_THICK_SHOE)
        felt.draw_shoe(canvas, layout, view, self.source(), numbers)
        labels.draw_under_cards(canvas, playback)
        playback.draw(canvas)
        labels.draw_totals(canvas, playback, self.hides_numbers and self.view.net is None)
        if self._riffling:
            at = layout.shoe if self.view.dealer else Pose(*layout.dealer.center, layout.card_width)
            draw_riffle(
                canvas,
                at,
                self._wait.waited if self._wait.active else playback.riffle.progress * RIFFLE,
            )
        if banner:
            labels.draw_banner(canvas, layout.band, banner)

    def draw_over(self, canvas: Canvas) -> None:
        self.playback.effects.draw(canvas)

    def draw_side(self, canvas: Canvas) -> None:
        side = self.playback.layout.side
        if self.is_drunk:
            felt.draw_speech(canvas, side, "The dealer says", self._drunk.remark(self.view))
        else:
            felt.draw_sign(canvas, side, "Table rules", words.highlights(self.view.rules))

    def draw_figures(self, canvas: Canvas) -> None:
        if self.view.rules.stakes:
            chrome.draw_figure(canvas, "left", "Chips", str(self.playback.bankroll.shown))

    @property
    def _riffling(self) -> bool:
        return self._wait.active or self.playback.riffle.running

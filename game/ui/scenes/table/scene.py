"""Any blackjack `Table`, played in the window. Subclasses say what happens between rounds."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.core import Chips, deck
from game.core.blackjack import Action, Table, TableView, events, words
from game.ui import chrome, theme
from game.ui.canvas import Canvas
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.table import felt, labels
from game.ui.scenes.table.playback import Playback
from game.ui.shuffling import RIFFLE, ShuffleWait, draw_riffle
from game.ui.sprites import Pose
from game.ui.widgets.button import Button

KEYS = {
    Action.HIT: "H",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
    Action.INSURE: "Y",
    Action.DECLINE: "N",
}


class TableScene(Scene):
    backdrop = theme.FELT
    back_label = "Menu"

    def __init__(self, ctx: Context, table: Table, title: str) -> None:
        super().__init__(ctx)
        self.table = table
        self.title = title
        self.playback = Playback(ctx, table.view)
        self._wait = ShuffleWait(ctx.supply)

    @property
    def view(self) -> TableView:
        """The table as far as the player has seen it. Drawing reads nothing else."""
        return self.playback.view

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
        return self._wait.tick(seconds)

    def animate(self, seconds: float) -> bool:
        return self.playback.update(seconds)

    def skip(self) -> None:
        self._wait.finish()
        super().skip()

    def arrange(self) -> None:
        self.playback.arrange()

    def warm_up(self) -> Iterator[object]:
        width = self.playback.layout.card_width
        return (self.ctx.canvas.card_picture(card, width) for card in (None, *deck()))

    # Buttons

    def buttons(self) -> list[Button]:
        in_round = self.view.hands and self.view.net is None
        bar = self.action_buttons() if in_round else self.between_rounds()
        return [*bar, *chrome.top_buttons(self, self.back_label)]

    def between_rounds(self) -> list[Button]:
        return []

    def action_buttons(self) -> list[Button]:
        view = self.view
        if Action.INSURE in view.legal:
            yes = "Even money" if labels.offers_even_money(view) else "Insure"
            names = {Action.INSURE: yes, Action.DECLINE: "No thanks"}
        else:
            names = {action: action.title() for action in words.actions_of(view.rules)}
        slots = chrome.bar_slots(self.ctx.canvas, [150 if len(names) > 2 else 210] * len(names))
        return [
            Button(
                label,
                box,
                partial(self.act, action),
                KEYS[action],
                off=words.why_not(view, action),
                name=action,
            )
            for (action, label), box in zip(names.items(), slots, strict=True)
        ]

    # Drawing

    @property
    def hides_numbers(self) -> bool:
        return False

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

    def draw_play(self, canvas: Canvas) -> None:
        playback, layout, banner = self.playback, self.playback.layout, self.banner()
        if not banner:
            felt.draw_motto(canvas, layout.band, self.view.rules)
        felt.draw_shoe(canvas, layout, self.view, self.ctx.supply, not self.hides_numbers)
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
        rules = self.view.rules
        felt.draw_sign(canvas, self.playback.layout.side, "Table rules", words.highlights(rules))

    def draw_figures(self, canvas: Canvas) -> None:
        if self.view.rules.stakes:
            chrome.draw_figure(canvas, "left", "Chips", str(self.playback.bankroll.shown))

    @property
    def _riffling(self) -> bool:
        return self._wait.active or self.playback.riffle.running

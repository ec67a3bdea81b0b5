"""The one scene for every blackjack table: a session, and the panels around it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from game.core import Chips
from game.core.blackjack import Action, rule_words, words
from game.core.blackjack.rulebook import actions_of
from game.ui import chrome
from game.ui.art.room import cloth_of, draw_table
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import DialogScene
from game.ui.kit.inputs import Click, Input, Intent, Press
from game.ui.kit.layout import TIGHT, row
from game.ui.kit.scene import Help
from game.ui.kit.sprites import Pose
from game.ui.table import bar, felt, labels
from game.ui.table.bar import KEYS, PAD
from game.ui.table.felt import Banner, banner_for, draw_banner, draw_shoe_and_tray
from game.ui.table.live import LiveTable, S
from game.ui.table.panel import Panel
from game.ui.table.shuffling import RIFFLE, draw_riffle

_WEIGHTY = (Action.DOUBLE, Action.SPLIT, Action.SURRENDER, Action.INSURE)


class TableScene(Screen, Generic[S]):
    upright_width = bar.UPRIGHT_TABLE

    def __init__(
        self,
        ctx: Context,
        session: S,
        panels: Sequence[Callable[[LiveTable[S]], Panel[S]]],
        help: Help = Screen.help,
        back_label: str = "Menu",
    ) -> None:
        super().__init__(ctx)
        self.session, self.help, self._back_label = session, help, back_label
        self.live = LiveTable(ctx, session, self.controls)
        self.panels = [make(self.live) for make in panels]

    def enter(self) -> None:
        for panel in self.panels:
            panel.enter()

    def back(self) -> None:
        if warning := self.session.warning_on_leaving:
            self.ctx.scenes.go(DialogScene(self.ctx, *warning, ("Leave", super().back)))
        else:
            super().back()

    def handle(self, what: Input) -> None:
        if isinstance(what, Press | Click):
            self.tick(0)  # the playback may have ended since the panels last looked
        keys = {key: press for panel in self.panels for key, press in panel.shortcuts().items()}
        if isinstance(what, Press) and what.shortcut in keys and (self.ready or not self.busy):
            self.skip()
            self.ctx.audio.tick()
            keys[what.shortcut]()
            return
        active = self.session.table.view.active
        super().handle(what)
        if active is not None and self.session.table.view.active not in (None, active):
            self.ctx.repeat_guard.hurried()  # the rest of a burst was not meant for the next hand

    # Time

    @property
    def busy(self) -> bool:
        return self.live.busy

    @property
    def ready(self) -> bool:
        return self.live.playback.shows_next_decision

    def tick(self, seconds: float) -> bool:
        waiting = self.live.wait.tick(seconds)
        return sum(panel.update(seconds) for panel in self.panels) + waiting > 0

    def animate(self, seconds: float) -> bool:
        return self.live.playback.update(seconds)

    def skip(self) -> None:
        self.live.wait.finish()
        super().skip()

    def arrange(self) -> None:
        self.live.playback.arrange()

    # Buttons

    def buttons(self) -> list[Button]:
        links = [button for panel in self.panels for button in panel.links()]
        switches = [button for panel in self.panels for button in panel.switches()]
        buttons = [*self._bar(), *chrome.top_bar(self, self._back_label, links, switches)]
        for panel in self.panels:
            panel.dress(buttons)
        return buttons

    def _bar(self) -> list[Button]:
        """Deal has a place of its own, so that a click too many on a move never stakes chips."""
        live, view = self.live, self.live.view
        moves = actions_of(view.rules)
        room, main_box = bar.lay_out(self.ctx.canvas, len(moves) if view.rules.stakes else 3)
        main = next(filter(None, (panel.main_button() for panel in self.panels)), None)
        main = main or Button("deal", "Deal", live.deal)
        main.box, main.key, main.primary, main.weighty = main_box, Intent.MAIN, True, True
        if not live.in_round:
            return [main, *(b for panel in self.panels for b in panel.between_rounds(room))]
        main.id = "wait"  # another id, so that the focus moves on
        main.disabled_reason = "Finish this hand first"
        offered = view.legal if Action.DECLINE in view.legal else moves
        boxes = row(room, max(len(offered), 3 * view.rules.stakes), TIGHT)
        cards = view.hand.cards if view.hands else ()
        return [
            *(
                Button(
                    action,
                    words.label(action, cards, view.rules),
                    partial(live.act, action),
                    KEYS[action],
                    box,
                    disabled_reason="Wait for the cards"
                    if live.busy
                    else self.session.why_not(view, action),
                    weighty=action in _WEIGHTY,
                    pad=PAD.get(action),
                )
                for action, box in zip(offered, boxes, strict=False)
            ),
            main,
        ]

    # Drawing

    def draw_backdrop(self, canvas: Canvas) -> None:
        view, playback, layout = self.live.view, self.live.playback, self.live.playback.layout
        draw_table(canvas, cloth_of(view.rules.name), bar.above(canvas.box))
        chrome.draw_top_bar(canvas, self.session.name)
        bar.draw(canvas)
        felt.draw_dealer(canvas, layout, view, self._dealer_says())
        is_stacked, is_hidden = self.session.is_stacked, self.live.hides_numbers
        draw_shoe_and_tray(canvas, layout, view, self._source(), is_stacked, is_hidden)
        if not self._banner():
            with canvas.zoomed(layout.band, layout.zoom) as band:
                felt.draw_motto(canvas, band, view.rules)
        side_bets = sum(() if view.hands else self.session.side_bets.values(), Chips(0))
        labels.draw_under_cards(canvas, playback, side_bets)

    def draw(self, canvas: Canvas) -> None:
        view, layout = self.live.view, self.live.playback.layout
        with canvas.zoomed(layout.side, layout.zoom) as side:
            if not any(panel.draw_side(canvas, side) for panel in self.panels):
                felt.draw_sign(canvas, side, "Table rules", rule_words.highlights(view.rules))
        for panel in self.panels:
            panel.draw(canvas)
        self._draw_play(canvas)
        for panel in self.panels:
            panel.draw_over(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self.live.playback.effects.draw(canvas)

    def _source(self) -> chrome.Provenance:
        view = self.live.view
        own = next(filter(None, (panel.provenance() for panel in self.panels)), None)
        return own or chrome.shuffled_by(view.table_source or view.shoe_source, self.ctx.supply)

    def _draw_play(self, canvas: Canvas) -> None:
        live, view, banner = self.live, self.live.view, self._banner()
        playback, layout = live.playback, live.playback.layout
        playback.draw(canvas)
        labels.draw_totals(canvas, playback, live.hides_numbers and view.net is None)
        if self._riffling:
            at = layout.shoe if view.dealer else Pose(*layout.dealer.center, layout.card_width)
            seconds = live.wait.waited if live.wait.active else playback.riffle.progress * RIFFLE
            draw_riffle(canvas, at, seconds)
        if banner:
            with canvas.zoomed(playback.seating.band, layout.zoom) as band:
                draw_banner(canvas, band.move(0, -TIGHT - 2), banner)

    def _dealer_says(self) -> str:
        view = self.live.view
        if self.live.busy:
            return ""
        if view.legal:
            return "Your move"
        if view.hands:
            return "Another?"
        return "Place your bet" if self.live.playback.next_bet else "Welcome"

    def _banner(self) -> Banner | None:
        if self._riffling:
            if self.live.view.dealer:
                return Banner("Shuffling", theme.CREAM, "The discards go back into the shoe")
            return Banner("Shuffling", theme.CREAM, "A fresh shoe is on its way")
        own = next(filter(None, (panel.banner() for panel in self.panels)), None)
        return own or banner_for(self.live.view)

    @property
    def _riffling(self) -> bool:
        return self.live.wait.active or self.live.playback.riffle.running

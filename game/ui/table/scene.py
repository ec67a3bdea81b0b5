"""The one scene for every blackjack table: a sitting, and the panels around it."""

from collections.abc import Callable, Iterator, Sequence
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
from game.ui.kit.recording import Recording
from game.ui.kit.scene import Help
from game.ui.kit.sprites import Piece, Pose, draw_pieces, settled_and_rest
from game.ui.kit.still import Still
from game.ui.table import bar, felt, labels
from game.ui.table.banner import Banner, banner_for, draw_banner
from game.ui.table.keys import KEYS, PAD
from game.ui.table.live import LiveTable, S
from game.ui.table.panel import Panel
from game.ui.table.shoe import draw_shoe_and_tray
from game.ui.table.shuffling import RIFFLE, draw_riffle

_WEIGHTY = (Action.DOUBLE, Action.SPLIT, Action.SURRENDER, Action.INSURE)


class TableScene(Screen, Generic[S]):
    upright_width = bar.UPRIGHT_TABLE

    def __init__(
        self,
        ctx: Context,
        sitting: S,
        panels: Sequence[Callable[[LiveTable[S]], Panel[S]]],
        help: Help = Screen.help,
        back_label: str = "Menu",
    ) -> None:
        super().__init__(ctx)
        self.sitting, self.help, self._back_label = sitting, help, back_label
        self.live = LiveTable(ctx, sitting, self.controls)
        self._table, self._station, self._totals = Still(), Still(), Recording()
        self._restless: list[Piece] = []
        self.panels = [make(self.live) for make in panels]

    def enter(self) -> None:
        self.live.held_move = None  # or coming back from the rules would stake chips
        for panel in self.panels:
            panel.enter()

    def back(self) -> None:
        if warning := self.sitting.warning_on_leaving:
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
        active = self.sitting.table.view.active
        super().handle(what)
        if active is not None and self.sitting.table.view.active not in (None, active):
            self.ctx.patience.hurried()  # the rest of a burst was not meant for the next hand

    # Time

    @property
    def busy(self) -> bool:
        return self.live.busy

    @property
    def ready(self) -> bool:
        return self.live.playback.shows_next_decision

    def tick(self, seconds: float) -> bool:
        waiting = self.live.tick(seconds)
        return sum(panel.update(seconds) for panel in self.panels) + waiting > 0

    def animate(self, seconds: float) -> bool:
        return self.live.playback.update(seconds)

    def skip(self) -> None:
        self.live.wait.finish()
        super().skip()

    def arrange(self) -> None:
        self.live.playback.arrange()

    def warm_up(self) -> Iterator[object]:
        return felt.warm_up(self.ctx.canvas, [self.live.view.rules])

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
        main.box, main.key, main.gold, main.weighty = main_box, Intent.MAIN, True, True
        if not live.in_round:
            return [main, *(b for panel in self.panels for b in panel.between_rounds(room))]
        main.id, main.off = "wait", "Finish this hand first"  # another id, so the focus moves on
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
                    off="Wait for the cards" if live.busy else self.sitting.why_not(view, action),
                    weighty=action in _WEIGHTY,
                    pad=PAD.get(action),
                )
                for action, box in zip(offered, boxes, strict=False)
            ),
            main,
        ]

    # Drawing

    def draw_backdrop(self, canvas: Canvas) -> None:
        """The table, with every card and chip that has come to rest, is kept as one picture."""
        view, playback = self.live.view, self.live.playback
        layout, has_banner = playback.layout, bool(self._banner())
        panels = layout.side, layout.note.inflate(0, layout.note.height)
        settled, self._restless = settled_and_rest(
            playback.pieces(canvas), map(canvas.rect, panels)
        )
        side_bets = sum(() if view.hands else self.sitting.side_bets.values(), Chips(0))
        station = self._dealer_says(), self._source(), self.live.hides_numbers

        def draw() -> None:
            draw_table(canvas, cloth_of(view.rules.name), bar.above(canvas.box))
            chrome.draw_top_bar(canvas, self.sitting.name)
            bar.draw(canvas)
            self._draw_station(canvas, *station)
            if not has_banner:
                with canvas.zoomed(layout.band, layout.zoom) as band:
                    felt.draw_motto(canvas, band, view.rules)
            labels.draw_under_cards(canvas, playback, side_bets)
            draw_pieces(canvas, settled)

        bets = side_bets, tuple(playback.next_bet), playback.busy
        shows = view, self.sitting.name, station, has_banner, bets, [p.stamp for p in settled]
        self._table.draw(canvas, canvas.box, shows, draw)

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

    def _draw_station(
        self, canvas: Canvas, says: str, source: chrome.Provenance, hides_numbers: bool
    ) -> None:
        """The dealer, the tray and the shoe."""
        view, layout, is_stacked = (
            self.live.view,
            self.live.playback.layout,
            self.sitting.is_stacked,
        )

        def draw() -> None:
            felt.draw_dealer(canvas, layout, view, says)
            draw_shoe_and_tray(canvas, layout, view, source, is_stacked, hides_numbers)

        cards = view.cards_left, len(view.seen), len(view.discards)
        shows = view.rules, cards, says, source, hides_numbers
        self._station.draw(canvas, layout.station, shows, draw)

    def _draw_play(self, canvas: Canvas) -> None:
        live, view, banner = self.live, self.live.view, self._banner()
        playback, layout = live.playback, live.playback.layout
        draw_pieces(canvas, self._restless)
        hidden = live.hides_numbers and view.net is None
        totals = partial(labels.draw_totals, canvas, playback, hidden)
        self._totals.draw(canvas, (view, playback.faces(), hidden), totals)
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
        if self.live.held_move:
            return Banner("One moment", theme.CREAM, "The other players are settling in")
        if self._riffling:
            why = "The discards go back into the shoe", "A fresh shoe is on its way"
            return Banner("Shuffling", theme.CREAM, why[not self.live.view.dealer])
        own = next(filter(None, (panel.banner() for panel in self.panels)), None)
        return own or banner_for(self.live.view)

    @property
    def _riffling(self) -> bool:
        return self.live.wait.active or self.live.playback.riffle.running

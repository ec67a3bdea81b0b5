"""The one scene for every blackjack table: a session, and the panels around it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from game.core import Chips
from game.core.blackjack import Action, rule_words, words
from game.core.blackjack.rulebook import actions_of
from game.ui import chrome
from game.ui.art.room import cloth_of
from game.ui.art.stage import draw_stage
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.button import Button, term
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import DialogScene
from game.ui.kit.inputs import Click, Input, Intent, Press
from game.ui.kit.layout import GAP, TIGHT, Box, row
from game.ui.kit.scene import Help
from game.ui.kit.sprites import Pose
from game.ui.table import bar, felt, labels
from game.ui.table.bar import ABOUT, KEYS, PAD
from game.ui.table.felt import Banner, banner_for, draw_banner, draw_shoe_and_tray
from game.ui.table.live import LiveTable, S
from game.ui.table.panel import Panel
from game.ui.table.shuffling import RIFFLE, draw_riffle

_WEIGHTY = (Action.DOUBLE, Action.SPLIT, Action.SURRENDER, Action.INSURE)
_SOFT = "Soft means that your ace counts 11. It will count 1 rather than bust you"


class TableScene(Screen, Generic[S]):
    upright_width = bar.UPRIGHT_TABLE

    def __init__(
        self,
        ctx: Context,
        session: S,
        panels: Sequence[Callable[[LiveTable[S]], Panel[S]]],
        help: Help = Screen.help,
        back_label: str = "Menu",
        dealer: str = "",
    ) -> None:
        """With no `dealer`, it is the one who works at that table."""
        super().__init__(ctx)
        self.session, self.help, self._back_label = session, help, back_label
        self.live = LiveTable(ctx, session, self.controls, dealer)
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
        self.session.thinking += 0 if self.busy else seconds
        return sum(panel.update(seconds) for panel in self.panels) + waiting > 0

    def animate(self, seconds: float) -> bool:
        return self.live.playback.update(seconds)

    def idle(self, seconds: float) -> bool:
        return self.live.playback.dealer.idle(seconds)

    def skip(self) -> None:
        self.live.wait.finish()
        super().skip()

    def arrange(self) -> None:
        self.live.playback.arrange()

    # Buttons

    def buttons(self) -> list[Button]:
        links = [button for panel in self.panels for button in panel.links()]
        switches = [button for panel in self.panels for button in panel.switches()]
        switches.append(chrome.details_button(self.ctx.settings))
        top_bar = chrome.top_bar(self, self._back_label, links, switches)
        buttons = [*self._bar(), *top_bar, *self._terms()]
        for panel in self.panels:
            panel.dress(buttons)
        return buttons

    def _terms(self) -> list[Button]:
        live, layout = self.live, self.live.playback.layout
        terms = [term("shoe", layout.shoe_box, f"{self._shoe_words()}. {self._source().words}.")]
        if live.view.legal and len(live.view.hands) == 1 and live.view.hand.total.soft:
            at = live.playback.seating.cards[0][0].move(-GAP, 0).midleft
            box = Box(0, 0, 110, 52).move_to(midright=at)
            terms += [] if live.hides_numbers else [term("soft", box, _SOFT)]
        return terms

    def _shoe_words(self) -> str:
        view, is_stacked = self.live.view, self.session.is_stacked
        if view.rules.continuous:
            return "Shuffler"
        if is_stacked or self.live.hides_numbers:
            return "Shoe"
        return "1 card left" if view.cards_left == 1 else f"{view.cards_left} cards left"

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
        main.label = main.label.rstrip("0123456789,. ")  # the next stake is no news yet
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
                    about=ABOUT.get(action, ""),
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
        stage, in_full = cloth_of(view.rules.name).stage, self.ctx.settings.details
        draw_stage(canvas, stage, layout.edge)
        playback.celebration.draw_rays(
            canvas, layout.edge, layout.player.centery, stage.felt.centre
        )
        playback.dealer.draw_body(canvas, layout.edge + 2)
        playback.dealer.draw_arms(canvas)
        is_counting = self.ctx.settings.count_strip or self.live.hides_numbers
        draw_shoe_and_tray(canvas, layout, view, self.session.is_stacked, in_full or is_counting)
        playback.celebration.draw(canvas)
        bar.draw(canvas)
        self._draw_name(canvas)
        if in_full and not (view.side_bets and len(view.hands) > 2):  # their results need the room
            felt.draw_small_print(canvas, layout, self._shoe_words())
        if in_full or self.ctx.supply.trouble:  # a fall back from the API is never silent
            at = layout.shoe_box.right, layout.edge - GAP
            chrome.draw_source(canvas, at, self._source(), theme.FELT_TEXT, "right")
        if not self._banner() and (in_full or not view.hands):
            with canvas.zoomed(layout.band, layout.zoom) as band:
                felt.draw_motto(canvas, band, view.rules, in_full)
        side_bets = sum(() if view.hands else self.session.side_bets.values(), Chips(0))
        labels.draw_under_cards(canvas, playback, side_bets)

    def draw(self, canvas: Canvas) -> None:
        view, layout = self.live.view, self.live.playback.layout
        with canvas.zoomed(layout.side, layout.zoom) as side:
            is_taken = any(panel.draw_side(canvas, side) for panel in self.panels)
            if self.ctx.settings.details and not is_taken:
                felt.draw_sign(canvas, side, "Table rules", rule_words.highlights(view.rules))
        if not any(panel.speaks_for_the_dealer() for panel in self.panels):
            self.live.playback.dealer.draw_speech(canvas, layout.speech)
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
            at = layout.shoe if view.dealer else Pose(*layout.dealer.center, layout.his_width)
            seconds = live.wait.waited if live.wait.active else playback.riffle.progress * RIFFLE
            draw_riffle(canvas, at, seconds)
        if banner:
            with canvas.zoomed(playback.seating.band, layout.zoom) as band:
                draw_banner(canvas, band, banner)

    def _draw_name(self, canvas: Canvas) -> None:
        room = 150 if any(panel.links() for panel in self.panels) else 290
        at, style = self.live.playback.layout.name, theme.LABEL.tinted(theme.GOLD)
        canvas.text(self.session.name, at, style, "right", room)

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

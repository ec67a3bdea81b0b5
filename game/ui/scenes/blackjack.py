"""The player's own seat at a blackjack table: bets, the bankroll and the score."""

from collections.abc import Iterable
from copy import copy

from game.core import Chips
from game.core.blackjack import Action, events
from game.core.blackjack.rules import MIN_BET, OPENING_BANKROLL
from game.ui import chrome
from game.ui.kit import theme
from game.ui.sounds import Sound
from game.ui.kit.canvas import Canvas
from game.ui.context import Context
from game.ui.kit.layout import Box
from game.ui.scenes.custom import CustomRulesScene
from game.ui.table.betting import Bet
from game.ui.table.coached import CoachedScene
from game.ui.table.labels import Banner
from game.ui.kit.button import Button, small


class BlackjackScene(CoachedScene):
    def __init__(self, ctx: Context, key: str, sent_back: bool = False) -> None:
        """`sent_back` is for a player who asked for another table while chips are on this one."""
        table = ctx.profile.sit_at(key)
        if not table.legal_actions:
            table.clear()
        super().__init__(ctx, table, table.rules.name)
        self.key = self.rules_page = key
        self._reminded_at = self.view if sent_back else None
        self._bet = Bet(ctx.profile.last_bet, self._bet_changed)
        self._catch_up()
        if table.rules.stakes and not table.legal_actions and not self._broke:
            self.playback.next_bet = self._bet.pile
        ctx.supply.prepare(table.rules.decks)

    def enter(self) -> None:
        if not self.busy:  # or a result that has yet to be shown would be swept away
            self._follow_rules()

    def buttons(self) -> list[Button]:
        if self.key != "custom":
            return super().buttons()
        return [
            *super().buttons(),
            Button("Edit rules", Box(240, 7, 130, 32), self._edit, "E", small),
        ]

    def moved(self, happened: Iterable[events.Event]) -> None:
        self.ctx.profile.record(self.key)
        super().moved(happened)

    def animate(self, seconds: float) -> bool:
        moved = super().animate(seconds)
        if moved and self.view.net is not None:
            self._catch_up()
        return moved

    def between_rounds(self) -> list[Button]:
        canvas = self.ctx.canvas
        if self.view.rules.stakes and not self._broke:
            return self._bet.buttons(canvas, self.view.bankroll, self._deal, self.back)
        main, menu = chrome.bar_slots(canvas, [320, 100])
        label, press = (
            (f"Take {OPENING_BANKROLL} chips", self._rebuy) if self._broke else ("Deal", self._deal)
        )
        return [
            Button(label, main, press, "Space", gold=True, name="Deal"),
            Button("Menu", menu, self.back, "Esc"),
        ]

    def banner(self) -> Banner | None:
        if self._broke and not self.view.hands:
            return "Out of chips", theme.GOLD, "It is only play money: have some more"
        if self.view is self._reminded_at and Action.INSURE not in self.view.legal:
            return "Finish this round", theme.GOLD, "You have chips on this table"
        return super().banner()

    def draw_figures(self, canvas: Canvas) -> None:
        if self.view.rules.stakes:
            chrome.draw_chips(canvas, self.playback.bankroll.shown, self._visit_net)
            return
        tally = self._tally
        chrome.draw_figure(canvas, "left", f"Streak (best {tally.best_streak})", str(tally.streak))
        chrome.draw_figure(
            canvas, "right", "Won / lost", f"{tally.wins} / {tally.losses}", theme.CREAM
        )

    @property
    def _broke(self) -> bool:
        return self.view.rules.stakes and self.view.bankroll < Chips(MIN_BET)

    def _catch_up(self) -> None:
        """The profile knows a result before the player has seen it, so the bar shows copies."""
        profile = self.ctx.profile
        self._tally, self._visit_net = copy(profile.tallies[self.key]), profile.visit.net
        if not self.table.legal_actions:
            self._bet.lower_to(profile.bankroll)

    def _edit(self) -> None:
        self.ctx.scenes.push(CustomRulesScene(self.ctx))

    def _follow_rules(self) -> None:
        """Between rounds, move to the table that has the newest rules."""
        table = self.ctx.profile.sit_at(self.key)
        if table is not self.table:
            self.table = table
            self._catch_up()
            self.ctx.supply.prepare(table.rules.decks)
            self.playback.next_bet = self._bet.pile
            self.playback.glide_to(table.view)

    def _deal(self) -> None:
        self._follow_rules()
        self.deal(self._bet.amount)

    def _bet_changed(self) -> None:
        self.ctx.audio.play(Sound.CHIP)
        self._follow_rules()
        self.playback.next_bet = self._bet.pile
        self.table.clear()
        self.playback.glide_to(self.table.view)

    def _rebuy(self) -> None:
        self.ctx.profile.rebuy()
        self._bet_changed()

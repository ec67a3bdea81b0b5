"""What the panels of a table with no advice share: the course's final shoe, and the trip's."""

from collections.abc import Iterable
from functools import partial
from typing import TypeVar

from game.core import Chips
from game.play.blackjack.bankroll_session import BankrollSession
from game.ui.kit.button import Button
from game.ui.sounds import Sound
from game.ui.table.count_question import after_any_questions
from game.ui.table.panel import Panel

_Seat = TypeVar("_Seat", bound=BankrollSession)


class UnaidedPanel(Panel[_Seat]):
    def update(self, seconds: float) -> bool:
        if self.live.view.legal:
            self.session.advice()  # never shown, but the verdict then comes at once
        return False

    def shuffle_or_deal(self) -> Button:
        seat = self.session
        if seat.must_shuffle:
            shuffle = partial(self.live.once_a_shoe_is_ready, seat.shuffle)
            return Button("shuffle", "Shuffle", shuffle)
        deal = partial(after_any_questions, self.ctx, seat, self._deal)
        return Button("deal", f"Deal {seat.bet}", deal, disabled_reason=seat.why_not_deal)

    def lay_bet(self, bet: Chips, pile: Iterable[int]) -> None:
        self.ctx.audio.play(Sound.CHIP)
        self.session.bet = bet
        self.session.follow_rules()
        self.session.clear()
        self.live.playback.next_bet = tuple(pile)
        self.live.playback.glide_to(self.session.table.view)

    def watch(self) -> None:
        self._fit_the_spots()
        sit_out = partial(self.live.once_a_shoe_is_ready, self.session.watch)
        after_any_questions(self.ctx, self.session, sit_out)

    def _deal(self) -> None:
        self._fit_the_spots()
        self.live.deal()

    def _fit_the_spots(self) -> None:
        """The chips may no longer run to a second one, or may again."""
        if self.session.follow_rules():
            self.live.playback.glide_to(self.session.table.view)

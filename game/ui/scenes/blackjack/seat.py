"""The player's own seat at a blackjack table: the bets, the bankroll and the score."""

from copy import copy
from functools import partial

from game.core import Chips
from game.core.blackjack import Action
from game.core.blackjack.rules import OPENING_BANKROLL
from game.play.blackjack.bankroll_session import BankrollSession
from game.play.profile import CUSTOM
from game.ui import chrome, places
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.button import Button, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.scene import Help
from game.ui.scenes.blackjack.coaching import CoachPanel, CountPanel, SideBetEdges
from game.ui.scenes.blackjack.custom import CustomRulesScene
from game.ui.scenes.blackjack.options import Options
from game.ui.scenes.blackjack.rehearsal import Rehearsal, after_any_report
from game.ui.sounds import Sound
from game.ui.table import bar
from game.ui.table.betting import Rack
from game.ui.table.count_question import after_any_questions
from game.ui.table.drunk import Drunk
from game.ui.table.felt import Banner, banner_for
from game.ui.table.live import LiveTable
from game.ui.table.panel import Panel
from game.ui.table.scene import TableScene


def open_seat(ctx: Context, key: str, sent_back: bool = False) -> Screen:
    """`sent_back` is for a player who asked for another table while chips are on this one."""
    bets = partial(Bets, sent_back=sent_back)
    session = BankrollSession(ctx.profile, key)
    return SeatScene(
        ctx,
        session,
        [bets, CountPanel, SideBetEdges, CoachPanel, Options, Rehearsal, Drunk],
        Help(key),
    )


class SeatScene(TableScene[BankrollSession]):
    def back(self) -> None:
        after_any_report(self.live, "Leave", super().back)


class Bets(Panel[BankrollSession]):
    """The session knows a result before the player has seen it, so the bar shows copies."""

    def __init__(self, live: LiveTable[BankrollSession], sent_back: bool) -> None:
        super().__init__(live)
        self._reminded_at = live.view if sent_back else None
        self._rack = Rack(self.session.bet, self._change_bet, self.session.why_not_bet)
        self._catch_up()
        if not live.in_round:
            self._lay_bet()

    def enter(self) -> None:
        # Not while busy, or a result that has yet to be shown would be swept away.
        if not self.live.busy and self.session.follow_rules():
            self._catch_up()
            self._lay_bet()
        elif not (self.live.busy or self.live.in_round):
            self._catch_up()  # the side bets may have changed

    def update(self, seconds: float) -> bool:
        is_behind = self._caught_up_at is not self.live.view and not self.live.in_round
        if is_behind := is_behind and not self.live.busy:
            self._catch_up()
        return is_behind

    def main_button(self) -> Button | None:
        if self._is_broke:
            return Button("rebuy", f"Take {OPENING_BANKROLL}", self._rebuy)
        if self._why_short:
            leave = partial(self.ctx.scenes.swap, places.Place.CHOOSER)
            return Button("tables", "Tables", partial(after_any_report, self.live, "Leave", leave))
        if self._must_shuffle:
            shuffle = partial(after_any_report, self.live, "Shuffle", self._shuffle)
            return Button("shuffle", "Shuffle", shuffle)
        if not self.live.view.rules.stakes:
            return Button("deal", "Deal", self._deal)
        bet = sum(self._rack.pile)
        disabled_reason = self._why_not_deal if bet else "Add a chip to bet first"
        label = "All in" if self._is_all_in else f"Deal {self._at_stake}"
        return Button("deal", label if bet else "Deal", self._deal, disabled_reason=disabled_reason)

    def between_rounds(self, room: Box) -> list[Button]:
        if not self.live.view.rules.stakes or self._is_broke or self._why_short:
            return []
        buttons = self._rack.buttons(room)
        for button in buttons if self._must_shuffle else ():
            button.disabled_reason = "The cut card is out: the shuffle comes before the bet"
        return buttons

    def links(self) -> list[Button]:
        edit = small_button("edit", "Edit rules", self._edit, "E")
        watch = small_button("watch", "Watch", self._watch, "V", weighty=True)
        watch.about = "Sit this round out, and see the others play it"
        if self.live.in_round or self._must_shuffle:
            watch.disabled_reason = (
                "Finish this round first" if self.live.in_round else "Shuffle first"
            )
        return [
            *([edit] if self.session.key == CUSTOM else []),
            *([watch] if self.live.view.rules.others else []),
        ]

    def banner(self) -> Banner | None:
        view = self.live.view
        if self._is_broke:
            result = banner_for(view)
            why = f"{result.line}. " if result else ""
            return Banner(
                "Out of chips", theme.GOLD, f"{why}Play chips cost nothing, so take some more"
            )
        if self._why_short:
            return Banner("Too few chips", theme.GOLD, self._why_short)
        if view is self._reminded_at and Action.DECLINE not in view.legal:
            return Banner("Finish this round", theme.GOLD, "You have chips on this table")
        if self._must_shuffle and view.net is None and not view.hands:
            return Banner("The cut card is out", theme.GOLD, "Shuffle, and then place your bet")
        if self._left_out and not (view.hands or self.live.in_round):
            return Banner("A smaller round", theme.GOLD, self._left_out)
        return None

    def draw(self, canvas: Canvas) -> None:
        if self.live.view.rules.stakes:
            chips = self.live.playback.bankroll.shown
            if self.ctx.settings.details:
                chrome.draw_chips(canvas, chips, self._visit_net, bar.ledge(canvas.box))
            else:
                bar.draw_figure(canvas, "left", "Chips", str(chips))
            return
        tally = self._tally
        record = f"{tally.wins} / {tally.losses}"
        bar.draw_figure(canvas, "left", f"Streak (best {tally.best_streak})", str(tally.streak))
        bar.draw_figure(canvas, "right", "Won / lost", record, theme.CREAM)

    def _catch_up(self) -> None:
        profile, session = self.ctx.profile, self.session
        self._caught_up_at = self.live.view
        self._tally, self._visit_net = copy(profile.tallies[session.key]), profile.wallet.visit.net
        self._is_broke, self._must_shuffle = session.is_broke, session.must_shuffle
        self._why_not_deal, self._left_out = session.why_not_deal, session.left_out
        self._why_short = self._why_not_deal if session.is_short else ""
        self._at_stake = self._cost_of_a_deal()
        self._is_all_in = Chips(0) <= profile.bankroll - self._at_stake < Chips(1)
        self._rack.follow(session.bet)

    def _cost_of_a_deal(self) -> Chips:
        """At the seating of the next round, which the table takes up only when it is swept."""
        profile, bet = self.ctx.profile, self.session.bet
        spots = profile.rules[self.session.key].spots
        spots = spots if bet * spots <= profile.bankroll else 1
        with_side_bets = sum(self.session.side_bets.values(), bet) * spots
        return with_side_bets if with_side_bets <= profile.bankroll else bet * spots

    def _lay_bet(self) -> None:
        """Sweep the table, and put the next bet on it."""
        is_barred = self._is_broke or self._why_short or self._must_shuffle
        may_bet = self.session.table.rules.stakes and not is_barred
        self.session.clear()
        self.live.playback.next_bet = self._rack.pile if may_bet else ()
        self.live.playback.glide_to(self.session.table.view)

    def _change_bet(self, bet: Chips) -> None:
        self.ctx.audio.play(Sound.CHIP)
        self.session.bet = bet
        self.session.follow_rules()
        self._catch_up()
        self._lay_bet()

    def _deal(self) -> None:
        session, shoe, bet = self.session, self.session.shoe, self.session.bet
        self.enter()
        if (
            session.must_shuffle
            or session.why_not_deal
            or session.shoe is not shoe
            or session.bet != bet
        ):
            return  # new rules have moved the cut card or the limits, or brought another shoe
        after_any_questions(self.ctx, self.session, self.live.deal)

    def _watch(self) -> None:
        self.enter()
        if self.session.table.rules.others and not self.session.must_shuffle:
            after_any_questions(
                self.ctx, self.session, partial(self.live.once_a_shoe_is_ready, self.session.watch)
            )

    def _shuffle(self) -> None:
        self.live.playback.next_bet = self._rack.pile
        self.live.once_a_shoe_is_ready(self.session.shuffle)

    def _rebuy(self) -> None:
        self.session.rebuy()
        self._change_bet(self.session.bet)

    def _edit(self) -> None:
        self.ctx.scenes.go(CustomRulesScene(self.ctx))

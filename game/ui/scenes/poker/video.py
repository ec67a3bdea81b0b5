"""Video poker for the player's own chips."""

from collections.abc import Callable

from game.core import Chips
from game.core.blackjack.rules import OPENING_BANKROLL
from game.core.poker.video import MOST_CHIPS, PAY_TABLES
from game.store.seats import VIDEO_POKER
from game.ui import chrome
from game.ui.context import Context
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.scenes.poker.machine import MachineScene


class VideoPokerScene(MachineScene):
    def __init__(self, ctx: Context, switch: Callable[[str], None]) -> None:
        self._seat = ctx.profile.video_seat()
        super().__init__(ctx, switch, self._seat.machine)
        self.source = self._seat.shoe.table_source if self.machine.is_open else None
        self._visit_net = ctx.profile.visit.net
        self.arrange()
        self.skip()  # a resumed hand is simply there

    def moved(self) -> None:
        self.ctx.profile.record(VIDEO_POKER)
        self.source = self._seat.shoe.table_source

    def reveal(self) -> None:
        super().reveal()
        self._visit_net = self.ctx.profile.visit.net

    def bar(self) -> list[Button]:
        machine, settings = self.machine, self.ctx.settings
        bet, table, coach, main = chrome.bar_slots(self.ctx.canvas, [130, 170, 200, 250])
        in_round = machine.is_open or self.busy
        locked = "Finish this hand first" if in_round else ""
        label, press = ("Draw", self.draw_cards) if in_round else ("Deal", self._shuffle_and_deal)
        if not in_round and machine.bankroll < Chips(1):
            label, press = f"Take {OPENING_BANKROLL} chips", self._rebuy
        return [
            *self.hold_buttons(),
            Button(f"Bet {machine.bet}", bet, self._change_bet, "B", off=locked, name="Bet"),
            Button(
                f"Table {machine.pay_table}",
                table,
                self._change_table,
                "P",
                off=locked,
                name="Pay table",
            ),
            Button(f"Coach: {settings.coach}", coach, settings.next_coach, "C", name="Coach"),
            Button(label, main, press, "Space", gold=True, name="Deal"),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        chrome.draw_chips(canvas, self.bankroll.shown, self._visit_net)

    @property
    def _most(self) -> int:
        return max(1, min(MOST_CHIPS, self.machine.bankroll.hundredths // 100))

    def _shuffle_and_deal(self) -> None:
        self.clear()
        self.machine.bet = min(self.machine.bet, self._most)
        self.wait.then(1, self._deal_after_shuffle)

    def _deal_after_shuffle(self) -> None:
        self.show_shuffle()
        self.deal()

    def _change_bet(self) -> None:
        self.clear()
        self.machine.bet = self.machine.bet % self._most + 1

    def _change_table(self) -> None:
        self.clear()
        self.machine.pay_table = next(name for name in PAY_TABLES if name != self.machine.pay_table)

    def _rebuy(self) -> None:
        self.ctx.profile.rebuy()
        self.clear()
        self.bankroll.roll_to(self.ctx.profile.video_seat().bankroll)

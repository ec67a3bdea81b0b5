"""Video poker for the player's own chips."""

from collections.abc import Callable
from functools import partial

from game.core.blackjack.rules import OPENING_BANKROLL
from game.play.video import OwnMachine
from game.ui import chrome, places
from game.ui.context import Context
from game.ui.kit.button import Button, bare
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import Box
from game.ui.scenes.poker.machine import LIFT, PILLS, MachineTab

_REBUY = f"Take {OPENING_BANKROLL} chips"


class VideoTab(MachineTab[OwnMachine]):
    name, key = "Video poker", "V"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx, OwnMachine(ctx.profile))
        self._visit_net = ctx.profile.wallet.visit.net
        """A copy, as the wallet knows a result before the player has seen it."""
        self.arrange()
        self.skip()  # a resumed hand is simply there

    @property
    def ready(self) -> bool:
        showing = {piece.showing for piece in self.cards.pieces.values()}
        return self.sitting.view.is_open and showing == set(self.view.hand)

    def reveal(self) -> None:
        super().reveal()
        self._visit_net = self.ctx.profile.wallet.visit.net

    def headline(self) -> tuple[str, str]:
        title, line = super().headline()
        if table := self.sitting.staked_elsewhere:
            name = self.ctx.profile.rules[table].name
            return "A round is open", f"You have chips on the {name} table. Finish there first."
        if self.sitting.is_broke and not self.busy:
            why = f"{title}. " if self.view.hand else ""
            return "Out of chips", f"{why}It is only play money: have more"
        return title, line

    def buttons(self) -> list[Button]:
        sitting, settings = self.sitting, self.ctx.settings
        in_round = self.view.is_open or self.busy
        off = "Finish this hand first" if in_round else ""
        bet = f"Bet {self.view.bet if in_round else sitting.bet}"
        table, coach = f"Table {sitting.pay_table}", f"Coach: {settings.coach}"
        next_bet, next_table = self._after(sitting.next_bet), self._after(sitting.next_pay_table)
        main = self._main_button()
        main.key, main.gold, main.weighty, main.widest_label = Intent.MAIN, True, True, _REBUY
        bar = [
            Button("bet", bet, next_bet, "B", off=off, weighty=True),
            Button("pays", table, next_table, "P", off=off, weighty=True, widest_label="Table 8/8"),
            Button("coach", coach, settings.next_coach, "C", widest_label="Coach: review"),
            main,
        ]
        return [*self._hold_buttons(), *chrome.bottom_bar(self.ctx.canvas, bar)]

    def draw_over(self, canvas: Canvas) -> None:
        chrome.draw_chips(canvas, self.bankroll.shown, self._visit_net)
        super().draw_over(canvas)

    def _main_button(self) -> Button:
        """Each step has an id of its own, and is new when the cards land, so no burst runs on."""
        if self.busy:
            return Button("hurry", "Draw", self.skip)
        if self.view.is_open:
            return Button("draw", "Draw", self.draw_replacements)
        if table := self.sitting.staked_elsewhere:
            return Button(
                "table", "To the table", partial(self.ctx.scenes.swap, places.Table(table))
            )
        if self.sitting.is_broke:
            return Button("rebuy", _REBUY, self._after(self.sitting.rebuy))
        return Button("deal", "Deal", self._shuffle_and_deal)

    def _hold_buttons(self) -> list[Button]:
        return [
            Button(
                f"hold {place}",
                f"Hold {place}",
                partial(self.toggle, card),
                str(place),
                Box(box.left, box.top - LIFT, box.width, box.height + LIFT + PILLS - 8),
                bare,
            )
            for place, (card, box) in enumerate(
                zip(self.view.hand, self.card_boxes(), strict=False), 1
            )
            if self.choosing
        ]

    def _after(self, change: Callable[[], None]) -> Callable[[], None]:
        """A press that makes a change between rounds, and shows the machine as it then is."""

        def press() -> None:
            change()
            self._catch_up()

        return press

    def _catch_up(self) -> None:
        self.view, self.revealed = self.sitting.view, False
        self.bankroll.roll_to(self.view.bankroll)
        self.arrange()

    def _shuffle_and_deal(self) -> None:
        self.sitting.clear()
        self._catch_up()
        self.wait.then(1, self._deal)

    def _deal(self) -> None:
        self.show_shuffle()
        self.show(self.sitting.deal())

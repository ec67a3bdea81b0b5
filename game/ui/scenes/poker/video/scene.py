"""Video poker for the player's own chips, and the replay of a past round."""

from collections.abc import Callable
from functools import partial

from game.core import Chips, Source
from game.core.blackjack.rules import OPENING_BANKROLL
from game.play.video_poker import BankrollMachine, VideoReplay, can_replay
from game.store.records import RoundRecord
from game.ui import chrome, places
from game.ui.context import Context, Screen
from game.ui.kit.button import Button, small_button, space_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import DialogScene
from game.ui.kit.inputs import Intent
from game.ui.scenes.poker import layout
from game.ui.scenes.poker.video.card import CardScene
from game.ui.scenes.poker.video.games import GamesScene
from game.ui.scenes.poker.video.machine import MachineScene

_REBUY = f"Take {OPENING_BANKROLL} chips"


class VideoScene(MachineScene[BankrollMachine]):
    name, key = "Video poker", "V"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx, BankrollMachine(ctx.profile))
        self._visit_net = ctx.profile.wallet.visit.net
        """A copy, as the wallet knows a result before the player has seen it."""

    @property
    def ready(self) -> bool:
        showing = {piece.showing for piece in self.cards.pieces.values()}
        return self.session.view.is_open and showing == set(self.view.hand)

    @property
    def top(self) -> float:
        return layout.strip_and_room(self.ctx.canvas)[0].bottom + 8

    def paid(self) -> None:
        self._visit_net = self.ctx.profile.wallet.visit.net

    def headline(self) -> tuple[str, str]:
        if table := self.session.staked_elsewhere:
            name = self.ctx.profile.rules[table].name
            return "A round is open", f"You have chips on the {name} table. Finish there first."
        if self.session.is_broke and not self.busy:
            return "Out of chips", "Play chips cost nothing, so take some more"
        return super().headline()

    def own_buttons(self) -> list[Button]:
        session, settings = self.session, self.ctx.settings
        in_round = self.view.is_open or self.busy
        disabled_reason = "Finish this hand first" if in_round else ""
        bet = f"Bet {self.view.bet if in_round else session.bet}"
        coach, next_bet = f"Coach: {settings.video_coach}", self._after(session.next_bet)
        main = self._main_button()
        main.key, main.primary, main.weighty, main.widest_label = Intent.MAIN, True, True, _REBUY
        main.pad = Intent.PAD_X
        bar = [
            Button(
                "bet",
                bet,
                next_bet,
                "B",
                disabled_reason=disabled_reason,
                pad=Intent.PAD_Y,
                weighty=True,
            ),
            Button(
                "pays",
                "Games",
                self._offer_games,
                "P",
                disabled_reason=disabled_reason,
                weighty=True,
            ),
            Button("coach", coach, settings.next_video_coach, "C", widest_label="Coach: review"),
            main,
        ]
        return [*self.hold_buttons(), *chrome.bottom_bar(self.ctx.canvas, bar)]

    def top_buttons(self) -> list[Button]:
        return [small_button("card", "Strategy", self._open_card, "S")]

    def draw_over(self, canvas: Canvas) -> None:
        bankroll = self.bankroll.shown - Chips(self.payout.uncounted)
        chrome.draw_chips(canvas, bankroll, self._visit_net)
        super().draw_over(canvas)

    def _main_button(self) -> Button:
        """Each step has an id of its own, and is new when the cards land, so no burst runs on."""
        if self.busy:
            return Button("hurry", "Collect" if self.view.payout else "Draw", self.skip)
        if self.view.is_open:
            return Button("draw", "Draw", self.draw_replacements)
        if table := self.session.staked_elsewhere:
            return Button(
                "table", "To the table", partial(self.ctx.scenes.swap, places.TableAt(table))
            )
        if self.session.is_broke:
            return Button("rebuy", _REBUY, self._after(self.session.rebuy))
        return Button("deal", "Deal", self._shuffle_and_deal)

    def _offer_games(self) -> None:
        self.ctx.scenes.go(GamesScene(self.ctx, self.session.pay_table, self._choose))

    def _open_card(self) -> None:
        self.ctx.scenes.go(CardScene(self.ctx, self.view.game))

    def _choose(self, key: str) -> None:
        self.session.choose(key)
        self._catch_up()

    def _after(self, change: Callable[[], None]) -> Callable[[], None]:
        """A press that makes a change between rounds, and shows the machine as it then is."""

        def press() -> None:
            change()
            self._catch_up()

        return press

    def _catch_up(self) -> None:
        self.view, self.revealed = self.session.view, False
        self.faces = [None for _ in self.faces]
        self.payout.clear()
        self.bankroll.roll_to(self.view.bankroll)
        self.arrange()

    def _shuffle_and_deal(self) -> None:
        self.session.clear()
        self.in_deck = set(range(len(self.faces)))
        self._catch_up()
        self.wait.then(1, self._deal)

    def _deal(self) -> None:
        self.show_shuffle()
        self.show(self.session.deal())


def open_video_replay(ctx: Context, record: RoundRecord) -> Screen | DialogScene:
    if not can_replay(ctx.profile, record):
        return DialogScene(ctx, "No replay", "The record of this round is damaged.")
    return VideoReplayScene(ctx, VideoReplay(ctx.profile, record))


class VideoReplayScene(MachineScene[VideoReplay]):
    back_label = "Back"

    def __init__(self, ctx: Context, session: VideoReplay) -> None:
        super().__init__(ctx, session)
        self.show(session.deal())
        self.timeline.add(None, 0.8)
        for card in session.record.held:
            self.timeline.add(partial(self.toggle, card), 0.25)
        self.timeline.add(None, 0.7)
        self.timeline.add(self.draw_replacements)

    @property
    def source(self) -> Source | None:
        return self.session.source

    def own_buttons(self) -> list[Button]:
        again = partial(self.ctx.scenes.swap, places.VideoRoundReplay(self.session.record))
        button = space_button("again", "Watch again", again)
        return chrome.bottom_bar(self.ctx.canvas, [button])

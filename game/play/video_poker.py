"""One player at a video poker machine: for their own chips, or watching an old round again."""

from collections.abc import Sequence
from functools import partial, reduce
from typing import NamedTuple

from game.core import Card, Chips, IllegalActionError, InputError, OutOfCardsError, Shoe, Source
from game.core.cards import Suit, card_of, deck, spell
from game.core.odds import Hold
from game.core.odds.video_poker.holds import holds, holds_steps
from game.core.poker.games import MOST_CHIPS, check_chips, game_named
from game.core.poker.hold_names import name_of_hold
from game.core.poker.video import Events, MachineView, VideoPoker
from game.play.profile import Profile
from game.play.worker import LatestResult
from game.store.records import VIDEO_POKER, Mistake, RoundRecord, now
from game.store.seats import RoundLink

LEAST_BET = 1
_DRILL_CHIPS = Chips(100)


class HoldReview(NamedTuple):
    """The best hold beside the player's. Returns are in chips, on average, stake included."""

    best: tuple[Card, ...]
    best_return: float
    own_return: float
    is_best: bool
    own: tuple[Card, ...] = ()
    line: str = ""
    """What a strategy card calls the best hold."""

    @classmethod
    def of(cls, view: MachineView, every: list[Hold]) -> "HoldReview":
        best, own = every[0], next(hold for hold in every if hold.keep == view.held)
        best_return, own_return = (float(hold.payback * view.bet) for hold in (best, own))
        is_best = own.payback == best.payback
        line = name_of_hold(view.game, own.keep if is_best else best.keep)
        return cls(best.keep, best_return, own_return, is_best, own.keep, str(line or ""))

    def as_mistake(self, view: MachineView) -> Mistake | None:
        if self.is_best:
            return None
        cost = Chips.from_hundredths(round(100 * (self.best_return - self.own_return)))
        return Mistake(
            view.game.name, spell(view.dealt), "", spell(self.own), spell(self.best), cost
        )


class VideoSession:
    """Each move returns what happened, and by then has been saved, if it is to be."""

    def __init__(self, profile: Profile, machine: VideoPoker, view: MachineView) -> None:
        self.view = view
        self._profile, self._machine = profile, machine
        self._holds = LatestResult(profile.worker, holds_steps)

    def deal(self) -> Events:
        return self._moved(self._machine.deal())

    def toggle(self, card: Card) -> Events:
        """Hold a card, or let a held one go."""
        return self._moved(self._machine.hold({*self._machine.held} ^ {card}))

    def draw(self) -> Events:
        return self._moved(self._machine.draw(self._machine.held))

    def review(self) -> HoldReview | None:
        """The coach's figures, if they are ready and its mode lets it speak now."""
        view, mode = self.view, self._coach
        if not view.dealt or mode == "off":
            return None
        every = self._holds.about(view.dealt, view.pay_table, view.bet)
        if not every:
            return None
        review = HoldReview.of(view, every)
        return None if mode != "full" and (view.is_open or review.is_best) else review

    @property
    def _coach(self) -> str:
        return self._profile.settings.video_coach

    def _moved(self, happened: Events) -> Events:
        self.view = reduce(MachineView.apply, happened, self.view)
        return happened


class BankrollMachine(VideoSession):
    def __init__(self, profile: Profile) -> None:
        self._wallet, self._seat = profile.wallet, profile.state.video
        machine = self._machine = self._seat.machine
        super().__init__(profile, machine, self._view_on_arrival())
        self._was_advised = machine.is_open  # a resumed hand may have had its advice already

    @property
    def pay_table(self) -> str:
        return self._machine.pay_table

    @property
    def bet(self) -> int:
        """Of the open round, or else of the next: no more than the player has."""
        machine = self._machine
        return machine.bet if machine.is_open else min(machine.bet, self._most)

    @property
    def is_broke(self) -> bool:
        return self._wallet.is_broke(Chips(LEAST_BET))

    @property
    def staked_elsewhere(self) -> str | None:
        """The key of the table whose round must end before this machine takes a bet."""
        staked = self._wallet.staked_at
        return None if staked == VIDEO_POKER else staked

    def set_bet(self, chips: int) -> None:
        """`bet` is less while the player has less."""
        check_chips(chips)
        self._set_terms(self.pay_table, chips)

    def choose(self, key: str) -> None:
        self._set_terms(game_named(key).key, self.bet)

    def next_bet(self) -> None:
        self.set_bet(self.bet % self._most + 1)

    def rebuy(self) -> None:
        if not self.is_broke:
            raise IllegalActionError("more chips are only for a player who has run out")
        self._wallet.rebuy()
        self._set_terms(self.pay_table, LEAST_BET)

    def clear(self) -> None:
        """Take a finished hand off the screen."""
        self.view = self._view_on_arrival()

    def deal(self) -> Events:
        self._machine.bankroll, self._machine.bet = self._wallet.for_new_round(), self.bet
        self._was_advised = False
        return super().deal()

    def draw(self) -> Events:
        """Play never waits: the hold is judged when its odds are ready, even if the game closes."""
        happened, view, profile = super().draw(), self.view, self._profile
        link = RoundLink(VIDEO_POKER, len(profile.history))
        judge = partial(self._judge, view, not self._was_advised, link)
        profile.worker.submit(holds_steps(view.dealt, view.pay_table, view.bet), judge, owed=True)
        return happened

    def review(self) -> HoldReview | None:
        """Advice on an open hand then counts as read."""
        self._was_advised |= self.view.is_open and self._coach == "full"
        return super().review()

    def _judge(self, view: MachineView, unaided: bool, link: RoundLink, every: list[Hold]) -> None:
        self._profile.progress.decided(
            None, HoldReview.of(view, every).as_mistake(view), unaided, link
        )

    @property
    def _most(self) -> int:
        return max(LEAST_BET, min(MOST_CHIPS, self._wallet.bankroll.hundredths // 100))

    def _view_on_arrival(self) -> MachineView:
        terms, machine = (self.pay_table, self.bet, self._wallet.bankroll), self._machine
        if not machine.is_open:
            return MachineView(*terms)
        source = self._seat.shoe.table_source
        return MachineView(*terms, source, machine.hand, machine.hand, machine.held)

    def _set_terms(self, pay_table: str, bet: int) -> None:
        if self._machine.is_open:
            raise IllegalActionError("a round is open; draw first")
        self._machine.pay_table, self._machine.bet = pay_table, bet
        self._wallet.save_move(VIDEO_POKER)
        self.clear()

    def _moved(self, happened: Events) -> Events:
        super()._moved(happened)
        self._wallet.save_move(VIDEO_POKER, None if self.view.is_open else self._record())
        return happened

    def _record(self) -> RoundRecord:
        view = self.view
        assert view.payout is not None
        net = view.payout - Chips(view.bet)
        return RoundRecord(
            number=0,
            time=now(),
            table=VIDEO_POKER,
            rules={"paytable": view.pay_table},
            bankroll_before=view.bankroll - net,
            bet=Chips(view.bet),
            net=net,
            source=view.source or Source.LOCAL,
            cards=spell(self._seat.shoe.on_table),
            actions=" ".join([*(f"hold:{card}" for card in view.held), "draw"]),
            result=net.sign,
            summary=view.line or "No win",
        )


class VideoDrill(VideoSession):
    """Hands in which two lines of the card compete, for nobody's chips."""

    def __init__(
        self, profile: Profile, pay_table: str, contests: Sequence[Sequence[Card]]
    ) -> None:
        self._contests, self.asked, self.right = contests, 0, 0
        view = MachineView(pay_table, MOST_CHIPS, _DRILL_CHIPS)
        super().__init__(profile, VideoPoker(Shoe.stacked(deck()), _DRILL_CHIPS), view)

    def deal(self) -> Events:
        random = self._profile.supply.random
        suits = random.sample([*Suit], len(Suit))
        hand = [card_of(card.rank, suits[card.suit]) for card in random.choice(self._contests)]
        rest = [card for card in deck() if card not in hand]
        shoe = Shoe.stacked([*random.sample(hand, 5), *random.sample(rest, 5)])
        self._machine = VideoPoker(shoe, _DRILL_CHIPS)
        self._machine.pay_table, self._machine.bet = self.view.pay_table, MOST_CHIPS
        return super().deal()

    def draw(self) -> Events:
        happened, view = super().draw(), self.view
        self.asked += 1
        self.right += HoldReview.of(view, holds(view.dealt, view.pay_table)).is_best
        return happened

    @property
    def _coach(self) -> str:
        return "off" if self.view.is_open else "full"


class VideoReplay(VideoSession):
    def __init__(self, profile: Profile, record: RoundRecord) -> None:
        self.record, self.source = record, Source(record.source)
        machine = VideoPoker(Shoe.stacked(record.cards), record.bankroll_before)
        machine.pay_table = record.rules.get("paytable", "")
        machine.bet = record.bet.hundredths // 100
        view = MachineView(machine.pay_table, machine.bet, machine.bankroll)
        super().__init__(profile, machine, view)

    @property
    def _coach(self) -> str:
        """One who plays with the coach off comes here to see what would have been better."""
        return super()._coach if self.view.is_open else "full"


def can_replay(profile: Profile, record: RoundRecord) -> bool:
    """Whether its cards and holds make one whole round, as a spoiled record's may not."""
    try:
        trial = VideoReplay(profile, record)
        trial.deal()
        for card in record.held:
            trial.toggle(card)
        trial.draw()
    except (IllegalActionError, InputError, OutOfCardsError):
        return False
    return trial.view.payout == record.net + record.bet

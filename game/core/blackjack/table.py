"""A blackjack table: a shoe, a bankroll, and one round after another."""

from collections.abc import Mapping
from dataclasses import replace

from game.core.blackjack.events import Event, ShoeShuffled, TableCleared
from game.core.blackjack.hand import Action
from game.core.blackjack.round import Round, Strategy
from game.core.blackjack.rules import OPENING_BANKROLL, OPENING_BET, Rules, check_rules
from game.core.blackjack.side_bets import Stakes, stakes_of
from game.core.blackjack.view import HandView, TableView, heap
from game.core.chips import Chips, check_bet
from game.core.errors import IllegalActionError, InputError, quote, wrong_type
from game.core.shoe import Shoe, restore, snapshot, take_back

_chips = Chips.from_hundredths


class Table:
    """Settles each move at once and answers with events. A move that raises changes nothing.

    >>> from game.core.blackjack import CLASSIC
    >>> table = Table(CLASSIC, Shoe.stacked("Ah 9c Kd 7s"), bankroll=Chips(100))
    >>> events = table.deal(bet=Chips(5))
    >>> table.bankroll
    Chips('107.50')
    """

    def __init__(
        self,
        rules: Rules,
        shoe: Shoe,
        bankroll: Chips = OPENING_BANKROLL,
        chart: Strategy | None = None,
    ) -> None:
        """Other players, if the rules seat any, follow the `chart`."""
        check_rules(rules)
        if not isinstance(shoe, Shoe):
            raise wrong_type(shoe, "a Shoe, such as Shoe.stacked('Kd 9c Qh Ts')")
        if shoe.decks not in (None, rules.decks):
            raise InputError(f"a {shoe.decks}-deck shoe: {rules.name} needs {rules.decks}")
        if (rules.others or chart is not None) and not callable(getattr(chart, "play", None)):
            raise wrong_type(chart, "a chart for the other players, such as basic_strategy(rules)")
        self._rules = rules
        self._chart = chart
        self._is_shared = rules.spots + rules.others > 1
        self._shoe = shoe
        self._shuffle_below = rules.shuffle_below
        self._round: Round | None = None
        self.bankroll = bankroll

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def bankroll(self) -> Chips:
        """The chips in hand, leaving out those at stake. It can be set between rounds."""
        return _chips(self._bankroll)

    @bankroll.setter
    def bankroll(self, chips: Chips) -> None:
        self._require_no_round()
        if not isinstance(chips, Chips):
            raise InputError(f"a bankroll of {chips!r}: give it as Chips")
        if chips.hundredths < 0:
            raise InputError(f"a bankroll of {chips}: it cannot be below 0")
        self._bankroll = chips.hundredths

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """Empty between rounds, and only then."""
        return self._round.legal if self._round else ()

    @property
    def actions(self) -> tuple[Action, ...]:
        """The player's actions in the round that is on the table."""
        return tuple(self._round.actions) if self._round else ()

    @property
    def shuffle_due(self) -> bool:
        """Whether the next deal begins with a shuffle."""
        return self._shoe.needs_shuffle(self._shuffle_below)

    def deal(
        self, bet: Chips = OPENING_BET, side_bets: Mapping[str, Chips] | None = None
    ) -> tuple[Event, ...]:
        """Clear the table, shuffle if that is due, and deal. Without stakes the bet is ignored.

        Each of the player's spots gets the `bet` and the `side_bets`: "21+3" and "pairs".
        """
        self._require_no_round()
        rules, stake = self._rules, 0
        side_stakes = () if side_bets is None else stakes_of(side_bets, rules)
        if rules.stakes:
            check_bet(bet, rules.min_bet, rules.max_bet, self._bankroll)
            if side_stakes or self._is_shared:
                self._require_cover(bet, side_stakes)
            stake = bet.hundredths
        return self._deal(stake, side_stakes)

    def watch(self) -> tuple[Event, ...]:
        """Sit a round out, while the other players play it to its end."""
        self._require_no_round()
        if not self._rules.others:
            raise IllegalActionError("there is nobody to watch: seat some other players")
        return self._deal(0, ())

    def _deal(self, stake: int, side_stakes: Stakes) -> tuple[Event, ...]:
        rules, shoe, last_round = self._rules, self._shoe, self._round
        # A stacked shoe can run out, or a chart fail, and then the last round must still be there.
        before = snapshot(shoe) if self._is_shared or len(shoe) < 4 else None
        events = [*self.clear()]
        if self.shuffle_due:
            shoe.shuffle()
            events.append(ShoeShuffled(len(shoe), shoe.source))
        self._round = Round(rules, shoe, self._bankroll, stake, side_stakes, self._chart)
        try:
            events += self._round.deal()
        except Exception:
            self._round = last_round
            if before:
                restore(shoe, before)
            raise
        self._bankroll = self._round.player.bankroll
        return tuple(events)

    def act(self, action: Action | str) -> tuple[Event, ...]:
        """Take one of the `legal_actions`."""
        action, current = parse_action(action), self._round
        if current is None or not current.legal:
            raise IllegalActionError(f"cannot {action}: no round is open")
        if action not in current.legal:
            raise IllegalActionError(f"cannot {action} now; choose {', '.join(current.legal)}")
        try:
            events = current.act(action)
        except Exception:
            self._undo_last_action(current)
            raise
        self._bankroll = current.player.bankroll
        return tuple(events)

    def clear(self) -> tuple[Event, ...]:
        """Sweep a finished round to the discards. `deal` does this by itself."""
        self._require_no_round()
        self._shoe.sweep()
        finished, self._round = self._round, None
        return (TableCleared(),) if finished else ()

    @property
    def view(self) -> TableView:
        """What a player can see now: the same as applying every event so far."""
        shoe, current = self._shoe, self._round
        between_rounds = TableView(
            rules=self._rules,
            bankroll=self.bankroll,
            cards_left=len(shoe),
            discards=heap(shoe.discards),
            shoe_source=shoe.source,
        )
        if current is None:
            return between_rounds
        dealer = current.dealer.cards
        insurance_net, is_open = current.insurance_net, bool(current.legal)
        return replace(
            between_rounds,
            table_source=shoe.table_source,
            bet=_chips(current.bet),
            dealer=(dealer[0], None) if current.hole_hidden else tuple(dealer),
            hands=_hands_of(current, None),
            others=tuple(_hands_of(current, seat) for seat in range(self._rules.others)),
            side_bets=current.side_bets,
            active=current.hands[current.active].index if is_open else None,
            legal=current.legal,
            insurance=_chips(current.insurance),
            insurance_net=None if insurance_net is None else _chips(insurance_net),
            net=None if is_open else _chips(current.player.net),
        )

    def _require_cover(self, bet: Chips, side_stakes: Stakes) -> None:
        in_all = sum((stake for _, stake in side_stakes), bet) * self._rules.spots
        if in_all > self.bankroll:
            raise IllegalActionError(
                f"bets of {in_all} in all are more than the bankroll of {self.bankroll}"
            )

    def _require_no_round(self) -> None:
        if self._round and self._round.legal:
            raise IllegalActionError(f"a round is open; choose {', '.join(self._round.legal)}")

    def _undo_last_action(self, broken: Round) -> None:
        """The same cards and actions give the same round, so play it again, one action short."""
        take_back(self._shoe)
        stakes = broken.player.opening_bankroll, broken.bet, broken.side_stakes
        self._round = Round(self._rules, self._shoe, *stakes, self._chart)
        self._round.deal()
        for action in broken.actions[:-1]:
            self._round.act(action)


def _hands_of(current: Round, seat: int | None) -> tuple[HandView, ...]:
    return tuple(
        HandView(
            tuple(hand.cards[hand.face_down :]),
            _chips(hand.bet),
            hand.outcome,
            _chips(hand.net),
            hand.spot.number,
            hand.face_down,
        )
        for hand in current.hands
        if hand.seat == seat
    )


def parse_action(text: str) -> Action:
    try:
        return Action(str(text).strip().lower())
    except ValueError:
        raise InputError(f"{quote(str(text))} is no action; use {', '.join(Action)}") from None

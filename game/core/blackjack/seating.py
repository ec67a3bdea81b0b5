"""Who is in a round: a seat bets on spots, and a spot holds hands. Money is in hundredths."""

from game.core.blackjack.hand import ACE, Outcome, Points
from game.core.blackjack.rules import Rules, others_before, spots_played
from game.core.cards import Card


class PlayerSeat:
    """Someone at the table, and the chips that they have not staked."""

    def __init__(self, bankroll: int, number: int | None = None) -> None:
        self.bankroll = self.opening_bankroll = bankroll
        self.number = number
        """Among the other players; None for the player."""

    @property
    def net(self) -> int:
        return self.bankroll - self.opening_bankroll


class Spot:
    """A betting circle. It starts with one hand, and each split adds another."""

    def __init__(self, seat: PlayerSeat, bet: int, number: int = 0) -> None:
        self.seat = seat
        self.bet = bet
        self.number = number
        """Among its seat's spots."""
        self.hands = 1


def spots_in_order(rules: Rules, player: PlayerSeat, bet: int) -> list[Spot]:
    """The other players stake nothing."""
    own = [Spot(player, bet, number) for number in range(spots_played(rules, bet))]
    others = [Spot(PlayerSeat(0, number), 0) for number in range(rules.others)]
    before = others_before(rules)
    return [*others[:before], *own, *others[before:]]


class Holding:
    """Cards that keep their total as more arrive. The dealer's hand is no more than this."""

    def __init__(self) -> None:
        self.cards: list[Card] = []
        self.points: Points = ()
        self.value = self._hard = 0
        self.soft = self.is_natural = False

    def add(self, card: Card) -> None:
        self.cards.append(card)
        self.points += (card.points,)
        self._hard = hard = self._hard + card.points
        self.soft = soft = hard <= 11 and ACE in self.points
        self.value = hard + 10 if soft else hard


class LiveHand(Holding):
    """Cards with a bet on them."""

    def __init__(self, spot: Spot) -> None:
        super().__init__()
        self.spot = spot
        self.seat = spot.seat.number
        self.index = spot.number
        """Among its seat's hands. Events name a hand by `seat` and this."""
        self.bet = spot.bet
        self.holds_first_bet = True
        self.face_down = 0
        """How many of its first cards are."""
        self.ending: Outcome | None = None
        """A bust or a surrender, which may have to wait for the dealer's second card."""
        self.outcome: Outcome | None = None
        self.net = 0

    def split(self) -> list["LiveHand"]:
        self.spot.hands += 1
        halves = [LiveHand(self.spot), LiveHand(self.spot)]
        for half, card in zip(halves, self.cards, strict=True):
            half.add(card)
        halves[0].index, halves[1].index = self.index, self.index + 1
        halves[0].holds_first_bet, halves[1].holds_first_bet = self.holds_first_bet, False
        return halves

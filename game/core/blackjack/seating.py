"""Who is in a round: a seat bets on spots, and a spot holds hands. Money is in hundredths."""

from game.core.blackjack.hand import ACE, Outcome, Points
from game.core.cards import Card


class Seat:
    """Someone at the table, and the chips that they have not staked."""

    __slots__ = ("bankroll", "opening_bankroll")

    def __init__(self, bankroll: int) -> None:
        self.bankroll = self.opening_bankroll = bankroll

    @property
    def net(self) -> int:
        return self.bankroll - self.opening_bankroll


class Spot:
    """A betting circle. It starts with one hand, and each split adds another."""

    __slots__ = ("bet", "hands", "insurance", "insurance_net", "seat")

    def __init__(self, seat: Seat, bet: int) -> None:
        self.seat = seat
        self.bet = bet
        self.hands = 1
        self.insurance = 0
        self.insurance_net: int | None = None


class Holding:
    """Cards that keep their total as more arrive. The dealer's hand is no more than this."""

    __slots__ = ("_hard", "cards", "is_natural", "points", "soft", "value")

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


class Hand(Holding):
    """Cards with a bet on them."""

    __slots__ = ("bet", "net", "outcome", "spot")

    def __init__(self, spot: Spot) -> None:
        Holding.__init__(self)
        self.spot = spot
        self.bet = spot.bet
        self.outcome: Outcome | None = None
        self.net = 0

    def split(self) -> list["Hand"]:
        self.spot.hands += 1
        halves = [Hand(self.spot), Hand(self.spot)]
        for half, card in zip(halves, self.cards, strict=True):
            half.add(card)
        return halves

"""A blackjack table or a video poker machine, with its shoe."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.core import Chips, Shoe
from game.store.codecs import VIDEO_POKER, BetCount

if TYPE_CHECKING:
    from game.core.blackjack import Table
    from game.core.poker.video import VideoPoker

__all__ = ["VIDEO_POKER", "BetCount", "RoundLink", "Seat", "VideoSeat"]


@dataclass(eq=False, repr=False)
class RoundLink:
    """Ties a mistake to its round, which may end before or after the coach has judged."""

    table: str
    number: int | None = None
    """In the history, once the round has ended."""


@dataclass(eq=False, repr=False)
class Seat:
    """At a blackjack table."""

    table: "Table"
    shoe: Shoe
    bankroll_before: Chips
    """When the round on the table began."""
    link: RoundLink | None = None
    bet_count: BetCount | None = None

    @property
    def side_bets(self) -> Mapping[str, Chips]:
        """At each spot, in the round on the table."""
        return {bet.name: bet.stake for bet in self.table.view.side_bets}

    @property
    def is_open(self) -> bool:
        return bool(self.table.legal_actions)

    @property
    def has_stakes(self) -> bool:
        return self.table.rules.stakes

    @property
    def bankroll(self) -> Chips:
        return self.table.bankroll


@dataclass(eq=False, repr=False)
class VideoSeat:
    """At the video poker machine."""

    machine: "VideoPoker"
    shoe: Shoe
    has_stakes = True

    @property
    def is_open(self) -> bool:
        return self.machine.is_open

    @property
    def bankroll(self) -> Chips:
        return self.machine.bankroll

    @property
    def bankroll_before(self) -> Chips:
        """When the round on the machine began."""
        return self.bankroll + Chips(self.machine.bet) - (self.machine.payout or Chips(0))

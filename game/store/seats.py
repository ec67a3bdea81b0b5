"""A blackjack table or a video poker machine, with its shoe."""

from dataclasses import dataclass

from game.core import Chips, Shoe
from game.core.blackjack import Table
from game.core.poker.video import VideoPoker
from game.store.codecs import VIDEO_POKER

__all__ = ["VIDEO_POKER", "Seat", "VideoSeat"]


@dataclass
class Seat:
    table: Table
    shoe: Shoe
    bankroll_before: Chips
    """When the round on the table began."""

    @property
    def is_open(self) -> bool:
        return bool(self.table.legal_actions)

    @property
    def has_stakes(self) -> bool:
        return self.table.rules.stakes

    @property
    def bankroll(self) -> Chips:
        return self.table.bankroll


@dataclass
class VideoSeat:
    machine: VideoPoker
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

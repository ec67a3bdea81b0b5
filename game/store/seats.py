"""A blackjack table or a video poker machine, with its shoe."""

from dataclasses import dataclass

from game.core import Card, Chips, Shoe, Source
from game.core.blackjack import Table
from game.core.cards import spell
from game.core.poker import evaluate
from game.core.poker.video import VideoPoker, line_of
from game.store.codecs import VIDEO_POKER
from game.store.history import RoundRecord, now

__all__ = ["VIDEO_POKER", "Seat", "VideoSeat", "held_in"]


def held_in(record: RoundRecord) -> tuple[Card, ...]:
    return record.held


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

    def finished_round(self, key: str) -> tuple[RoundRecord, bool]:
        machine = self.machine
        assert machine.payout is not None
        net = machine.payout - Chips(machine.bet)
        record = RoundRecord(
            number=0,
            time=now(),
            table=key,
            rules={"paytable": machine.pay_table},
            bankroll_before=self.bankroll_before,
            bet=Chips(machine.bet),
            net=net,
            source=self.shoe.table_source or Source.LOCAL,
            cards=spell(self.shoe.on_table),
            actions=" ".join([*(f"hold:{card}" for card in machine.held), "draw"]),
            result=net.sign,
            summary=line_of(evaluate(machine.hand)) or "No win",
        )
        return record, False

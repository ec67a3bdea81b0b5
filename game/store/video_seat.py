"""A video poker machine with its deck, and the two as they are saved."""

from collections.abc import Mapping
from dataclasses import dataclass
from operator import index
from typing import Any, Self

from game.core import Chips, Shoe, Shuffler, Source, parse_cards
from game.core.cards import Card, spell
from game.core.poker import evaluate
from game.core.poker.video import VideoPoker, check_terms, line_of
from game.core.shoe import restore
from game.store.files import DamagedSaveError, decoding
from game.store.history import RoundRecord, now
from game.store.seat import shoe_from_json, shoe_to_json

VIDEO_POKER = "video-poker"


def held_in(record: RoundRecord) -> tuple[Card, ...]:
    return parse_cards(record.actions.replace("hold:", "").removesuffix("draw"))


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

    def to_json(self) -> dict[str, Any]:
        saved: dict[str, Any] = {"paytable": self.machine.pay_table, "bet": self.machine.bet}
        if self.is_open:
            saved["round"] = {
                "shoe": shoe_to_json(self.shoe),
                "bankroll": self.bankroll.hundredths,
                "held": spell(self.machine.held),
            }
        return saved

    @classmethod
    def from_json(cls, saved: Mapping[str, Any], shuffler: Shuffler) -> Self:
        shoe = Shoe(1, shuffler)
        machine = VideoPoker(shoe, Chips(0))
        with decoding():
            machine.pay_table, machine.bet = saved["paytable"], saved["bet"]
            check_terms(machine.pay_table, machine.bet)
            if not (open_round := saved.get("round")):
                return cls(machine, shoe)
            state, held = shoe_from_json(open_round["shoe"], 1), parse_cards(open_round["held"])
            machine.bankroll = Chips.from_hundredths(index(open_round["bankroll"]))
        restore(shoe, state)
        machine.hand = shoe.on_table
        if len(machine.hand) != 5 or not set(held) <= set(machine.hand):
            raise DamagedSaveError
        machine.hold(held)
        return cls(machine, shoe)

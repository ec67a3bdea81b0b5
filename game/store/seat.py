"""A blackjack table with its shoe, and the two as they are saved."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from operator import index
from typing import Any, Self

from game.core import (
    Chips,
    IllegalActionError,
    InputError,
    Shoe,
    Shuffler,
    Source,
    deck,
    parse_cards,
)
from game.core.blackjack import Outcome, Rules, Table, words
from game.core.cards import spell
from game.core.shoe import ShoeState, restore, snapshot, take_back
from game.store.files import DamagedSaveError, decoding
from game.store.history import RoundRecord, now


def shoe_to_json(shoe: Shoe) -> dict[str, Any]:
    state = snapshot(shoe)
    return state._asdict() | {"cards": spell(state.cards)}


def shoe_from_json(saved: Mapping[str, Any], decks: int) -> ShoeState:
    cards, swept, dealt = parse_cards(saved["cards"]), index(saved["swept"]), index(saved["dealt"])
    if Counter(cards) != Counter(deck() * decks) or not 0 <= swept <= dealt <= len(cards):
        raise DamagedSaveError
    source, table_source = (saved[key] and Source(saved[key]) for key in ("source", "table_source"))
    return ShoeState(cards, swept, dealt, source, table_source)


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

    def finished_round(self, key: str) -> tuple[RoundRecord, bool]:
        """The round that has just ended, and whether it was a natural."""
        view = self.table.view
        assert view.net is not None
        record = RoundRecord(
            number=0,
            time=now(),
            table=key,
            rules=asdict(view.rules),
            bankroll_before=self.bankroll_before,
            bet=view.bet,
            net=view.net,
            source=view.table_source or Source.LOCAL,
            cards=spell(self.shoe.on_table),
            actions=" ".join(self.table.actions),
            result=view.result,
            summary=words.summary(view),
        )
        return record, view.hand.outcome is Outcome.BLACKJACK

    def to_json(self) -> dict[str, Any]:
        saved = {"rules": asdict(self.table.rules), "shoe": shoe_to_json(self.shoe)}
        if self.is_open:
            saved["round"] = {
                "bankroll_before": self.bankroll_before.hundredths,
                "bet": self.table.view.bet.hundredths,
                "actions": self.table.actions,
            }
        return saved

    @classmethod
    def from_json(cls, saved: Mapping[str, Any], shuffler: Shuffler) -> Self:
        """An open round is played again from its own cards, put back on top of the shoe."""
        with decoding():
            rules = Rules(**saved["rules"])
            state = shoe_from_json(saved["shoe"], rules.decks)
            if open_round := saved.get("round"):
                before = Chips.from_hundredths(open_round["bankroll_before"])
                bet, actions = Chips.from_hundredths(open_round["bet"]), [*open_round["actions"]]
        shoe = Shoe(rules.decks, shuffler)
        restore(shoe, state)
        seat = cls(Table(rules, shoe), shoe, Chips(0))
        if open_round:
            take_back(shoe)
            try:
                seat.table.bankroll = seat.bankroll_before = before
                seat.table.deal(bet)
                for action in actions:
                    seat.table.act(action)
            except (InputError, IllegalActionError) as refusal:
                raise DamagedSaveError from refusal
            if not seat.is_open or shoe.on_table != state.cards[state.swept : state.dealt]:
                raise DamagedSaveError
            restore(shoe, state)
        return seat

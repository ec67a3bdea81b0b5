"""What History keeps of a round of blackjack."""

from msgspec.structs import astuple

from game.core import Chips, Source
from game.core.blackjack import words
from game.core.cards import spell
from game.store.records import RoundRecord, changed_rules, now
from game.store.seats import Seat


def record_of(key: str, seat: Seat, players_chips: Chips) -> RoundRecord:
    """Of the round that has just ended. A table with no stakes does not know the chips."""
    view, count = seat.table.view, seat.bet_count
    assert view.net is not None
    running, true, system, missed_bet = astuple(count) if count else [None] * 4
    return RoundRecord(
        number=0,
        time=now(),
        table=key,
        rules=changed_rules(view.rules),
        bankroll_before=view.bankroll - view.net if view.rules.stakes else players_chips,
        bet=view.bet,
        net=view.net,
        source=view.table_source or Source.LOCAL,
        cards=spell(seat.shoe.on_table),
        actions=" ".join(seat.table.actions),
        result=view.result,
        summary=words.summary(view),
        side_bets=seat.side_bets,
        running_count=running,
        true_count=true,
        system=system,
        missed_bet=missed_bet,
    )

"""The seat that a player's next round is dealt at."""

from game.core import Shoe
from game.core.blackjack import Rules, Table
from game.core.shoe import restore, snapshot
from game.play.odds_jobs import ChartByColumn
from game.play.profile import Profile
from game.store.seats import Seat


def seat_for_next_round(profile: Profile, key: str, rules: Rules) -> Seat:
    """The one that they left, unless the rules have changed."""
    seat = profile.state.seats.get(key)
    if seat is None or seat.table.rules != rules:
        shoe = _shoe_for(profile, rules, seat)
        table = Table(rules, shoe, chart=ChartByColumn(rules))
        seat = profile.state.seats[key] = Seat(table, shoe, profile.bankroll)
    seat.table.bankroll = profile.bankroll
    return seat


def _shoe_for(profile: Profile, rules: Rules, old: Seat | None) -> Shoe:
    """The table keeps its cards through a change of rules, unless the decks change."""
    shoe = Shoe(rules.decks, profile.supply.for_new_shoe(rules.continuous))
    if old and old.shoe.decks == rules.decks:
        if old.table.rules.continuous == rules.continuous:
            shoe = old.shoe
        else:
            restore(shoe, snapshot(old.shoe))
    shoe.sweep()
    return shoe

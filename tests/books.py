"""What must be true of a profile at any moment. It loads no pygame."""

from collections import Counter
from weakref import WeakKeyDictionary

from game.core import Chips, deck
from game.core.blackjack.rules import OPENING_BANKROLL
from game.core.shoe import snapshot
from game.play.tower.record import TowerRecord
from game.store.records import VIDEO_POKER

_WON = WeakKeyDictionary()
"""How many rounds of each game have been added up, and what they come to."""


def at_stake(profile):
    """What the open round has taken from the bankroll. A side bet that won makes it less."""
    key = profile.wallet.staked_at
    if key == VIDEO_POKER:
        return Chips(profile.state.video.machine.bet)
    if key:
        view = profile.state.seats[key].table.view
        bets = [
            *((hand.bet, hand.net if hand.outcome else None) for hand in view.hands),
            *((bet.stake, bet.net) for bet in view.side_bets),
            (view.insurance, view.insurance_net),
        ]
        return sum((stake if net is None else -net for stake, net in bets), Chips(0))
    return Chips(0)


def check_chips(profile):
    counted, won = _WON.get(profile.state, (0, Chips(0)))
    won = sum((record.net for record in profile.history.rounds(counted + 1)), won)
    _WON[profile.state] = len(profile.history), won
    bought = sum((rebuy.amount for rebuy in profile.history.rebuys()), OPENING_BANKROLL)
    assert profile.bankroll == bought + won - at_stake(profile)
    seats = [*profile.state.seats.values(), profile.state.video]
    assert sum(seat.is_open and seat.has_stakes for seat in seats) <= 1


def check_cards(profile):
    shoes = [(seat.shoe, seat.table.rules.decks) for seat in profile.state.seats.values()]
    for shoe, decks in [*shoes, (profile.state.video.shoe, 1)]:
        assert Counter(map(str, snapshot(shoe).cards)) == {str(card): decks for card in deck()}


def what_is_saved(profile):
    """It must be the same after closing the game and opening it again."""
    open_rounds = {key: s.table.view for key, s in profile.state.seats.items() if s.is_open}
    video = profile.is_open(VIDEO_POKER) and profile.state.video.machine.hand
    shoes = {
        key: snapshot(seat.shoe).cards[-len(seat.shoe) :] if len(seat.shoe) else ()
        for key, seat in profile.state.seats.items()
        if seat.is_open
    }
    return (
        profile.bankroll,
        len(profile.history),
        profile.custom_rules,
        profile.kept_tables,
        profile.rules,
        open_rounds,
        video,
        shoes,
        TowerRecord(profile).current,
    )

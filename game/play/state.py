"""A player's chips, tables and settings, as they come out of the save."""

from collections import defaultdict
from dataclasses import dataclass, replace

from game.core import Chips, IllegalActionError, InputError
from game.core.blackjack import CASINO, Rules
from game.core.blackjack.rules import OPENING_BET
from game.play.odds_jobs import ChartByColumn
from game.store.database import Snapshot
from game.store.history import History, Tally
from game.store.records import VIDEO_POKER
from game.store.seats import SavedMachine, SavedSeat, Seat, VideoSeat
from game.store.settings import Settings, load_settings
from game.supply.cards import CardSupply

_FIRST_CUSTOM_RULES = replace(CASINO, name="Custom", decks=2)


@dataclass(kw_only=True, eq=False, repr=False)
class State:
    bankroll: Chips
    """In hand, which leaves out any at stake."""
    last_bet: Chips
    custom_rules: Rules
    kept_tables: dict[str, Rules]
    edges: dict[str, float]
    settings: Settings
    tallies: defaultdict[str, Tally]
    seats: dict[str, Seat]
    """At every blackjack table that has been played at."""
    video: VideoSeat

    @property
    def all_seats(self) -> dict[str, Seat | VideoSeat]:
        return {**self.seats, VIDEO_POKER: self.video}


def load_state(save: Snapshot, supply: CardSupply) -> State:
    """The saved bankroll includes any stakes, so a round that damage took costs no chips."""
    seats, video = {}, VideoSeat.resume(SavedMachine(), supply.for_new_shoe())
    for key in save.keys("seat."):
        try:
            if key == VIDEO_POKER:
                machine = save.get(f"seat.{key}", SavedMachine, SavedMachine())
                video = VideoSeat.resume(machine, supply.for_new_shoe())
            elif seat := save.get(f"seat.{key}", SavedSeat):
                shuffler = supply.for_new_shoe(seat.rules.continuous)
                seats[key] = Seat.resume(key, seat, shuffler, ChartByColumn(seat.rules))
        except (InputError, IllegalActionError):
            save.discard(f"seat.{key}")
    everywhere: list[Seat | VideoSeat] = [*seats.values(), video]
    staked = [seat.bankroll for seat in everywhere if seat.is_open and seat.has_stakes]
    bankroll = staked[0] if staked else save.get("bankroll", Chips)
    kept = {name: save.get(f"kept.{name}", Rules) for name in save.keys("kept.")}
    tallies = {key: save.get(f"tally.{key}", Tally, Tally()) for key in save.keys("tally.")}
    return State(
        bankroll=History(save).closing_bankroll() if bankroll is None else bankroll,
        last_bet=save.get("last_bet", Chips, OPENING_BET),
        custom_rules=save.get("custom", Rules, _FIRST_CUSTOM_RULES),
        kept_tables={name: rules for name, rules in kept.items() if rules},
        edges=save.get("edges", dict[str, float], {}),
        settings=load_settings(save),
        tallies=defaultdict(Tally, tallies),
        seats=seats,
        video=video,
    )

"""A player's chips, tables and settings: loading them, and the statements that save them."""

import json
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from game.core import Chips, Shoe, Shuffler
from game.core.blackjack import CASINO, Rules
from game.core.blackjack.rules import OPENING_BANKROLL, OPENING_BET
from game.core.shoe import restore, snapshot, take_back
from game.store import shapes
from game.store.codecs import FULL_BET, OpenHand, OpenRound, SavedMachine, SavedSeat, codec_for
from game.store.database import Database
from game.store.errors import DamagedSaveError
from game.store.history import History
from game.store.records import RECORDS
from game.store.rows import Readable, Statement
from game.store.schema import IS_A_PREFERENCE, PUT
from game.store.seats import VIDEO_POKER, RoundLink, Seat, VideoSeat
from game.store.settings import Settings
from game.store.tally import Tally
from game.store.tower import LOST_RUN, TowerState

if TYPE_CHECKING:
    from game.core.blackjack.round import Strategy

_FIRST_CUSTOM_RULES = replace(CASINO, name="Custom", decks=2)
_FIRST_MACHINE = SavedMachine("9/6", FULL_BET, None)
_LOSSES = {
    "last_bet": "your last bet",
    "custom": "your Custom rules",
    "kept": "a table that you had kept",
    "edges": "the house edges that had been worked out",
    "paybacks": "the video poker returns that had been worked out",
    "setting": "a setting",
    "tally": "a table's figures",
    "seat": "a table's shoe",
    "tower.run": LOST_RUN,
    "tower.hints": "the list of hints that you have seen",
    "tower": "some of what you had found in the Tower",
}


class Dealing(Protocol):
    """What it takes to go on dealing at a saved seat."""

    def shuffler(self, continuous: bool = False) -> Shuffler: ...

    def chart(self, rules: Rules) -> "Strategy": ...


@dataclass(kw_only=True, eq=False, repr=False)
class State:
    """The defaults are a new player's."""

    bankroll: Chips = OPENING_BANKROLL
    bankroll_before: Chips | None = None
    """As last saved with the stakes of any open round, and none of its winnings."""
    last_bet: Chips = OPENING_BET
    custom_rules: Rules = _FIRST_CUSTOM_RULES
    kept_tables: dict[str, Rules] = field(default_factory=dict)
    edges: dict[str, float] = field(default_factory=dict)
    paybacks: dict[str, float] = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)
    tallies: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    tables_in_use: dict[str, Seat] = field(default_factory=dict)
    tables_at_rest: dict[str, Callable[[], Seat]] = field(default_factory=dict)
    """How to set up each that was saved between rounds, so that the launch need not."""
    tower: TowerState = field(default_factory=TowerState)
    saved_machine: SavedMachine = _FIRST_MACHINE
    machine_shuffler: Shuffler

    @property
    def seats(self) -> dict[str, Seat]:
        """At every blackjack table that has been played at."""
        for key in list(self.tables_at_rest):
            self.tables_in_use[key] = self.tables_at_rest.pop(key)()
        return self.tables_in_use

    @cached_property
    def video(self) -> VideoSeat:
        """Set up when first wanted, so that the launch need not load poker."""
        return _resume_machine(self.saved_machine, self.machine_shuffler, self.bankroll)

    @property
    def seats_in_use(self) -> dict[str, Seat | VideoSeat]:
        has_machine = self.saved_machine.round or "video" in vars(self)
        return {**self.tables_in_use, **({VIDEO_POKER: self.video} if has_machine else {})}


class Loaded(NamedTuple):
    state: State
    losses: list[str]
    """In a player's words."""
    repairs: list[Statement]


def load_state(database: Database, dealing: Dealing) -> State:
    """A spoiled value costs only itself, and is mended in the save so that it is told of once."""
    state, losses, repairs = read_state(database, dealing)
    if repairs:
        database.report_damage(losses)
        database.write(repairs)
    return state


def read_state(save: Readable, dealing: Dealing) -> Loaded:
    state = State(machine_shuffler=dealing.shuffler())
    rows = {str(key): saved for key, saved in save.read("SELECT key, value FROM state")}
    spoiled = []
    for key, saved in rows.items():
        if codec := codec_for(key):
            try:
                _take(state, key, codec.decode(shapes.parsed(saved)), dealing)
            except DamagedSaveError:
                spoiled.append(key)
    losses = [
        _LOSSES.get(key) or _LOSSES[key.partition(".")[0]]
        for key in spoiled
        if not key.startswith("bankroll")
    ]
    repairs: list[Statement] = [_delete(key) for key in spoiled]

    found = state.bankroll
    may_lack_a_seat = save.salvaged or any(key.startswith("seat.") for key in spoiled)
    if "bankroll" in spoiled or "bankroll" not in rows:
        staked = _staked_seat(state)
        state.bankroll = staked.bankroll if staked else History(save).closing_bankroll()
        if "bankroll" in spoiled or state.bankroll != found:
            losses.append("the count of your chips (worked out again from your last round)")
    elif may_lack_a_seat and not _staked_seat(state):
        before = state.bankroll_before
        state.bankroll = found + _lost_stake(state, History(save)) if before is None else before
        if state.bankroll != found:
            losses.append(f"an open round (your chips are back at {state.bankroll}, as before it)")
    if state.bankroll != found:
        repairs.append(put_bankroll(state.bankroll))
    if repairs:
        repairs.append(_unlink_lost_rounds(state))
    return Loaded(state, losses, repairs)


def put_bankroll(chips: Chips) -> Statement:
    return _put("bankroll", chips)


def put_bankroll_before(chips: Chips) -> Statement:
    return _put("bankroll_before", chips)


def put_last_bet(chips: Chips) -> Statement:
    return _put("last_bet", chips)


def put_custom_rules(rules: Rules) -> Statement:
    return _put("custom", rules)


def put_kept_table(name: str, rules: Rules | None) -> Statement:
    return _put(f"kept.{name}", rules) if rules else _delete(f"kept.{name}")


def put_edges(edges: dict[str, float]) -> Statement:
    return _put("edges", edges)


def put_paybacks(paybacks: dict[str, float]) -> Statement:
    return _put("paybacks", paybacks)


def put_setting(name: str, value: object) -> Statement:
    return _put(f"setting.{name}", value)


def put_tally(key: str, tally: Tally) -> Statement:
    return _put(f"tally.{key}", tally)


def put_seat(key: str, seat: Seat) -> Statement:
    table = seat.table
    played = None
    if seat.is_open:
        played = OpenRound(
            seat.bankroll_before, table.view.bet, table.actions, seat.side_bets, seat.bet_count
        )
    return _put(f"seat.{key}", SavedSeat(table.rules, snapshot(seat.shoe), played))


def put_video(seat: VideoSeat) -> Statement:
    machine = seat.machine
    played = OpenHand(snapshot(seat.shoe), seat.bankroll, machine.held) if seat.is_open else None
    return _put(f"seat.{VIDEO_POKER}", SavedMachine(machine.pay_table, machine.bet, played))


def put_tower(name: str, value: object) -> Statement:
    return _delete(f"tower.{name}") if value is None else _put(f"tower.{name}", value)


def forget_play() -> list[Statement]:
    """Starting afresh keeps only the settings and the Custom tables."""
    return [
        (f"DELETE FROM state WHERE NOT ({IS_A_PREFERENCE})", ()),
        *((f"DELETE FROM {rows.table}", ()) for rows in RECORDS),
    ]


def _put(key: str, value: object) -> Statement:
    codec = codec_for(key)
    assert codec, f"no codec for {key}"
    return PUT, (key, json.dumps(codec.encode(value)))


def _delete(key: str) -> Statement:
    return "DELETE FROM state WHERE key = ?", (key,)


def _unlink_lost_rounds(state: State) -> Statement:
    """Or the mistakes of a round that damage took would join the next one at its table."""
    still_open = [key for key, seat in state.tables_in_use.items() if seat.is_open]
    marks = ", ".join("?" * len(still_open))
    return f"UPDATE mistakes SET open_at = NULL WHERE open_at NOT IN ({marks})", still_open


def _take(state: State, key: str, value: Any, dealing: Dealing) -> None:
    match key.split(".", 1):
        case ["bankroll"]:
            state.bankroll = value
        case ["bankroll_before"]:
            state.bankroll_before = value
        case ["last_bet"]:
            state.last_bet = value
        case ["custom"]:
            state.custom_rules = value
        case ["kept", name]:
            shapes.require(value.name == name)
            state.kept_tables[name] = value
        case ["edges"]:
            state.edges = value
        case ["paybacks"]:
            state.paybacks = value
        case ["setting", name]:
            setattr(state.settings, name, value)
        case ["tower", name]:
            setattr(state.tower, name, value)
        case ["tally", table]:
            state.tallies[table] = value
        case ["seat", table] if table == VIDEO_POKER:
            state.saved_machine = value
        case ["seat", table] if value.round:
            state.tables_in_use[table] = _resume_seat(table, value, dealing)
        case ["seat", table]:
            state.tables_at_rest[table] = partial(_resume_seat, table, value, dealing)


def _staked_seat(state: State) -> Seat | VideoSeat | None:
    seats = state.seats_in_use.values()
    return next((seat for seat in seats if seat.is_open and seat.has_stakes), None)


def _lost_stake(state: State, history: History) -> Chips:
    """The chips that have left the bankroll since the last round, and are on no table."""
    played = sum(tally.rounds for tally in state.tallies.values())
    latest = history.latest()
    # Without the very last round, chips fairly lost since would look like a stake.
    if _staked_seat(state) or (latest.number if latest else 0) < max(played, len(history)):
        return Chips(0)
    return max(Chips(0), history.closing_bankroll() - state.bankroll)


def _resume_seat(key: str, saved: SavedSeat, dealing: Dealing) -> Seat:
    """An open round is played again from its own cards, put back on top of the shoe."""
    from game.core.blackjack import Table

    rules = saved.rules
    shoe, chart = Shoe(rules.decks, dealing.shuffler(rules.continuous)), dealing.chart(rules)
    restore(shoe, saved.shoe)
    if not saved.round:
        return Seat(Table(rules, shoe, chart=chart), shoe, Chips(0))
    before, bet, actions, side_bets, count = saved.round
    seat = Seat(Table(rules, shoe, before, chart), shoe, before, RoundLink(key), count)
    dealt = shoe.on_table
    take_back(shoe)
    with shapes.refusal_is_damage():
        seat.table.deal(bet, side_bets)
        for action in actions:
            seat.table.act(action)
    shapes.require(seat.is_open and shoe.on_table == dealt)
    restore(shoe, saved.shoe)
    return seat


def _resume_machine(saved: SavedMachine, shuffler: Shuffler, bankroll: Chips) -> VideoSeat:
    from game.core.poker.video import VideoPoker

    shoe = Shoe(1, shuffler)
    machine = VideoPoker(shoe, bankroll)
    machine.pay_table, machine.bet = saved.pay_table, saved.bet
    if saved.round:
        restore(shoe, saved.round.shoe)
        machine.bankroll, machine.hand = saved.round.bankroll, shoe.on_table
        machine.hold(saved.round.held)
    return VideoSeat(machine, shoe)

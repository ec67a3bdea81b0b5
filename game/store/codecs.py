"""How each kind of value in the `state` table is written as JSON, and checked on the way back.

Nothing here plays: a seat decodes to plain data, and `state.py` resumes its round.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import partial
from types import MappingProxyType
from typing import Any, NamedTuple

from game.core import Card, Chips, Source, deck
from game.core.blackjack import Action, Rules
from game.core.blackjack.options import HIGHEST_LIMIT, MAX_BET, MIN_BET
from game.core.cards import spell
from game.core.shoe import ShoeState
from game.store import shapes
from game.store.errors import DamagedSaveError
from game.store.settings import SIDE_BET_SETTINGS, SYSTEM_KEYS, Settings, is_setting
from game.store.tally import Tally

VIDEO_POKER = "video-poker"
VIDEO_GAMES = (
    *("9/6", "9/5", "8/6", "8/5", "7/5", "6/5"),
    *("bonus", "double-bonus", "double-double-bonus", "deuces"),
)
"""Those that the format knows: another needs a new format."""
FULL_BET = 5
NO_SIDE_BETS: Mapping[str, Chips] = MappingProxyType({})


class Codec(NamedTuple):
    encode: Callable[[Any], object]
    decode: Callable[[object], Any]
    """Raises DamagedSaveError, and nothing else."""


class BetCount(NamedTuple):
    """The count when a bet was made."""

    running: float
    true: int
    system: str
    missed_bet: int | None = None
    """What the ramp bets, in chips, if the bet was judged and was wrong."""


class OpenRound(NamedTuple):
    bankroll_before: Chips
    bet: Chips
    actions: tuple[Action, ...]
    side_bets: Mapping[str, Chips]
    bet_count: BetCount | None = None


class SavedSeat(NamedTuple):
    rules: Rules
    shoe: ShoeState
    round: OpenRound | None


class OpenHand(NamedTuple):
    shoe: ShoeState
    bankroll: Chips
    held: tuple[Card, ...]


class SavedMachine(NamedTuple):
    pay_table: str
    bet: int
    round: OpenHand | None


class OpenRun(NamedTuple):
    """The run in hand in the Tower."""

    number: int
    """Of its row in `tower_runs`."""
    time: str
    floor: int
    daily: date | None
    counts: bool
    unlocked: tuple[str, ...]
    run: object
    """Left as JSON until it is played, to keep the launch quick: see `tower_run.py`."""


_RULES_1 = {
    "name": str,
    "decks": int,
    "penetration": int,
    "open_dealer": bool,
    "hits_soft_17": bool,
    "ties_push": bool,
    "pays": str,
    "double": bool,
    "double_after_split": bool,
    "max_hands": int,
    "surrender": bool,
    "insurance": bool,
}
_RULES = _RULES_1 | {
    "double_on": str,
    "resplit_aces": bool,
    "hit_split_aces": bool,
    "hole": str,
    "early_surrender": str,
    "continuous": bool,
    "min_bet": int,
    "max_bet": int,
    "spots": int,
    "others": int,
}
_HIGHEST_COUNT = 1000
_COUNTS = ("rounds", "wins", "losses", "naturals", "streak", "best_streak")


def _write_chips(chips: Chips) -> int:
    return chips.hundredths


def _read_bet(saved: object, most: int = MAX_BET) -> Chips:
    hundredths = shapes.whole(saved, MIN_BET * 100, most * 100)
    shapes.require(hundredths % 100 == 0)
    return Chips.from_hundredths(hundredths)


def write_side_bets(stakes: Mapping[str, Chips]) -> dict[str, int]:
    return {name: stake.hundredths for name, stake in stakes.items()}


def read_side_bets(saved: object) -> Mapping[str, Chips]:
    found = shapes.fields(saved, optional=SIDE_BET_SETTINGS)
    return {name: _read_bet(stake, HIGHEST_LIMIT) for name, stake in found.items()}


def read_count(
    running: object, true: object, system: object, missed_bet: object = None
) -> BetCount:
    shapes.require(shapes.text(system) in SYSTEM_KEYS)
    return BetCount(
        shapes.real(running, -_HIGHEST_COUNT, _HIGHEST_COUNT),
        shapes.whole(true, -_HIGHEST_COUNT, _HIGHEST_COUNT),
        shapes.text(system),
        None if missed_bet is None else shapes.whole(missed_bet),
    )


def _read_percents(saved: object, most: int) -> dict[str, float]:
    if not isinstance(saved, dict):
        raise DamagedSaveError
    shapes.require(all(type(each) is float and abs(each) <= most for each in saved.values()))
    return saved


def check_machine(pay_table: str, bet: int) -> None:
    shapes.require(pay_table in VIDEO_GAMES and 1 <= bet <= FULL_BET)


def write_rules(rules: Rules, names: Iterable[str] = _RULES) -> dict[str, object]:
    return {name: getattr(rules, name) for name in names}


def read_rules(saved: object) -> Rules:
    """A rule that format 1 did not have takes its default, which plays as that format did."""
    found: dict[str, Any] = shapes.fields(saved, *_RULES_1, optional=_RULES.keys() - _RULES_1)
    shapes.require(all(type(value) is _RULES[name] for name, value in found.items()))
    shapes.words(found["name"])
    with shapes.refusal_is_damage():
        return Rules(**found)


def _write_tally(tally: Tally) -> object:
    return {name: getattr(tally, name) for name in _COUNTS} | {"net": tally.net.hundredths}


def _read_tally(saved: object) -> Tally:
    found = shapes.fields(saved, *_COUNTS, "net")
    tally = Tally(
        net=shapes.gain(found["net"]), **{name: shapes.whole(found[name]) for name in _COUNTS}
    )
    shapes.require(tally.pushes >= 0)
    return tally


def _write_shoe(shoe: ShoeState) -> object:
    return {
        "cards": spell(shoe.cards),
        "swept": shoe.swept,
        "dealt": shoe.dealt,
        "source": shoe.source,
        "table_source": shoe.table_source,
    }


def _read_shoe(saved: object, decks: int) -> ShoeState:
    found = shapes.fields(saved, "cards", "swept", "dealt", "source", "table_source")
    cards = shapes.cards(found["cards"])
    shapes.require(Counter(cards) == Counter(deck() * decks))
    dealt = shapes.whole(found["dealt"], most=len(cards))
    source, table_source = (
        None if found[name] is None else shapes.member(Source, found[name])
        for name in ("source", "table_source")
    )
    return ShoeState(cards, shapes.whole(found["swept"], most=dealt), dealt, source, table_source)


def _write_seat(seat: SavedSeat, names: Iterable[str] = _RULES) -> object:
    saved = {"rules": write_rules(seat.rules, names), "shoe": _write_shoe(seat.shoe)}
    if seat.round:
        side_bets = write_side_bets(seat.round.side_bets)
        saved["round"] = {
            "bankroll_before": seat.round.bankroll_before.hundredths,
            "bet": seat.round.bet.hundredths,
            "actions": seat.round.actions,
            **({"side_bets": side_bets} if side_bets else {}),
            **({"count": seat.round.bet_count._asdict()} if seat.round.bet_count else {}),
        }
    return saved


def _read_seat(saved: object) -> SavedSeat:
    found = shapes.fields(saved, "rules", "shoe", optional=["round"])
    rules = read_rules(found["rules"])
    shoe = _read_shoe(found["shoe"], rules.decks)
    if "round" not in found:
        return SavedSeat(rules, shoe, None)
    played = shapes.fields(
        found["round"], "bankroll_before", "bet", "actions", optional=["side_bets", "count"]
    )
    before, bet = shapes.chips(played["bankroll_before"]), shapes.chips(played["bet"])
    actions = tuple(shapes.member(Action, action) for action in shapes.items(played["actions"]))
    side_bets = read_side_bets(played.get("side_bets", {}))
    count = None
    if "count" in played:
        count = read_count(
            **shapes.fields(played["count"], *BetCount._fields[:3], optional=["missed_bet"])
        )
    return SavedSeat(rules, shoe, OpenRound(before, bet, actions, side_bets, count))


def _write_machine(machine: SavedMachine) -> object:
    saved: dict[str, object] = {"paytable": machine.pay_table, "bet": machine.bet}
    if machine.round:
        saved["round"] = {
            "shoe": _write_shoe(machine.round.shoe),
            "bankroll": machine.round.bankroll.hundredths,
            "held": spell(machine.round.held),
        }
    return saved


def _read_machine(saved: object) -> SavedMachine:
    found = shapes.fields(saved, "paytable", "bet", optional=["round"])
    pay_table, bet = shapes.text(found["paytable"]), shapes.whole(found["bet"])
    check_machine(pay_table, bet)
    if "round" not in found:
        return SavedMachine(pay_table, bet, None)
    played = shapes.fields(found["round"], "shoe", "bankroll", "held")
    shoe, held = _read_shoe(played["shoe"], decks=1), shapes.cards(played["held"])
    hand = shoe.cards[shoe.swept : shoe.dealt]
    shapes.require(len(hand) == 5 and set(held) <= set(hand))
    return SavedMachine(pay_table, bet, OpenHand(shoe, shapes.chips(played["bankroll"]), held))


def _write_open_run(run: OpenRun) -> object:
    return run._asdict() | {"daily": run.daily and run.daily.isoformat()}


def _read_open_run(saved: object) -> OpenRun:
    found = shapes.fields(saved, *OpenRun._fields)
    return OpenRun(
        number=shapes.whole(found["number"], least=1),
        time=shapes.time(found["time"]),
        floor=shapes.whole(found["floor"], least=1),
        daily=None if found["daily"] is None else shapes.day(found["daily"]),
        counts=shapes.switch(found["counts"]),
        unlocked=tuple(map(shapes.words, shapes.items(found["unlocked"]))),
        run=found["run"],
    )


def _read_names(saved: object) -> frozenset[str]:
    return frozenset(map(shapes.text, shapes.items(saved)))


def _settings(names: str) -> dict[str, Codec]:
    return {f"setting.{name}": _setting(name) for name in names.split()}


def _setting(name: str) -> Codec:
    kind: Any = type(getattr(Settings(), name))  # JSON has no tuples, and may write 1.0 as 1

    def read(saved: object) -> object:
        shapes.require(is_setting(name, saved))
        return kind(saved)

    return Codec(lambda value: value, read)


FORMATS: dict[int, dict[str, Codec]] = {
    1: {
        "bankroll": Codec(_write_chips, shapes.chips),
        "last_bet": Codec(_write_chips, _read_bet),
        "custom": Codec(partial(write_rules, names=_RULES_1), read_rules),
        "tally": Codec(_write_tally, _read_tally),
        "seat": Codec(partial(_write_seat, names=_RULES_1), _read_seat),
        f"seat.{VIDEO_POKER}": Codec(_write_machine, _read_machine),
        **_settings("volume muted speed reduced_motion four_colours fullscreen use_api drunk"),
        **_settings("coach count_strip rehearsal practice_table lesson_done window"),
    },
    2: {
        **_settings("music_volume tower_odds"),
        "tower.run": Codec(_write_open_run, _read_open_run),
        "tower.stake": Codec(int, lambda saved: shapes.whole(saved, least=1)),
        **{
            f"tower.{name}": Codec(sorted, _read_names)
            for name in ("decks", "charms", "bosses", "hints")
        },
    },
    3: {
        "last_bet": Codec(_write_chips, partial(_read_bet, most=HIGHEST_LIMIT)),
        "custom": Codec(write_rules, read_rules),
        "seat": Codec(_write_seat, _read_seat),
        f"seat.{VIDEO_POKER}": Codec(_write_machine, _read_machine),
        "kept": Codec(write_rules, read_rules),
        "edges": Codec(dict, partial(_read_percents, most=100)),
        **_settings("spots others side_21_3 side_pairs"),
    },
    4: {
        **_settings("judged_by system indices smallest_bet count_details chart_indices"),
        **_settings("lab_table lab_depth lab_bankroll lab_rounds_an_hour"),
        **_settings("lab_hours lab_spread lab_risk"),
        **_settings("lab_system lab_indices lab_smallest_bet"),
    },
    5: {
        "paybacks": Codec(dict, partial(_read_percents, most=200)),
        **_settings("poker_tab tower_deck tower_stake"),
    },
    6: {
        "bankroll_before": Codec(_write_chips, shapes.chips),
        **_settings("ramps lab_ramps video_coach holdem_ranges"),
    },
}
"""What each format added or changed, by whole key or by the part before its dot."""


def codec_for(key: str, save_format: int | None = None) -> Codec | None:
    """The codec in force in a format, by default the latest; None if it has no such key."""
    for number in sorted(FORMATS, reverse=True):
        codec = FORMATS[number].get(key) or FORMATS[number].get(key.partition(".")[0])
        if codec and (save_format is None or number <= save_format):
            return codec
    return None

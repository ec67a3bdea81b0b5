"""What each table of records holds, and the checks that a row passes before anyone sees it."""

import re
from collections.abc import Mapping
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from game.core import Card, Chips, Source
from game.core.blackjack import Action, Rules
from game.core.blackjack.rules import ALL_TABLES
from game.core.seeds import LARGEST_SEED
from game.store import codecs, shapes
from game.store.codecs import VIDEO_POKER
from game.store.errors import DamagedSaveError
from game.store.rows import Row, Rows

_CELL = re.compile(r"(hard|soft|pair) (A|[0-9]{1,2}) v (A|[0-9]{1,2})")
_LONG_NUMBER = re.compile(r"[0-9]{1,4000}")


class RoundRecord(NamedTuple):
    """Enough to play the round again: the same cards and actions give the same round."""

    number: int
    time: str
    table: str
    rules: Mapping[str, Any]
    bankroll_before: Chips
    bet: Chips
    net: Chips
    source: str
    cards: str
    actions: str
    result: int
    summary: str
    side_bets: Mapping[str, Chips] = codecs.NO_SIDE_BETS
    """The stakes at each spot."""
    running_count: float | None = None
    """When the bet was made. Video poker, Open House and rounds from before format 4 have none."""
    true_count: int | None = None
    system: str | None = None
    missed_bet: int | None = None
    """What the ramp bets, in chips, if the bet was judged and was wrong."""

    @property
    def moves(self) -> tuple[Action, ...]:
        """Of a blackjack round."""
        return _moves(self.actions)

    @property
    def table_rules(self) -> Rules:
        """Of a blackjack round."""
        return _rules_of(*self.rules.items())

    @property
    def held(self) -> tuple[Card, ...]:
        """Of a video poker round."""
        return shapes.cards(self.actions.replace("hold:", "").removesuffix("draw").strip())


class Rebuy(NamedTuple):
    time: str
    after_round: int
    amount: Chips


class Mistake(NamedTuple):
    """A video poker hold has no `dealer`, and its `action` and `better` are the cards to keep."""

    place: str
    hand: str
    dealer: str
    action: str
    better: str
    cost: Chips
    round: int | None = None
    """Its number in the history. A drill has none, and nor has a round that is still open."""
    true_count: int | None = None
    threshold: int | None = None
    """The count, if that was the judge, and any index that decided the play."""

    @property
    def is_hold(self) -> bool:
        return not self.dealer


class Score(NamedTuple):
    time: str
    score: int
    grade: str
    best_combo: int
    drunk: bool


class WeakSpot(NamedTuple):
    cell: str
    mistakes: int
    owed: int


class Result(NamedTuple):
    """Of one try at a step of the course."""

    right: int
    asked: int
    seconds: float
    passed: bool


class RunRow(NamedTuple):
    """A run up the Tower, as far as it has got."""

    number: int
    time: str
    seed: int
    deck: str
    stake: int
    daily: date | None
    won: bool
    floor: int
    tables_cleared: int
    best_score: int
    """Saved as text: the endless climb outgrows SQLite's integers."""
    best_poker: int | None
    best_cards: tuple[Card, ...]
    best_board: tuple[Card, ...]
    charms: tuple[str, ...]


def _round(row: Row) -> RoundRecord:
    number, time, table, rules, before, bet, net, source, cards, actions, result, *rest = row
    summary, side_bets, *count = rest
    running, true, system, missed_bet = _count(*count)
    record = RoundRecord(
        shapes.whole(number, least=1),
        shapes.time(time),
        *_table(table, rules),
        shapes.chips(before),
        *_money(bet, net),
        _source(source),
        shapes.spelled_cards(cards),
        _actions(table, actions),
        shapes.whole(result, -1, 1),
        shapes.words(summary),
        _side_bets(side_bets),
        running,
        true,
        system,
        missed_bet,
    )
    shapes.require(record.bankroll_before.hundredths + record.net.hundredths >= 0)
    if table == VIDEO_POKER:
        dealt, held = shapes.cards(cards), record.held
        shapes.require(set(held) <= set(dealt[:5]) and len(dealt) + len(held) == 10)
        codecs.check_machine(record.rules["paytable"], record.bet.hundredths // 100)
    else:
        shapes.require(record.cards.count(" ") >= 3)
    return record


# The same few values come round after round, so each is checked once. Typed, as 1.0 equals 1.
_checked_once = lru_cache(256, typed=True)


@_checked_once
def _table(table: object, rules: object) -> tuple[str, Mapping[str, Any]]:
    return shapes.text(table), _rules(table, rules)


@_checked_once
def _money(bet: object, net: object) -> tuple[Chips, Chips]:
    return shapes.chips(bet), shapes.gain(net)


@_checked_once
def _side_bets(saved: object) -> Mapping[str, Chips]:
    return codecs.read_side_bets(shapes.parsed(saved)) if saved != "" else codecs.NO_SIDE_BETS


@_checked_once
def _count(*saved: object) -> tuple[float | None, int | None, str | None, int | None]:
    return (None, None, None, None) if saved == (None,) * 4 else codecs.read_count(*saved)


@_checked_once
def _source(saved: object) -> str:
    return shapes.member(Source, saved).value


@_checked_once
def _actions(table: object, saved: object) -> str:
    actions = shapes.text(saved)
    shapes.require(table == VIDEO_POKER or " ".join(_moves(actions)) == actions)
    return actions


@_checked_once
def _rules_of(*fields: tuple[str, Any]) -> Rules:
    return codecs.read_rules(dict(fields))


def _moves(actions: str) -> tuple[Action, ...]:
    return tuple(shapes.member(Action, action) for action in actions.split())


def _rules(table: object, saved: object) -> Mapping[str, Any]:
    if table == VIDEO_POKER:
        return {
            "paytable": shapes.text(shapes.fields(shapes.parsed(saved), "paytable")["paytable"])
        }
    shapes.require(table == "custom" or table in ALL_TABLES)
    try:
        return codecs.write_rules(codecs.read_rules(shapes.parsed(saved)))
    except DamagedSaveError:
        if table == "custom":
            raise
        # Thousands of rounds share this one row, and a named table's rules are known without it.
        return codecs.write_rules(ALL_TABLES[str(table)])


def _rebuy(row: Row) -> Rebuy:
    _, time, after_round, amount = row
    return Rebuy(shapes.time(time), shapes.whole(after_round), shapes.chips(amount))


def _decision(row: Row) -> tuple[int, int]:
    """How many were right so far, and of how many."""
    count = shapes.whole(row[0], least=1)
    return shapes.whole(row[1], most=count), count


def _mistake(row: Row) -> Mistake:
    _, place, hand, dealer, action, better, cost, number, *counts = row
    cards = shapes.cards(hand)
    if dealer == "":
        kept = {*shapes.cards(action), *shapes.cards(better)}
        shapes.require(len(cards) == 5 and kept <= set(cards))
    else:
        shapes.require(len(cards) >= 2 and shapes.cards(dealer))
        action, better = shapes.member(Action, action).value, shapes.member(Action, better).value
    return Mistake(
        shapes.words(place),
        shapes.text(hand),
        shapes.text(dealer),
        shapes.text(action),
        shapes.text(better),
        shapes.chips(cost),
        None if number is None else shapes.whole(number, least=1),
        *(None if count is None else shapes.whole(count, -1000, 1000) for count in counts),
    )


def _weak_spot(row: Row) -> WeakSpot:
    _, cell, mistakes, owed = row
    shapes.require(_CELL.fullmatch(shapes.text(cell)))
    return WeakSpot(shapes.text(cell), shapes.whole(mistakes), shapes.whole(owed))


def _score(row: Row) -> Score:
    _, time, score, grade, best_combo, drunk = row
    return Score(
        shapes.time(time),
        shapes.whole(score),
        shapes.words(grade),
        shapes.whole(best_combo),
        bool(shapes.whole(drunk, most=1)),
    )


def _tower_run(row: Row) -> RunRow:
    found = dict(zip(RunRow._fields, row, strict=True))
    daily, score, poker = found["daily"], shapes.text(found["best_score"]), found["best_poker"]
    shapes.require(_LONG_NUMBER.fullmatch(score))
    return RunRow(
        number=shapes.whole(found["number"], least=1),
        time=shapes.time(found["time"]),
        seed=shapes.whole(found["seed"], -LARGEST_SEED, LARGEST_SEED),
        deck=shapes.words(found["deck"]),
        stake=shapes.whole(found["stake"], least=1),
        daily=None if daily is None else shapes.day(daily),
        won=bool(shapes.whole(found["won"], most=1)),
        floor=shapes.whole(found["floor"], least=1),
        tables_cleared=shapes.whole(found["tables_cleared"]),
        best_score=int(score),
        best_poker=None if poker is None else shapes.whole(poker, most=9),
        best_cards=shapes.cards(found["best_cards"]),
        best_board=shapes.cards(found["best_board"]),
        charms=tuple(shapes.text(found["charms"]).split()),
    )


def _course_result(row: Row) -> Result:
    _, step, time, right, asked, seconds, passed = row
    shapes.text(step)
    shapes.time(time)
    return Result(
        shapes.whole(right, most=shapes.whole(asked)),
        shapes.whole(asked),
        shapes.real(seconds),
        bool(shapes.whole(passed, most=1)),
    )


def _course_weak_spot(row: Row) -> str:
    _, misses, step, item, mended = row
    shapes.whole(misses, least=1)
    shapes.text(step)
    shapes.whole(mended, most=1)
    return shapes.text(item)


ROUNDS = Rows(
    "rounds",
    "round",
    "time, table_key, rules, bankroll_before, bet, net, source, cards, actions, result, summary,"
    " side_bets, running_count, true_count, system, missed_bet",
    _round,
    join="LEFT JOIN rule_sets ON rule_sets.id = rule_set",
)
REBUYS = Rows("rebuys", "rebuy", "time, after_round, amount", _rebuy)
DECISIONS = Rows("decisions", "decision", "right_so_far", _decision)
MISTAKES = Rows(
    "mistakes",
    "mistake",
    "place, hand, dealer, action, better, cost, round, true_count, threshold",
    _mistake,
)
WEAK_SPOTS = Rows("weak_spots", "weak spot", "cell, mistakes, owed", _weak_spot)
SCORES = Rows("scores", "score", "time, score, grade, best_combo, drunk", _score)
TOWER_RUNS = Rows("tower_runs", "Tower run", ", ".join(RunRow._fields[1:]), _tower_run)
COURSE_RESULTS = Rows(
    "course_results",
    "course result",
    "step, time, answered_right, asked, seconds, passed",
    _course_result,
)
COURSE_WEAK_SPOTS = Rows(
    "course_weak_spots", "course weak spot", "misses, step, item, mended", _course_weak_spot
)
RECORDS: tuple[Rows[Any], ...] = (
    ROUNDS,
    REBUYS,
    DECISIONS,
    MISTAKES,
    WEAK_SPOTS,
    SCORES,
    TOWER_RUNS,
    COURSE_RESULTS,
    COURSE_WEAK_SPOTS,
)

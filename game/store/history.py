"""Finished rounds and rebuys. No query's cost grows with the length of the history but export's."""

import json
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from game.core import Card, Chips
from game.core.blackjack import Action, Rules
from game.store import codecs, shapes
from game.store.database import Database, Statement

_chips = Chips.from_hundredths
_ROUNDS = """SELECT rounds.id, time, table_key, rules, bankroll_before, bet, net, source, cards,
    actions, result, summary FROM rounds JOIN rule_sets ON rule_sets.id = rule_set"""


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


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

    @property
    def moves(self) -> tuple[Action, ...]:
        return tuple(shapes.member(Action, action) for action in self.actions.split())

    @property
    def table_rules(self) -> Rules:
        return codecs.read_rules(self.rules)

    @property
    def held(self) -> tuple[Card, ...]:
        return shapes.cards(self.actions.replace("hold:", "").removesuffix("draw").strip())


class Rebuy(NamedTuple):
    time: str
    after_round: int
    amount: Chips


def add_round(record: RoundRecord) -> list[Statement]:
    """The round gets the next number, whatever the record says."""
    rules = json.dumps(record.rules, sort_keys=True)
    money = (chips.hundredths for chips in (record.bankroll_before, record.bet, record.net))
    story = record.source, record.cards, record.actions, record.result, record.summary
    return [
        ("INSERT OR IGNORE INTO rule_sets (rules) VALUES (?)", (rules,)),
        (
            "INSERT INTO rounds VALUES"
            " (NULL, ?, ?, (SELECT id FROM rule_sets WHERE rules = ?), ?, ?, ?, ?, ?, ?, ?, ?)",
            (record.time, record.table, rules, *money, *story),
        ),
    ]


def add_rebuy(amount: Chips) -> Statement:
    last_round = "(SELECT coalesce(max(id), 0) FROM rounds)"
    return f"INSERT INTO rebuys VALUES (NULL, ?, {last_round}, ?)", (now(), amount.hundredths)


def spread(last: int, points: int) -> list[int]:
    """Up to `points` numbers from 1 to `last`, evenly apart, with both ends."""
    if last <= points:
        return list(range(1, last + 1))
    return [1 + (last - 1) * step // (points - 1) for step in range(points)]


class History:
    """Rounds are numbered from 1 with no gaps."""

    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def count(self) -> int:
        return len(self)

    def page(self, skip: int, size: int) -> list[RoundRecord]:
        return list(self.rounds(len(self) - skip - size + 1, len(self) - skip))[::-1]

    def __len__(self) -> int:
        return int(
            self._database.connection.execute("SELECT max(id) FROM rounds").fetchone()[0] or 0
        )

    def rounds(self, first: int = 1, last: int = 2**62) -> Iterator[RoundRecord]:
        """Oldest first, read as they are asked for."""
        query = f"{_ROUNDS} WHERE rounds.id BETWEEN ? AND ? ORDER BY rounds.id"
        for (
            number,
            time,
            table,
            rules,
            before,
            bet,
            net,
            *story,
        ) in self._database.connection.execute(query, (first, last)):
            yield RoundRecord(
                number, time, table, _rules(rules), _chips(before), _chips(bet), _chips(net), *story
            )

    def check(self) -> None:
        """Raises if a table or a column is missing."""
        list(self.rounds(len(self)))
        self.rebuys()

    def rebuys(self) -> list[Rebuy]:
        rows = self._database.connection.execute(
            "SELECT time, after_round, amount FROM rebuys ORDER BY id"
        )
        return [Rebuy(time, after, _chips(amount)) for time, after, amount in rows]

    def bankrolls(self, points: int) -> list[float]:
        """The bankroll before the first round, and after each of up to `points` rounds."""
        numbers = ",".join(map(str, spread(len(self), points)))
        query = f"SELECT bankroll_before, net FROM rounds WHERE id IN ({numbers}) ORDER BY id"
        rows = self._database.connection.execute(query).fetchall()
        return [rows[0][0] / 100, *((before + net) / 100 for before, net in rows)] if rows else []


@lru_cache(64)
def _rules(text: str) -> Mapping[str, Any]:
    return dict(json.loads(text))

"""Finished rounds and rebuys. A row that has been spoiled is left out, and reported."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime

from game.core import Chips
from game.core.blackjack.rules import OPENING_BANKROLL
from game.store.codecs import write_side_bets
from game.store.records import REBUYS, ROUNDS, Rebuy, RoundRecord
from game.store.rows import Readable, Statement

__all__ = ["History", "Rebuy", "RoundRecord", "add_rebuy", "add_round", "now", "spread"]


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def add_round(record: RoundRecord) -> list[Statement]:
    """The round gets the next number, whatever the record says, and so do its mistakes."""
    rules = json.dumps(record.rules, sort_keys=True)
    money = (chips.hundredths for chips in (record.bankroll_before, record.bet, record.net))
    story = record.source, record.cards, record.actions, record.result, record.summary
    side_bets = json.dumps(write_side_bets(record.side_bets)) if record.side_bets else ""
    count = record.running_count, record.true_count, record.system, record.missed_bet
    return [
        ("INSERT OR IGNORE INTO rule_sets (rules) VALUES (?)", (rules,)),
        (
            "INSERT INTO rounds VALUES (NULL, ?, ?, (SELECT id FROM rule_sets WHERE rules = ?),"
            " ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (record.time, record.table, rules, *money, *story, side_bets, *count),
        ),
        (
            "UPDATE mistakes SET round = (SELECT max(id) FROM rounds), open_at = NULL"
            " WHERE open_at = ?",
            (record.table,),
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
    """Rounds are numbered from 1. Only damage leaves gaps."""

    def __init__(self, save: Readable) -> None:
        self._save = save

    def __len__(self) -> int:
        """The highest round number."""
        return int(self._save.read("SELECT max(0, coalesce(max(id), 0)) FROM rounds")[0][0])

    @property
    def count(self) -> int:
        """How many rows there are, readable or not. It looks at them all, so keep the answer."""
        return int(self._save.read("SELECT count(*) FROM rounds")[0][0])

    def page(self, skip: int, size: int) -> list[RoundRecord]:
        """The readable rounds among `size` rows, newest first, after the newest `skip` rows."""
        newest = "SELECT id FROM rounds ORDER BY id DESC LIMIT ? OFFSET ?"
        clauses = f"WHERE rounds.id IN ({newest}) ORDER BY rounds.id DESC"
        return ROUNDS.select(self._save, clauses, (max(0, size), skip))

    def rounds(self, first: int = 1, last: int = 2**62) -> Iterator[RoundRecord]:
        """Oldest first, read as they are asked for."""
        return ROUNDS.between(self._save, first, last)

    def round(self, number: int) -> RoundRecord | None:
        return next(self.rounds(number, number), None)

    def links_mistakes(self, number: int) -> bool:
        """Whether its mistakes name it. That began with the format whose rules have `spots`."""
        query = (
            "SELECT 1 FROM rounds JOIN rule_sets ON rule_sets.id = rule_set"
            " WHERE rounds.id = ? AND instr(rules, ?)"
        )
        return bool(self._save.read(query, (number, '"spots":')))

    def start_of_last(self, count: int) -> int:
        """The round number at which the last `count` rows begin."""
        query = "SELECT id + 1 FROM rounds ORDER BY id DESC LIMIT 1 OFFSET ?"
        before = self._save.read(query, (min(count, len(self)),))
        return int(before[0][0]) if before else 1

    def latest(self) -> RoundRecord | None:
        return next(iter(ROUNDS.first(self._save, "ORDER BY rounds.id DESC", 1)), None)

    def rebuys(self) -> list[Rebuy]:
        return REBUYS.select(self._save, "ORDER BY id")

    def bankrolls(self, points: int) -> list[float]:
        """The bankroll before the first round, and after each of up to `points` rounds."""
        numbers = ",".join(map(str, spread(len(self), points)))
        rounds = ROUNDS.select(self._save, f"WHERE rounds.id IN ({numbers}) ORDER BY rounds.id")
        after = [float(record.bankroll_before + record.net) for record in rounds]
        return [float(rounds[0].bankroll_before), *after] if rounds else []

    def closing_bankroll(self) -> Chips:
        """The chips after the last readable round, and any rebuy since."""
        latest = self.latest()
        after = latest.bankroll_before + latest.net if latest else OPENING_BANKROLL
        number = latest.number if latest else 0
        return sum((rebuy.amount for rebuy in self.rebuys() if rebuy.after_round == number), after)

"""Formats 1 to 5, which kept each field in a column, and their conversion to today's.

These have no checksums, so each value is checked for sense as it is converted.
"""

import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from typing import Any

import msgspec

from game.core import parse_cards
from game.core.blackjack import Action, Rules
from game.core.blackjack.rules import ALL_TABLES
from game.core.counting import Ramp
from game.core.poker.games import GAMES
from game.store import files, records, tables
from game.store.errors import DamagedSaveError, counted, name_of_value
from game.store.records import LOGS, VIDEO_POKER, Log, changed_rules, decode, encode
from game.store.tables import LOST, Contents, Manifest, Rows, checksum

MIGRATIONS = (
    """
    CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE rule_sets (id INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE);
    CREATE TABLE rounds (
        id INTEGER PRIMARY KEY,
        time TEXT NOT NULL,
        table_key TEXT NOT NULL,
        rule_set INTEGER NOT NULL REFERENCES rule_sets,
        bankroll_before INTEGER NOT NULL,
        bet INTEGER NOT NULL,
        net INTEGER NOT NULL,
        source TEXT NOT NULL,
        cards TEXT NOT NULL,
        actions TEXT NOT NULL,
        result INTEGER NOT NULL,
        summary TEXT NOT NULL
    );
    CREATE TABLE rebuys (
        id INTEGER PRIMARY KEY,
        time TEXT NOT NULL,
        after_round INTEGER NOT NULL,
        amount INTEGER NOT NULL
    );
    CREATE TABLE decisions (
        id INTEGER PRIMARY KEY,
        time TEXT NOT NULL,
        right_so_far INTEGER NOT NULL
    );
    CREATE TABLE mistakes (
        id INTEGER PRIMARY KEY,
        time TEXT NOT NULL,
        place TEXT NOT NULL,
        hand TEXT NOT NULL,
        dealer TEXT NOT NULL,
        action TEXT NOT NULL,
        better TEXT NOT NULL,
        cost INTEGER NOT NULL
    );
    CREATE INDEX mistakes_by_cost ON mistakes (cost);
    CREATE TABLE weak_spots (
        cell TEXT PRIMARY KEY,
        mistakes INTEGER NOT NULL,
        owed INTEGER NOT NULL
    );
    CREATE TABLE scores (
        id INTEGER PRIMARY KEY,
        time TEXT NOT NULL,
        score INTEGER NOT NULL,
        grade TEXT NOT NULL,
        best_combo INTEGER NOT NULL,
        drunk INTEGER NOT NULL
    );
    """,
    """
    CREATE TABLE tower_runs (
        id INTEGER PRIMARY KEY,
        time TEXT NOT NULL,
        seed INTEGER NOT NULL,
        deck TEXT NOT NULL,
        stake INTEGER NOT NULL,
        daily TEXT,
        won INTEGER NOT NULL,
        floor INTEGER NOT NULL,
        tables_cleared INTEGER NOT NULL,
        best_score TEXT NOT NULL,
        best_poker INTEGER,
        best_cards TEXT NOT NULL,
        best_board TEXT NOT NULL,
        charms TEXT NOT NULL
    );
    """,
    """
    ALTER TABLE rounds ADD COLUMN side_bets TEXT NOT NULL DEFAULT '';
    ALTER TABLE mistakes ADD COLUMN round INTEGER;
    ALTER TABLE mistakes ADD COLUMN open_at TEXT;
    CREATE INDEX mistakes_in_open_rounds ON mistakes (open_at) WHERE open_at IS NOT NULL;
    """,
    """
    ALTER TABLE rounds ADD COLUMN running_count REAL;
    ALTER TABLE rounds ADD COLUMN true_count INTEGER;
    ALTER TABLE rounds ADD COLUMN system TEXT;
    CREATE TABLE course_results (
        id INTEGER PRIMARY KEY,
        step TEXT NOT NULL,
        time TEXT NOT NULL,
        answered_right INTEGER NOT NULL,
        asked INTEGER NOT NULL,
        seconds REAL NOT NULL,
        passed INTEGER NOT NULL
    );
    CREATE TABLE course_weak_spots (
        id INTEGER PRIMARY KEY,
        misses INTEGER NOT NULL,
        step TEXT NOT NULL,
        item TEXT NOT NULL,
        mended INTEGER NOT NULL,
        UNIQUE (step, item)
    );
    """,
    "",  # no new column, but values that an older version would take for damage
)
"""What made each format. Never edit them: they are what players' saves look like."""

NONSENSE = (ValueError, LookupError, TypeError, AttributeError, msgspec.DecodeError)
_Row = dict[str, Any]


def is_old(save: sqlite3.Connection) -> bool:
    tables.format_of(save)
    with files.reading():
        return not save.execute(
            "SELECT 1 FROM sqlite_master WHERE name = 'manifest'"
        ).fetchall() and bool(
            save.execute("SELECT 1 FROM sqlite_master WHERE name = 'rule_sets'").fetchall()
        )


def convert(save: sqlite3.Connection) -> tuple[Contents, list[str]]:
    """Also gives what could not be read, in a player's words."""
    losses: list[str] = []
    old = _read_tables(save, losses)
    state = _state(old, losses)
    rules = {row["id"]: row["rules"] for row in old["rule_sets"]}
    makers: dict[Log[Any], Callable[[_Row], Any]] = {
        records.ROUNDS: lambda row: _round(row, rules.get(row["rule_set"], "")),
        records.REBUYS: lambda row: [row["time"], row["after_round"], row["amount"]],
        records.DECISIONS: lambda row: [row["right_so_far"], row["id"]],
        records.MISTAKES: _mistake,
        records.SCORES: lambda row: [
            *_cells(row, "time score grade best_combo"),
            bool(row["drunk"]),
        ],
        records.COURSE_RESULTS: lambda row: [
            *_cells(row, "answered_right asked seconds"),
            bool(row["passed"]),
            *_cells(row, "step time"),
        ],
        records.TOWER_RUNS: _run_result,
    }
    logs: dict[str, Rows] = {}
    for log in LOGS:
        made: list[tuple[int, bytes]] = []
        lost = []
        for row in old[log.table]:
            try:
                record = decode(encode(makers[log](row)), log.record)
            except NONSENSE:
                lost.append(row["id"])
                continue
            if row.get("open_at"):
                state.setdefault("open_mistakes", {}).setdefault(row["open_at"], []).append(record)
            elif log is records.TOWER_RUNS and row["id"] == state.get("tower.run", {}).get(
                "number"
            ):
                state["tower.result"] = record
            else:
                made.append((row["id"] if log is records.ROUNDS else len(made) + 1, encode(record)))
        losses += [counted(log.noun, lost)] if lost else []
        logs[log.table] = dict.fromkeys(range(1, made[-1][0] if made else 0), LOST) | dict(made)
    values = {key: encode(value) for key, value in state.items()}
    sums = {key: checksum("state", key, value) for key, value in values.items()}
    manifest = Manifest(state=sums, counts={table: len(rows) for table, rows in logs.items()})
    return Contents(manifest, {"state": values, **logs}), losses


def _read_tables(save: sqlite3.Connection, losses: list[str]) -> dict[str, list[_Row]]:
    """With format 5's columns. Those that a row is too old to have are None."""
    with closing(sqlite3.connect(":memory:")) as model:
        made_by: dict[str, int] = {}
        for number, script in enumerate(MIGRATIONS, start=1):
            model.executescript(script)
            for (table,) in model.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
                made_by.setdefault(table, number)
        found: dict[str, list[_Row]] = {}
        for table, number in made_by.items():
            columns = [name for _, name, *_ in model.execute(f"PRAGMA table_info({table})")]
            rows, is_all = files.readable_rows(save, table)
            if not is_all and number <= max(1, tables.format_of(save)):
                losses.append(
                    f"some {'settings or shoes' if table == 'state' else table.replace('_', ' ')}"
                )
            texts = (
                [c.decode(errors="replace") if isinstance(c, bytes) else c for c in row]
                for row in rows
            )
            found[table] = [
                dict.fromkeys(columns) | dict(zip(columns, row, strict=False)) for row in texts
            ]
    if not any(found.values()) and losses:
        raise DamagedSaveError
    for before, row in zip(found["rounds"], found["rounds"][1:], strict=False):
        if not before["id"] < row["id"] <= found["rounds"][-1]["id"] < 10**7:  # a spoiled number
            row["id"] = before["id"] + 1
    return found


def _state(old: dict[str, list[_Row]], losses: list[str]) -> dict[str, Any]:
    state: dict[str, Any] = {}
    for row in old["state"]:
        key = str(row["key"])
        try:
            state[key] = _value(key, json.loads(row["value"]))
        except NONSENSE:
            losses.append(name_of_value(key))
    if "setting.coach" in state:
        state["setting.video_coach"] = state["setting.coach"]
    system = str(state.get("setting.system", "hi-lo"))
    for name, owner in (("ramp", system), ("lab_ramp", state.get("setting.lab_system") or system)):
        if ramp := state.pop(f"setting.{name}", ""):
            state[f"setting.{name}s"] = {str(owner): ramp}
    # The bankroll now includes any stakes. If their round is lost, the last round gives it.
    staked = [
        seat["before"] for key, seat in state.items() if key.startswith("seat.") and seat["before"]
    ]
    if staked:
        state["bankroll"] = staked[0]
    elif name_of_value("seat.") in losses:
        state.pop("bankroll", None)
    state["weak_spots"] = {
        str(row["cell"]): _cells(row, "mistakes owed") for row in old["weak_spots"]
    }
    spots = state["course_weak_spots"] = {}
    for row in old["course_weak_spots"]:
        spots.setdefault(str(row["step"]), {})[str(row["item"])] = [
            row["misses"],
            int(not row["mended"]),
        ]
    return {
        key: value for key, value in state.items() if not key.startswith(("spoiled.", "course."))
    }


def _value(key: str, value: Any) -> Any:
    if key == "setting.judged_by" and value == "either":
        return "chart"  # which now judges as that did
    if key in ("setting.ramp", "setting.lab_ramp") and value:
        Ramp.parse(value)
    if not key.startswith("seat."):
        return value
    played = value.get("round", {})
    if key == f"seat.{VIDEO_POKER}":
        return value | {"before": played and played["bankroll"] + 100 * value["bet"]}
    return value | {"before": not value["rules"]["open_dealer"] and played.get("bankroll_before")}


def _round(row: _Row, saved_rules: str) -> list[Any]:
    datetime.fromisoformat(row["time"])
    if row["table_key"] == VIDEO_POKER:
        rules: Any = {"paytable": GAMES[json.loads(saved_rules)["paytable"]].key}
        parse_cards(row["actions"].replace("hold:", "").removesuffix("draw"))
    else:
        list(map(Action, row["actions"].split()))
        # Thousands of rounds share one row of rules, and a named table's are known without it.
        whole = decode(saved_rules.encode(), Rules) if saved_rules.startswith("{") else None
        rules = changed_rules(whole or ALL_TABLES[row["table_key"]])
    return [
        *_cells(row, "id time table_key"),
        rules,
        *_cells(row, "bankroll_before bet net source cards actions result summary"),
        json.loads(row["side_bets"] or "{}"),
        *_cells(row, "running_count true_count system"),
        None,
        '"spots":' in saved_rules,
    ]


def _mistake(row: _Row) -> list[Any]:
    check = Action if row["dealer"] else parse_cards
    for move in _cells(row, "action better"):
        check(move)
    return _cells(row, "place hand dealer action better cost round")


def _run_result(row: _Row) -> list[Any]:
    changed = {"won": bool(row["won"]), "best_score": int(row["best_score"])}
    return list((row | changed | {"charms": row["charms"].split()}).values())


def _cells(row: _Row, columns: str) -> list[Any]:
    return [row[column] for column in columns.split()]

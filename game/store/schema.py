"""The save's format. To change it, append a migration; never edit one that has been released.

Money is in hundredths of a chip, times are ISO 8601 in UTC, and cards are written `As Td`.
"""

import json
import sqlite3
from contextlib import closing, suppress

from game.store import shapes
from game.store.codecs import codec_for
from game.store.errors import DamagedSaveError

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
    """
    ALTER TABLE rounds ADD COLUMN missed_bet INTEGER;
    ALTER TABLE mistakes ADD COLUMN true_count INTEGER;
    ALTER TABLE mistakes ADD COLUMN threshold INTEGER;
    INSERT INTO state SELECT 'setting.video_coach', value FROM state WHERE key = 'setting.coach';
    DELETE FROM state WHERE key = 'setting.judged_by' AND value = '"either"';
    INSERT INTO state SELECT key || 's', '{' || coalesce(
        (SELECT value FROM state AS s WHERE s.key = 'setting.lab_system' AND s.value != '""'
            AND state.key = 'setting.lab_ramp'),
        (SELECT value FROM state AS s WHERE s.key = 'setting.system'),
        '"hi-lo"') || ': ' || value || '}'
    FROM state WHERE key IN ('setting.ramp', 'setting.lab_ramp') AND value != '""';
    DELETE FROM state WHERE key IN ('setting.ramp', 'setting.lab_ramp');
    """,
)
IS_A_PREFERENCE = (
    "key LIKE 'setting.%' OR key LIKE 'kept.%' OR key IN ('custom', 'edges', 'paybacks')"
)
"""The `state` that starting afresh keeps, and that a trial borrows."""
PUT = "INSERT OR REPLACE INTO state VALUES (?, ?)"


def format_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def is_newer(connection: sqlite3.Connection) -> bool:
    return format_of(connection) > len(MIGRATIONS)


def has_its_tables(connection: sqlite3.Connection) -> bool:
    """Whether every table and index is exactly as the save's format made it."""
    query = "SELECT type, name, tbl_name, sql FROM sqlite_master"
    found = set(connection.execute(query).fetchall())
    if format_of(connection) < 1:
        return format_of(connection) == 0 and not found
    with closing(sqlite3.connect(":memory:")) as blank:
        migrate(blank, up_to=format_of(connection))
        return found >= set(blank.execute(query))


def migrate(connection: sqlite3.Connection, up_to: int | None = None) -> None:
    """Each step is one transaction, so a crash leaves a whole save of one format or the next."""
    for number, script in list(enumerate(MIGRATIONS, start=1))[format_of(connection) : up_to]:
        with connection:
            connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}")
            _rewrite_values(connection, number)


def _rewrite_values(connection: sqlite3.Connection, new_format: int) -> None:
    for key, saved in connection.execute("SELECT key, value FROM state").fetchall():
        with suppress(DamagedSaveError):  # loading will find it, and say so
            old, new = codec_for(shapes.text(key), new_format - 1), codec_for(key, new_format)
            if old and new and old is not new:
                value = old.decode(shapes.parsed(saved))
                connection.execute(PUT, (key, json.dumps(new.encode(value))))

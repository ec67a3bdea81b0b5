"""Ways to damage a save, and to see what the game makes of it."""

import sqlite3
from contextlib import closing
from random import Random
from typing import Any, NamedTuple

from game.core import Chips
from game.play.state import State, load_state
from game.play.tower.record import TowerRecord
from game.store.backups import backups_of
from game.store.database import Database
from game.store.files import SAVE_NAME
from game.store.records import LOGS, ROUNDS, Mistake, Score, encode, now
from game.supply.cards import CardSupply
from tests.helpers import make_move, open_profile, play_rounds
from tests.play.climbing import lose

PAGE = 4096


class Launch(NamedTuple):
    state: State
    rounds: list
    notices: list


class Shown(NamedTuple):
    """All that the game can get out of a save."""

    values: dict
    logs: dict
    notice: str


def make_long_save(folder, rounds=2000):
    """Something in every log, a round open, and a run in hand. It has no backups."""
    with closing(open_profile(folder)) as profile:
        for key in ("open-house", "custom", "casino", "classic"):
            play_rounds(profile, key, rounds // 4)
        for number in range(rounds // 10):
            mistake = Mistake("Classic", "Td 6c", "Ks", "stand", "hit", Chips(number % 7))
            profile.progress.decided("hard 16 v 10", None if number % 4 else mistake, unaided=True)
        profile.progress.add_score(Score(now(), 18000, "A", 9, False))
        profile.course.record("tags", 18, 20, 40.5, passed=True)
        profile.wallet.rebuy()
        lose(TowerRecord(profile).begin("house", 1), Random(1))
        TowerRecord(profile).begin("house", 1)
        vars(profile.settings).update(muted=True, volume=20)
        profile.save_settings()
        while not profile.is_open("classic"):
            make_move(profile, "classic", Random(1))
    delete_backups(folder)
    return folder


def delete_backups(folder):
    for backup in backups_of(folder / SAVE_NAME):
        backup.unlink(missing_ok=True)


def state_of(database):
    return load_state(database, CardSupply(seed=1))


def launch(folder):
    """Opens the save as the game does, and reads every log."""
    with closing(Database(folder)) as database:
        state, logs = state_of(database), {log: list(database.read(log)) for log in LOGS}
        return Launch(state, logs[ROUNDS], database.notices.waiting)


def shown_by(save):
    logs = {
        log: {n: record for n in range(1, save.count(log) + 1) for record in save.read(log, [n])}
        for log in LOGS
    }
    values = {key: encode(save.get(key, Any)) for key in save.keys("")}
    return Shown(values, logs, " ".join(save.notices.waiting))


def rounds_in(folder):
    """Of a save that has nothing wrong with it."""
    opened = launch(folder)
    assert opened.notices == []
    return len(opened.rounds)


def tamper(folder, sql):
    with closing(sqlite3.connect(folder / SAVE_NAME)) as connection, connection:
        return connection.execute(sql).fetchall()


def overwrite(folder, offset, junk):
    with (folder / SAVE_NAME).open("r+b") as file:
        file.seek(offset)
        file.write(junk)


def zero_page(folder, page):
    overwrite(folder, page * PAGE, bytes(PAGE))


def page_with_round(folder, number):
    ((value,),) = tamper(folder, f"SELECT value FROM rounds WHERE id = {number}")
    return (folder / SAVE_NAME).read_bytes().rindex(value.encode()) // PAGE

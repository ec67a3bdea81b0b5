"""Ways to damage a save, and to see what the game makes of it."""

import sqlite3
from contextlib import closing
from typing import NamedTuple

from game.core import Chips
from game.play.dealing import Dealer
from game.store.course import CourseRecord
from game.store.database import Database
from game.store.files import SAVE_NAME
from game.store.history import History, now
from game.store.progress import Mistake, Progress, Score
from game.store.state import State, load_state, put_setting
from game.supply.cards import CardSupply
from tests.helpers import open_profile, play_rounds

PAGE = 4096


class Launch(NamedTuple):
    state: State
    rounds: list
    notices: list


def make_long_save(folder):
    profile = open_profile(folder)
    for key in ("open-house", "custom", "casino", "classic"):
        play_rounds(profile, key, 500)
    for number in range(200):
        mistake = Mistake("Classic", "Td 6c", "Ks", "stand", "hit", Chips(number % 7))
        profile.progress.decided("hard 16 v 10", None if number % 4 else mistake, unaided=True)
    profile.progress.add_score(Score(now(), 18000, "A", 9, False))
    profile.database.write([put_setting("muted", True), put_setting("volume", 20)])
    profile.database.close()
    return folder


def state_of(database):
    return load_state(database, Dealer(CardSupply(seed=1)))


def launch(folder):
    """Opens the save as the game does, and asks it all that the game can ask."""
    with closing(Database(folder)) as database:
        state, history, progress = state_of(database), History(database), Progress(database)
        rounds = list(history.rounds())
        history.page(0, 20), history.page(history.count // 2, 20), history.latest()
        history.rebuys(), history.bankrolls(200)
        progress.accuracy_over_time(40), progress.costliest(1000), progress.mistake_count()
        progress.missed_plays(), progress.owed()
        progress.best_scores(10)
        CourseRecord(database).best("tags"), CourseRecord(database).weak("tags")
        return Launch(state, rounds, database.notices)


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
    ((story,),) = tamper(
        folder, f"SELECT source || cards || actions FROM rounds WHERE id = {number}"
    )
    return (folder / SAVE_NAME).read_bytes().rindex(story.encode()) // PAGE


def first_page_of(folder, table):
    return tamper(folder, f"SELECT rootpage - 1 FROM sqlite_schema WHERE name = '{table}'")[0][0]

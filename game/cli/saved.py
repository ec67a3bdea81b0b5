"""Reading the save from a command. It works while the game is open, and changes nothing."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from game.cli.output import warn
from game.core import InputError
from game.store import files
from game.store.database import Snapshot
from game.store.errors import NewerSaveError, explain, what_was_lost
from game.store.mending import EVERYTHING


@contextmanager
def reading_the_save(data_dir: str | None) -> Iterator[Snapshot]:
    folder = files.data_folder(data_dir)
    if folder.is_file():
        raise InputError(f"{str(folder)!r} is a file; give the folder that holds the save")
    try:
        with closing(Snapshot(folder)) as save:
            save.load()
            if EVERYTHING in (save.notices.losses or ()):
                raise InputError(f"the save in {folder} cannot be read: it is damaged")
            yield save
    except OSError as error:
        if not error.filename:  # it is the output that has failed
            raise
        raise InputError(f"the save in {folder} cannot be read: {error.strerror}") from None
    except NewerSaveError as error:
        raise InputError(explain(error, folder).sentence) from None
    except sqlite3.DatabaseError as error:
        raise InputError(f"the save in {folder} cannot be read: {error}") from None
    if not files.exists(save.path):
        warn(f"there is no save in {folder}")
    elif (losses := save.notices.losses) is not None:
        warn(f"the save in {folder} is damaged. {what_was_lost(losses)}")

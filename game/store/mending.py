"""Makes a sound save from a damaged one and its backups, or from one of an older format."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.store import files, old_formats, tables
from game.store.backups import backups_of
from game.store.errors import FAULTS, DamagedSaveError, counted, name_of_value
from game.store.records import LOGS
from game.store.tables import LOST, Contents, Manifest, Rows, checksum

EVERYTHING = "everything in it"
_SINCE_BACKUP = "what could not be read of all that came after the last backup"
_NEVER_OLDER = ("bankroll", "seat.", "open_mistakes", "tower.run", "tower.result")
"""An older one would be false: it would bring back chips that were lost, or a finished round."""
_FORGIVING = "writable_schema = ON"  # reads a file that is cut short, or has a bad table


class Mended(NamedTuple):
    contents: Contents
    losses: list[str] | None
    """In a player's words. None if the save was only old, and not damaged."""


class _Found(NamedTuple):
    manifest: Manifest | None
    tables: dict[str, Rows]
    is_whole: bool = True
    """Whether every table but the manifest could be read to its end, with no bad row."""


def mend(path: Path, alone: bool, in_hand: Contents | None = None) -> Mended:
    """It only reads. `in_hand` is what a running game has in memory, which is known to be true."""
    found = _Found(None, {}, is_whole=False)
    with (
        suppress(DamagedSaveError),
        closing(files.open_to_read(path, _FORGIVING, alone=alone)) as save,
    ):
        if old_formats.is_old(save):
            contents, lost = old_formats.convert(save)
            return Mended(contents, lost or None)
        found = _read_what_is_left(save)
    manifest = in_hand.manifest if in_hand else found.manifest
    sources = [_Found(*in_hand), found] if in_hand else [found]
    backups = list(_backups(path, manifest))
    losses = []
    if manifest is None and backups and not any(found.tables.values()):
        manifest = backups[0].manifest  # nothing newer can be read, so the whole backup is true
        losses.append("all that came after the last backup")
    if manifest is None:
        manifest = _manifest_for([found] if found.is_whole else [found, *backups[:1]])
        manifest.game = next(
            (each.manifest.game for each in backups if each.manifest), manifest.game
        )
        if not found.is_whole:
            is_any = any(found.tables.values())
            losses.append(_SINCE_BACKUP if backups else "perhaps more" if is_any else EVERYTHING)
    state = _mend_state(manifest, [*sources, *backups], losses)
    logs = _mend_logs(manifest, [*sources, *backups], losses)
    sums = {key: checksum("state", key, value) for key, value in state.items()}
    mended = Manifest(manifest.game, sums, manifest.counts)
    return Mended(Contents(mended, {"state": state, **logs}), losses)


def _mend_state(manifest: Manifest, sources: list[_Found], losses: list[str]) -> Rows:
    state = {}
    for key, wanted in manifest.state.items():
        copies = [rows[key] for each in sources if key in (rows := each.tables.get("state", {}))]
        if same := [value for value in copies if checksum("state", key, value) == wanted]:
            state[key] = same[0]
        elif copies and not key.startswith(_NEVER_OLDER):
            state[key] = copies[0]
            losses.append(f"the latest change to {name_of_value(key)}")
        else:
            losses.append(name_of_value(key))
    return state


def _mend_logs(manifest: Manifest, sources: list[_Found], losses: list[str]) -> dict[str, Rows]:
    logs = {}
    for table, noun, _ in LOGS:
        known = dict(chain(*(each.tables.get(table, {}).items() for each in reversed(sources))))
        ids = range(1, manifest.counts.get(table, 0) + 1)
        logs[table] = {id: known.get(id, LOST) for id in ids}
        if lost := [id for id in ids if id not in known]:
            losses.append(counted(noun, lost))
    return logs


def _backups(path: Path, manifest: Manifest | None) -> Iterator[_Found]:
    """Those of the same game, the newest first."""
    for backup in backups_of(path):
        with suppress(*FAULTS), closing(files.open_to_read(backup, _FORGIVING, alone=True)) as save:
            found = _read_what_is_left(save)
            manifest = manifest or found.manifest
            if manifest and found.manifest and found.manifest.game == manifest.game:
                yield found


def _manifest_for(sources: list[_Found]) -> Manifest:
    """For a save that has lost its own. The first source is the save itself."""
    manifest = Manifest()
    for each in reversed(sources):
        for key, value in each.tables.get("state", {}).items():
            is_true = each is sources[0] or not key.startswith(_NEVER_OLDER)
            manifest.state[key] = checksum("state", key, value) if is_true else -1
    for log in LOGS:
        ids = chain(*(each.tables.get(log.table, {}) for each in sources))
        manifest.counts[log.table] = max(ids, default=0)
    return manifest


def _read_what_is_left(save: sqlite3.Connection) -> _Found:
    head = tables.sound_rows("manifest", files.readable_rows(save, "manifest")[0])
    manifest = msgspec.json.decode(head[1], type=Manifest) if head else None
    found, is_whole = {}, True
    for table in ("state", *(log.table for log in LOGS)):
        keys = manifest.state if manifest and table == "state" else ()
        rows, is_all = files.readable_rows(save, table, keys)
        found[table] = tables.sound_rows(table, (row for row in rows if len(row) == 3))
        is_whole &= is_all and len(found[table]) == len(rows)
    return _Found(manifest, found, is_whole)

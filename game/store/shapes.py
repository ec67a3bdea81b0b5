"""Checks for what comes out of a save. Each gives a typed value, or raises DamagedSaveError."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from enum import StrEnum
from typing import TypeVar

from game.core import Card, Chips, IllegalActionError, InputError, deck
from game.core.cards import RANK_LETTERS, SUIT_LETTERS
from game.store.errors import DamagedSaveError

_Member = TypeVar("_Member", bound=StrEnum)
_LARGEST = 2**60  # sums of these still fit SQLite's integers
_CARDS = {str(card): card for card in deck()}
_CARD = f"[{RANK_LETTERS}][{SUIT_LETTERS}]"
_SPELLED = re.compile(f"(?:{_CARD}(?: {_CARD})*)?")
_NOT_UTF8 = "\ufffd"


def require(condition: object) -> None:
    if not condition:
        raise DamagedSaveError


@contextmanager
def refusal_is_damage() -> Iterator[None]:
    """The core accepted every saved rule and move once, so one that it refuses has changed."""
    try:
        yield
    except (InputError, IllegalActionError) as refusal:
        raise DamagedSaveError from refusal


def parsed(saved: object) -> object:
    written = text(saved)
    try:
        return json.loads(written)
    except (ValueError, RecursionError) as error:
        raise DamagedSaveError from error


def fields(saved: object, *names: str, optional: Collection[str] = ()) -> dict[str, object]:
    if not isinstance(saved, dict) or saved.keys() - optional != set(names):
        raise DamagedSaveError
    return saved


def items(saved: object) -> list[object]:
    if not isinstance(saved, list):
        raise DamagedSaveError
    return saved


def whole(saved: object, least: int = 0, most: int = _LARGEST) -> int:
    if type(saved) is not int or not least <= saved <= most:
        raise DamagedSaveError
    return saved


def real(saved: object, least: float = 0, most: float = _LARGEST) -> float:
    if type(saved) is not float or not least <= saved <= most:
        raise DamagedSaveError
    return saved


def chips(saved: object) -> Chips:
    return Chips.from_hundredths(whole(saved))


def gain(saved: object) -> Chips:
    return Chips.from_hundredths(whole(saved, -_LARGEST))


def text(saved: object) -> str:
    if not isinstance(saved, str) or _NOT_UTF8 in saved:
        raise DamagedSaveError
    return saved


def words(saved: object) -> str:
    """Fit to draw or print, and never the start of a spreadsheet's formula."""
    line = text(saved)
    if not (line.isprintable() and line[:1].isalnum()):
        raise DamagedSaveError
    return line


def switch(saved: object) -> bool:
    if not isinstance(saved, bool):
        raise DamagedSaveError
    return saved


def member(kind: type[_Member], saved: object) -> _Member:
    name = text(saved)
    try:
        return kind(name)
    except ValueError as error:
        raise DamagedSaveError from error


def spelled_cards(saved: object) -> str:
    """Only the spelling that saves use: the forgiving parser would read damage as other cards."""
    if not isinstance(saved, str) or not _SPELLED.fullmatch(saved):
        raise DamagedSaveError
    return saved


def cards(saved: object) -> tuple[Card, ...]:
    return tuple(map(_CARDS.__getitem__, spelled_cards(saved).split()))


def day(saved: object) -> date:
    try:
        return date.fromisoformat(text(saved))
    except ValueError as error:
        raise DamagedSaveError from error


def time(saved: object) -> str:
    written = text(saved)
    try:
        moment = datetime.fromisoformat(written)
    except ValueError as error:
        raise DamagedSaveError from error
    # Windows has no local time outside these years.
    if not (moment.tzinfo and 1970 <= moment.year < 3000 and written.isprintable()):
        raise DamagedSaveError
    return written

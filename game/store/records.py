"""What the save's logs hold, as types that msgspec writes and checks.

Each record is saved as a JSON array, so a new field goes last, with a default.
"""

from collections.abc import Mapping
from dataclasses import asdict
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

import msgspec
from msgspec import Meta

from game.core import Card, Chips, Source, parse_cards
from game.core.blackjack import Action, Rules
from game.store.run_story import Story

VIDEO_POKER = "video-poker"
_T = TypeVar("_T")

Count = Annotated[int, Meta(ge=0)]
Time = Annotated[str, Meta(pattern=r"^2\d{3}-\d\d-\d\dT\d\d:\d\d:\d\d\+00:00$")]
CardText = Annotated[str, Meta(pattern=r"^(?:[2-9TJQKA][shdc](?: |$))*$")]
Words = Annotated[str, Meta(pattern=r"^[^\W_][^\x00-\x1f]*$")]
"""Fit to draw or print, and never the start of a spreadsheet's formula."""


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


class RoundRecord(NamedTuple):
    """Enough to play the round again: the same cards and actions give the same round."""

    number: int
    time: Time
    table: Words
    rules: Mapping[str, Any]
    """As `changed_rules` gives them; for video poker, the `paytable`."""
    bankroll_before: Chips
    bet: Chips
    net: Chips
    source: Source
    cards: CardText
    actions: str
    result: Annotated[int, Meta(ge=-1, le=1)]
    summary: Words
    side_bets: Mapping[str, Chips] = {}
    """The stakes at each spot."""
    running_count: float | None = None
    """At the bet. Video poker, Open House and rounds from before format 4 have none."""
    true_count: int | None = None
    system: str | None = None
    missed_bet: int | None = None
    """What the ramp bets, in chips, if the bet was judged and was wrong."""
    has_verdicts: bool = True
    """Whether its mistakes name it, as they have since format 3."""

    @property
    def moves(self) -> tuple[Action, ...]:
        """Of a blackjack round."""
        return tuple(map(Action, self.actions.split()))

    @property
    def table_rules(self) -> Rules:
        """Of a blackjack round."""
        return _rules_with(*self.rules.items())

    @property
    def held(self) -> tuple[Card, ...]:
        """Of a video poker round."""
        return parse_cards(self.actions.replace("hold:", "").removesuffix("draw"))


@lru_cache(64)
def changed_rules(rules: Rules) -> Mapping[str, Any]:
    """Only those that differ from the defaults, which keeps a round's record short."""
    return dict(asdict(rules).items() - asdict(Rules()).items())


@lru_cache(64)
def _rules_with(*changes: tuple[str, Any]) -> Rules:
    return Rules(**dict(changes))


class Rebuy(NamedTuple):
    time: Time
    after_round: Count
    amount: Chips


class Accuracy(NamedTuple):
    """A running total, so that the accuracy over any stretch follows from its two ends."""

    right: Count = 0
    decisions: Count = 0


class Mistake(NamedTuple):
    """A wrong play. A video poker hold has no `dealer`, and its moves are the cards to keep."""

    place: Words
    hand: CardText
    dealer: CardText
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
    """Of a finished exam."""

    time: Time
    score: Count
    grade: Words
    best_combo: Count
    drunk: bool


class StepResult(NamedTuple):
    """Of one try at a step of the counting course."""

    right: Count
    asked: Count
    seconds: float
    passed: bool
    step: str = ""
    time: str = ""


class RunResult(NamedTuple):
    """A run up the Tower, as far as it has got."""

    number: int
    time: Time
    seed: int
    deck: Words
    stake: Count
    daily: date | None
    """Set if it is that day's first try."""
    won: bool
    floor: Count
    tables_cleared: Count
    best_score: Count
    best_poker: Annotated[int, Meta(ge=0, le=9)] | None
    best_cards: CardText
    best_board: CardText
    charms: tuple[str, ...]
    story: Story = Story()
    """A run from before the duel has none."""


class Log(NamedTuple, Generic[_T]):
    """A table whose records are numbered from 1, and never change once they are written."""

    table: str
    noun: str
    """What a player would call one record."""
    record: type[_T]


ROUNDS = Log("rounds", "round", RoundRecord)
REBUYS = Log("rebuys", "rebuy", Rebuy)
DECISIONS = Log("decisions", "decision", Accuracy)
MISTAKES = Log("mistakes", "mistake", Mistake)
SCORES = Log("scores", "exam score", Score)
COURSE_RESULTS = Log("course_results", "course result", StepResult)
TOWER_RUNS = Log("tower_runs", "Tower run", RunResult)
LOGS: tuple[Log[Any], ...] = (
    ROUNDS,
    REBUYS,
    DECISIONS,
    MISTAKES,
    SCORES,
    COURSE_RESULTS,
    TOWER_RUNS,
)


def encode(value: object) -> bytes:
    """Chips are saved in hundredths."""
    return msgspec.json.encode(value, enc_hook=lambda chips: chips.hundredths)


def decode(saved: bytes, kind: Any) -> Any:
    """Raises `msgspec.DecodeError` unless the value is of that type."""
    return _decoder(kind).decode(saved)


@lru_cache(256)
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, dec_hook=lambda _, saved: Chips.from_hundredths(saved))

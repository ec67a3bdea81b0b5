"""The settings. A new one is a field of `Settings`, and a row of the screen that sets it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Annotated, Literal, get_type_hints

from msgspec import Meta

from game.core.blackjack.options import MAX_OTHERS, MAX_SPOTS
from game.core.blackjack.rules import ALL_TABLES
from game.core.counting.method import Method
from game.core.counting.plays import WHICH, IndexPlay
from game.core.counting.ramp import Ramp, usual_ramp
from game.core.counting.systems import HI_LO, OWN, SYSTEMS, System, read_tags
from game.store.database import Snapshot
from game.store.records import Count

SMALLEST_WINDOW = (960, 540)
LARGEST_WINDOW = (7680, 7680)
COACH_MODES = ("off", "review", "full")
SPEEDS = {"Slow": 0.6, "Normal": 1.0, "Fast": 1.8, "Instant": 0.0}
SIDE_BET_SETTINGS = {"21+3": "side_21_3", "pairs": "side_pairs"}


def _one_of(keys: Iterable[str]) -> Meta:
    return Meta(pattern=f"^(?:{'|'.join(keys)})$")


Positive = Annotated[int, Meta(ge=1)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Width = Annotated[int, Meta(ge=SMALLEST_WINDOW[0], le=LARGEST_WINDOW[0])]
Height = Annotated[int, Meta(ge=SMALLEST_WINDOW[1], le=LARGEST_WINDOW[1])]
CoachMode = Annotated[str, _one_of(COACH_MODES)]
TableKey = Annotated[str, _one_of([*ALL_TABLES, "custom"])]
SystemKey = Annotated[str, _one_of([*SYSTEMS, OWN])]
SystemOrNone = Annotated[str, _one_of(["", *SYSTEMS, OWN])]
IndexSet = Annotated[str, _one_of([*WHICH, OWN])]
KeyName = Annotated[str, _one_of(["[A-Z0-9]", "Space"])]
IndexSetOrNone = Annotated[str, _one_of(["", *WHICH, OWN])]


@dataclass(repr=False)
class Settings:
    """What a player has chosen. Each field is saved as `setting.NAME`, and checked by its type."""

    volume: Percent = 60
    muted: bool = False
    speed: Annotated[float, Meta(ge=0, le=10)] = 1.0
    """Of animations; 0 is instant."""
    reduced_motion: bool = False
    four_colours: bool = False
    fullscreen: bool = False
    use_api: bool = True
    drunk: bool = False
    coach: CoachMode = "full"
    count_strip: bool = False
    rehearsal: bool = False
    practice_table: TableKey = "casino"
    lesson_done: bool = False
    window: tuple[Width, Height] = (1280, 720)
    music_volume: Percent = 30
    tower_odds: bool = True
    spots: Annotated[int, Meta(ge=1, le=MAX_SPOTS)] = 1
    others: Annotated[int, Meta(ge=0, le=MAX_OTHERS)] = 0
    side_21_3: Count = 0
    """A stake in whole chips; 0 is off."""
    side_pairs: Count = 0
    judged_by: Literal["chart", "count", "cards"] = "chart"
    system: SystemKey = "hi-lo"
    indices: IndexSet = "top"
    ramps: Mapping[str, str] = field(default_factory=dict)
    """By `method_key`. A system that has none bets by its usual ramp."""
    smallest_bet: Positive = 10
    """The ramp's unit, in whole chips."""
    count_details: bool = False
    chart_indices: bool = False
    lab_table: str = "casino"
    lab_depth: Percent = 0
    """Where the cut card goes, in percent of the shoe; 0 is where the table puts it."""
    lab_bankroll: Positive = 10_000
    lab_rounds_an_hour: Positive = 100
    lab_hours: Positive = 20
    lab_spread: Positive = 12
    lab_risk: Annotated[int, Meta(ge=1, le=99)] = 5
    """In percent."""
    lab_system: SystemOrNone = ""
    """This and the next three are a draft. While empty or 0, each follows the tables' own."""
    lab_indices: IndexSetOrNone = ""
    lab_ramps: Mapping[str, str] = field(default_factory=dict)
    lab_smallest_bet: Count = 0
    lab_spots: Annotated[int, Meta(ge=1, le=MAX_SPOTS)] | None = None
    """This and the next follow the tables' own while they are None."""
    lab_others: Annotated[int, Meta(ge=0, le=MAX_OTHERS)] | None = None
    own_tags: str = ""
    rounding: Literal["floor", "truncate", "round"] = "floor"
    own_indices: Mapping[str, tuple[IndexPlay, ...]] = field(default_factory=dict)
    """By `method_key`."""
    pay_tables: tuple[str, ...] = ()
    """The keys of those that the player has typed."""
    poker_tab: str = "evaluate"
    tower_deck: str = "house"
    """This and the stake are those last chosen."""
    tower_stake: Positive = 1
    video_coach: CoachMode = "full"
    holdem_ranges: tuple[str, ...] = ()
    """One for each player; empty for one whose cards are dealt."""
    details: bool = False
    """Whether the tables show all that they know, unasked."""
    coach_figures: bool | None = None
    """Whether the coach's "Why?" is open. None until the window first opens this save."""
    sips: Annotated[int, Meta(ge=1, le=3)] = 2
    """How strong drunk mode is, while it is on."""
    text_size: Literal[100, 125, 150] = 100
    high_contrast: bool = False
    blue_and_orange: bool = False
    shake: bool = True
    """With the flashes."""
    pad_marks: Literal["xbox", "playstation", "nintendo"] = "xbox"
    moved_keys: Mapping[KeyName, KeyName] = field(default_factory=dict)

    @property
    def may_shake(self) -> bool:
        return self.shake and not self.reduced_motion

    def flip(self, name: str) -> None:
        setattr(self, name, not getattr(self, name))

    @property
    def judge(self) -> str:
        """Who rehearses the count is judged by it."""
        return "count" if self.rehearsal and self.judged_by == "chart" else self.judged_by

    @property
    def systems(self) -> Mapping[str, System]:
        """All that the player can choose from."""
        return _systems(self.own_tags, self.rounding)

    @property
    def counting_system(self) -> System:
        return self.systems.get(self.system) or self.systems[HI_LO.key]

    def method_key(self, decks: int) -> str:
        """An unbalanced count means something else in each size of shoe."""
        system = self.counting_system
        return f"{system.saved_as} {decks}" if system.imbalance else system.saved_as

    def method(self, decks: int) -> Method:
        system, key = self.counting_system, self.method_key(decks)
        indices = self.own_indices.get(key, "top") if self.indices == OWN else self.indices
        return Method(system, indices, _ramp(self.ramps.get(key), system, decks), self.smallest_bet)

    def set_ramp(self, ramp: Ramp | str, decks: int) -> None:
        self.ramps = {**self.ramps, self.method_key(decks): str(ramp)}

    def next_coach(self) -> None:
        self.coach = _next_mode(self.coach)

    def next_video_coach(self) -> None:
        self.video_coach = _next_mode(self.video_coach)


@lru_cache(4)  # this and the next are asked at every frame
def _systems(own_tags: str, rounding: str) -> Mapping[str, System]:
    systems = [*SYSTEMS.values(), *([read_tags(own_tags)] if own_tags else [])]
    return {system.key: replace(system, rounding=rounding) for system in systems}


@lru_cache(4)
def _ramp(text: str | None, system: System, decks: int) -> Ramp:
    return Ramp.parse(text) if text else usual_ramp(system, decks)


def _next_mode(mode: str) -> str:
    return COACH_MODES[(COACH_MODES.index(mode) + 1) % len(COACH_MODES)]


def load_settings(save: Snapshot) -> Settings:
    settings = Settings()
    for name, kind in get_type_hints(Settings, include_extras=True).items():
        setattr(settings, name, save.get(f"setting.{name}", kind, getattr(settings, name)))
    return settings

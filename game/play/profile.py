"""One player: all that a session needs."""

from collections import defaultdict
from dataclasses import fields, replace
from functools import lru_cache
from pathlib import Path

from game import __version__
from game.core import Chips, InputError, Shoe
from game.core.blackjack import Rules
from game.core.blackjack.rules import ALL_TABLES, alone, most_others
from game.play import odds_jobs
from game.play.paybacks import Paybacks
from game.play.poker.holdem import HoldemStudy
from game.play.state import load_state
from game.play.wallet import Wallet
from game.play.worker import LatestResult, Worker
from game.store.database import Database, Put
from game.store.history import History, Tally
from game.store.progress import CourseRecord, Progress
from game.store.table_names import MOST_KEPT, table_name
from game.store.tower import load_tower
from game.store.training import Training
from game.supply.cards import CardSupply

CUSTOM = "custom"
_MOST_EDGES = 64
_NO_PART_OF_THE_EDGE = {
    "name",
    "penetration",
    "continuous",
    "min_bet",
    "max_bet",
    "spots",
    "others",
    "pitch",
}


class Profile:
    def __init__(self, database: Database, supply: CardSupply) -> None:
        self.database = database
        self.supply = supply
        self.worker = Worker()
        self.history = History(database)
        self.poker_shoe = Shoe(1, supply.for_new_shoe())
        """The deck that runs through the poker room's studies. It lasts for one visit."""
        self.course = CourseRecord(database)
        self.paybacks = Paybacks(database, self.worker)
        self._load()
        self.settings = self.state.settings
        self._saved_settings = replace(self.settings)
        self.holdem = HoldemStudy(self.poker_shoe, self.settings)

    def _load(self) -> None:
        self.state = load_state(self.database, self.supply)
        self.tower = load_tower(self.database)
        self.progress = Progress(self.database)
        self.training = Training(self.database)
        self.wallet = Wallet(self.database, self.state, self.progress)
        for key in (*ALL_TABLES, CUSTOM):  # damage may have taken a round that had mistakes
            if not self.is_open(key) and (orphans := self.progress.end_round(key, None)):
                self.database.write(orphans)

    @property
    def bankroll(self) -> Chips:
        return self.wallet.bankroll

    @property
    def tallies(self) -> defaultdict[str, Tally]:
        return self.state.tallies

    @property
    def custom_rules(self) -> Rules:
        return self.state.custom_rules

    @property
    def is_new(self) -> bool:
        return not (
            self.settings.lesson_done or any(tally.rounds for tally in self.tallies.values())
        )

    @property
    def rules(self) -> dict[str, Rules]:
        """The rules in force: a change to Custom or the seating waits for an open round to end."""
        return self.seated_rules | {
            key: seat.table.rules for key, seat in self.state.seats.items() if seat.is_open
        }

    @property
    def seated_rules(self) -> dict[str, Rules]:
        """Every table, with the company that the player has chosen."""
        spots, others = self.settings.spots, self.settings.others
        tables = {**ALL_TABLES, CUSTOM: self.custom_rules}
        return {key: seated(rules, spots, others) for key, rules in tables.items()}

    @property
    def kept_tables(self) -> dict[str, Rules]:
        """In the order of their names."""
        return dict(sorted(self.state.kept_tables.items(), key=lambda kept: kept[0].casefold()))

    def is_open(self, key: str) -> bool:
        return self.wallet.is_open(key)

    def way_to(self, key: str) -> str:
        """Where asking for a table leads: any staked one leads back to an open round."""
        has_stakes = key not in self.rules or self.rules[key].stakes
        return (has_stakes and self.wallet.staked_at) or key

    def set_custom_rules(self, rules: Rules) -> None:
        self.state.custom_rules = alone(rules)
        self.database.write([Put("custom", self.custom_rules)])

    def keep_table(self, name: str, rules: Rules) -> str:
        """It replaces a table of that name, whatever its capitals. Returns the name as kept."""
        name, kept = table_name(name), self.state.kept_tables
        replaced = [old for old in kept if old.casefold() == name.casefold()]
        if not replaced and len(kept) >= MOST_KEPT:
            raise InputError(f"At most {MOST_KEPT} tables can be kept: forget one first")
        for old in replaced:
            del kept[old]
        kept[name] = replace(alone(rules), name=name)
        self.database.write([Put(f"kept.{each}", kept.get(each)) for each in (*replaced, name)])
        return name

    def forget_table(self, name: str) -> None:
        if self.state.kept_tables.pop(name, None):
            self.database.write([Put(f"kept.{name}", None)])

    def known_edge(self, rules: Rules) -> float | None:
        return self.state.edges.get(_edge_key(rules))

    def remember_edge(self, rules: Rules, edge: float) -> None:
        """The oldest make room."""
        edges = [*self.state.edges.items(), (_edge_key(rules), edge)]
        self.state.edges = dict(edges[-_MOST_EDGES:])
        self.database.write([Put("edges", self.state.edges)])

    def override_settings(self, **for_this_visit: object) -> None:
        """Flags beat saved settings, but do not replace them."""
        for name, value in for_this_visit.items():
            if value:
                setattr(self.settings, name, value)
                setattr(self._saved_settings, name, value)

    def save_settings(self) -> None:
        before, self._saved_settings = vars(self._saved_settings), replace(self.settings)
        now = vars(self.settings).items()
        if changes := [
            Put(f"setting.{name}", value) for name, value in now if value != before[name]
        ]:
            self.database.write(changes)

    def start_afresh(self) -> Path | None:
        """Keeps the settings and Custom tables. Returns the backup; with none it does nothing."""
        if backup := self.database.start_afresh():
            self._load()
        return backup

    def close(self) -> None:
        """Decisions that are still to be judged are judged first."""
        self.supply.stop()
        try:
            self.worker.finish()
        finally:
            self.database.close()


class LatestEdge:
    """A table's house edge: at once if the save has it, and else when the worker has found it."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._question = LatestResult(profile.worker, odds_jobs.house_edge)

    def about(self, rules: Rules) -> float | None:
        edge = self._profile.known_edge(rules)
        if edge is not None:
            self._question.forget()
        elif (edge := self._question.about(alone(rules))) is not None:
            self._profile.remember_edge(rules, edge)
        return edge

    def forget(self) -> None:
        self._question.forget()


@lru_cache(64)
def seated(rules: Rules, spots: int, others: int) -> Rules:
    """With as many of the seats as the shoe serves."""
    if not rules.stakes:
        return rules
    rules = replace(rules, spots=spots)
    return replace(rules, others=min(others, most_others(rules)))


@lru_cache(64)
def _edge_key(rules: Rules) -> str:
    """It names the version, as another's odds may be more exact."""
    names = (field.name for field in fields(rules) if field.name not in _NO_PART_OF_THE_EDGE)
    return " ".join([__version__, *(str(getattr(rules, name)) for name in names)])

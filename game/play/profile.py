"""One player: all that a sitting needs."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from game.core import Chips, Shoe
from game.core.blackjack import Rules
from game.core.blackjack.rules import TABLES
from game.play.wallet import Wallet
from game.play.worker import Worker
from game.store.database import Database
from game.store.history import History
from game.store.progress import Progress
from game.store.state import forget_play, load_state, put_custom_rules, put_setting
from game.store.tally import Tally
from game.store.tower import TowerSummary, summary_of
from game.supply.cards import CardSupply

CUSTOM = "custom"


class Profile:
    def __init__(self, database: Database, supply: CardSupply) -> None:
        self.database = database
        self.supply = supply
        self.worker = Worker()
        self.history = History(database)
        self.progress = Progress(database)
        self.poker_shoe = Shoe(1, supply.for_new_shoe())
        """The deck that runs through the poker room's studies. It lasts for one visit."""
        self._load()
        self.settings = self.state.settings
        self._saved_settings = replace(self.settings)

    def _load(self) -> None:
        self.state = load_state(self.database, self.supply.for_new_shoe)
        self.wallet = Wallet(self.database, self.state)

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
        """The rules in force: a change to Custom waits for its open round to end."""
        custom = self.state.seats[CUSTOM].table.rules if self.is_open(CUSTOM) else self.custom_rules
        return {**TABLES, CUSTOM: custom}

    def is_open(self, key: str) -> bool:
        return self.wallet.is_open(key)

    def way_to(self, key: str) -> str:
        """Where asking for a table leads: any staked one leads back to an open round."""
        has_stakes = key not in self.rules or self.rules[key].stakes
        return (has_stakes and self.wallet.staked_at) or key

    def tower_summary(self) -> TowerSummary:
        """For the menu, which must not wait for the Tower's own code to load."""
        return summary_of(self.database, self.state.tower)

    def set_custom_rules(self, rules: Rules) -> None:
        self.state.custom_rules = rules
        self.database.write([put_custom_rules(rules)])

    def override_settings(self, **for_this_visit: object) -> None:
        """Flags beat saved settings, but do not replace them."""
        for name, value in for_this_visit.items():
            if value:
                setattr(self.settings, name, value)
                setattr(self._saved_settings, name, value)

    def save_settings(self) -> None:
        before, self._saved_settings = vars(self._saved_settings), replace(self.settings)
        now = vars(self.settings).items()
        if changes := [put_setting(name, value) for name, value in now if value != before[name]]:
            self.database.write(changes)

    def start_afresh(self) -> Path | None:
        """Keeps the settings and Custom rules. Returns the backup; with none it does nothing."""
        backup = self.database.back_up()
        if backup:
            self.database.write(forget_play())
            self._load()
        return backup

    def close(self) -> None:
        """Decisions that are still to be judged are judged first."""
        self.supply.stop()
        try:
            self.worker.finish()
        finally:
            self.database.close()

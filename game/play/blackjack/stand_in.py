"""A rehearsal for nobody's chips."""

from dataclasses import replace

from game.core import Chips
from game.core.blackjack import Rules
from game.play.profile import Profile
from game.store.database import Database


def stand_in(real: Profile, rules: Rules, bankroll: int) -> Profile:
    """A player who lives in memory, so that the real one's chips and history are untouched.

    The `rules` are those of their Custom table. Only how well they do is kept.
    """
    profile = Profile(Database(real.database.folder, trial=True), real.supply)
    profile.worker, profile.training = real.worker, real.training
    profile.settings = replace(
        real.settings,
        judged_by="count",
        rehearsal=True,
        drunk=False,
        spots=rules.spots,
        others=rules.others,
        side_21_3=0,
        side_pairs=0,
    )
    profile.set_custom_rules(rules)
    profile.state.bankroll = Chips(bankroll)
    return profile

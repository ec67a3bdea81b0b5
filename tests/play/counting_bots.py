"""Bots that play at their own seat, judged by the count, and keep their own books.

`python -m tests.play.counting_bots 5000` plays that many rounds with each.
"""

import sys
import tempfile
from collections import Counter
from contextlib import closing
from math import ceil, floor
from pathlib import Path

from game.core import Chips
from game.core.counting.systems import HI_LO
from game.core.steps import finish
from game.play import odds_jobs
from game.play.blackjack.bankroll_session import BankrollSession
from tests.helpers import DEFAULT_RAMP, open_profile

TAGS = dict(zip(range(1, 11), (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1), strict=True))


def true_counts(view):
    """By the nearest half deck, as a person would; then the exact figure and either half."""
    running = sum(TAGS[card.points] for card in view.seen)
    unseen = 52 * view.rules.decks - len(view.seen)
    halves = floor(unseen / 26 + 0.5), floor(unseen / 26), ceil(unseen / 26)
    nearest, *sides = (2 * running // max(1, half) for half in halves)
    return nearest, 52 * running // unseen, *sides


def play(folder, rounds, counting, seed=1):
    """Returns the report, and what the bot itself knows that it did. Each charge is checked."""
    with closing(open_profile(folder, seed)) as profile:
        profile.settings.judged_by = "count"
        seat, books = BankrollSession(profile, "casino"), Counter()
        playbook = finish(odds_jobs.playbook(seat.table.rules, HI_LO, "top"))
        for _ in range(rounds):
            profile.state.bankroll = max(profile.bankroll, Chips(2000))
            if seat.must_shuffle:
                seat.shuffle()
            bets = [Chips(10 * DEFAULT_RAMP.bet(count)) for count in true_counts(seat.table.view)]
            seat.bet = bets[0] if counting else Chips(10)
            is_missed = seat.bet not in bets
            books.update(raised=seat.bet > Chips(10), missed_bets=is_missed)
            seat.deal()
            profile.worker.run_here()
            assert seat.last_bet_verdict.is_right != is_missed
            while seat.table.legal_actions:
                _move(profile, seat, playbook, counting, books)
        assert len(profile.progress.mistakes()) == books["missed_plays"]
        return seat.report, books


def _move(profile, seat, playbook, counting, books):
    view = seat.table.view
    decision = view.hand.cards, view.dealer_cards, view.legal
    plays = [playbook.play(*decision, count) for count in true_counts(view)]
    by_the_chart = playbook.chart.play(*decision)
    action = plays[0] if counting else by_the_chart
    seat.mistake = seat.departure = None
    seat.act(action)
    profile.worker.run_here()
    books.update(departures=action is not by_the_chart, missed_plays=bool(seat.mistake))
    assert bool(seat.mistake or seat.departure) == (action not in plays)
    if seat.mistake:
        assert seat.mistake.cost > 0
        assert "at a true count of" in seat.mistake.reason


if __name__ == "__main__":
    for counting in (True, False):
        with tempfile.TemporaryDirectory() as folder:
            report, books = play(Path(folder), int(sys.argv[1]), counting)
        print("Counting:" if counting else "Not counting:", report, dict(books), flush=True)

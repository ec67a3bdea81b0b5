from contextlib import closing
from dataclasses import replace

import pytest

from game.core import Chips
from game.core.blackjack import CASINO, Action
from game.core.blackjack.position import position_of
from game.core.counting import IndexPlay
from game.core.counting.plays import Playbook
from game.core.counting.systems import edge_now_percent
from game.core.steps import finish
from game.play import odds_jobs
from game.play.blackjack.bankroll_session import BankrollSession
from game.play.coach.coach import Verdict
from game.play.coach.judges import Judge, ruling_on
from game.play.counting.ramp_bets import ramp_bets
from game.play.odds_jobs import ChartByColumn
from game.play.removal_effects import shipped_effects
from game.store.settings import Settings
from tests.helpers import cases, open_profile, stacked_profile
from tests.play import counting_bots

CASES = cases("counting")
HOUSE_EDGE = 0.5
LOW_CARDS = "2h Ts 3c 6d 4s 5s 6h 2c"
"""Hitting three times makes 20, and the dealer 18, at a running count of +6."""


@pytest.fixture(autouse=True)
def published_figures(monkeypatch):
    """The table's own take seconds to work out, and have tests of their own."""
    plays = [
        IndexPlay(p["hand"], p["dealer"], p["index"], Action(p["at_or_above"]), Action(p["below"]))
        for p in CASES["indices_six_decks_s17"]
    ]

    def playbook(rules, system, indices):
        yield
        return Playbook(ChartByColumn(rules), plays)

    def edge(rules):
        yield
        return HOUSE_EDGE

    monkeypatch.setattr(odds_jobs, "playbook", playbook)
    monkeypatch.setattr(
        odds_jobs, "playbook_for", lambda position, _: playbook(position.rules, 0, 0)
    )
    monkeypatch.setattr(odds_jobs, "awaited_edge", edge)


def verdicts(by, hand, dealer, seen):
    position = position_of(hand, dealer, CASINO, seen)
    ruling = finish(ruling_on(position, Judge(by)))
    return {action: Verdict(ruling, action, Chips(1)) for action in position.legal}


def right(*question):
    return {
        action for action, verdict in verdicts(*question).items() if action in verdict.ruling.right
    }


def test_each_judge_has_its_own_answer_where_the_count_and_the_cards_disagree():
    question = "10 4 2", "10", "6 6 6 6"  # a 6 busts 16, so these low cards favour a hit
    answers = {by: right(by, *question) for by in ("chart", "count", "cards")}
    assert answers == {"chart": {"hit"}, "count": {"stand"}, "cards": {"hit"}}
    missed = verdicts("count", *question)[Action.HIT]
    assert missed.reason == "Stand on hard 16 against 10 at a true count of 0 or more. It is 0."
    assert (missed.is_departure, missed.cost, missed.as_mistake("Casino")) == (True, 0, None)


def test_and_where_the_cards_and_the_chart_do():
    question = "10 4 2", "10", "5 5 5 5"
    answers = [right(by, *question) for by in ("chart", "cards")]
    assert answers == [{"hit"}, {"stand"}]
    missed = verdicts("count", *question)[Action.HIT]
    assert missed.cost == missed.advice.odds.ev["stand"] - missed.advice.odds.ev["hit"] > 0
    assert missed.as_mistake("Casino")[-2:] == (0, 0)


@pytest.mark.parametrize(
    ("fives", "plays"), [(11, {"hit"}), (12, {"hit", "stand"}), (14, {"stand"})]
)
def test_a_play_is_right_at_any_fair_estimate_of_the_decks_left(fives, plays):
    """The index is +3. Twelve fives make +15 with 5.4 decks left, which is +2 or +3."""
    seen = "2 2 " + "5 " * fives + "8 " * 12
    assert right("count", "10 2", "2", seen) == plays


@pytest.mark.parametrize(
    ("running", "chips", "limits", "spots", "wanted", "fair"),
    [
        (-5, 1000, (1, 500), 1, 10, {10}),
        (7, 1000, (1, 500), 1, 80, {40, 80}),
        (20, 1000, (1, 100), 1, 100, {100}),
        (0, 1000, (25, 500), 1, 25, {25}),
        (20, "77.50", (1, 500), 1, 77, {40, 77}),
        (20, 150, (1, 500), 2, 75, {40, 75, 120}),
    ],
)
def test_the_ramp_keeps_within_the_limits_and_the_chips(
    running, chips, limits, spots, wanted, fair
):
    rules = replace(CASINO, min_bet=limits[0], max_bet=limits[1])
    bets = ramp_bets(Settings(spots=spots), rules, Chips(chips), running, unseen=115)
    assert (bets.wanted, bets.fair) == (Chips(wanted), set(map(Chips, fair)))


def test_a_wrong_bet_costs_the_edge_on_the_difference_and_no_more():
    high, low = (ramp_bets(Settings(), CASINO, Chips(1000), count, 104) for count in (8, -4))
    assert high.verdict(Chips(20), 1, edge_percent=1.5).cost == pytest.approx(1.5)
    assert low.verdict(Chips(60), 2, edge_percent=-1.5).cost == pytest.approx(1.5)
    assert high.verdict(Chips(200), 1, edge_percent=1.5)[-3:] == (False, 0, -1.2)


def play_low_cards(seat):
    seat.deal()
    for action in ("hit", "hit", "hit", "stand"):
        seat.act(Action(action))


def test_a_bet_is_called_at_once_and_the_report_adds_up(tmp_path):
    profile = stacked_profile(tmp_path, f"{LOW_CARDS} Th Ts Kh 9d")
    profile.settings.judged_by = "count"
    seat = BankrollSession(profile, "casino")
    play_low_cards(seat)
    assert (seat.counts.running, seat.counts.true, seat.ramp_bet) == (6, 1, Chips(20))
    profile.worker.run_here()
    seat.start_report()
    assert [seat.answer_true_count(answer) for answer in (1, 2)] == [True, False]
    edge = edge_now_percent(HOUSE_EDGE, shipped_effects(CASINO), seat.table.view.seen, 6)
    seat.bet = Chips(100)
    seat.deal()
    assert seat.last_bet_verdict[:3] == (Chips(100), Chips(20), 1)
    seat.act(Action.SURRENDER)
    profile.worker.run_here()
    report, play_cost = seat.report, seat.mistake.cost * 100
    assert (report.rounds, report.plays, report.bets, report.counts) == (1, 1, 1, 2)
    assert (report.plays_right, report.bets_right, report.counts_right) == (0, 0, 1)
    assert report.cost == pytest.approx(play_cost + seat.last_bet_verdict.cost)
    assert report.expected == pytest.approx(edge - play_cost)
    assert report.luck == pytest.approx(-50 - edge + play_cost)


def test_a_bet_before_a_shuffle_is_at_a_count_of_nought(tmp_path):
    profile = stacked_profile(tmp_path, LOW_CARDS)
    profile.settings.judged_by = "count"
    profile.set_custom_rules(replace(CASINO, continuous=True))
    seat = BankrollSession(profile, "custom")
    play_low_cards(seat)
    assert (seat.counts.true, seat.table.shuffle_due, seat.ramp_bet) == (1, True, Chips(10))
    seat.deal()
    assert seat.last_bet_verdict == (Chips(10), Chips(10), 0, True, 0, 0)


def test_the_count_at_the_bet_is_kept_though_the_round_ends_on_a_later_visit(tmp_path):
    with closing(stacked_profile(tmp_path, f"{LOW_CARDS} Th Ts Kh 9d")) as profile:
        profile.settings.system = "halves"
        seat = BankrollSession(profile, "casino")
        seat.coach.judge = lambda *_: None
        play_low_cards(seat)
        seat.deal()
    profile = open_profile(tmp_path)
    BankrollSession(profile, "casino").act(Action.STAND)
    assert [(r.running_count, r.true_count, r.system) for r in profile.history.rounds()] == [
        (0, 0, "halves"),
        (5.5, 0, "halves"),
    ]


def test_a_bot_that_follows_the_count_is_charged_nothing(tmp_path, rounds=14):
    report, books = counting_bots.play(tmp_path, rounds, counting=True, seed=3)
    assert (report.plays_right, report.bets_right, report.cost) == (report.plays, rounds, 0)
    assert books["departures"] and books["raised"]


def test_one_that_ignores_it_is_charged_all_that_it_missed(tmp_path, rounds=14):
    report, books = counting_bots.play(tmp_path, rounds, counting=False, seed=3)
    assert report.plays - report.plays_right == books["missed_plays"] > 0
    assert report.bets - report.bets_right == books["missed_bets"] > 0

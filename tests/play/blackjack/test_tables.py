"""The world's tables, the seating and side bets, as a player's own seat plays and saves them."""

import json
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from game.cli import main
from game.core import Chips, IllegalActionError, InputError
from game.core.blackjack import Action, events
from game.core.blackjack.rules import ALL_TABLES, WORLD, most_others
from game.play import odds_jobs
from game.play.blackjack.bankroll_session import BankrollSession
from game.play.blackjack.replay import can_replay
from tests.books import check_cards, check_chips, what_is_saved
from tests.helpers import make_move, open_profile, play_rounds, stacked_profile

VARIED = {
    "decks": (1, 2, 6),
    "hits_soft_17": (False, True),
    "pays": ("3:2", "6:5", "1:1", "2:1"),
    "double_on": ("any", "9-11", "10-11"),
    "resplit_aces": (False, True),
    "hit_split_aces": (False, True),
    "hole": ("peek", "enhc", "obo"),
    "early_surrender": ("none", "ten", "any"),
    "continuous": (False, True),
    "min_bet": (1, 25),
    "max_bet": (100, 2000),
}


def choose(profile, **settings):
    vars(profile.settings).update(settings)
    profile.save_settings()


def with_chips(profile, chips):
    profile.state.bankroll = Chips(chips)
    return profile


@pytest.mark.parametrize("seed", range(4))
def test_any_round_keeps_its_chips_resumes_and_replays_to_its_net(seed, tmp_path, capsys):
    random, profile = Random(seed), open_profile(tmp_path, seed)
    changes = {rule: random.choice(values) for rule, values in VARIED.items()}
    profile.set_custom_rules(replace(profile.custom_rules, **changes))
    keys = ["custom", "custom", ("macau", "europe", "high-limit", "atlantic-city")[seed]]
    for move in range(100):
        if move % 3 == 0:
            choose(profile, spots=random.randint(1, 2), others=random.randint(0, 4))
            choose(profile, side_21_3=random.choice([0, 5]), side_pairs=random.choice([0, 1, 25]))
        make_move(profile, profile.way_to(random.choice(keys)), random)
        check_chips(profile)
        if move % 7 == 0:
            check_cards(profile)
            before = what_is_saved(profile)
            profile.database.close()
            profile = open_profile(tmp_path, move)
            assert (what_is_saved(profile), profile.database.notices.waiting) == (before, [])
    records = list(profile.history.rounds())
    assert all(map(can_replay, records))
    assert any(r.side_bets and r.table_rules.others for r in records)
    assert any(r.side_bets and r.table_rules.spots == 2 for r in records)

    assert main(["history", "--json", "--data-dir", str(tmp_path)]) == 0
    for played in json.loads(capsys.readouterr().out)["rounds"]:
        story = ["--cards", " ".join(played["cards"]), "--actions", ",".join(played["actions"])]
        money = ["--bet", str(played["bet"]), "--bankroll", str(played["bankroll_before"])]
        assert main(["replay", "--json", *story, *money, *played["rules"]]) == 0
        again = json.loads(capsys.readouterr().out)
        assert (again["finished"], again["net"]) == (True, played["net"])
        assert again["cards_used"] == len(played["cards"])


def test_each_table_has_its_own_shoe_and_tally(tmp_path):
    profile = open_profile(tmp_path)
    for rounds, key in enumerate(WORLD, start=1):
        play_rounds(profile, key, rounds)
    profile.database.close()
    profile = open_profile(tmp_path)
    assert [profile.tallies[key].rounds for key in WORLD] == [1, 2, 3, 4, 5, 6, 7]
    assert all(profile.state.seats[key].shoe.decks == WORLD[key].decks for key in WORLD)


def test_the_seating_goes_as_far_as_each_shoe_serves_and_never_to_open_house(tmp_path):
    profile = open_profile(tmp_path)
    choose(profile, spots=2, others=4, side_pairs=5)
    rules = profile.rules
    assert (rules["casino"].spots, rules["casino"].others) == (2, 4)
    assert rules["reno"].others == most_others(rules["reno"]) < 4
    assert rules["open-house"] == ALL_TABLES["open-house"]
    assert BankrollSession(profile, "open-house").side_bets == {}


def test_a_change_of_seats_or_side_bets_waits_for_the_open_round(tmp_path):
    profile = stacked_profile(tmp_path, "Qh 9s 6c 9d")
    seat = BankrollSession(profile, "casino")
    seat.deal()
    choose(profile, spots=2, others=1, side_pairs=5)
    assert not seat.follow_rules()
    seat.act(Action.STAND)
    record = profile.history.latest()
    assert (record.net, record.side_bets, record.table_rules.spots) == (Chips(-10), {}, 1)
    assert seat.deal()[0] == events.TableCleared()
    view = seat.table.view
    assert (len(view.hands), len(view.others), len(view.side_bets)) == (2, 1, 2)


def test_the_bet_is_raised_or_lowered_to_the_tables_limits(tmp_path):
    profile = with_chips(stacked_profile(tmp_path, "Qh 9s Kc 9d"), 5000)
    seat = BankrollSession(profile, "high-limit")
    assert seat.bet == Chips(25)
    seat.bet = Chips(24)
    assert seat.why_not_deal == "The least bet here is 25"
    assert seat.why_not_bet(Chips(2001)) == "The table limit is 2,000"
    seat.bet = Chips(2000)
    seat.deal()
    seat.act(Action.STAND)
    profile.close()
    profile = open_profile(tmp_path)
    assert profile.database.notices.waiting == []
    assert [BankrollSession(profile, key).bet for key in ("high-limit", "reno")] == [
        Chips(2000),
        Chips(500),
    ]


def test_a_player_short_of_the_least_bet_is_told_where_to_play_and_given_nothing(tmp_path):
    profile = with_chips(open_profile(tmp_path), 3)
    seat = BankrollSession(profile, "high-limit")
    assert seat.why_not_deal == (
        "The least bet here is 25, and you have 3. You can afford Classic, Casino or Custom"
    )
    for refused in (seat.deal, seat.rebuy):
        with pytest.raises(IllegalActionError):
            refused()
    assert (profile.bankroll, BankrollSession(profile, "classic").why_not_deal) == (Chips(3), "")

    with_chips(profile, "0.50")
    assert (seat.is_broke, seat.is_short) == (True, False)
    seat.rebuy()
    assert (seat.bet, seat.why_not_deal) == (Chips(25), "")


@pytest.mark.parametrize(
    ("chips", "spots", "side_bets", "left_out"),
    [
        (30, 2, 2, ""),
        (29, 2, 0, "Too few chips for side bets"),
        (19, 1, 1, "Too few chips for a second spot"),
        (14, 1, 0, "Too few chips for a second spot or side bets"),
    ],
)
def test_what_the_chips_do_not_cover_is_left_out(chips, spots, side_bets, left_out, tmp_path):
    profile = with_chips(open_profile(tmp_path), chips)
    choose(profile, spots=2, side_pairs=5)
    seat = BankrollSession(profile, "casino")
    assert (seat.left_out, seat.why_not_deal) == (left_out, "")
    seat.deal()
    assert (len(seat.table.view.hands), len(seat.table.view.side_bets)) == (spots, side_bets)
    assert (profile.settings.spots, profile.settings.side_pairs) == (2, 5)


def test_side_bet_edges_follow_the_cards_seen_and_not_the_hole_card(tmp_path):
    def edges_after_a_deal(hole):
        seat = BankrollSession(stacked_profile(tmp_path / hole, f"Qh 9s 6c {hole}"), "casino")
        assert seat.side_bet_edges() == pytest.approx({"21+3": 4.62, "pairs": 6.11}, abs=0.005)
        seat.deal()
        return seat.side_bet_edges()

    assert edges_after_a_deal("Qh") == edges_after_a_deal("2d")
    assert edges_after_a_deal("3d")["pairs"] != pytest.approx(6.11, abs=0.005)


def test_a_continuous_shuffler_has_no_cut_card_and_asks_for_no_count(tmp_path):
    profile = open_profile(tmp_path)
    profile.settings.rehearsal = True
    seat = BankrollSession(profile, "macau")
    for _ in range(12):
        assert (seat.must_shuffle, seat.count_to_ask) == (False, None)
        seat.deal()
        assert seat.table.view.discards == ()
        while legal := seat.table.legal_actions:
            seat.act(Action.STAND if Action.STAND in legal else Action.DECLINE)


def test_the_worker_has_the_others_chart_ready_before_the_deal(tmp_path, monkeypatch):
    monkeypatch.setattr(odds_jobs, "_remembered", {})
    profile = open_profile(tmp_path)
    choose(profile, others=2)
    seat = BankrollSession(profile, "reno")
    profile.worker.run_here()
    known = len(odds_jobs._remembered)
    play_rounds(profile, "reno", 15)
    assert seat.table.rules.others
    assert len(odds_jobs._remembered) == known == 10


def test_a_kept_table_outlasts_the_visit_and_starting_afresh(tmp_path):
    with closing(open_profile(tmp_path)) as profile:
        profile.keep_table("reno trip", WORLD["strip"])
        profile.keep_table(" Reno\u00a0 Trip ", replace(WORLD["reno"], spots=2))
        for name in ("Cafe\u0301", "a'); DROP TABLE state;--", "5% a.b <i>", "Gone"):
            profile.keep_table(name, WORLD["europe"])
        profile.forget_table("Gone")
        assert profile.start_afresh()
    kept = open_profile(tmp_path).kept_tables
    assert list(kept) == ["5% a.b <i>", "a'); DROP TABLE state;--", "Café", "Reno Trip"]
    assert kept["Reno Trip"] == replace(WORLD["reno"], name="Reno Trip")


@pytest.mark.parametrize(
    ("name", "why"),
    [
        (" ", "Give the table a name"),
        ("x" * 25, "at most 24 characters"),
        ("=1+1", "begins with a letter or a digit"),
        ("a\0b", "cannot be shown"),
        ("a\ud800", "cannot be shown"),
        ("macau", "its own table"),
        ("One more", "At most 12 tables"),
    ],
)
def test_a_table_that_cannot_be_kept_says_why(name, why, tmp_path):
    profile = open_profile(tmp_path)
    for number in (*range(12), 0):
        profile.keep_table(f"Table {number}", WORLD["reno"])
    with pytest.raises(InputError, match=why):
        profile.keep_table(name, WORLD["reno"])
    assert len(profile.kept_tables) == 12

from contextlib import closing
from datetime import date, timedelta
from random import Random

import pytest

from game.core import IllegalActionError, InputError
from game.core.seeds import LONGEST_SEED, checked_seed, parse_seed
from game.core.tower.content.climb import STAKES
from game.core.tower.content.decks import DECKS, STARTS
from game.core.tower.engine import moves
from game.core.tower.state import Phase, seen
from game.play.tower.record import TowerRecord
from game.play.tower.story import share_text
from game.store import tower
from tests.helpers import open_profile
from tests.play.climbing import any_move, clear_boss, lose, play_until, rig, whole_run

DAY, NEXT_DAY = date(2027, 3, 31), date(2027, 4, 1)


class Game:
    """A profile that can be quit and opened again."""

    def __init__(self, folder):
        self.folder, self.random = folder, Random(1)
        self.profile = open_profile(folder)

    @property
    def record(self):
        return TowerRecord(self.profile)

    def again(self):
        self.profile.close()
        self.profile = open_profile(self.folder)
        assert self.profile.database.notices.waiting == []
        return self.record

    def clear_boss(self, floor, **changes):
        return clear_boss(self.profile, floor, self.random, **changes)


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.setattr(tower, "today", lambda: DAY)
    game = Game(tmp_path)
    yield game
    game.profile.close()


def test_a_new_player_has_nothing(game):
    record = game.record
    assert (record.current, record.daily, record.daily_is_tried) == (None, None, False)
    assert (record.best(5), record.runs_played, record.top_stake) == ([], 0, 1)
    assert [deck for deck in DECKS if not record.why_locked(deck)] == ["house"]
    with pytest.raises(IllegalActionError, match="no run"):
        record.resume()


def test_quitting_after_every_move_changes_no_card_and_no_stock(game):
    session, (run, opening) = game.record.begin("house", 1, 5), moves.start(5)
    assert session.opening == opening
    rig(game.profile, {"target": 30})
    run = whole_run(game.profile)
    shops = 0
    while run.phase is not Phase.LOST:
        session = game.again().resume()
        assert (session.view, session.opening, session.result) == (seen(run), [], None)
        move = any_move(session.view, game.random)
        run, events = moves.play(run, move)
        assert session.move(move) == events
        shops += run.phase is Phase.SHOP
    record, result = game.again(), session.result
    assert shops
    assert (record.current, record.best(5), record.runs_played) == (None, [result], 1)
    assert (result.seed, result.won, result.tables_cleared) == (5, False, run.tables_cleared)
    assert result.best_score == run.best_hand.score
    assert result.best_cards == " ".join(map(str, run.best_hand.cards))


def test_a_refused_move_changes_nothing(game):
    session = game.record.begin("house", 1)
    before = session.view
    with pytest.raises(IllegalActionError):
        session.move("hit")
    assert session.view == before == game.again().current


def test_fresh_seeds_have_six_digits_and_follow_the_games_seed(tmp_path):
    def seeds(name, seed):
        with closing(open_profile(tmp_path / name, seed)) as profile:
            return [TowerRecord(profile).begin("house", 1).view.seed for _ in range(3)]

    first = seeds("a", 1)
    assert first == seeds("b", 1) != seeds("c", 2)
    assert [len(str(seed)) for seed in set(first)] == [6, 6, 6]


def test_a_run_that_is_replaced_is_given_up(game):
    old = game.record.begin("house", 1, 1)
    new = game.record.begin("house", 1, 2)
    with pytest.raises(IllegalActionError, match="left"):
        old.move("deal")
    old.retire()
    assert (game.again().current, game.record.best(5)) == (new.view, [old.result])
    assert share_text(old.result) == (
        "Soft 17: The Tower, seed 1\nReached floor 1 of 6: 0 tables cleared"
    )


def test_a_second_session_cannot_take_back_a_move(game):
    first, second = game.record.begin("house", 1), game.record.resume()
    first.move("deal")
    with pytest.raises(IllegalActionError):
        second.move("deal")
    assert (game.record.current, second.result) == (first.view, None)


@pytest.mark.parametrize(
    ("terms", "why"),
    [
        (("commoner", 1), "locked"),
        (("house", 2), "Win at stake 1"),
        (("tarot", 1), "no deck"),
        (("house", 0), "choose from 1"),
        (("house", 1, 10**15), "15 digits"),
    ],
)
def test_a_refused_beginning_keeps_the_run_in_hand(game, terms, why):
    view = game.record.begin("house", 1).view
    with pytest.raises((IllegalActionError, InputError), match=why):
        game.record.begin(*terms)
    assert (game.record.current, game.record.runs_played) == (view, 0)


def test_a_deck_is_unlocked_once_by_the_table_that_earns_it(game):
    floor = DECKS["commoner"].unlocked_by // 3
    assert game.record.why_locked("commoner") == f"Beat the boss of floor {floor}"
    game.record.begin("house", 1)
    assert game.clear_boss(floor - 1).unlocked == ["The Drifter deck"]
    game.record.begin("house", 1)
    game.clear_boss(floor)
    assert game.again().resume().unlocked == ["The Commoner deck"]
    game.record.begin("commoner", 1)
    assert (game.clear_boss(floor).unlocked, game.record.top_stake) == ([], 1)


def test_each_win_unlocks_the_next_stake(game):
    for stake in range(1, len(STAKES) + 1):
        assert game.again().top_stake == stake
        game.record.begin("house", stake)
        assert (f"Stake {stake + 1}" in game.clear_boss(6).unlocked) == (stake < len(STAKES))
    game.record.begin("house", 1)
    game.clear_boss(6)
    assert game.record.top_stake == len(STAKES)
    assert [*filter(game.record.why_locked, STARTS)] == ["pinochle"]
    assert [result.stake for result in game.record.best(3)] == [8, 7, 6]


def test_a_win_is_saved_at_once_and_follows_the_endless_climb(game):
    game.record.begin("house", 1)
    won = game.clear_boss(6).result
    assert (won.won, won.floor, game.again().best(5)) == (True, 6, [won])
    session = game.record.resume()
    session.move("climb"), session.move("next"), session.move("door:2")
    session.retire()
    assert (game.again().current, game.record.best(5)) == (None, [won._replace(floor=7)])


def test_scores_past_64_bits_are_kept_and_ranked(game):
    scores = [9 * 10**24, 10**25 + 1, 10**25]
    for score in scores:
        game.record.begin("house", 1)
        best = game.clear_boss(6).view.best_hand._replace(score=score)
        rig(game.profile, {"score": score}, best_hand=best).move("climb")
        assert game.again().current.play.score == score
    assert [result.best_score for result in game.record.best(5)] == sorted(scores, reverse=True)


def test_charms_on_offer_and_bosses_faced_are_met(game):
    game.record.begin("house", 1, 3)
    session = play_until(rig(game.profile, {"target": 1}), lambda view: view.shop, game.random)
    offered = {offer.ware.removeprefix("charm:") for offer in session.view.shop.offers[:3]}
    first = session.view.play.opponent
    assert (game.again().met_charms, game.record.met_opponents) == (offered, {first})
    session = rig(game.profile, table=2, tables_cleared=2)
    session.move("next")
    assert game.again().met_opponents == {first, session.view.bosses[0]}


def test_only_the_first_try_at_the_daily_counts(game):
    first = game.record.begin_daily()
    opening = first.view
    assert (first.daily, first.counts, game.record.daily) == (DAY, True, None)
    result = lose(first, game.random).result
    second = game.again().begin_daily()
    assert (second.view, second.daily, second.counts) == (opening, DAY, False)
    assert game.clear_boss(6).result.daily is None
    assert game.again().daily == result
    assert share_text(result).startswith("Soft 17: The Tower, daily 2027-03-31\nReached floor")


def test_quitting_the_daily_gives_no_second_try(game):
    game.record.begin_daily()
    assert game.again().daily_is_tried
    assert game.record.resume().counts
    assert not game.record.begin_daily().counts
    assert game.record.daily.tables_cleared == 0


def test_a_daily_run_keeps_its_day_across_midnight(game, monkeypatch):
    seed = game.record.begin_daily().view.seed
    monkeypatch.setattr(tower, "today", lambda: NEXT_DAY)
    assert lose(game.again().resume(), game.random).result.daily == DAY
    assert (game.record.daily, game.record.daily_is_tried) == (None, False)
    session = game.record.begin_daily()
    assert (session.daily, session.counts, session.view.seed != seed) == (NEXT_DAY, True, True)


def test_a_streak_lasts_until_a_whole_day_is_missed(game, monkeypatch):
    streaks = []
    for days, plays in (
        (0, False),
        (0, True),
        (1, False),
        (1, True),
        (2, False),
        (3, False),
        (3, True),
    ):
        monkeypatch.setattr(tower, "today", lambda days=days: DAY + timedelta(days))
        if plays:
            game.record.begin_daily()
        streaks.append(game.record.daily_streak)
    assert streaks == [0, 1, 1, 2, 2, 0, 1]


def test_terms_that_are_unknown_or_locked_fall_back(game):
    record, settings = game.record, game.profile.settings
    settings.tower_deck, settings.tower_stake = "commoner", 2
    assert record.terms == ("house", 1)
    record.begin("house", 1)
    game.clear_boss(6)
    assert record.terms == ("commoner", 2)
    settings.tower_deck = "from-a-later-version"
    assert record.terms == ("house", 2)


def test_starting_afresh_empties_it_all_but_the_settings(game):
    record = game.record
    record.saw_hint("swap")
    record.begin_daily()
    game.clear_boss(6)
    game.profile.settings.music_volume, game.profile.settings.tower_odds = 0, False
    game.profile.save_settings()
    assert (game.again().hints_seen, whole_run(game.profile).has_won) == ({"swap"}, True)
    record = game.record
    assert record.current
    game.profile.start_afresh()
    assert (record.current, record.runs_played, record.daily_is_tried) == (None, 0, False)
    game.again()
    assert game.profile.tower == tower.TowerState()
    assert (game.profile.settings.music_volume, game.profile.settings.tower_odds) == (0, False)


@pytest.mark.parametrize(
    "text",
    [
        *("481516", " 481516\n", "481,516", "481 516", "481.516", "481\u202f516", "0481516"),
        *("#481516", "Seed 481516", "seed: 481,516.", "\ufeff481516", "\uff1481516", "481516,"),
    ],
)
def test_a_number_is_its_own_seed_however_it_is_typed(text):
    assert parse_seed(text) == 481516


def test_words_are_a_seed_whatever_their_case_and_spacing():
    assert parse_seed("Café  Noir ") == parse_seed("cafe\u0301 noir") != parse_seed("café noire")
    assert parse_seed(str(parse_seed("🍒🍒"))) == parse_seed("🍒🍒")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "Type"),
        (" \u200b ", "Type"),
        ("x" * (LONGEST_SEED + 1), f"{LONGEST_SEED} characters"),
        ("9" * 16, "15 digits"),
        ("48,15", "not a whole number"),
    ],
)
def test_a_seed_that_makes_no_sense_is_refused(text, why):
    with pytest.raises(InputError, match=why):
        checked_seed(parse_seed(text))

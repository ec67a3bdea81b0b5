import shutil
from contextlib import closing
from dataclasses import replace
from random import Random

from game.core.blackjack import CLASSIC, Action
from game.core.odds import basic_strategy
from game.play.blackjack.bankroll_session import BankrollSession
from game.play.blackjack.replay import Review
from game.store.files import SAVE_NAME
from tests.helpers import DATA, open_profile, stacked_profile


def remarks_on(profile, record):
    review = Review(profile, record)
    review.remarks()
    profile.worker.run_here()
    return review.remarks()


def test_every_verdict_is_the_one_given_at_the_table(tmp_path):
    profile, random, given = open_profile(tmp_path), Random(3), []
    profile.set_custom_rules(
        replace(CLASSIC, name="Custom", decks=2, insurance=True, early_surrender="any")
    )
    profile.settings.spots, profile.settings.others = 2, 1
    profile.settings.judged_by = "cards"
    seat = BankrollSession(profile, "custom")
    judge, chart = seat.coach.judge, basic_strategy(seat.table.rules)
    seat.coach.judge = lambda decision, _: judge(decision, given.append)
    for _ in range(20):
        if seat.must_shuffle:
            seat.shuffle()
        seat.deal()
        while legal := seat.table.legal_actions:
            seat.act(random.choice(legal))
    profile.worker.run_here()
    remarks = [r for record in profile.history.rounds() for r in remarks_on(profile, record)]
    mistakes = [verdict.as_mistake("") for verdict in given]
    assert [(r.better, r.cost) if r.better else None for r in remarks] == [
        mistake and (mistake.better, mistake.cost) for mistake in mistakes
    ]
    assert any(r.better and r.better != chart.play(r.hand, r.dealer, r.legal) for r in remarks)
    assert any(r.better is Action.DECLINE and r.action is Action.SURRENDER for r in remarks)


def test_a_round_saved_before_mistakes_had_rounds_is_judged_by_the_chart(tmp_path):
    shutil.copy(DATA / "saves" / "format-1-split.sqlite3", tmp_path / SAVE_NAME)
    with closing(open_profile(tmp_path)) as profile:
        old = [record for record in profile.history.rounds() if record.table != "video-poker"]
        assert not any(Review(profile, record).is_from_the_table for record in old)
        casino = [record for record in old if record.table == "casino"]
        chart = basic_strategy(casino[0].table_rules)
        remarks = [remark for record in casino for remark in remarks_on(profile, record)]
        best = [chart.play(r.hand, r.dealer, r.legal) for r in remarks]
        assert [remark.better or remark.action for remark in remarks] == best
        assert {remark.better is None for remark in remarks} == {True, False}
        seat = BankrollSession(profile, "open-house")
        if not seat.table.legal_actions:
            seat.deal()
        seat.act(Action.STAND)
        assert Review(profile, profile.history.latest()).is_from_the_table


def test_an_old_round_at_open_house_is_judged_by_hitting_until_ahead(tmp_path):
    profile = stacked_profile(tmp_path, "10 9 4 8 4 2")
    seat = BankrollSession(profile, "open-house")
    seat.deal()
    for action in (Action.HIT, Action.HIT, Action.STAND):
        seat.act(action)
    profile.history.links_mistakes = lambda _: False
    remarks = remarks_on(profile, profile.history.latest())
    assert [remark.better for remark in remarks] == [None, "stand", None]

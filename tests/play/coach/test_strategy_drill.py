from contextlib import closing
from dataclasses import replace

import pytest

from game.core import IllegalActionError
from game.core.blackjack import CASINO, Action
from game.core.blackjack.chart import Cell, cell_of
from game.core.odds import basic_strategy, hand_odds
from game.play.coach.strategy_drill import StrategyDrill, missed_cells
from tests.helpers import open_profile

NO_SURRENDER = replace(CASINO, surrender=False)


@pytest.fixture
def profile(tmp_path):
    with closing(open_profile(tmp_path)) as opened:
        yield opened


def ranked(drill):
    return [*hand_odds(drill.position.hand, drill.position.dealer, drill.rules).ev]


def answer(profile, drill, well):
    heard = []
    drill.answer(ranked(drill)[0 if well else -1], heard.append)
    profile.worker.run_here()
    return heard


def test_a_right_answer_deals_again_and_a_wrong_one_waits(profile):
    drill = StrategyDrill(profile, CASINO)
    assert [verdict.cost for verdict in answer(profile, drill, True)] == [0]
    assert (drill.dealt, drill.streak, drill.mistake) == (2, 1, None)
    assert answer(profile, drill, False) == [drill.mistake]
    assert (drill.dealt, drill.streak, drill.right, drill.asked) == (2, 0, 1, 2)
    drill.deal()
    assert (drill.dealt, drill.verdict) == (3, None)


def test_only_the_first_answer_to_a_hand_counts(profile):
    drill = StrategyDrill(profile, CASINO)
    drill.answer(ranked(drill)[-1], lambda _: None)
    drill.choose("soft")
    assert answer(profile, drill, True) == answer(profile, drill, True) == []
    assert (drill.dealt, profile.progress.accuracy()) == (1, (0, 1))


def test_an_answer_is_saved_though_the_game_closes_before_it_is_judged(tmp_path):
    with closing(open_profile(tmp_path)) as profile:
        drill = StrategyDrill(profile, CASINO)
        drill.answer(ranked(drill)[-1], lambda _: None)
    with closing(open_profile(tmp_path)) as profile:
        (mistake,) = profile.progress.costliest()
        assert (mistake.place, mistake.better) == ("Drill", ranked(drill)[0])


@pytest.mark.parametrize("kind", ["hard", "soft", "pair"])
def test_it_deals_the_kind_chosen_and_splits_only_pairs(profile, kind):
    drill = StrategyDrill(profile, CASINO)
    for _ in range(20):
        drill.choose(kind)
        assert cell_of(drill.position.hand, drill.position.dealer[0]).kind == kind
        assert bool(drill.why_not(Action.SPLIT)) == (kind != "pair")


def test_a_move_that_the_table_lacks_is_refused(profile):
    with pytest.raises(IllegalActionError):
        StrategyDrill(profile, NO_SURRENDER).answer(Action.SURRENDER, print)


def test_a_miss_is_marked_only_on_charts_that_give_the_same_play():
    missed = {"hard 16 v 10": {"surrender"}, "hard 15 v 10": {"hit"}, "hard 7 v 10": {"hit"}}
    assert missed_cells(basic_strategy(CASINO), missed) == {Cell("hard", n, 10) for n in (7, 16)}
    assert missed_cells(basic_strategy(NO_SURRENDER), missed) == {
        Cell("hard", n, 10) for n in (7, 15)
    }


def test_a_missed_early_surrender_is_owed_three_right_hands(tmp_path, monkeypatch):
    profile = open_profile(tmp_path)
    rules = replace(CASINO, early_surrender="any", surrender=False, max_hands=2)
    for row, wrong, right in (16, "decline", ["surrender"]), (9, "surrender", ["decline", "hit"]):
        cell = Cell("hard", row, 10)
        monkeypatch.setattr("game.play.coach.strategy_drill.next_cell", lambda *_, cell=cell: cell)
        drill = StrategyDrill(profile, rules)
        for answers, owed in ([wrong], 3), (right, 2), (right, 1), (right, 0):
            drill.deal()
            for answer in answers:
                drill.answer(Action(answer), lambda _: None)
                profile.worker.run_here()
            assert profile.progress.owed()[str(cell)] == owed


def test_early_surrender_is_asked_first_and_the_same_hand_then_plays_on(tmp_path):
    profile = open_profile(tmp_path)
    rules = replace(CASINO, early_surrender="any", surrender=False, max_hands=2)
    drill, chart, answers = StrategyDrill(profile, rules), basic_strategy(rules), set()
    drill.choose("hard")
    for _ in range(60):
        asked = drill.position
        best = chart.play(asked.hand, asked.dealer, asked.legal)
        assert best in drill.actions
        drill.answer(best, lambda _: None)
        profile.worker.run_here()
        if asked.is_early_surrender:
            answers.add(best)
            plays_on = drill.position.hand == asked.hand and "hit" in drill.position.legal
            assert plays_on == (best == "decline")
    assert (drill.right, answers) == (60, {"surrender", "decline"})

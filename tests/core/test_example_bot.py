from statistics import mean

from game.core.odds import basic_strategy
from tests.example_bot import exact, play, rule_of_thumb


def test_the_bot_repeats_on_a_seed_and_beats_always_standing():
    result = play(rule_of_thumb, seed=17, rounds=2000)
    assert result == play(rule_of_thumb, seed=17, rounds=2000)
    assert result > play(lambda view: view.legal[1], seed=17, rounds=2000)


def test_the_bot_with_exact_odds_keeps_closer_to_the_chart_than_the_rule_of_thumb():
    chart, agreed = basic_strategy(), {exact: [], rule_of_thumb: []}

    def watch(view):
        by_the_chart = chart.play(view.hand.cards, view.dealer[0], view.legal)
        for bot in agreed:
            agreed[bot].append(bot(view) is by_the_chart)
        return by_the_chart

    play(watch, seed=17, rounds=200)
    assert 0.8 < mean(agreed[rule_of_thumb]) < mean(agreed[exact]) < 1

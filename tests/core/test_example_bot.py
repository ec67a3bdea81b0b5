from game.core.odds import advise
from tests.example_bot import exact, play, rule_of_thumb


def test_the_bot_repeats_on_a_seed_and_beats_always_standing():
    result = play(rule_of_thumb, seed=17, rounds=2000)
    assert result == play(rule_of_thumb, seed=17, rounds=2000)
    assert result > play(lambda view: view.legal[1], seed=17, rounds=2000)


def test_the_bot_with_exact_odds_gives_up_nothing_where_the_rule_of_thumb_does():
    given_up = {exact: 0.0, rule_of_thumb: 0.0}

    def watch(view):
        ev = advise(view).ev
        for bot in given_up:
            given_up[bot] += max(ev.values()) - ev[bot(view)]
        return exact(view)

    play(watch, seed=17, rounds=100)
    assert given_up[exact] == 0 < 0.5 < given_up[rule_of_thumb]

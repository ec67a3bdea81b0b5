from tests.example_bot import play, rule_of_thumb


def test_the_bot_repeats_on_a_seed_and_beats_always_standing():
    result = play(rule_of_thumb, seed=17, rounds=2000)
    assert result == play(rule_of_thumb, seed=17, rounds=2000)
    assert result > play(lambda view: view.legal[1], seed=17, rounds=2000)

from game.ui.figures import percent


def test_a_mistake_can_cost_more_than_the_whole_bet():
    assert [percent(share) for share in (1.4588, 0.036, 0.9996)] == ["146%", "3.6%", "99.96%"]

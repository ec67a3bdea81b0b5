import numpy as np
import pytest

from game.core.blackjack.rulebook import Dealer
from game.core.composition import whole_decks
from game.core.odds.blackjack.dealer import final_chances, stand_values
from game.core.odds.blackjack.draws import draws_within


@pytest.mark.parametrize("up", [1, 2])
@pytest.mark.parametrize("dealer", [Dealer(18), Dealer(18, hits_soft=True)])
def test_the_many_orderings_of_a_dealer_who_stands_on_18_do_not_overflow(up, dealer):
    unseen = np.array(whole_decks(6).values)
    on_17, on_18, on_19, _, on_21, bust = chances = final_chances(up, dealer, unseen)
    assert (on_17, chances.sum()) == (0, pytest.approx(1 - (up == 1) * 4 / 13))
    (standing,) = stand_values(up, dealer, unseen, draws_within(0), np.array([20]))
    assert standing == pytest.approx(bust + on_18 + on_19 - on_21, abs=1e-12)

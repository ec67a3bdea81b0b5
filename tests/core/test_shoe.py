from collections import Counter
from random import Random

import pytest

from game.core import InputError, OutOfCardsError, RandomShuffler, Shoe, deck, parse_cards
from game.core.shoe import Shuffled, Source, keep_only
from tests.helpers import seeded_shoe


def chi_square_z(shuffle, trials=5200):
    """How many standard deviations the card-by-position table lies from a fair one's mean."""
    seen = Counter()
    for _ in range(trials):
        seen.update(enumerate(map(id, shuffle(list(deck())))))
    expected, freedom = trials / 52, 51 * 51
    cells = [seen[place, id(card)] for place in range(52) for card in deck()]
    # A permutation fixes its row and column sums, which scales the statistic by 52/51.
    statistic = sum((count - expected) ** 2 / expected for count in cells) * 51 / 52
    return (statistic - freedom) / (2 * freedom) ** 0.5


def test_the_shuffle_is_unbiased():
    shuffler = RandomShuffler(Random(17))
    assert abs(chi_square_z(lambda cards: shuffler.shuffle(cards, 1).cards)) < 3


def test_that_test_catches_the_classic_biased_shuffle():
    random = Random(17)

    def swap_with_any(cards):
        for place in range(52):
            other = random.randrange(52)
            cards[place], cards[other] = cards[other], cards[place]
        return cards

    assert chi_square_z(swap_with_any) > 10


def test_any_copy_may_be_left_out():
    ace, king = parse_cards("As Kd")
    random = Random(1)
    firsts = Counter(keep_only([ace, king], [ace, king, ace], random)[0] for _ in range(1000))
    assert 440 < firsts[ace] < 560


def test_cards_on_the_table_stay_out_of_a_shuffle():
    shoe = seeded_shoe()
    for _ in range(49):
        shoe.draw()
    shoe.sweep()
    assert Counter(shoe.draw() for _ in range(52)) == Counter(deck())


def test_a_stacked_shoe_never_shuffles():
    shoe = Shoe.stacked("As")
    shoe.draw()
    shoe.sweep()
    with pytest.raises(OutOfCardsError):
        shoe.draw()


def test_a_shoe_needs_a_deck():
    with pytest.raises(InputError):
        seeded_shoe(decks=0)


@pytest.mark.parametrize(
    "forged", [parse_cards("2s 2s 4s 3h 3h 3h"), parse_cards("3s 3s 3s 2h 2h"), ["3s"] * 6]
)
def test_a_shuffler_must_return_the_very_cards_it_was_given(forged):
    class Forger:
        def shuffle(self, cards, decks):
            kept = Counter(cards) - Counter(parse_cards("3s 3s 3s 2h 2h 4h"))
            return Shuffled([*kept.elements(), *forged], Source.LOCAL)

    with pytest.raises(InputError, match="exactly the cards"):
        Shoe(6, Forger()).draw()

from itertools import chain

import pytest

from game.core import IllegalActionError, Shoe, Source, parse_cards
from game.core.poker.holdem import outs, splitting_cards
from game.play.poker.study import Deal, Study
from tests.helpers import seeded_shoe


def test_cards_go_round_the_players():
    study = Study(Shoe.stacked("As Kd 2c 3h"))
    study.deal(Deal(2, 2))
    assert study.hands == (parse_cards("As 2c"), parse_cards("Kd 3h"))


def test_studies_share_a_deck_until_it_is_short():
    shoe, seen, shuffles = seeded_shoe(), set(), []
    for study in [Study(shoe), Study(shoe)] * 2 + [Study(shoe)]:
        shuffles.append(study.deal(Deal(2, 5)).shuffled)
        seen.update(*study.hands)
    assert (len(seen), shuffles) == (50, [True, False, False, False, False])
    assert not study.must_shuffle_for(Deal(1, 2))
    assert study.deal(Deal(1, 2, to_come=1)).shuffled


def test_streets_pass_over_the_players_own_cards():
    study = Study(seeded_shoe())
    for _ in range(60):
        study.lay([parse_cards("Ah Kh"), parse_cards("Qs Qd")])
        assert [study.deal_street().cards for _ in range(3)] == [3, 1, 1]
        assert len({*chain(*study.hands), *study.board}) == 9
    assert study.source is Source.MIXED
    with pytest.raises(IllegalActionError):
        study.deal_street()


def test_cards_that_split_the_pot_are_not_outs():
    deal = ["Ah Kd", "As 2c"], "Ac 9d 9h 5s"
    assert [set(cards) for cards in splitting_cards(*deal)] == [set(), {*parse_cards("Ad 9s 9c")}]
    assert outs(*deal) == [(), ()]

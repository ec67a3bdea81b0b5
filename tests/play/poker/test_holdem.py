from random import Random

import pytest

from game.core import RandomShuffler, Shoe, parse_cards
from game.core.poker.range_text import parse_range
from game.core.poker.ranges import ANY
from game.play.poker.holdem import BOARD, DEAD, HoldemStudy, read_position
from game.play.poker.study import Deal
from game.store.settings import Settings


def read(*players, board="", dead=""):
    return read_position([*players, *[""] * (BOARD - len(players)), board, dead])


def test_a_position_reads_back_from_its_texts():
    position = read("Kd,As", "tt+ aqs+", "", "Random", board="2c 3c 4c", dead="9d")
    assert position.players == (parse_cards("Kd As"), parse_range("TT+, AQs+"), ANY)
    assert read_position(position.texts) == position


@pytest.mark.parametrize(
    ("refusal", "place", "cause"),
    [
        (read("As Ah", " "), 1, "two cards, a range or random"),
        (read("As Ah", "KK", dead="As"), DEAD, "As is there twice"),
        (read("AA", "KK", board="As Ah Ad"), 0, "one of As Ah Ad"),
        (read("AA", "AA", "", "AA"), 3, "dealt together"),
        (read("AA", "KK", board="2c 3c"), BOARD, "not 2"),
        (read("AA", "KK", dead=" ".join(r + s for r in "234567" for s in "shdc")), DEAD, "most 20"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(refusal, place, cause):
    assert refusal.place == place
    assert cause in str(refusal.error)


def test_no_deal_takes_a_dead_card_or_a_ranges_last_hand():
    study, spared = HoldemStudy(Shoe(1, RandomShuffler(Random(1))), Settings()), set()
    position = read("AA", "AA", "KsKh, KsKd", "Qs Qh", dead="2c 2d 2h 2s 3c 3d 3h 3s")
    for _ in range(8):
        study.lay_out(position)
        for move in (
            study.deal_street,
            lambda: study.seat(3),
            study.deal_street,
            study.deal_street,
        ):
            move()
            assert study.position.is_possible
            assert len(set(study.position.known)) == len(study.position.known)
            spared.update(map(str, study.spared))
        study.lay_out(position)
        study.deal(Deal(9, 2, 5))
        assert study.position.players[:3] == position.players[:3]
        assert study.position.is_possible
    assert {"As", "Ks"} & spared
    assert {card[0] for card in spared} <= {"A", "K"}

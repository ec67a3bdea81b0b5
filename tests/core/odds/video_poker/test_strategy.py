from functools import cache

import pytest

from game.core import InputError, parse_cards
from game.core.odds import holds
from game.core.odds.video_poker.payback import return_percent
from game.core.odds.video_poker.strategy import strategy_card
from game.core.poker.games import GAMES, game_named, read_pays, with_pays

card_of = cache(strategy_card)


@pytest.mark.parametrize(
    ("key", "gap"),
    [
        ("9/6", 0.03),
        ("double-double-bonus", 0.15),
        ("nsud", 0.15),
        ("double-bonus:1000,50,160,80,50,9,7,5,3,1,1", 0.15),
    ],
)
def test_a_card_is_near_best_play_and_short_enough_for_a_sheet(key, gap):
    card = card_of(key)
    assert card.best_percent == pytest.approx(return_percent(key))
    assert 0 <= card.best_percent - card.return_percent < gap
    assert len(card.lines) <= 60


def test_the_well_known_calls_are_in_their_order():
    lines = [line.hold for line in card_of("9/6").lines]
    order = "Four to a royal", "A pair: jacks", "Three to a royal", "Four to a flush", "A pair: 2s"
    places = [next(n for n, line in enumerate(lines) if line.startswith(head)) for head in order]
    assert places == sorted(places)


def test_a_typed_table_has_its_published_return_and_keeps_its_name():
    game = with_pays(GAMES["nsud"], read_pays("800, 200 25;15,9,4,4,3,2,1"))
    assert return_percent(game.key) == pytest.approx(98.91, abs=0.005)
    assert game_named(game.key) == game and game.name == "Deuces Wild 15/9"
    assert holds("2c 2d 2h 2s 9c", game.key)[0].payback == 200


def test_a_typed_table_that_is_built_in_is_that_game():
    assert with_pays(GAMES["9/6"], read_pays("800,50,25,8,5,4,3,2,1")) is GAMES["8/5"]


@pytest.mark.parametrize(
    ("pays", "cause"),
    [
        ("800,50,25", "has 9 lines, not 3"),
        ("1,2,3,4,6,9,25,50,800", "cannot pay more than royal flush"),
        ("4000,250,125,45,30,20,15,10,5", "divide each by 5"),
        ("800,50,25,9,6,4,3,2,0", "cannot pay 0"),
        ("800,50,25,9.5,6,4,3,2,1", "'9.5' is no pay"),
    ],
)
def test_a_pay_table_that_makes_no_sense_is_told_why(pays, cause):
    with pytest.raises(InputError, match=cause):
        with_pays(GAMES["9/6"], read_pays(pays))


def test_a_line_names_its_holds_in_the_order_that_best_play_prefers():
    (line,) = (hold for hold, _ in card_of("9/6").lines if "A K" in hold and "high cards" in hold)
    assert holds("Ah Kd Jc 4s 7h")[0].keep == parse_cards("Kd Jc")
    assert line.index("K J") < line.index("A K")

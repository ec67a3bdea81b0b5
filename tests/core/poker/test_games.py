import pytest

from game.core import Chips, InputError, Shoe, parse_cards
from game.core.cards import spell
from game.core.poker.games import GAMES, game_named
from game.core.poker.video import VideoPoker


@pytest.mark.parametrize(
    ("key", "hand", "line", "paying"),
    [
        ("9/6", "Qs 3d Qh 9c 2c", "Jacks or better", "Qs Qh"),
        ("9/6", "4s 3d 4h 9c 3c", "Two pair", "4s 3d 4h 3c"),
        ("9/6", "Ts 3d Th 9c 2c", "", ""),
        ("bonus", "As Ah 3d Ac Ad", "Four aces", "As Ah Ac Ad"),
        ("double-double-bonus", "As Ah 3d Ac Ad", "Four aces with a 2-4", "As Ah 3d Ac Ad"),
        ("deuces", "2s 2h 2d Kc 2c", "Four deuces", "2s 2h 2d 2c"),
        ("deuces", "2s 9h 2d Kc 4c", "Three of a kind", "2s 2d Kc"),
        ("deuces", "2s 4h 4d Kc 9c", "Three of a kind", "2s 4h 4d"),
        ("deuces", "2s Ah 3d 4c 5c", "Straight", "2s Ah 3d 4c 5c"),
        ("deuces", "2s 2h 2d Kc Ac", "Wild royal flush", "2s 2h 2d Kc Ac"),
    ],
)
def test_the_line_and_the_cards_that_make_it(key, hand, line, paying):
    game, cards = GAMES[key], parse_cards(hand)
    assert (game.line_of(cards), spell(game.paying_cards(cards))) == (line, paying)
    assert bool(game.shortfall(cards)) == (not line)


@pytest.mark.parametrize(
    ("key", "hand", "words"),
    [
        ("9/6", "9s 9d 4h Kc 2c", "A pair of 9s pays nothing: it takes a pair of jacks or better"),
        ("9/6", "9s 7d 4h Kc 2c", "It takes a pair of jacks or better to win"),
        ("deuces", "9s 7d 4h Kc 2c", "A pair of kings pays nothing: it takes three of a kind"),
        ("deuces", "9s 9d 4h 4c Kc", "Two pair pays nothing: it takes three of a kind"),
    ],
)
def test_a_loss_says_what_was_needed(key, hand, words):
    assert GAMES[key].shortfall(parse_cards(hand)) == words


def test_only_a_natural_royal_pays_less_for_a_smaller_bet():
    for game in GAMES.values():
        assert game.pays(4) == game.pays(1) == game.pays(5) | {game.lines[0].name: 250}


def test_a_game_is_found_as_people_type_it():
    for key, game in GAMES.items():
        for typed in (key.upper(), f" {key} ", key.replace("-", " "), game.name.lower()):
            assert game_named(typed) is game
    for unknown in ("", "96", "9/7", "9.6.5", "10/7", "double", "Bonus Poker 7/5", None):
        with pytest.raises(InputError, match=r"no pay table; use one of 9/6, .*deuces"):
            game_named(unknown)


def test_the_machine_pays_for_wild_cards():
    machine = VideoPoker(Shoe.stacked("2s 7h 7d Kc 3c 2d 7c"), Chips(10))
    machine.pay_table = "deuces"
    machine.deal()
    machine.draw(machine.hand[:3])
    assert machine.payout == Chips(75)

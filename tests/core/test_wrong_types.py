"""Each argument of each public name answers a wrong type with an `InputError`."""

from functools import cache
from importlib import import_module
from inspect import signature
from random import Random

import pytest

from game.core import Chips, InputError, RandomShuffler, deck
from game.core.blackjack import CLASSIC, Table, events
from game.core.counting import SYSTEMS, Ramp
from game.core.odds import basic_strategy
from tests.helpers import seeded_shoe

MODULES = [
    import_module(f"game.core{part}")
    for part in ("", ".blackjack", ".poker", ".odds", ".counting", ".counting.indices")
]
WRONG = [None, 1.5, object(), b"As", ["As", 7], {"As": []}, Random, "casino", 17, Chips(5)]


def dealt_table():
    table = Table(CLASSIC, seeded_shoe())
    table.deal()
    assert table.legal_actions
    return table


OWNERS = {
    "Chart": cache(lambda: basic_strategy(CLASSIC)),
    "RandomShuffler": lambda: RandomShuffler(Random(1)),
    "Ramp": lambda: Ramp.parse("0=1"),
    "Shoe": seeded_shoe,
    "System": lambda: SYSTEMS["zen"],
    "Table": lambda: Table(CLASSIC, seeded_shoe()),
}
FIVE, POCKETS = "As Ks Qs Js 9d", {"hands": ["As Ks", "2d 2c"], "board": "3h 4h 9c"}
GOOD_CALLS = {
    "Card": {"rank": 2, "suit": 0},
    "Chips": {},
    "Chips.from_hundredths": {"hundredths": 1},
    "RandomShuffler": {"random": Random()},
    "RandomShuffler.shuffle": {"cards": deck(), "decks": 1},
    "Shoe": {"decks": 1, "shuffler": RandomShuffler(Random())},
    "Shoe.needs_shuffle": {},
    "Shoe.stacked": {"cards": FIVE},
    "parse_cards": {"text": FIVE},
    "Rules": {},
    "Table": {"rules": CLASSIC, "shoe": seeded_shoe()},
    "Table.act": {"action": "stand"},
    "Table.deal": {},
    "apply": {"view": dealt_table().view, "event": events.DealerPeeked()},
    "total": {"cards": FIVE},
    "best_five": {"cards": FIVE},
    "evaluate": {"cards": FIVE},
    "winners": {"hands": [FIVE]},
    "Chart.play": {"hand": "T 6", "up_card": "9"},
    "Chart.row": {"kind": "hard", "row": 12},
    "advise": {"view": dealt_table().view},
    "basic_strategy": {},
    "equity": POCKETS,
    "hand_odds": {"hand": "T 6", "dealer": "9"},
    "holds": {"hand": FIVE},
    "house_edge_percent": {},
    "outs": POCKETS,
    "Ramp": {"steps": [(0, 1)]},
    "Ramp.bet": {"true_count": 0},
    "Ramp.parse": {"text": "0=1"},
    "System": {"name": "Zen", "key": "zen", "tags": SYSTEMS["zen"].tags},
    "System.running": {"cards": FIVE},
    "System.tag": {"card": deck()[0]},
    "n0": {"win": 1, "sd": 1},
    "risk_of_ruin": {"win": 1, "sd": 1, "bankroll": 1},
    "true_count": {"running": 1, "unseen_cards": 52},
    "indices": {"which": "none"},
}
# Where one of the wrong values is, after all, right.
ALLOWED = {
    "Chips amount": [17],
    "Chips.from_hundredths hundredths": [17],
    "RandomShuffler.shuffle cards": [["As", 7]],  # a list is shuffled unread, for speed
    "RandomShuffler.shuffle decks": WRONG,  # it has no use for the number
    "Shoe decks": [17],
    "Shoe.needs_shuffle cards_wanted": [1.5, 17],
    "Rules name": ["casino"],
    "Rules min_bet": [17],
    "Rules max_bet": [17],
    "Table bankroll": [Chips(5)],
    "Table chart": [None],
    "Table.deal bet": [Chips(5)],
    "Table.deal side_bets": [None],
    "Chart.row row": [17],
    "equity seed": [17],
    "System name": ["casino"],
    "System key": ["casino"],
    **dict.fromkeys(
        [
            *("Ramp.bet true_count", "true_count running", "true_count unseen_cards"),
            *("n0 win", "n0 sd", "risk_of_ruin win", "risk_of_ruin sd", "risk_of_ruin bankroll"),
        ],
        (1.5, 17),
    ),
}


@pytest.mark.parametrize("name", GOOD_CALLS)
def test_a_wrong_type_is_an_input_error(name):
    first, _, method = name.partition(".")
    found = next(getattr(m, first) for m in MODULES if callable(getattr(m, first, None)))

    def function():
        if method and first in OWNERS:
            return getattr(dealt_table() if name == "Table.act" else OWNERS[first](), method)
        return getattr(found, method) if method else found

    function()(**GOOD_CALLS[name])
    for parameter in signature(function()).parameters:
        allowed = ALLOWED.get(f"{name} {parameter}", [])
        for value in [*WRONG, dealt_table()] if allowed is not WRONG else []:
            if value not in allowed:
                with pytest.raises(InputError, match=r"\A.+\Z"):
                    function()(**GOOD_CALLS[name] | {parameter: value})
                    pytest.fail(f"{parameter}={value!r} was accepted")

"""Against the known cases, and against phevaluator as an independent oracle."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from game.core import Chips, IllegalActionError, InputError, Shoe, deck, parse_cards
from game.core.cards import card_of, spell
from game.core.odds import equity, holds, outs
from game.core.poker import Category, evaluate
from game.core.poker.census import census
from game.core.poker.games import GAMES
from game.core.poker.showdown import showdown
from game.core.poker.video import VideoPoker
from game.core.poker.words import title
from game.core.steps import finish
from tests.helpers import cases

POKER = cases("poker")


@cache
def phevaluator():
    return pytest.importorskip("phevaluator", reason="it has no wheel for Windows on Arm")


def oracle(cards):
    """From 1, the best, to 7,462."""
    return phevaluator().evaluate_cards(*(4 * (card.rank - 2) + card.suit for card in cards))


@pytest.fixture(scope="module")
def oracle_of_strength():
    sets = [r for r in combinations_with_replacement(range(2, 15), 5) if len(set(r)) > 1]
    hands = [[card_of(rank, place % 4) for place, rank in enumerate(ranks)] for ranks in sets]
    hands += combinations(deck()[:13], 5)
    return {evaluate(hand): oracle(hand) for hand in hands}


def test_the_order_of_all_7462_strengths(oracle_of_strength):
    best_first = sorted(oracle_of_strength, reverse=True)
    assert [oracle_of_strength[strength] for strength in best_first] == list(range(1, 7463))


def test_100000_six_and_seven_card_hands(oracle_of_strength):
    random = Random(17)
    for n in range(100_000):
        hand = random.sample(deck(), 6 + n % 2)
        assert oracle_of_strength[evaluate(hand)] == oracle(hand), hand


@pytest.mark.parametrize("case", POKER["frequencies"], ids=lambda case: str(case["cards"]))
def test_frequencies_by_counting(case):
    counted = finish(census(case["cards"]))
    assert (counted.by_category, len(counted.strengths)) == (case["hands"], case["distinct"])
    assert counted.share_beaten(counted.strengths[0]) == 0
    pairs = next(strength for strength in counted.strengths if strength.category)
    assert counted.share_beaten(pairs) == case["hands"][0] / sum(case["hands"])


@pytest.mark.parametrize("case", POKER["equity"], ids=lambda case: str(case["hands"]))
def test_known_equities(case):
    result = equity(case["hands"], case["board"])
    assert result.boards == case["boards"]
    assert [(p.wins, p.ties) for p in result.players] == [(w, case["ties"]) for w in case["wins"]]


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
@pytest.mark.parametrize("on_board", [3, 4, 5])
def test_equities_agree_with_dealing_every_board(players, on_board):
    random = Random(players * 10 + on_board)
    # Few suits make flushes common, and few ranks make ties common.
    for pool in (deck(), deck()[:26], deck()[:18], [card for card in deck() if card.rank > 9]) * 2:
        cards = random.sample(pool, 2 * players + on_board)
        board, hands = cards[:on_board], [cards[on_board + n :: players] for n in range(players)]
        wins, ties, pots, boards = Counter(), Counter(), Counter(), 0
        for rest in combinations(set(deck()) - set(cards), 5 - on_board):
            scores = [oracle([*hand, *board, *rest]) for hand in hands]
            best = [n for n, score in enumerate(scores) if score == min(scores)]
            (wins if len(best) == 1 else ties).update(best)
            pots.update(dict.fromkeys(best, Fraction(1, len(best))))
            boards += 1
        result = equity(hands, board)
        assert result.boards == boards
        assert [(p.wins, p.ties, p.equity) for p in result.players] == [
            (wins[n], ties[n], float(pots[n] / boards)) for n in range(players)
        ]


def test_outs_leave_out_cards_that_help_the_leader_more():
    assert spell(outs(["Ah Kh", "Qs Qd"], "Qh 7h 2c")[0]) == "3h 4h 5h 6h 8h 9h Th Jh"
    assert outs(["Ah Kh", "Qs Qd"], "") == [(), ()]


@pytest.mark.parametrize("case", POKER["holds"], ids=lambda c: f"{c['hand']} {c['paytable']}")
def test_known_holds(case):
    found = holds(case["hand"], case["paytable"])
    best = {spell(hold.keep) for hold in found if hold.payback == found[0].payback}
    assert (best, found[0].payback) == (set(case["best"]), Fraction(case["payback"]))
    assert len({hold.keep for hold in found}) == 32


def line_of(hand):
    """Its name on a Jacks or Better pay table, by the evaluator and not by the machine."""
    return (
        "Jacks or better" if hand.category is Category.PAIR and hand.ranks[0] > 10 else title(hand)
    )


def test_holds_agree_with_making_every_draw():
    hand, pays = parse_cards("Th Jh Qh Qs 9h"), GAMES["8/5"].pays(2)
    rest = [card for card in deck() if card not in hand]
    for hold in holds(hand, "8/5", bet=2):
        if len(hold.keep) >= 2:
            made = Counter(
                evaluate(hold.keep + new) for new in combinations(rest, 5 - len(hold.keep))
            )
            paid = sum(pays.get(line_of(rank), 0) * count for rank, count in made.items())
            assert hold.payback == Fraction(paid, made.total())


def test_holding_nothing_agrees_with_drawing_all_five():
    hand, pays = parse_cards("Ah Kh 7c 7d 2s"), GAMES["9/6"].pays(5)
    rest = [card for card in deck() if card not in hand]
    ranks = list(map(evaluate, combinations(rest, 5)))
    counts, by_id = Counter(map(id, ranks)), {id(rank): rank for rank in ranks}
    paid = sum(pays.get(line_of(by_id[key]), 0) * count for key, count in counts.items())
    assert next(h.payback for h in holds(hand) if not h.keep) == Fraction(paid, len(ranks))


@pytest.mark.parametrize(
    ("cards", "keep", "bet", "paid"),
    [
        ("Ah Kh Qh Jh 2c Th", "Ah Kh Qh Jh", 5, 4000),
        ("Ah Kh Qh Jh 2c Th", "Ah Kh Qh Jh", 4, 1000),
        ("Jh Js 3c 4d 9s", "Jh Js 3c 4d 9s", 3, 3),
        ("Th Ts 3c 4d 9s 2h 5h Ad", "Th Ts", 3, 0),
    ],
)
def test_the_machine_pays_by_its_table(cards, keep, bet, paid):
    machine = VideoPoker(Shoe.stacked(cards), Chips(10))
    machine.bet = bet
    machine.deal()
    for illegal in (machine.deal, lambda: machine.draw(parse_cards("7s"))):
        with pytest.raises(IllegalActionError):
            illegal()
    machine.draw(parse_cards(keep))
    assert machine.bankroll == Chips(10 - bet + paid)


@pytest.mark.parametrize(
    ("first", "second", "winner", "reason", "deciding"),
    [
        ("2h 9h 5h Jh 7h", "Ac 2d 3h 4s 5c", 0, "a flush beats a straight", "Jh 9h 7h 5h 2h"),
        (
            "Ac 2d 3h 4s 5c",
            "2c 3d 4h 5s 6c",
            1,
            "both have a straight; six high beats five high",
            "5c",
        ),
        ("Kh Ks 4d 4c 2h", "Kd Kc 9d 9s 2c", 1, "both have kings; nines beat fours", "4d 4c"),
        (
            "Kh Ks 4d 4c 3h",
            "Kd Kc 4h 4s 2c",
            0,
            "kings and fours; the three kicker beats the two",
            "3h",
        ),
        ("9h 9s 9d 4c 4h", "9h 9s 9c 6c 6h", 1, "both have three nines; sixes beat fours", "4c 4h"),
        (
            "Ah Jh 8h 6h 2h",
            "As Js 7s 6s 3s",
            0,
            "a flush to the ace; the eight beats the seven",
            "8h",
        ),
        ("Ah Jd 8h 6h 2h", "As Tc 9s 6s 3s", 0, "ace high; the jack kicker beats the ten", "Jd"),
        ("Ah Jd 8h 6h 2h", "As Jc 8s 6s 2s", None, "suits never break a tie", "Ah Jd 8h 6h 2h"),
    ],
)
def test_why_a_hand_wins(first, second, winner, reason, deciding):
    verdict = showdown(first, second)
    assert (verdict.winner, spell(verdict.deciding[0])) == (winner, deciding)
    assert verdict.reason.endswith(reason)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: equity(["As Ah"]), "2 to 9 hands"),
        (lambda: equity(["As Ah", "Ks"]), "1 card"),
        (lambda: equity(["As Ah", "Ks Kh"], "2c 3c"), "not 2"),
        (lambda: equity(["As Ah", "Ks Kh"], "2c 3c As"), "As is there twice"),
        (lambda: holds("As Kd Th 7c"), "4 cards"),
        (lambda: holds("As Kd Th 7c 2s", "9/7"), "no pay table"),
        (lambda: holds("As Kd Th 7c 2s", bet=6), "from 1 to 5"),
    ],
)
def test_bad_questions(ask, cause):
    with pytest.raises(InputError, match=cause):
        ask()

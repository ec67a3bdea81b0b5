"""Each charm and each boss does what its sentence says.

A row's result is worked out from the figures in its sentence, in the order that they stand there.
So when a figure is tuned, paste in the new sentence and nothing more.
"""

import re
from fractions import Fraction
from math import floor

import pytest

from game.core.errors import IllegalActionError
from game.core.poker import Category
from game.core.tower.content.bosses import BOSSES
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import rules_of
from game.core.tower.engine import moves
from game.core.tower.engine.shop import STUDY_PRICE
from game.core.tower.ranking import pay
from game.core.tower.state import EventKind, Held, Offer, Phase, Shop, Ware
from game.core.tower.tower_rules import USUAL
from tests.tower_helpers import after, dealing, played, stacked

_, PAIR, TWO_PAIR, THREE, STRAIGHT, FLUSH, FULL_HOUSE, *_ = (pay(hand, 1).mult for hand in Category)
BOARD = "2c 4d 7h Js"
# Each of these is a high card with that board, and so worth its total.
WIN, LOSS, TIE = "Ks 9d / T 7", "Ks 9d / T T", "Ks 9d / T 9"
BUST, DRAWN_21 = "Ks 9d / T 7 / 8c", "Ks 5d / T 7 / 6c"
STAND, HIT, SWAP = "deal stand ", "deal hit ", "deal swap:1:4 stand "
THREE_SPADES, JACKS = "2s 4s 7s Jh", "2c 4d Jh Js"
TWO_STUDIES = Shop((Offer(Ware.STUDY, "FLUSH", STUDY_PRICE),) * 2)


def scores(run, events):
    return [e.view.play.hands[e.which].score for e in events if e.what is EventKind.SETTLED]


def coins(run, events):
    return run.coins


def dealers_face_up(run, events):
    return len(events[-1].view.play.dealer)


def compounded(multiplier, count):
    """Mult is kept to hundredths."""
    return Fraction(floor(100 * multiplier**count), 100)


def row(sentence, rounds, moves, result, of=scores, board=BOARD, others=(), **fields):
    """`others` are the charms on its right."""
    return sentence, dealing(*rounds), moves, result, of, board, others, fields


def at_the_next_table(sentence, result, of):
    return row(sentence, [WIN], STAND + "next", result, lambda run, _: of(run.play), target=1)


# fmt: off
CHARM_ROWS = {
    "horseshoe": row(
        "Wins get +25 points.",
        [WIN, LOSS], STAND * 2, lambda n: [19 + n, 0]),
    "cherries": row(
        "Wins with a pair get +5 mult.",
        ["Jh 9d / T 7", WIN], STAND * 2, lambda n: [19 * (PAIR + n), 19]),
    "twin-bells": row(
        "Wins with two pair get +50 points.",
        ["9h 9d / T 7", WIN], STAND * 2, lambda n: [(18 + n) * TWO_PAIR, 19 * PAIR], board=JACKS),
    "hourglass": row(
        "Wins on a table's last hand get ×3 mult.",
        [WIN, WIN], STAND * 2, lambda n: [19, 19 * n], hands_left=2),
    "paintbrush": row(
        "Wins with a flush get +16 mult.",
        ["Ks 9s / T 7", WIN], STAND * 2, lambda n: [19 * (FLUSH + n), 19], board=THREE_SPADES),
    "ladder": row(
        "Wins with a straight get +20 mult.",
        ["Qs 9d / T 7", WIN], STAND * 2, lambda n: [19 * (STRAIGHT + n), 19], board="2c 8d Th Js"),
    "rose": row(
        "Wins get +3 mult for each heart in your hand or on the board.",
        ["Kh 9d / Th 7h"], STAND, lambda n: [19 * (1 + 2 * n)]),
    "shovel": row(
        "Wins get +12 points for each spade in your hand or on the board.",
        [WIN], STAND, lambda n: [19 + 2 * n]),
    "clover": row(
        "Wins get ×1.2 mult, once for each club in your hand or on the board.",
        ["Kc 9c / T 7"], STAND, lambda n: [19 * compounded(n, 3)]),
    "prism": row(
        "Four cards make a flush.",
        [WIN, "Kh 9d / T 7"], STAND * 2, lambda: [19 * FLUSH, 19], board=THREE_SPADES),
    "bridge": row(
        "Four cards make a straight.",
        ["Qs 9d / T 7", WIN], STAND * 2, lambda: [19 * STRAIGHT, 19], board="2c 4d Th Js"),
    "sunglasses": row(
        "For flushes, all red cards are one suit, and all black cards another.",
        ["Ks 9c / T 7", WIN], STAND * 2, lambda: [19 * FLUSH, 19], board="2c 4s 7c Jh"),
    "peacock": row(
        "Wins get ×1 mult, up 0.2 for each win with a flush since you bought this.",
        ["Ks 9s / T 7", WIN, "Ks 9s / T 7", WIN], STAND * 4,
        lambda one, n: [19 * FLUSH * one, 19 * (one + n), 19 * FLUSH * (one + n), 19 * (one + 2*n)],
        board=THREE_SPADES),
    "trident": row(
        "Wins with three of a kind get +10 mult.",
        ["Jd 9d / T 7", WIN], STAND * 2, lambda n: [19 * (THREE + n), 19 * PAIR], board=JACKS),
    "crown": row(
        "Wins get +3 mult for each picture card in your hand or on the board.",
        ["Ks Qd / T 7", "As 9d / T 7", "Ts 9d / T 7"], STAND * 3,
        lambda n: [20 * (1 + 3 * n), 20 * (1 + n), 19 * (1 + n)]),
    "beehive": row(
        "Wins get +10 points for each win with three of a kind since you bought this.",
        ["Jd 9d / T 7", WIN, WIN], STAND * 3,
        lambda n: [19 * THREE, (19 + n) * PAIR, (19 + n) * PAIR], board=JACKS),
    "sleeve": at_the_next_table(
        "The board has five cards.",
        lambda: 5, lambda play: len(play.board)),
    "magnet": row(
        "Wins get ×1.25 mult, once for each board card that matches another's rank.",
        ["Jd 9d / T 7"], STAND, lambda n: [19 * FULL_HOUSE * compounded(n, 3)],
        board="4c 4d 4h Js"),
    "caterpillar": row(
        "Wins get +2 mult for each card in your hand.",
        [DRAWN_21], HIT + "stand", lambda n: [21 * (1 + 3 * n)]),
    "mouse": row(
        "Wins get +12 points for each 2 to 5 in your hand or on the board.",
        [DRAWN_21], HIT + "stand",
        lambda n, low, high: [21 + n * sum(low <= rank <= high for rank in (2, 4, 5, 6, 7))]),
    "starfish": row(
        "A hand of 4 or more cards wins, unless it busts.",
        ["2 2 / T T / 3 3 3", "2 2 / T T / 3 3", "2 2 / T T / 3 6 K"],
        "deal hit hit hit stand  deal hit hit stand  deal hit hit hit",
        lambda n: [13 * FULL_HOUSE * (n <= 5), 10 * FULL_HOUSE * (n <= 4), 0]),
    "turtle": row(
        "Wins on a total of 16 or less get ×5 mult.",
        ["Ks 6d / T 6 / T", "9s 8d / T 6 / T"], STAND * 2,
        lambda most, n: [total * (n if total <= most else 1) for total in (16, 17)]),
    "dachshund": row(
        "Wins get ×1.6 mult, once for each card in your hand after the second.",
        ["3s 5d / T 7 / 2h 9c", WIN], "deal hit hit stand " + STAND,
        lambda n: [19 * PAIR * compounded(n, 2), 19]),
    "loaded-die": row(
        "Wins on a total of 21 get +8 mult.",
        [DRAWN_21, WIN], HIT + "stand " + STAND, lambda total, n: [total * (1 + n), 19]),
    "bullseye": row(
        "Wins on a total of 21 get ×2.5 mult.",
        [DRAWN_21, WIN], HIT + "stand " + STAND, lambda total, n: [total * n, 19]),
    "champagne": row(
        "Wins get ×1 mult, up 0.1 for each win on a total of 21 since you bought this.",
        [DRAWN_21, DRAWN_21, WIN, WIN], (HIT + "stand ") * 2 + STAND * 2,
        lambda one, n, total: [total * one, total * (one + n), *[19 * (one + 2 * n)] * 2]),
    "juggler": row(
        "Wins get +3 mult for each swap made at this table.",
        [WIN, "Qs 9d / T 7"], SWAP * 2, lambda n: [19 * (1 + n), 19 * (1 + 2 * n)]),
    "sealed-letter": row(
        "Wins get +10 points for each swap that you have left.",
        [WIN, WIN], STAND + SWAP, lambda n: [19 + 3 * n, 19 + 2 * n], swaps_left=3),
    "white-glove": at_the_next_table(
        "4 swaps more at each table.",
        lambda n: USUAL.swaps + n, lambda play: play.swaps_left),
    "snowball": row(
        "Wins get +0.3 mult for each swap since you bought this.",
        [LOSS, "Qs 9d / T 7"], SWAP * 2, lambda n: [0, 19 * (1 + 2 * n)], swaps_made=1),
    "boomerang": row(
        "After each win in which you swapped, get 2 swaps.",
        [WIN, WIN, LOSS], SWAP + STAND + SWAP, lambda n=1: 3 - 2 + n,
        lambda run, _: run.play.swaps_left, swaps_left=3),
    "tip-jar": row(
        "After each loss or bust, get a coin.",
        [LOSS, WIN, TIE, BUST], STAND * 3 + HIT, lambda n=1: 2 * n, coins, coins=0),
    "diamond-ring": row(
        "After each win, get a coin for each diamond in your hand.",
        ["Kd 9d / T 7", WIN, LOSS], STAND * 3, lambda n=1: 3 * n, coins, coins=0),
    "golden-goose": row(
        "After each cleared table, get 3 coins.",
        [WIN, WIN], STAND * 2, lambda n=1: n, lambda run, _: dict(run.shop.earned).get("Charms"),
        target=38),
    "piggy-bank": row(
        "Wins get +1 mult for each 4 coins that you hold.",
        [WIN], STAND, lambda n, each: [19 * (1 + n * (23 // each))], coins=23),
    "gold-bar": row(
        "Wins get ×1.25 mult, once for each 10 coins that you hold.",
        [WIN], STAND, lambda n, each: [19 * compounded(n, 31 // each)], coins=31),
    "umbrella": row(
        "A hand that loses without a bust scores 75% of what a win would.",
        [LOSS, TIE, WIN, BUST], STAND * 3 + HIT, lambda n: [19 * n / 100, 0, 19, 0]),
    "firecracker": row(
        "A bust scores 75% of what a win would.",
        [BUST, LOSS], HIT + STAND, lambda n: [27 * n / 100, 0]),
    "pocket-watch": row(
        "Wins get ×1 mult, up 0.2 for each bust since you bought this.",
        [BUST, BUST, LOSS, WIN], HIT * 2 + STAND * 2, lambda one, n: [0, 0, 0, 19 * (one + 2 * n)]),
    "safety-net": row(
        "Your 22 is no bust, and beats 21.",
        ["Ks 9d / T 5 / 3c 6", "Ks 8d / T 7 / 5c"], HIT + "stand " + HIT,
        lambda safe, _: [safe, 0]),
    "gavel": row(
        "You win ties.",
        [TIE, LOSS], STAND * 2, lambda: [19, 0]),
    "pillow": row(
        "The dealer draws to 13, not to 17.",
        ["Ks 9d / T 2 / A A A A A"], STAND, lambda n, _: n,
        lambda run, _: sum(card.points for card in run.play.dealer)),
    "monocle": row(
        "The dealer's hole card is face up.",
        [WIN], "deal", lambda: 2, dealers_face_up),
    "espresso": at_the_next_table(
        "2 hands more at each table.",
        lambda n=1: USUAL.hands + n, lambda play: play.hands_left),
    "boxing-glove": row(
        "A double scores ×5, not ×2.",
        [DRAWN_21, WIN], "deal double " + STAND, lambda n, _: [21 * n, 19]),
    "scissors": row(
        "A split uses no extra hand; wins on a split hand get ×2 mult.",
        [WIN, "Ks Qd / T 7 / 9d 8d"], STAND + "deal split stand stand",
        lambda n: [19, 19 * n, 18 * n], hands_left=2),
    "martini": row(
        "Wins get ×2 mult; 2 swaps fewer at each table; the cards sway.",
        [WIN], STAND + "next", lambda n, fewer=1: [19 * n, USUAL.swaps - fewer, 1],
        lambda run, events: [*scores(run, events), run.play.swaps_left, rules_of(run).drunk],
        target=1),
    "candle": row(
        "Wins get ×1.4 mult, once for each win since your last loss at this table.",
        [WIN, TIE, WIN, WIN, LOSS, WIN], STAND * 6,
        lambda n: [19, 0, 19 * n, 19 * compounded(n, 2), 0, 19]),
    "acorn": row(
        "Wins get +2 points for each win since you bought this.",
        [WIN, LOSS, WIN, WIN], STAND * 4, lambda n: [19, 0, 19 + n, 19 + 2 * n]),
    "razor": row(
        "Wins get +1.5 mult for each card that your deck is short of 52.",
        [WIN], STAND, lambda n, full: [19 * (1 + n * (full - 48))], rest="2 " * 40),
    "bracelet": row(
        "Wins get +6 points for each charm that you hold.",
        [WIN], STAND, lambda n: [19 + 3 * n], others=["gavel", "monocle"]),
    "owl": row(
        "Wins get ×1 mult, up 0.15 for each study since you bought this.",
        [], "buy:1 buy:2", lambda one, n: [19 * (one + 2 * n)],
        lambda run, _: scores(*played(stacked(BOARD, dealing(WIN), run.charms), STAND)),
        phase=Phase.SHOP, shop=TWO_STUDIES, coins=99),
    "quill": row(
        "After each win that is your first at a table, its poker hand goes up a level.",
        [LOSS, "Jh 9d / T 7", WIN], STAND * 3, lambda: [1, 2, 1], lambda run, _: [*run.levels[:3]]),
    "parrot": row(
        "Gives what the charm on its right gives, but copies no change to the rules.",
        [WIN], STAND + "next", lambda: [2, 1],
        lambda run, events: [
            sum(step.cause == "charm" for step in run.best_hand.tally.steps), rules_of(run).drunk],
        others=["martini"], target=1),
}

BOSS_ROWS = {
    "auditor": row(
        "You lose ties.",
        [TIE], STAND, lambda: "lose", lambda run, _: run.play.hands[0].outcome),
    "mover": row(
        "After each hand, the board loses its leftmost card and gets a new one.",
        [WIN + " / 3h", LOSS + " / 8c"], STAND * 2, lambda: "7h Js 3h 8c",
        lambda run, _: " ".join(map(str, run.play.board))),
    "widow": row(
        "Hearts count for no poker hand.",
        ["Jh 9d / T 7", "Jd 9d / T 7", "Ks 7d / T 6 / T"], STAND * 3, lambda: [19, 19 * PAIR, 17]),
    "shark": row(
        "The dealer draws to 18, not to 17.",
        ["Ks 9d / T 5 / A A A A A"], STAND, lambda n, _: n,
        lambda run, _: sum(card.points for card in run.play.dealer)),
    "miser": at_the_next_table(
        "3 swaps fewer.",
        lambda n=1: USUAL.swaps - n, lambda play: play.swaps_left),
    "clockmaker": at_the_next_table(
        "2 hands fewer.",
        lambda n=1: USUAL.hands - n, lambda play: play.hands_left),
    "magician": row(
        "Both of the dealer's cards are face down.",
        [WIN], "deal", lambda: 0, dealers_face_up),
    "bouncer": row(
        "A total under 19 scores nothing.",
        ["9s 8d / T 6 / T", "Ks 8d / T 7", WIN, "Ks Qd / T 7"], STAND * 4,
        lambda least: [total * (total >= least) for total in (17, 18, 19, 20)]),
    "critic": row(
        "A poker hand that has already won at this table scores only 50%.",
        [LOSS, WIN, "Jh 9d / T 7", WIN], STAND * 4, lambda n: [0, 19, 19 * PAIR, 19 * n / 100]),
    "pickpocket": row(
        "Your leftmost charm sleeps, and does nothing.",
        [TIE, "Ks 9d / T 5 / 3c 6"], STAND + HIT + "stand", lambda: [0, 22],
        others=["gavel", "safety-net"]),
    "taxman": row(
        "Each swap costs a coin.",
        [WIN, WIN], SWAP * 2, lambda n=1: 9 - 2 * n, coins, coins=9),
    "landlord": at_the_next_table(
        "The board has three cards.",
        lambda: 3, lambda play: len(play.board)),
}
# fmt: on
ROWS, THINGS = CHARM_ROWS | BOSS_ROWS, CHARMS | BOSSES


def what_happens(id, is_there=True):
    _, cards, moves, _, of, board, others, fields = ROWS[id]
    charms, boss = [id] * (is_there and id in CHARMS), id * (is_there and id in BOSSES)
    if boss and "next" in moves:  # the table before the boss's
        boss, fields = "", fields | {"table": 2, "bosses": (id,)}
    return of(*played(stacked(board, cards, [*charms, *others], boss, **fields), moves))


def test_no_charm_or_boss_lacks_a_row():
    assert (sorted(CHARM_ROWS), sorted(BOSS_ROWS)) == (sorted(CHARMS), sorted(BOSSES))
    assert len(CHARMS) >= 48 and len(BOSSES) >= 12 and len(ROWS) == len(CHARMS) + len(BOSSES)


@pytest.mark.parametrize("id", ROWS)
def test_it_does_what_its_sentence_says(id):
    sentence, _, _, result, *_ = ROWS[id]
    assert THINGS[id].text == sentence and len(sentence) <= 85
    expected = result(*map(Fraction, re.findall(r"\d+(?:\.\d+)?", sentence)))
    if isinstance(expected, list):
        expected = [floor(score) for score in expected]
    assert what_happens(id) == expected


@pytest.mark.parametrize("id", ROWS)
def test_its_row_goes_another_way_without_it(id):
    with_it = what_happens(id)
    try:
        without = what_happens(id, is_there=False)
    except IllegalActionError:
        without = "a move is refused"
    assert without != with_it


def steps_of(charms, boss=""):
    run = after(stacked(BOARD, dealing(WIN), charms, boss), STAND)
    return run.play.hands[0].tally.steps


def test_charms_act_from_left_to_right():
    adds, multiplies = (steps_of([id])[0].gain.amount for id in ("rose", "martini"))
    assert steps_of(["rose", "martini"])[-1].mult == (100 + adds) * multiplies // 100
    assert steps_of(["martini", "rose"])[-1].mult == multiplies + adds


def test_parrots_in_a_row_all_copy_the_first_other_charm_and_the_last_copies_nothing():
    steps = steps_of(["parrot", "parrot", "horseshoe", "parrot"])
    assert [(step.which, step.gain) for step in steps] == [(n, steps[2].gain) for n in range(3)]


def test_a_parrot_pays_again_and_copies_growth_without_adding_to_it():
    tips = [
        after(stacked(BOARD, dealing(LOSS), charms, coins=0), STAND).coins
        for charms in (["tip-jar"], ["parrot", "tip-jar"])
    ]
    run = after(stacked(BOARD, dealing(WIN), ["parrot", Held("acorn", 3)]), STAND)
    assert tips[1] == 2 * tips[0] > 0
    assert [step.gain for step in run.play.hands[0].tally.steps] == [CHARMS["acorn"].growth(3)] * 2
    assert run.charms == (Held("parrot"), Held("acorn", 4))


def test_a_sleeping_charm_neither_scores_nor_grows_until_the_table_is_over():
    assert steps_of(["horseshoe"], "pickpocket") == ()
    run = after(stacked(BOARD, dealing(WIN), ["acorn"], "pickpocket"), STAND)
    assert run.charms == (Held("acorn"),)
    shop = stacked(BOARD, "", ["owl"], "pickpocket", phase=Phase.SHOP, shop=TWO_STUDIES, coins=99)
    assert after(shop, "buy:1").charms == (Held("owl", 1),)


def test_a_charm_can_undo_a_boss():
    tie = after(stacked(BOARD, dealing(TIE), ["gavel"], "auditor"), STAND)
    seen = after(stacked(BOARD, dealing(WIN), ["monocle"], "magician"), "deal")
    assert (tie.play.hands[0].outcome, len(seen.play.dealer)) == ("push", 1)


def test_the_taxman_gives_no_credit():
    run = after(stacked(BOARD, dealing(WIN), boss="taxman", coins=0), "deal")
    with pytest.raises(IllegalActionError, match=r"a swap costs .* here"):
        moves.play(run, "swap:1:4")

from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core import InputError, deck, parse_cards
from game.core.cards import spell
from game.core.poker.holdem import check_players, outs, splitting_cards
from game.core.poker.overlap import can_be_dealt
from game.core.poker.range_text import MAX_LENGTH, parse_range
from game.core.poker.ranges import ANY, CELLS, Range
from game.core.poker.top_hands import BEST_FIRST

NAMES = [name for row in CELLS for name in row]


@pytest.mark.parametrize(
    ("text", "written", "size"),
    [
        ("Any two", "random", 1326),
        ("1010+", "TT+", 30),
        ("aqS+", "AQs+", 8),
        ("AKs", "AKs", 4),
        ("KA", "AK", 16),
        ("KQo", "KQo", 12),
        ("A10o+", "ATo+", 48),
        ("A2s – A5s", "A5s-A2s", 16),
        ("22−55", "55-22", 24),
        ("65s-T9s", "T9s-65s", 20),
        ("QQ+,AK", "QQ+, AK", 34),
        ("\ufeff[QQ+;\u00a0AKs AKo, KK,]\r\n", "QQ+, AK", 34),
        ("AsKs,QQ", "QQ, AsKs", 7),
        ("As Ks, A♥ K♥", "AsKs, AhKh", 2),
        ("AsKs AhKh AdKd AcKc", "AKs", 4),
        ("top 1%", "KK+", 12),
        ("Top 0.1 %, 22", "AA, 22", 12),
        ("TOP100%", "random", 1326),
        ("AJs+, KQs+", "AJs+, KQs", 16),
    ],
)
def test_notation(text, written, size):
    assert (str(parse_range(text)), len(parse_range(text))) == (written, size)


def test_the_top_hands_are_about_that_share_and_grow_from_the_best():
    assert sorted(BEST_FIRST) == sorted(NAMES)
    narrower = parse_range("QQ+")
    for share in (2.5, 5, 10, 15, 25, 50, 99):
        top = parse_range(f"top {share}%")
        assert top.percent == pytest.approx(share, abs=0.46)  # half of an offsuit cell
        assert narrower.pockets < top.pockets
        narrower = top


@pytest.mark.parametrize(
    "text", ["As,Kd", "Kd-As", "asKD", "sA dK", "[A♠, K♦]", "ace of spades, king of diamonds"]
)
def test_two_cards_are_one_hand_however_they_are_written(text):
    assert parse_range(text).only == parse_cards("As Kd")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" , ", "no cards and no range"),
        ("A Ks", "'A' has no suit"),
        ("as", "1 card"),
        ("Ah Kh Qh", "3 cards"),
        ("As,Kd,Qh,Jh", "4 cards"),
        ("AhKhQhJh", "4 cards"),
        ("AsAs, QQ", "As is there twice"),
        ("QQ, As", "'As' is not a hand"),
        ("AK s", "'s' is not a hand"),
        ("AAs", "neither suited nor offsuit"),
        ("A5s-A2o", "both ends"),
        ("AA-AK", "the ends must be"),
        ("A2s-K2s", "the ends must be"),
        ("76s+", "two meanings"),
        ("22+ -55", "'-55' is not a hand"),
        ("AA(75)", "not a hand"),
        ("AKs:50", "from 0 to 1"),
        ("KK:0,55", "one weight or two hands"),
        ("[25]AKs", "not a hand"),
        ("AKs[/25]", "closed but not opened"),
        ("KK:0.5, KK:0.25", "two weights"),
        ("T9s+:0.5", "two meanings"),
        ("top 0%", "above 0"),
        ("top 101%", "at most 100"),
        ("top 1.2.3%", "not a share"),
        pytest.param("AA," * MAX_LENGTH, "at most 50,000 characters", id="long"),
    ],
)
def test_what_could_be_misread_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_range(text)


PIECES = [*"AKQT952shdco+-,  ", "10", "AK", "T9s", "22", "As", "random", "–", "♠", "\n", "İ", "K"]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_text_is_a_range_or_our_error(text):
    try:
        hands = parse_range(text)
    except InputError as error:
        message = str(error)
    else:
        assert hands
        assert parse_range(str(hands)) == hands
        return
    assert len(message.splitlines()) == 1


@pytest.mark.parametrize("seed", range(12))
def test_a_range_reads_back_as_it_is_written(seed):
    random = Random(seed)
    hands = parse_range(",".join(random.sample(NAMES, 1 + 15 * seed)))
    for each in (hands, hands.without(random.sample(deck(), seed))):
        assert parse_range(str(each)) == each


def test_the_grid_holds_each_pocket_once():
    assert [row[:2] for row in CELLS[:2]] == [("AA", "AKs"), ("AKo", "KK")]
    assert sum(len(Range().with_cell(name, True)) for name in NAMES) == 1326
    assert parse_range(" ".join(NAMES)) == ANY
    hands = parse_range("AsKs, QQ")
    assert [hands.share_of(name) for name in ("AKs", "QQ", "AKo")] == [0.25, 1, 0]
    assert hands.with_cell("AKs", False).percent == 100 * 6 / 1326


@pytest.mark.parametrize(
    ("players", "board", "dead", "cause"),
    [
        (["AA", Range()], "", "", "player 2's range is empty"),
        (["As Ah", "AA"], "Ad 2c 3c", "", "player 2's range 'AA' is blocked.* As Ah Ad$"),
        (["AA", "KK", "AA", "random", "AK"], "", "", "players 1, 3 and 5 cannot be dealt"),
        (["AT+, KT+"] * 9, "", "", "cannot be dealt together"),
        (["As Ah", "KK"], "", "As", "As is there twice"),
        (["random"] * 10, "", "", "2 to 9 hands, not 10"),
        (["random"] * 9, "", deck()[:30], "30 dead cards leave 22, but .* need 23"),
    ],
)
def test_a_deal_that_cannot_be_made_is_refused(players, board, dead, cause):
    with pytest.raises(InputError, match=cause):
        check_players(players, board, dead)


def test_the_search_for_a_deal_agrees_with_trying_every_one():
    random, verdicts = Random(1), set()
    for _ in range(300):
        ranges = [
            [sum(1 << card for card in random.sample(range(9), 2)) for _ in range(3)]
            for _ in range(4)
        ]
        possible = any(sum(deal).bit_count() == 8 for deal in product(*ranges))
        assert can_be_dealt(ranges) is possible
        verdicts.add(possible)
    assert verdicts == {True, False}


def test_a_dead_card_is_no_out_and_a_range_has_none():
    assert spell(outs(["Ah Ad", "Ks Kd"], "2c 7d 9h", dead="Kh")[1]) == "Kc"
    assert spell(splitting_cards(["Ah Kd", "As 2c"], "Ac 9d 9h 5s", "9s")[1]) == "Ad 9c"
    with pytest.raises(InputError, match="'KK' is a range"):
        outs(["Ah Ad", "KK"], "2c 7d 9h")


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("Axs, Kx", "A2s+, K2+"),
        ("top 2,5%", "top 2.5%"),
        ("[50]AKs,JJ[/50], KK@10", "AKs:0.5, JJ:0.5, KK:0.1"),
        ("Ah Kh: 25%, QQ:0,5", "AhKh:0.25, QQ:0.5"),
        ('{"AA": 1.000, "KK": 5e-01}', "AA, KK:0.5"),
        ("AA:0.5, KK+", "KK, AA:0.5"),
    ],
)
def test_other_tools_ways_of_writing_a_range_are_read(typed, plain):
    assert parse_range(typed) == parse_range(plain)


def test_every_hand_with_its_own_weight_is_read_and_written_back():
    random = Random(17)
    weights = {pocket: round(random.random(), 12) for pocket in ANY.pockets}
    hands = parse_range(", ".join(f"{a}{b}: {weight}" for (a, b), weight in weights.items()))
    assert hands.weights == weights
    assert parse_range(str(hands)) == hands


def test_a_table_is_never_refused_for_being_hard_to_search():
    """Each player has one hand of their own, listed last, among many that all of them want."""
    for seed in range(40):
        random = Random(seed)
        cards = random.sample(range(52), 18)
        ranges = [
            [sum(1 << card for card in random.sample(cards, 2)) for _ in range(4)]
            + [1 << cards[2 * seat] | 1 << cards[2 * seat + 1]]
            for seat in range(9)
        ]
        assert can_be_dealt(ranges) is True
    threes = [
        [
            1 << a | 1 << b
            for n in range(0, 24, 3)
            for a, b in [(n, n + 1), (n, n + 2), (n + 1, n + 2)]
        ]
    ]
    assert (can_be_dealt(threes * 8), can_be_dealt(threes * 9)) == (True, False)

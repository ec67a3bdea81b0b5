import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core import Card, InputError, deck, parse_cards
from game.core.cards import spell
from game.core.notation import as_shoe_cards
from game.core.poker import evaluate
from tests.helpers import cases

NOTATION = cases("notation")
MORE_WAYS = [
    "sA dK h10 c7 s2",
    "A♤K♢T♡7♧2♤",
    "♠A♦K♥10♣7♠2",
    "As\u00a0Kd\tTh;7c-2s",
    '"As","Kd","Th","7c","2s"',
    "🂡🃎🂺🃗🂢",
    "\ufeffAs Kd Th 7c 2s\r\n",
    "ACE OF SPADES K of diamonds 10 of hearts seven clubs deuce of spades",
    "ace-of-spades (Kd) “Th” 7c 2s",
]
CAUSES = {
    "Ac Ac Kd 7h 2s": "Ac is there twice",
    "As Kd Th 7c": "4 cards",
    "As Kd Th 7с 2s": "cyrillic",
    "As Kd 1h 7c 2s": "'1' is no rank",
    "Asx Kd Th 7c 2s": "'x' is left over",
    "nothing": "not a card",
    "AKs": "range",
    "As Kd Th 7c X1": "joker",
}


@pytest.mark.parametrize("text", NOTATION["same"] + MORE_WAYS)
def test_every_way_of_writing_gives_the_same_cards(text):
    assert spell(parse_cards(text)) == "As Kd Th 7c 2s"


@pytest.mark.parametrize("case", NOTATION["refused"], ids=lambda case: case["cause"])
def test_refused_hands_name_the_cause_and_quote_the_input(case):
    with pytest.raises(InputError, match=CAUSES[case["text"]]) as caught:
        evaluate(case["text"])
    assert case["text"] in str(caught.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ax", "'x' is no suit"),
        ("As K", "'K' has no suit"),
        ("AsK", "'K' has no suit"),
        ("11h", "'11' is no rank"),
        ("Zs", "'z' is no rank"),
        ("sAdK", "not a card"),
        ("🃏", "joker"),
        ("🂬", "knight"),
        ("\u212ad", "kelvin sign"),
        ("QQ+", "range"),
        ("AK", "no suits"),
    ],
)
def test_other_mistakes(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_cards(text)


@given(st.text() | st.text("AKQJT0123456789shdcxo ,-♠♥🂡\ufe0fſİ"))
def test_any_text_gives_cards_or_our_one_error(text):
    try:
        cards = parse_cards(text) + as_shoe_cards(text, decks=1)[0]
    except InputError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert all(isinstance(card, Card) for card in cards)


@given(st.lists(st.sampled_from(deck())), st.sampled_from(["", " ", ", ", "-"]))
def test_what_we_print_we_can_read(cards, gap):
    assert list(parse_cards(gap.join(map(str, cards)))) == cards


def test_cards_without_suits_take_the_suits_that_are_free():
    assert as_shoe_cards("A A", "As ace", decks=1) == [parse_cards("Ah Ad"), parse_cards("As Ac")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("A A A A A", "5 of rank A"), ("As As", "2 of As"), ("206", "no rank"), ("1 0", "no rank")],
)
def test_a_shoe_refuses(text, cause):
    with pytest.raises(InputError, match=cause):
        as_shoe_cards(text, decks=1)


def test_an_error_about_the_whole_input_quotes_it_once():
    with pytest.raises(InputError, match=r"^'AKs' is a range"):
        parse_cards("AKs")

"""Each kind of value has one reader. These write values in every form, and read them back."""

from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from game.core import Chips, InputError, deck, parse_cards
from game.core.notation import as_blackjack_cards, spell_ranks
from game.core.numbers import read_amount, read_percent, read_ratio, read_whole
from game.core.poker.range_text import parse_range
from game.core.poker.ranges import KIND_OF_CELL, Range, pockets_of
from game.core.seeds import parse_seed

ALLOWED = range(100, 10**7 + 1)


@seed(17)
@given(st.integers(0, 10**9), st.integers(1, 99))
def test_money(whole, cents):
    grouped = f"{whole:,}"
    forms = [str(whole), f" ${grouped} ", f"{grouped}.00", f"£{whole}", f"{grouped} chips"]
    forms += [grouped.replace(",", mark) for mark in (" ", "\u202f", "'", "_")]
    forms += [f"{whole // 10 / 100}k"] if whole % 10 == 0 else []
    assert {read_amount(form) for form in forms} == {whole}
    with_cents = [f"{grouped}.{cents:02}", f"{grouped.replace(',', '.')},{cents:02} €"]
    assert set(map(Chips, with_cents)) == {Chips.from_hundredths(100 * whole + cents)}


@seed(17)
@given(st.integers(11, 1000))
def test_shares(tenths):
    percent = Decimal(tenths) / 10
    forms = [f"{percent}%", f"{percent} %", f"{percent}", f"{percent / 100}", f"{tenths}/1000"]
    forms += [form.replace(".", ",") for form in forms]
    assert set(map(read_percent, forms)) == {percent}


@seed(17)
@given(st.integers(1, 99), st.integers(1, 99))
def test_ratios(won, bet):
    forms = (f"{won}{mark}{bet}" for mark in (":", " : ", "/", " to ", "-to-", "-", " TO "))
    assert set(map(read_ratio, forms)) == {Fraction(won, bet)}


@seed(17)
@given(
    st.integers(0, 10**15),
    st.lists(st.text("abcxyz", min_size=1, max_size=8), min_size=1, max_size=3),
)
def test_seeds(number, words):
    assert {parse_seed(form) for form in (f"{number}", f" {number:,}", f"Seed #{number}")} == {
        number
    }
    assert parse_seed(" ".join(words)) == parse_seed("  ".join(words).upper() + " ")


@seed(17)
@given(st.lists(st.sampled_from(deck()), min_size=1, max_size=7, unique=True))
def test_cards(cards):
    short, names = [str(card) for card in cards], [card.name for card in cards]
    signs = " ".join(short).translate(str.maketrans("shdc", "♠♥♦♣")).replace("T", "10")
    forms = ["".join(short), ",".join(short).upper(), str(short), ", ".join(names), signs]
    assert set(map(parse_cards, forms)) == {tuple(cards)}
    ranks = spell_ranks(cards)
    assert spell_ranks(as_blackjack_cards(ranks.replace(" ", ""))) == ranks


@seed(17)
@given(st.dictionaries(st.sampled_from(list(KIND_OF_CELL)), st.integers(1, 100), min_size=1))
def test_ranges(percents):
    meant = Range.weighted(
        {p: n / 100 for cell, n in percents.items() for p in pockets_of(*KIND_OF_CELL[cell])}
    )
    forms = [
        ",".join(f"{cell}:{n / 100:.3f}" for cell, n in percents.items()),
        " ".join(f"{cell}@{n}" for cell, n in percents.items()),
        ",".join(f"[{n}]{cell}[/{n}]" for cell, n in percents.items()),
        str([f"{cell}: {n}%" for cell, n in percents.items()]),
        str(meant),
    ]
    assert all(parse_range(form) == meant for form in forms)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7.500", "could mean 7500 or 7.5"),
        ("750,00", "its comma may be"),
        *((text, "not an amount") for text in ("", "1e4", "1,000 000", "lots")),
        *((text, "from 100 to 10,000,000") for text in ("99", "-500", "10000001", "250.50")),
        ("9" * 300, "at most 40 characters"),
    ],
)
def test_what_could_be_misread_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_whole(text, ALLOWED)

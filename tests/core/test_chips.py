import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core import Chips, InputError
from game.core.chips import signed


@given(st.integers(-(10**13), 10**13))
def test_printing_and_reading_are_exact(hundredths):
    chips = Chips.from_hundredths(hundredths)
    assert Chips(str(chips)) == chips == eval(repr(chips))


def test_sums_are_exact_where_floats_are_not():
    assert Chips("0.10") + Chips("0.20") == Chips("0.3")
    assert Chips(1) - Chips("2.5") == -abs(Chips("-1.50")) < Chips(0)
    assert len({Chips(2), Chips(1) * 2, Chips("2.00")}) == 1
    assert [signed(Chips(n)) for n in ("7.5", -1200, 0)] == ["+7.50", "-1,200", "0"]


@pytest.mark.parametrize("amount", [7.5, True, None, "", "1.005", "1e3", "nan", "7,500,0", "٣"])
def test_what_is_not_exact_is_refused(amount):
    with pytest.raises(InputError):
        Chips(amount)


@pytest.mark.parametrize("sum_", ["c + 1", "c - 1", "c * 1.5", "c < 1"])
def test_chips_do_not_mix_with_plain_numbers(sum_):
    with pytest.raises(TypeError):
        eval(sum_, {"c": Chips(1)})

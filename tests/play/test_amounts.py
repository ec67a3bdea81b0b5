import pytest

from game.core import InputError
from game.play.amounts import read_amount

ALLOWED = range(100, 10**7 + 1)


@pytest.mark.parametrize(
    "text",
    [
        "7500",
        " 7,500 ",
        "$7,500.00",
        "7 500 €",
        "7\u202f500",
        "7'500",
        "7.5K",
        "\uff17500",
        "07500",
    ],
    ids=ascii,
)
def test_a_sum_is_read_however_it_is_written(text):
    assert read_amount(text, ALLOWED) == 7500


@pytest.mark.parametrize("text", ["", "7.500", "75,00", "7,5k", "-500", "1e4", "1,000 000", "lots"])
def test_what_could_be_misread_is_refused(text):
    with pytest.raises(InputError, match="digits alone"):
        read_amount(text, ALLOWED)


def test_limits_and_fractions_are_named():
    assert [read_amount(text, ALLOWED) for text in ("100", "10,000,000")] == [100, 10**7]
    for text in ("99", "10000001", "9" * 300):
        with pytest.raises(InputError, match="from 100 to 10,000,000"):
            read_amount(text, ALLOWED)
    with pytest.raises(InputError, match="no fraction"):
        read_amount("250.50", ALLOWED)

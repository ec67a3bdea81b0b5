import pytest


@pytest.mark.parametrize("hand", [["7c 8c 9h Ts Jd"], ["7c", "8c", "9h", "10s", "Jd"]])
def test_one_hand_quoted_or_not(soft17, hand):
    answer = soft17.json("poker", *hand)
    wanted = {"best": ["Jd", "Ts", "9h", "8c", "7c"], "category": 4, "high_card": 11}
    assert answer["hands"][0].items() >= (wanted | {"name": "Straight"}).items()
    assert answer["winners"] == [0]


def test_a_board_is_shared(soft17):
    lines = soft17.text("poker", "AhKh", "QsQd", "--board", "Qh 7h 2c 9h 3s").splitlines()
    assert "Flush" in lines[0]
    assert [line.endswith("wins") for line in lines] == [True, False]


def test_hands_may_share_a_card_only_without_a_board(soft17):
    assert soft17.json("poker", "As Kd Th 7c 2s", "As Kh Td 7s 2c")["winners"] == [0, 1]
    assert "As is there twice" in soft17.error("poker", "As Kd", "As Qd", "--board", "2c 3c 9h")


def test_with_no_hand_it_deals_one(soft17):
    assert len(set(soft17.json("poker")["hands"][0]["best"])) == 5


def test_an_empty_hand_is_an_error(soft17):
    assert "no cards" in soft17.error("poker", "")

import pytest

from tests.helpers import cases


@pytest.mark.parametrize("case", cases("blackjack-rounds")["rounds"], ids=lambda case: case["why"])
def test_known_rounds(soft17, case):
    answer = soft17.json(
        *("replay", "--table", case["table"], "--cards", case["cards"]),
        *("--bet", case["bet"], "--actions", ",".join(case["actions"])),
    )
    assert (answer["net"], answer["cards_used"]) == (case["net"], case["cards_used"])
    assert [hand["outcome"] for hand in answer["hands"]] == case["outcomes"]


def test_the_json_in_full(soft17):
    assert soft17.json("replay", "--cards", "Kd 9c Qh Ts 2c", "--actions", "stand") == {
        "finished": True,
        "legal": [],
        "net": 10,
        "cards_used": 4,
        "dealer": {"cards": ["9c", "Ts"], "total": 19},
        "hands": [{"cards": ["Kd", "Qh"], "total": 20, "bet": 10, "outcome": "win"}],
    }


def test_an_unfinished_round_says_what_is_next_and_hides_the_hole_card(soft17):
    answer = soft17.json("replay", "--cards", "8 9 8 10", "--no-surrender")
    assert (answer["finished"], answer["legal"]) == (False, ["hit", "stand", "double", "split"])
    assert answer["dealer"] == {"cards": ["9s"], "total": 9}
    assert "9s ??" in soft17.text("replay", "--cards", "8 9 8 10")


def test_flags_change_the_rules(soft17):
    soft_17 = ("replay", "--cards", "T 6 8 A 4", "--actions", "stand")
    assert (soft17.json(*soft_17, "--s17")["net"], soft17.json(*soft_17)["net"]) == (10, -10)
    assert "Net +8.40" in soft17.text("replay", "--cards", "A 9 K 9", "--pays", "6:5", "--bet", 7)


def test_seats_and_side_bets(soft17):
    arguments = (
        *("replay", "--cards", "T Kh Qh 9 T Kd Jh T", "--actions", "stand,stand"),
        *("--spots", 2, "--others", 1, "--side", "Pairs=5"),
    )
    answer = soft17.json(*arguments)
    assert (answer["net"], [hand["spot"] for hand in answer["hands"]]) == (75, [1, 2])
    assert [side["net"] for side in answer["side_bets"]] == [60, -5]
    assert answer["others"][0][0]["outcome"] == "win"
    assert "Side bet pairs at spot 1 +60 same colour" in soft17.text(*arguments)


def test_the_usual_bet_keeps_to_the_limits(soft17):
    assert soft17.json("replay", "--cards", "A 9 K 9", "--table", "high-limit")["net"] == 37.5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["K 9 Q"], "'K 9 Q': too few cards"),
        (["K 9 Q T", "--actions", "stand,hit"], "hit is left over"),
        (["K 9 5 T", "--actions", "split"], "cannot split now"),
        (["K 9 Q T", "--actions", "fold"], "'fold' is no action"),
        (["K 9 Q T", "--bet", "ten"], "'ten' is not an amount"),
        (["K 9 Q T", "--bet", "20", "--bankroll", "5"], "more than the bankroll of 5"),
        (["As As 2 3", "--table", "classic"], "holds only 1"),
        (["K 9 Q T", "--decks", "9"], "'9' is not a whole number from 1 to 8"),
        (["K 9 Q T", "--table", "open-house", "--surrender"], "cannot have surrender"),
        (["K 9 Q T", "--table", "open-house", "--hole", "obo"], "no stakes"),
        (["Ks 9s Qs T", "--table", "open-house", "--side", "pairs=5"], "no stakes"),
        (["K 9 Q T", "--min-bet", "50", "--max-bet", "25"], "is above the greatest"),
        (["K 9 Q T", "--table", "reno", "--others", "4"], "serves 2 seats, not 5"),
        (["K 9 Q T", "--table", "strip", "--bet", "4"], "from 5 to 500"),
        (["Ks 9 Qs T", "--side", "21+3=5"], "needs the suit of card 2"),
        (["Ks 9s Qs T", "--side", "pairs"], "with its stake"),
        (["Ks 9s Qs T", "--side", "lucky=5"], "'lucky' is no side bet"),
    ],
)
def test_bad_input(soft17, arguments, cause):
    assert cause in soft17.error("replay", "--cards", *arguments)


def test_cards_that_a_pitch_game_hides_are_shown_as_hidden(soft17):
    round_so_far = "replay", "--table", "double-deck", "--others", 1, "--cards", "2 T 9 3 6 8 K 4"
    assert "Other 1 ?? ?? Ks 4s You" in " ".join(soft17.text(*round_so_far).split())
    ((hand,),) = soft17.json(*round_so_far)["others"]
    assert (hand["face_down"], hand["total"]) == (2, 14)

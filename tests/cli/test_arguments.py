"""No word on a command line is dropped or misplaced in silence."""

import shlex

import pytest


@pytest.mark.parametrize(
    ("line", "mend"),
    [
        ('odds "10 6" --dealer 10 --seen 5 4', '--seen "5 4"'),
        ("odds 10 6 --dealer 10 --seen=5 10", '--seen "5 10"'),
        ("odds 10 2 --dealer 10 7 --table open-house", '--dealer "10 7"'),
        ("odds --json 10 6 --decks 2 4 --dealer 10", "split around --decks"),
        ("edge --seen 5 4", '--seen "5 4"'),
        ("replay --cards Kd 9c Qh Ts", '--cards "Kd 9c Qh Ts"'),
        ('replay --cards "2 9 3 T 5" --actions hit stand', '--actions "hit stand"'),
        ("equity AhKh QsQd --board Qh 7h 2c", '--board "Qh 7h 2c"'),
        ('poker "Ah Kh" "Qs Qd" --board Qh 7h 2c', '--board "Qh 7h 2c"'),
        ("--cards As Kd", '--cards "As Kd"'),
    ],
)
def test_cards_that_spill_out_of_an_option_are_refused(soft17, line, mend):
    assert mend in soft17.error(*shlex.split(line))


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("odds --dealer 10 10 6", "odds 10 6 --dealer 10"),
        ("odds 10 --s17 6 --dealer 10", "odds 10 6 --dealer 10 --s17"),
        ("odds 10 6 --dealer 10 --seen 5 --seen=4", 'odds 10 6 --dealer 10 --seen "5 4"'),
        ("edge --decks 1 --seen 5 --decks 1 --seen 5", 'edge --decks 1 --seen "5 5"'),
        ("equity AhKh --board Qh7h2c QsQd --board 3d", "equity AhKh QsQd --board Qh7h2c3d"),
        ("hold Ah Kh Qh --bet 1 Jh 5h", "hold AhKhQhJh5h --bet 1"),
        (
            "replay --cards 2,9,3,T --cards 5 --actions hit --actions stand",
            "replay --cards 2,9,3,T,5 --actions hit,stand",
        ),
        (
            "simulate --table open-house --rounds 1,000 --seed 1,234",
            "simulate --table open-house --rounds 1000 --seed 1234",
        ),
    ],
)
def test_other_ways_to_say_the_same(soft17, line, plain):
    assert soft17.json(*shlex.split(line)) == soft17.json(*shlex.split(plain))


@pytest.mark.parametrize("number", ["1,5", "1,00", "0,500", "1.000", ",100"])
def test_a_comma_elsewhere_is_not_guessed_at(soft17, number):
    assert f"--rounds: {number!r}" in soft17.error("simulate", "--rounds", number)


@pytest.mark.parametrize(
    ("first", "last"), [("--decks 2", "--decks 1"), ("--h17", "--s17"), ("--das", "--no-das")]
)
def test_the_later_of_two_settings_wins_and_says_so(soft17, first, last):
    ask = ["odds", "8 8", "--dealer", "6"]
    status, out, err = soft17.run(*ask, *first.split(), *last.split())
    assert (status, out) == (0, soft17.text(*ask, *last.split()))
    assert err == f"soft17: '{first}' is overruled by the later '{last}'\n"


def test_loose_cards_that_could_be_seen_or_held_are_refused(soft17):
    assert "meant for --seen" in soft17.error("odds", "--dealer", 10, "--seen", 5, 4, 10, 6)
    assert soft17.json("odds", "--dealer", 10, "--seen", 5, 10, 6)["best"] == "surrender"


def test_text_answers_name_the_position(soft17):
    odds = soft17.text("odds", "Ah 6", "--dealer", "T", "--seen", "5 K", "--decks", 1)
    assert odds.startswith("A 6 (soft 17) against 10, 1 deck, seen 5 K\n")
    assert "Seen: 5 10\n" in soft17.text("edge", "--decks", 1, "--seen", "5 T")
    assert "Qh 7h 2c\n" in soft17.text("equity", "AhKh", "QsQd", "--board", "qh7h2c")


def test_a_whole_hand_after_an_option_gets_no_advice_on_quoting(soft17):
    assert "quote" not in soft17.error("odds", "--dealer", 10, 1, 6)

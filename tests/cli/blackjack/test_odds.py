import pytest


def test_odds(soft17):
    answer = soft17.json("odds", "10", "6", "--dealer", "10", "--s17")
    assert answer["best"] == "surrender"
    wanted = {"stand": -0.541, "hit": -0.535, "double": -1.069, "surrender": -0.5}
    assert answer["ev"] == pytest.approx(wanted, abs=5e-4)
    assert [answer["dealer"][end] for end in ("20", "bust")] == pytest.approx(
        [0.367, 0.23], abs=5e-4
    )


def test_odds_at_open_house(soft17):
    answer = soft17.json("odds", "10 9", "--dealer", "10 9", "--table", "open-house")
    assert (answer["best"], answer["ev"]["stand"]) == ("hit", -1)
    assert answer["win"] == pytest.approx(8 / 48)  # only an ace or a two will do


def test_odds_before_the_peek(soft17):
    question = ("odds", "4 3", "--dealer", "A", "--s17", "--early-surrender", "any")
    wanted = {"surrender": -0.5, "play_on": -0.528358756}
    assert soft17.json(*question)["before_peek"] == pytest.approx(wanted)
    assert "Before the peek, surrender: " in soft17.text(*question)


def test_odds_with_no_hole_card(soft17):
    text = soft17.text("odds", "6 5", "--dealer", "A", "--table", "europe")
    assert "blackjack 31.1%" in text and "peek" not in text


def test_edge_with_a_continuous_shuffler(soft17):
    text = soft17.text("edge", "--table", "macau", "--seen", "5 6 " * 12)
    assert "0.162%" in text and "continuous shuffler" in text


def test_edge(soft17):
    assert soft17.json("edge")["house_edge_percent"] == pytest.approx(0.527, abs=0.005)
    assert "player has the advantage" in soft17.text("edge", "--seen", "5 6 " * 12)


def test_more_cards_than_the_shoe_holds(soft17):
    assert "holds only 4" in soft17.error(
        "odds", "A A", "--dealer", "A", "--seen", "A A", "--decks", 1
    )

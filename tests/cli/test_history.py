import csv
import io
import json
from dataclasses import replace

import pytest

from game.core import Chips
from game.play.blackjack.bankroll_session import BankrollSession
from game.store.files import SAVE_NAME
from tests.helpers import open_profile, play_rounds
from tests.store.spoiling import delete_backups, page_with_round, tamper, zero_page


@pytest.fixture
def profile(tmp_path):
    """The game is open, on the default folder, for as long as the test runs."""
    profile = open_profile(tmp_path / "data")
    profile.state.bankroll = Chips(60)  # so that some doubles and splits cannot be afforded
    odd = {"pays": "6:5", "double_after_split": False, "max_hands": 2, "hits_soft_17": False}
    profile.set_custom_rules(replace(profile.custom_rules, decks=3, surrender=False, **odd))
    for key in ("open-house", "classic", "casino", "custom"):
        play_rounds(profile, key, 50)
    yield profile
    profile.database.close()


def test_every_round_replays_to_the_same_net(soft17, profile):
    history = soft17.json("history")
    assert (len(history["rounds"]), history["bankroll"]) == (200, float(profile.bankroll))
    assert history["rebuys"][0]["amount"] == 1000
    check_replays(soft17, history["rounds"])


def test_so_does_every_round_with_other_rules_seats_and_side_bets(soft17, tmp_path):
    profile = open_profile(tmp_path / "data")
    profile.state.bankroll = Chips(50_000)
    profile.settings.spots, profile.settings.others = 2, 3
    profile.settings.side_21_3, profile.settings.side_pairs = 2, 3
    odd = {"hole": "enhc", "early_surrender": "any", "hit_split_aces": True, "pays": "2:1"}
    profile.set_custom_rules(replace(profile.custom_rules, decks=2, **odd))
    for key in ("macau", "custom"):
        play_rounds(profile, key, 25)
    profile.database.close()
    rounds = soft17.json("history")["rounds"]
    seated = "--table macau --spots 2 --others 3 --side 21+3=2 --side pairs=3"
    assert (len(rounds), " ".join(rounds[0]["rules"])) == (50, seated)
    check_replays(soft17, rounds)


def check_replays(soft17, rounds):
    for played in rounds:
        again = soft17.json(
            *("replay", *played["rules"], "--cards", " ".join(played["cards"])),
            *("--actions", ",".join(played["actions"]), "--bet", played["bet"]),
            *("--bankroll", played["bankroll_before"]),
        )
        assert (again["finished"], again["net"]) == (True, played["net"])
        assert again["cards_used"] == len(played["cards"])


def test_last_and_in_progress(soft17, profile):
    assert soft17.json("history")["in_progress"] is False
    BankrollSession(profile, "open-house").deal()
    history = soft17.json("history", "--last", 2)
    assert ([r["number"] for r in history["rounds"]], history["in_progress"]) == ([199, 200], True)
    assert soft17.json("history", "--last", 0)["rounds"] == []


def test_csv_has_plain_numbers_and_no_cell_that_looks_like_a_formula(soft17, profile):
    rows = list(csv.DictReader(io.StringIO(soft17.text("history", "--csv"))))
    assert [float(row["net"]) for row in rows] == [float(r.net) for r in profile.history.rounds()]
    signed = "net", "running_count", "true_count"
    words = [cell for row in rows for name, cell in row.items() if name not in signed]
    assert all(cell.isascii() and not cell.startswith(("=", "+", "-", "@")) for cell in words)


def test_text_lists_rounds_and_rebuys(soft17, profile):
    lines = soft17.text("history").splitlines()
    assert sum("took 1,000 more chips" in line for line in lines) == len(lines) - 201 > 0


def test_no_save_is_an_empty_history_that_says_so_and_makes_no_files(soft17, tmp_path):
    status, out, err = soft17.run("history", "--json", "--data-dir", tmp_path / "typo")
    assert json.loads(out).items() >= {"bankroll": 1000, "rounds": []}.items()
    assert (status, err) == (0, f"soft17: there is no save in {tmp_path / 'typo'}\n")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("form", [[], ["--json"], ["--csv"]])
@pytest.mark.parametrize("change", ["checksum = 0", "value = CAST(x'ff' AS TEXT)"])
def test_a_spoiled_round_is_left_out_with_a_notice(soft17, profile, form, change):
    whole = soft17.text("history", *form).splitlines()
    profile.close()
    delete_backups(profile.database.folder)
    tamper(profile.database.folder, f"UPDATE rounds SET {change} WHERE id = 7")
    status, out, err = soft17.run("history", *form)
    assert (status, len(out.splitlines())) == (0, len(whole) - 1)
    assert err.endswith("is damaged. Lost: round 7.\n")


def test_a_damaged_file_gives_what_can_be_read_and_is_left(soft17, profile):
    folder = profile.database.folder
    profile.database.close()
    delete_backups(folder)
    zero_page(folder, page_with_round(folder, 100))
    before = (folder / SAVE_NAME).read_bytes()
    status, out, err = soft17.run("history", "--json")
    lost = 200 - len(json.loads(out)["rounds"])
    assert (status, 0 < lost < 50, f"Lost: {lost} rounds, from" in err) == (0, True, True)
    assert (
        len(json.loads(soft17.run("history", "--json", "--last", 120)[1])["rounds"]) == 120 - lost
    )
    assert (folder / SAVE_NAME).read_bytes() == before


def test_a_damaged_save_is_reported_and_left(soft17, tmp_path):
    (tmp_path / SAVE_NAME).write_text("junk" * 99)
    assert "cannot be read" in soft17.error("history", "--data-dir", tmp_path)
    assert (tmp_path / SAVE_NAME).read_text() == "junk" * 99


def test_each_round_has_the_count_at_its_bet(soft17, tmp_path):
    profile = open_profile(tmp_path / "data")
    play_rounds(profile, "casino", 12)
    play_rounds(profile, "open-house", 1)
    profile.database.close()
    *rounds, unstaked = soft17.json("history")["rounds"]
    rows = list(csv.reader(io.StringIO(soft17.text("history", "--csv"))))
    assert rows[0][-5:] == ["result", "summary", "running_count", "true_count", "system"]
    assert (unstaked["true_count"], rows[-1][-3:]) == (None, ["", "", ""])
    seen = []
    for played, row in zip(rounds, rows[1:], strict=False):
        running = sum((card[0] in "23456") - (card[0] in "TJQKA") for card in seen)
        count = [running, running * 52 // (312 - len(seen)), "hi-lo"]
        assert [played[name] for name in rows[0][-3:]] == count
        assert row[-3:] == [str(each) for each in count]
        seen += played["cards"]

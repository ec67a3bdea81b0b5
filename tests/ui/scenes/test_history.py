import re
import sqlite3
from contextlib import closing

from game.core import Chips
from game.store.files import SAVE_NAME
from tests.helpers import open_profile, play_rounds
from tests.store.spoiling import delete_backups
from tests.tours.history import hold_blindly, make_mistakes, watch_to_the_end
from tests.tours.practice import answer


def listed(player):
    """The numbers of the rounds in view."""
    return [int(number) for number in re.findall(r"(\d+)  ·  \d\d \w+ \d\d:", player.reads())]


def save_rounds(folder, count):
    with closing(open_profile(folder)) as profile:
        play_rounds(profile, "classic", count)
    delete_backups(folder)
    return closing(sqlite3.connect(folder / SAVE_NAME, isolation_level=None))


def test_history_scrolls_and_replays_to_the_same_end(start):
    player = start("--seed", 2)
    play_rounds(player.ctx.profile, "casino", 60)
    records = list(player.ctx.profile.history.rounds())
    player.press("Y" + " Down" * 14 + " Enter")
    while player.view.net is None:
        player.settle()
    assert "Round 46" in player.reads()
    assert sorted(player.cards()) == sorted(records[45].cards.split())
    assert player.view.net == records[45].net
    assert "Round 11 " in player.press("Esc End").click("row 0").reads()
    assert len(player.ctx.profile.history) == 60


def test_history_opens_with_spoiled_rows_and_lists_all_the_rest(start, tmp_path):
    with save_rounds(tmp_path / "data", 40) as save:
        save.execute("UPDATE rounds SET checksum = 0 WHERE id = 39 OR id BETWEEN 10 AND 24")
        save.execute("UPDATE rounds SET value = CAST(x'ff' AS TEXT) WHERE id = 35")
        save.execute("DELETE FROM rounds WHERE id = 3")
    player, seen = start("--scene", "history").settle(), set()
    assert player.at == "Dialog"
    for _ in range(4):
        while player.at == "Dialog":
            player.press("Space")
        seen.update(listed(player))
        player.click("older")
    assert seen == set(range(1, 41)) - {3, 35, 39, *range(10, 25)}


def test_history_stays_open_when_saving_fails(start, tmp_path):
    with save_rounds(tmp_path / "data", 30) as other:
        player = start("--scene", "history")
        other.execute("BEGIN IMMEDIATE")
        assert "Not saving" in player.press("M").reads()
        while player.at == "Dialog":
            player.press("Space")
        assert player.press("End").button("afresh").disabled_reason
        assert listed(player)[-1] == 1


def test_starting_afresh_asks_first(start):
    player = start("--table", "classic", "--seed", 1).press("Space S Esc Y")
    assert len(player.click("afresh").press("Enter").ctx.profile.history) == 1
    assert "backup" in player.click("afresh").press("Y").reads()
    assert (len(player.ctx.profile.history), listed(player.press("Space"))) == (0, [])


def test_history_lists_the_costliest_mistake_first(start):
    player = start("--table", "casino", "--cards", "Qh Ks 6c 9d 2s 9s").press("C Space H H Esc Y D")
    first = player.reads().partition("Hard 16")[0]
    assert "Hard 18 against 10 Standing was better than hitting" in first
    assert player.ctx.profile.progress.costliest()[1].cost == Chips("0.35")


def test_history_lists_the_mistakes_of_a_drill(start):
    player = start("--scene", "practice", "--seed", 1).press("2")
    for _ in range(4):
        answer(player, well=False).press("Space")
    text = player.press("Esc Esc Y D").reads()
    assert ("0 right of 4" in text, "None yet" in text, text.count("Drill")) == (True, False, 4)


def test_a_long_list_of_mistakes_says_that_there_are_more_and_shows_them(start):
    player = start("--scene", "history")
    make_mistakes(player.ctx.profile, 25)
    pages = [player.press("D").reads()]
    while not player.button("more-mistakes").disabled_reason:
        pages.append(player.click("more-mistakes").reads())
    assert "1 to 10 of 25" in pages[0]
    assert re.findall(r"(\d+)\.00", " ".join(pages)) == [str(cost) for cost in range(24, 0, -1)]
    assert "Drill" in pages[-1]
    assert "11 to 20 of 25" in player.tap("Page Up").reads()
    assert "21 to 25 of 25" in player.tap("Page Down").reads()


def test_a_mistake_marks_its_round_and_leads_to_a_replay_with_the_same_verdict(start):
    player = start("--table", "casino", "--cards", "Qh Ks 9c 9d Qd Kh 2c 9s 4s 2d 9h")
    player.press("Space S Space H H H Esc Y")
    assert player.reads().count("MISTAKE") == 1
    assert player.reads().index("MISTAKE") < player.reads().index(" 1  ·")
    mistake = player.ctx.profile.progress.costliest()[0]
    text = watch_to_the_end(player.press("D").click("mistake 0")).reads()
    assert "Round 2 Hi-Lo at the bet: −2, true −1 1. Hard 12" in text
    assert "1. Hard 12 against 10 Hitting was right 2. Hard 16 against 10" in text
    cost = f"It cost {float(mistake.cost):.2f} chips on average"
    assert f"3. Hard 18 against 10 Standing was better than hitting {cost}" in text


def test_a_replay_gives_no_verdict_early_and_pages_through_a_long_round(start):
    player = start("--table", "casino", "--cards", "2h Ks 2c 9d 2s 2d 3h Ac 9s")
    player.press("Space H H H H H Esc Y").tap("Enter").wait(0.5)
    assert "against" not in player.reads()
    assert "5. Hard 12" in watch_to_the_end(player).reads()
    assert "1. Pair of 2s" in player.tap("Page Up").reads()


def test_the_figures_are_only_of_tables_that_were_played(start):
    player = start()
    play_rounds(player.ctx.profile, "reno", 2)
    text = player.press("Y").reads()
    assert ("NET Reno 2" in text, "Classic" in text) == (True, False)


def test_a_wrong_hold_names_its_cards_and_opens_its_replay(start):
    player = start("--cards", "Ah Kh Qh Jh 5c")
    hold_blindly(player.ctx.profile, 1)
    assert re.search(
        r"Held\W+nothing\W+better:\W+A\W+K\W+Q\W+J", player.settle().press("Y").reads()
    )
    assert re.search(r"Better to hold\W+A\W+K\W+Q\W+J\W+replay round 1", player.press("D").reads())
    assert player.click("mistake 0").at == "VideoReplay"


def test_video_poker_has_no_blackjacks_to_count(start):
    player = start("--seed", 1)
    player.ctx.settings.poker_tab = "video"
    words = player.press("2 Space Space Esc Y").reads()
    assert "TIES BEST STREAK" in words

import json
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from game.core.tower.bots import play_run, steps
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.opponents import BOSSES, DEALERS
from game.core.tower.engine import moves
from game.play.tower.record import TowerRecord
from game.store.files import SAVE_NAME
from tests.helpers import ROOT, open_profile
from tests.play.climbing import clear_boss


def after(soft17, seed, played):
    return soft17.json("tower", "--seed", seed, "--moves", ",".join(played))


def test_a_whole_run_can_be_played_line_by_line():
    command = [sys.executable, "-m", "game", "tower", "--seed", "4", "--moves", "-", "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as game:

        def answer(move):
            game.stdin.write(f"{move}\r\n")
            return json.loads(game.stdout.readline())

        now, phases = json.loads(game.stdout.readline()), set()
        assert (now["hand"], now["legal"], now["last"], now["win"]) == ([], ["deal"], [], None)
        assert answer("fly") == {"error": "cannot 'fly' now: choose deal"}
        for move, run in steps("steady", moves.start(4)[0]):
            assert move in now["legal"]
            before, now = now, answer(move.upper())
            phases.add(now["phase"])
            assert (now["nerve"], now["score"]) == (run.nerve, run.play.score)
            assert (None in now["dealer"]) <= ("stand" in now["legal"])
            assert bool(now["doors"]) == (now["phase"] == "door")
            for hand in now["last"] if move == "stand" else ():
                assert hand["lost"] in (0, before["lose"])
                assert hand["sting"] or hand["score"] in (0, before["win"])
        assert phases > {"table", "shop", "door"}
        game.stdin.close()
    assert game.returncode == 0


def test_the_cheat_and_the_pile_are_shown_and_the_hole_card_is_not(soft17):
    run = moves.play(moves.start(17)[0], "deal")[0]
    now, text = after(soft17, 17, ["deal"]), soft17.text("tower", "--seed", 17, "--moves", "deal")
    assert now["cheat"] == {"text": DEALERS["shark"].text, "marks": [f"board:{run.play.mark + 1}"]}
    assert (now["opponent"], now["top"], now["dealer"][1]) == ("shark", None, None)
    assert f"Dealer: {run.play.dealer[0]} ??" in text and str(run.play.dealer[1]) not in text
    assert after(soft17, 17, ["deal", "plant:1"])["top"] == now["hand"][0]


def test_the_text_tells_of_every_kind_of_place(soft17):
    played, wanted = [], {"Offer 1:", "Door 2:", "Picks left", " wins ", "nerve.", "Charm 1:"}
    for move, run in steps("expert", moves.start(2)[0]):
        played.append(move)
        if run.phase != "table" or (run.play.hands[-1:] and run.play.hands[-1].lost):
            text = soft17.text("tower", "--seed", 2, "--moves", ",".join(played))
            wanted = {words for words in wanted if words not in text}
        if not wanted:
            break
    assert not wanted


def test_progress_reads_the_save_and_leaves_it_alone(soft17, tmp_path):
    with closing(open_profile(tmp_path)) as profile:
        TowerRecord(profile).begin("house", 1, 17)
        clear_boss(profile, 6, Random(1)).retire()
        TowerRecord(profile).begin("house", 1, 5).move("deal")
    saved = (tmp_path / SAVE_NAME).read_bytes()
    tower = soft17.json("progress", "--data-dir", tmp_path)["tower"]
    assert [(r["seed"], r["won"], r["tables_cleared"]) for r in tower["runs"]] == [(17, True, 18)]
    assert tower["run"] == after(soft17, 5, ["deal"])
    assert (len(tower["decks"]), tower["stake"], len(tower["charms_met"])) == (7, 2, 3)
    assert "1 finished, 1 won" in soft17.text("progress", "--data-dir", tmp_path)
    assert (tmp_path / SAVE_NAME).read_bytes() == saved


def test_moves_may_be_typed_loosely(soft17):
    loose = soft17.json("tower", "--seed", 17, "--moves", " Deal, ", "--moves", "SWAP:1:3 stand")
    assert loose == after(soft17, 17, ["deal", "swap:1:3", "stand"])


def test_the_stake_reaches_the_run(soft17):
    assert soft17.json("tower", "--seed", 1, "--stake", 5)["target"] == (
        moves.start(1, stake=5)[0].play.target
    )


def test_bots_play_seeds_in_a_row_whatever_the_jobs(soft17):
    command = "tower", "--bot", "chart", "--runs", 3, "--seed", 8, "--stake", 2
    ends = [play_run("chart", seed, 2) for seed in (8, 9, 10)]
    won, mean = sum(end.has_won for end in ends), sum(end.tables_cleared for end in ends) / 3
    expected = {"runs": 3, "won": won, "mean_tables_cleared": mean, "seed": 8}
    assert soft17.json(*command, "--jobs", 1) == soft17.json(*command, "--jobs", 2) == expected
    assert f"Won {won} of 3 runs" in soft17.text(*command, "--jobs", 1)


def test_the_list_has_every_charm_and_boss(soft17):
    listed, text = soft17.json("tower", "--list"), soft17.text("tower", "--list")
    assert [each["id"] for each in listed["charms"] + listed["bosses"]] == [*CHARMS, *BOSSES]
    assert [*listed] == ["charms", "dealers", "bosses", "tricks", "inks", "decks", "challenges"]
    assert all(each["text"] in text for shelf in listed.values() for each in shelf)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("", "--seed"),
        ("--moves deal", "--seed"),
        ("--seed 1,5", "'1,5'"),
        ("--seed 1 --stake 9", "from 1 to 8"),
        ("--seed 1 --moves hit", "move 1: cannot 'hit'"),
        ("--seed 17 --moves deal,swap:9:1", "move 2: cannot 'swap:9:1'"),
        ("--seed 17 --moves deal,fly", "move 2: cannot 'fly'"),
        ("--seed 17 --moves deal hit", '--moves "deal hit"'),
        ("--seed 1 --jobs 2", "--jobs"),
        ("--seed 1 --runs 2", "--bot"),
        ("--bot chart", "--runs"),
        ("--bot genius --runs 1", "genius"),
        ("--bot chart --runs 0", "'0'"),
        ("--bot chart --runs 1 --moves deal", "--moves does not go with --bot"),
        ("--list --seed 1", "--seed does not go with --list"),
    ],
)
def test_bad_input_is_named(soft17, arguments, named):
    assert named in soft17.error("tower", *arguments.split())


def test_moves_from_a_closed_input_are_none(soft17, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    assert soft17.json("tower", "--seed", 17, "--moves", "-") == soft17.json(
        "tower", "--seed", 17, "--moves", ""
    )

from random import Random

import pytest

from game.core.tower.bots import play_run, steps
from game.core.tower.content.bosses import BOSSES
from game.core.tower.content.charms import CHARMS
from game.core.tower.engine import moves
from game.core.tower.state import seen
from tests.play.climbing import any_move


def after(soft17, seed, played):
    return soft17.json("tower", "--seed", seed, "--moves", ",".join(played))


def test_a_whole_run_can_be_played_from_its_output_alone(soft17):
    random, played, phases = Random(1), [], set()
    now = after(soft17, 4, played)
    assert (now["hand"], now["dealer"], now["legal"], now["last"]) == ([], [], ["deal"], [])
    while now["legal"]:
        played.append(random.choice(now["legal"]))
        before, now = now, after(soft17, 4, played)
        phases.add(now["phase"])
        if played[-1] != "next":
            assert now["score"] - before["score"] == sum(hand["score"] for hand in now["last"])
        assert (None in now["dealer"]) <= ("stand" in now["legal"])
        assert bool(now["offers"]) == (now["phase"] == "shop")
    assert (phases, now["lives"]) == ({"table", "shop", "lost"}, 0)
    assert "the run is lost" in soft17.text("tower", "--seed", 4, "--moves", ",".join(played))
    error = soft17.error("tower", "--seed", 4, "--moves", ",".join([*played, "deal"]))
    assert f"move {len(played) + 1}: cannot 'deal' now: the run is over" in error


def test_last_has_a_settled_hand_until_the_next_move(soft17):
    played = []
    for move, run in steps("chart", moves.start(1)[0]):
        played.append(move)
        if run.shop and run.is_cleared:
            break
    now, hand = after(soft17, 1, played), run.play.hands[-1]
    assert now["last"][-1] == {
        "cards": now["hand"],
        "board": now["board"],
        "dealer": [str(card) for card in run.play.dealer],
        "total": hand.tally.first_points,
        "category": int(hand.tally.poker),
        "outcome": str(hand.outcome),
        "score": hand.score,
    }
    assert after(soft17, 1, [*played, "restock"])["last"] == []


def test_the_text_hides_the_hole_card_and_shows_the_shop_and_the_picks(soft17):
    def text_when(is_there):
        for seed in range(20):
            random, run, played = Random(seed), moves.start(seed)[0], []
            while moves.legal(run) and not is_there(run):
                played.append(any_move(seen(run), random))
                run = moves.play(run, played[-1])[0]
            if is_there(run):
                return run, soft17.text("tower", "--seed", seed, "--moves", ",".join(played))
        pytest.fail("no run got there")

    run, text = text_when(lambda run: run.play.face_down)
    assert f"Dealer  {run.play.dealer[0]} ??" in text
    assert f" {run.play.face_down[0]} " not in text
    run, text = text_when(lambda run: run.shop)
    assert CHARMS[run.shop.offers[0].id].text in text
    run, text = text_when(lambda run: run.shop and run.shop.change)
    assert f"52:{run.cards[51]}" in text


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
    assert all(each["text"] in text for each in listed["charms"] + listed["bosses"])


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("", "--seed"),
        ("--moves deal", "--seed"),
        ("--seed 1,5", "'1,5'"),
        ("--seed 1 --stake 6", "from 1 to 5"),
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

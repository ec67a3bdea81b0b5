import os
import signal
import subprocess
import sys
from dataclasses import replace
from statistics import mean, stdev

import pytest

from game.cli.blackjack import simulate as command
from game.core import Chips, Shoe
from game.core.blackjack import CASINO, Table
from game.core.odds import basic_strategy
from game.core.odds.blackjack import simulation
from tests.helpers import ROOT


def test_a_seed_gives_the_same_result_whatever_the_jobs(soft17):
    rounds = 2 * command.BATCH + 7
    one, two, other = (
        soft17.json("simulate", "--table", "open-house", "--rounds", rounds, *flags.split())
        for flags in ("--seed 5 --jobs 1", "--seed 5 --jobs 2", "--seed -5 --jobs 1")
    )
    assert one == two
    assert one["rounds"] == rounds
    assert one["house_edge_percent"] != other["house_edge_percent"]


@pytest.mark.parametrize("rules", ["--table open-house", "--decks 1 --pays 6:5"])
def test_it_agrees_with_the_exact_edge(soft17, rules):
    played = soft17.json(
        "simulate", "--rounds", 40_000, "--seed", 1, "--jobs", 1, "--fresh-shoe", *rules.split()
    )
    exact = soft17.json("edge", *rules.split())["house_edge_percent"]
    assert 0.4 < played["standard_error_percent"] < 0.6
    assert abs(played["house_edge_percent"] - exact) < 3 * played["standard_error_percent"]


def test_it_plays_as_a_bot_that_reads_the_view_does():
    rules = replace(CASINO, decks=2)
    chart, nets = basic_strategy(rules), []
    table = Table(rules, Shoe(rules.decks, simulation._QuickShuffler(3)), Chips(10_000))
    for _ in range(2000):
        table.deal(Chips(1))
        while (view := table.view).legal:
            table.act(chart.play(view.hand.cards, view.dealer[0], view.legal))
        nets.append(view.net.hundredths)
    sample = simulation.simulate(rules, chart, fresh_shoe=False, rounds=2000, seed=3)
    assert sample.house_edge_percent == pytest.approx(-mean(nets))
    assert sample.standard_error_percent == pytest.approx(stdev(nets) / 2000**0.5)


def test_one_round_has_no_standard_error(soft17):
    arguments = "simulate", "--table", "open-house", "--rounds", 1
    assert soft17.json(*arguments)["standard_error_percent"] is None
    assert "over 1 round, seed" in soft17.text(*arguments)


@pytest.mark.parametrize("flags", ["", "--rounds 0", "--rounds many", "--rounds 5 --jobs 0"])
def test_bad_numbers(soft17, flags):
    assert ("--jobs" if "--jobs" in flags else "--rounds") in soft17.error(
        "simulate", *flags.split()
    )


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar_and_ctrl_c_ends_it_quietly():
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    flags = ["simulate", "--table", "open-house", "--rounds", "1000000000", "--jobs", "2"]
    process = subprocess.Popen(
        [sys.executable, "-m", "game", *flags], cwd=ROOT, stderr=terminal, start_new_session=True
    )
    shown = b""
    while b"k/1.00G" not in shown:
        shown += os.read(screen, 1000)
    os.killpg(process.pid, signal.SIGINT)
    assert process.wait() == 130
    os.write(terminal, b"the end")
    while b"the end" not in shown:
        shown += os.read(screen, 1000)
    os.close(screen)
    os.close(terminal)
    assert b"Traceback" not in shown
    assert b"Warning" not in shown

"""Our poker sums, input checks on, beside treys and phevaluator."""

import subprocess
import sys
import tempfile
import time
from collections import Counter, deque
from functools import partial
from itertools import combinations, starmap
from pathlib import Path
from random import Random

import treys
from _environment import ROOT
from phevaluator import evaluate_cards
from phevaluator._pheval import evaluate_5cards, evaluate_7cards  # the loops get its C directly

from benchmarks.measure import PEAK_MEMORY, ms, report, seconds, timed
from game.core import deck, parse_cards
from game.core.cards import spell
from game.core.odds import equity, holds
from game.core.poker import evaluate

HANDS = 20_000
# phevaluator's worst rank for each line of the 9/6 table, and what the line pays.
PAYS = {1: 800, 10: 50, 166: 25, 322: 9, 1599: 6, 1609: 4, 2467: 3, 3325: 2, 4205: 1, 7462: 0}


def ids(cards) -> tuple[int, ...]:
    return tuple(4 * (card.rank - 2) + card.suit for card in cards)


def ranking(size: int, target: float) -> None:
    random, rank_with_treys = Random(size), treys.Evaluator().evaluate
    ours = [random.sample(deck(), size) for _ in range(HANDS)]
    for_treys = [[treys.Card.new(str(card)) for card in hand] for hand in ours]
    for_treys, for_phe = [(hand[:2], hand[2:]) for hand in for_treys], list(map(ids, ours))
    first = seconds(lambda: deque(map(evaluate, ours), 0))
    mine, theirs, phe = timed(
        lambda: deque(map(evaluate, ours), 0),
        lambda: deque(starmap(rank_with_treys, for_treys), 0),
        lambda: deque(starmap(evaluate_cards, for_phe), 0),
        runs=15,
    )
    rate = "{:,.0f}/s".format
    report(
        f"Rank {size} cards",
        rate(HANDS / mine),
        f"treys {rate(HANDS / theirs)}",
        theirs / mine,
        least=target,
    )
    report("  beside phevaluator's public call", "", rate(HANDS / phe), phe / mine)
    report("  first pass, filling the tables", rate(HANDS / first))


def equity_by_loop(hands) -> list[int]:
    pockets, wins = list(map(ids, hands)), [0] * len(hands)
    for a, b, c, d, e in combinations(set(range(52)).difference(*pockets), 5):
        scores = [evaluate_7cards(p, q, a, b, c, d, e) for p, q in pockets]
        if scores.count(best := min(scores)) == 1:
            wins[scores.index(best)] += 1
    return wins


def holds_by_loop(hand) -> float:
    rest, best = set(range(52)) - set(ids(hand)), 0.0
    pays = [next(pay for worst, pay in PAYS.items() if rank <= worst) for rank in range(7463)]
    for kept in range(6):
        for keep in combinations(ids(hand), kept):
            ranks = Counter(starmap(partial(evaluate_5cards, *keep), combinations(rest, 5 - kept)))
            best = max(best, sum(pays[rank] * n for rank, n in ranks.items()) / ranks.total())
    return best


def race(what: str, ours, loop, target: float) -> None:
    """Both must give the same answer, or the race means nothing."""
    answers = []
    first, slow = seconds(lambda: answers.append(ours())), seconds(lambda: answers.append(loop()))
    if answers[0] != answers[1]:
        raise RuntimeError(f"{what}: {answers}")
    (fast,) = timed(ours)
    report(what, ms(fast), f"phevaluator loop {ms(slow)}", slow / fast, least=target)
    report("  first call", ms(first))


def processor_seconds(work) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def ranges() -> None:
    """In processor time, beside the loop for one known match-up."""
    loop = processor_seconds(lambda: equity_by_loop([parse_cards("AhKh"), parse_cards("QsQd")]))
    for what, players, board, target in (
        ("As Ah against random", ["As Ah", "random"], "", 1),
        ("7s 2d against random", ["7s 2d", "random"], "", 1),
        ("Random against random on a flop", ["random"] * 2, "Qh 7h 2c", 0),
        ("Nine random hands", ["random"] * 9, "", 0),
        ("Nine players on TT+, AK", ["TT+, AK"] * 9, "", 0),
    ):
        start = time.process_time()
        result = equity(players, board)
        taken = time.process_time() - start
        what += "" if result.exact else ", sampled"
        report(what, ms(taken), f"one match-up by loop {ms(loop)}", taken / loop, most=target)


def file_of_hands() -> None:
    random, results = Random(1), []
    with tempfile.TemporaryDirectory() as scratch:
        for lines in (20_000, 200_000):
            path = Path(scratch, "hands.txt")
            path.write_text("".join(spell(random.sample(deck(), 5)) + "\n" for _ in range(lines)))
            code = f"import sys\nfrom game.cli import main\nmain(sys.argv[1:])\n{PEAK_MEMORY}"
            command = [sys.executable, "-c", f"{code}\nprint(peak_memory(), file=sys.stderr)"]
            command += ["poker", "--json", "--file", str(path)]
            start = time.perf_counter()
            done = subprocess.run(
                command, cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
            )
            results.append((time.perf_counter() - start, float(done.stderr)))
    (few, little), (many, much) = results
    report("poker --file, 200,000 lines", ms(many), f"{ms(few)} for 20,000", many / few)
    report("  peak memory", f"{much:.1f} MB", f"{little:.1f} MB for 20,000", much / little)


def run() -> None:
    ranking(5, target=1.25)
    ranking(7, target=8)
    for what, hands, target in (
        ("Heads-up", "AhKh QsQd", 10),
        ("Six-way", "AhKh QsQd JcTc 9d8d 7s6s 2h2c", 1),
    ):
        pockets = [parse_cards(hand) for hand in hands.split()]
        race(
            f"{what} equity before the flop",
            lambda pockets=pockets: [player.wins for player in equity(pockets).players],
            lambda pockets=pockets: equity_by_loop(pockets),
            target,
        )
    ranges()
    hand = parse_cards("Kh Th 7c 4d 2s")
    race("All 32 holds", lambda: float(holds(hand)[0].payback), lambda: holds_by_loop(hand), 50)
    file_of_hands()

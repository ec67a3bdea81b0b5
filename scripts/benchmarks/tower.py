"""What the Tower's odds cost, and a frame while a large score is counted out."""

import tempfile
import time
from statistics import median, quantiles

from benchmarks.frames import FULL_HD, baseline, frames_after
from benchmarks.measure import ms, report
from game.core.tower.engine import odds
from game.core.tower.state import seen
from tests.player import Player
from tests.tours.tower import HUGE, sit_down
from tests.tower_helpers import after, dealing, stacked


def run() -> None:
    costs, units = [], []
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(3):
            with Player("--size", FULL_HD, "--data-dir", folder, "--table", "casino") as player:
                units += baseline(player.settle())
                table = stacked(
                    "7h 7c Kd 7s", dealing("7d Kh / 9s 7d / Ks"), HUGE[:4], floor=6, target=9
                )
                sit_down(player, table).press("Space")
                costs += [cost for cost, drawn in frames_after(player, "S") if drawn]
                assert player.scene.view.is_cleared
    unit, worst = median(units), quantiles(costs, n=100)[-1]
    against, what = (
        f"blit and 20 cards {ms(unit)}",
        f"Median of {len(costs)} frames, the largest win",
    )
    report(what, ms(median(costs)), against, median(costs) / unit, most=3)
    report("  99th percentile", ms(worst), against, worst / unit, most=7)
    slowest = slowest_odds()
    report("The odds at their slowest", ms(slowest), against, slowest / unit, most=5)


def slowest_odds() -> float:
    """He shows a 2, and heavy cards add values for him to draw."""
    lead = dict.fromkeys(("6s", "7s", "8s", "9s", "Ts", "As"), "lead")
    view = seen(after(stacked("Qh Qc Kd Js", dealing("Td Kh / 2d 7d"), HUGE, inks=lead), "deal"))
    times = []
    for _ in range(9):
        start = time.perf_counter()
        odds.forecast(view)
        times.append(time.perf_counter() - start)
    return median(times)

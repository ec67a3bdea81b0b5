"""What a frame costs while a large Tower score is counted out."""

import tempfile
from statistics import median, quantiles

from benchmarks.frames import FULL_HD, baseline, frames_after
from benchmarks.measure import ms, report
from tests.player import Player
from tests.tours.tower import HUGE, sit_down
from tests.tower_helpers import dealing, stacked


def run() -> None:
    costs, units = [], []
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(3):
            with Player("--size", FULL_HD, "--data-dir", folder, "--table", "casino") as player:
                units += baseline(player.settle())
                table = stacked("7h 7c Kd 7s", dealing("7d Kh / 9s 7d / Ks"), HUGE[:4], floor=6)
                sit_down(player, table).press("Space")
                costs += [cost for cost, drawn in frames_after(player, "S") if drawn]
                assert player.scene.view.is_cleared
    unit, worst = median(units), quantiles(costs, n=100)[-1]
    against, what = f"blit and 20 cards {ms(unit)}", f"Median of {len(costs)} frames, a big score"
    report(what, ms(median(costs)), against, median(costs) / unit, most=3)
    report("  99th percentile", ms(worst), against, worst / unit)

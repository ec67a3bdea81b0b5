"""From a press to the first frame of a new screen, each met for the first time."""

import tempfile
from functools import partial
from statistics import median

from benchmarks.frames import FULL_HD, baseline
from benchmarks.measure import ms, report, seconds
from game.ui.places import Place, TableAt
from tests.player import Player

# Keys from the menu. Each leads to another screen.
WALKS = (
    "1 5 Esc 3 O Esc F1",
    "1 E L",
    "2 W O K Esc V P",
    "3 C Esc N Esc Space Space I",
    "4 1",
    "4 2 Esc 3 Esc 4 Esc 5 Esc 6",
    "4 3 1 Space",
    "4 3 D Esc L",
    "4 T",
    "Y D",
    "O",
)


def run() -> None:
    waits, units = {}, []
    with (
        tempfile.TemporaryDirectory() as save,
        Player("--size", FULL_HD, "--data-dir", save, "--seed", 1) as player,
    ):
        player.app.display.show = lambda: None
        for walk in WALKS:
            player.ctx.scenes.jump(Place.MENU)
            for key in walk.split():
                player.settle()
                wait = seconds(partial(player.tap, key))
                waits[player.at] = max(wait, waits.get(player.at, 0))
        player.ctx.scenes.jump(TableAt("classic"))
        units += baseline(player.settle())
    unit = median(units)
    against = f"blit and 20 cards {ms(unit)}"
    middle = median(waits.values())
    report(f"Median wait of {len(waits)} screens", ms(middle), against, middle / unit)
    for screen in sorted(waits, key=waits.get, reverse=True)[:3]:
        report(f"  for {screen}", ms(waits[screen]), against, waits[screen] / unit, most=60)

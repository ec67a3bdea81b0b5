"""What a frame costs: taking input, moving on and drawing, but not the system's copy to screen."""

import tempfile
from collections.abc import Iterator
from functools import partial
from statistics import median, quantiles

import pygame

from benchmarks.measure import ms, report, seconds
from game.core import deck
from game.ui.art.cards import card_picture
from game.ui.kit.patience import KEY_PAUSE
from tests.player import FRAME, Player
from tests.tours.tables import FOUR_HANDS

FULL_HD = "1920x1080"


def frames_after(player: Player, key: str) -> Iterator[tuple[float, bool]]:
    """Each frame's cost and whether it was drawn, at the real frame rate, until all is still."""
    clock, drawn, still = pygame.Clock(), [], 0
    player.app.display.show = lambda: drawn.append(True)
    if key != ".":
        player.ctx.patience.update(KEY_PAUSE)  # or a repeated key would count as impatience
        player.post_key(key)
    while still < (30 if key == "." else 12):
        drawn.clear()
        cost = seconds(partial(player.app.step, FRAME))
        still = 0 if drawn and key != "." else still + 1
        yield cost, bool(drawn)
        clock.tick(1 / FRAME)


def baseline(player: Player) -> list[float]:
    """The costs of a few frames of a full-window blit and twenty cached cards."""
    canvas = player.ctx.canvas
    felt = canvas.surface.copy()
    width = player.scene.live.playback.layout.card_width
    cards = [card_picture(canvas, card, width) for card in deck()[:20]]

    def draw() -> None:
        canvas.surface.blit(felt)
        for place, card in enumerate(cards):
            canvas.surface.blit(card, (160 * (place % 10), 200 + 400 * (place // 10)))

    clock = pygame.Clock()
    return [(clock.tick(1 / FRAME), seconds(draw))[1] for _ in range(12)]


def dealing_to_split_hands(folder: str) -> None:
    with Player("--size", FULL_HD, "--data-dir", folder, "--cards", FOUR_HANDS) as player:
        player.settle().press("1 3").wait(2).press("Space")
        keys = ("P P P" + " H H H H S" * 3 + " H H H").split()
        costs, units = [], []
        for key in keys:  # taking turns, so that a slow spell of the machine falls on both
            costs += [cost for cost, drawn in frames_after(player, key) if drawn]
            units += baseline(player)
        assert len(player.view.hands) == 4
        assert "Best: " in player.reads()
    unit = median(units)
    against, worst = f"blit and 20 cards {ms(unit)}", quantiles(costs, n=100)[-1]
    what = f"Median of {len(costs)} frames, split hands"
    report(what, ms(median(costs)), against, median(costs) / unit, most=2)
    report("  99th percentile", ms(worst), against, worst / unit, most=6)


def run() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        dealing_to_split_hands(scratch)

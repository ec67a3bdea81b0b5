"""What a frame costs: taking input, moving on and drawing, but not the system's copy to screen."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from statistics import median, quantiles
from unittest.mock import patch

import pygame

from benchmarks.measure import ms, report, seconds
from game.core import deck
from game.ui.art.cards import card_picture
from game.ui.kit.repeat_guard import KEY_PAUSE
from game.ui.scenes.blackjack.coaching import CoachPanel
from tests.player import FRAME, Player
from tests.tours.seats import ALL_SPLIT, FULL, seated
from tests.tours.tables import FOUR_HANDS

FULL_HD = "1920x1080"
BASELINE_CARD = 140
"""In design units. It is fixed, so that no change of layout moves the baseline."""


def frames_after(player: Player, key: str) -> Iterator[tuple[float, bool]]:
    """Each frame's cost and whether it was drawn, at the real frame rate, until all is still."""
    clock, drawn, still = pygame.Clock(), [], 0
    player.app.display.show = lambda: drawn.append(True)
    if key != ".":
        player.ctx.repeat_guard.update(KEY_PAUSE)  # or a repeated key would count as impatience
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
    cards = [card_picture(canvas, card, BASELINE_CARD) for card in deck()[:20]]

    def draw() -> None:
        canvas.surface.blit(felt)
        for place, card in enumerate(cards):
            canvas.surface.blit(card, (160 * (place % 10), 200 + 400 * (place // 10)))

    clock = pygame.Clock()
    return [(clock.tick(1 / FRAME), seconds(draw))[1] for _ in range(12)]


@contextmanager
def full_panel_kept_up() -> Iterator[None]:
    """In play it gives way to the short one while cards fly. Here each frame pays for both."""
    advised, last = CoachPanel._advised, None

    def latest(panel: CoachPanel) -> object:
        nonlocal last
        last = advised(panel) or last
        return last

    with patch.object(CoachPanel, "_advised", latest):
        yield


def at_a_table(player: Player, what: str, keys: str, hands: int) -> None:
    costs, units = [], []
    player.ctx.settings.coach_figures = True
    with full_panel_kept_up():
        assert "Best: " in player.wait(2).press("Space").reads()
        for key in keys.split():  # taking turns, so that a slow spell of the machine falls on both
            costs += [cost for cost, drawn in frames_after(player, key) if drawn]
            units += baseline(player)
    assert len(player.view.hands) == hands
    assert "Best: " in player.settle().reads()
    unit = median(units)
    against, worst = f"blit and 20 cards {ms(unit)}", quantiles(costs, n=100)[-1]
    what = f"Median of {len(costs)} frames, {what}"
    report(what, ms(median(costs)), against, median(costs) / unit, most=3)
    report("  99th percentile", ms(worst), against, worst / unit, most=7)


def split_hands(folder: str) -> None:
    with Player("--size", FULL_HD, "--data-dir", folder, "--cards", FOUR_HANDS) as player:
        keys = "P P P" + " H H H H S" * 3 + " H H H"
        at_a_table(seated(player, "casino"), "split hands", keys, hands=4)


def six_spots(folder: str) -> None:
    """Four other players, and two spots with side bets, which split into six hands."""
    with Player("--size", FULL_HD, "--data-dir", folder, "--cards", ALL_SPLIT) as player:
        seated(player, "atlantic-city", **FULL)
        at_a_table(player, "six spots", "P P P H S H S H S S P S H", hands=6)


def run() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        split_hands(f"{scratch}/split")
        six_spots(f"{scratch}/six")

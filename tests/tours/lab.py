"""The lab, winning, and then losing at its largest figures."""

from unittest.mock import patch

from game.play.lab import trials as lab_trials
from game.ui.places import Place


def lab(start):
    with start() as player, patch.multiple(lab_trials, BATCH=500_000, MOST_ROUNDS=1_000_000):
        player.app.scenes.go(Place.LAB)
        yield "lab", player.settle().press("S R Right Up")
        yield "lab-amount", player.click("lab_bankroll").type("7.500").press("Enter")
        player.press("Esc")
        settings = player.ctx.settings
        settings.lab_bankroll, settings.lab_hours, settings.lab_rounds_an_hour = 10**7, 1000, 500
        settings.lab_smallest_bet = 500
        yield "lab-flat", player.press("G")

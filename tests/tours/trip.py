"""A trip, from an empty save to a verdict, and the video poker tools."""

from dataclasses import replace
from datetime import timedelta
from unittest.mock import patch

from game.core.blackjack.rules import CASINO, WORLD
from game.core.counting.systems import HI_LO
from game.store import training
from game.store.training import BETS, INDICES, KINDS_OF_ERROR, PLAYS, Cost, Plan, kept_as

PITCH = replace(WORLD["double-deck"], others=3, min_bet=25)


def practised(profile):
    """Two days of it, the second a little better."""
    record, today = profile.training, training.today()
    for days_ago, misses in ((1, 30), (0, 8)):
        with patch.object(training, "today", lambda day=today - timedelta(days_ago): day):
            day = record.today
            day.answers = {
                kept_as(skill, HI_LO): training.Answers(120, 120 - misses, 260)
                for skill in KINDS_OF_ERROR
            }
            costs = dict.fromkeys(KINDS_OF_ERROR, Cost(0.2, 0.02))
            costs |= {PLAYS: Cost(2, 0.6), BETS: Cost(1, 0.1), INDICES: Cost()}
            day.rounds = {"hi-lo": training.Rounds(200, costs)}
            record._keep(day)


def trip(start):
    with start() as player:
        yield "trip-new", player.settle().press("4 T")
        yield "trip-rules", player.press("E 2")
        yield "trip-flat", player.press("Esc Space")
        yield "trip-flat-table", player.press("T Space")
        player.ctx.scenes.back()
        day = training.today() + timedelta(21)
        player.ctx.profile.training.set_plan(
            Plan(replace(CASINO, min_bet=15), counts=True, day=day)
        )
        practised(player.ctx.profile)
        yield "trip-counter", player.press("Esc T")
        yield "trip-question", player.press("Space")


def trip_at_a_pitch_game(start):
    with start() as player:
        player.ctx.settings.system = "ko"
        player.ctx.settings.set_ramp("-1=0,0=1,2=2,3=4,4=8,6=12", PITCH.decks)
        player.ctx.profile.training.set_plan(Plan(PITCH, counts=True))
        yield "trip-ko", player.settle().press("4 T")
        yield "trip-ko-count", player.press("C")
        yield "trip-tags", player.press("T").type("1 1 1").press("Enter")
        yield "trip-ko-bets", player.press("Esc Esc T")
        yield "trip-ko-watched", player.press("1")
        yield "trip-ko-pitch", player.press("Space")


def video_strategy(start):
    with start("--scene", "poker") as player:
        yield "video-card", player.settle().press("V S N")
        yield "video-drill", player.press("Space 1 2 Space")
        yield (
            "video-pay-table",
            player.press("Esc Esc P T").click("family:more", "family:more", "family:more"),
        )
        yield "video-kept", player.click("7:more", "keep").press("P")

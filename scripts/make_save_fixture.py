"""Play the real game to make this format's saves, which every later version must open.

Run it once for each new format, with the test environment's Python. It never overwrites.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random

from _headless import ROOT

from game.core import Chips
from game.core.blackjack import Action
from game.core.counting import IndexPlay
from game.core.poker.games import GAMES
from game.core.tower.engine.moves import legal
from game.core.tower.state import HeldTrick
from game.play.blackjack.bankroll_session import BankrollSession
from game.play.profile import LatestEdge
from game.play.tower.record import TowerRecord
from game.play.trip.workout import Workout
from game.play.video_poker import BankrollMachine
from game.store.files import SAVE_NAME
from game.store.tables import FORMAT
from game.store.training import Plan, Pricing
from game.ui import places
from tests.fake_api import FakeApi
from tests.helpers import DATA, play_rounds
from tests.play.climbing import clear_boss, lose, play_until
from tests.player import Player
from tests.store.contents import contents
from tests.tours.tables import play_arcade_move


def leave(player: Player) -> None:
    while player.at != "Menu":
        player.press("Esc")


def visit(player: Player, key: str) -> Player:
    leave(player)
    player.ctx.scenes.go(places.TableAt(key))
    return player.settle()


def play_everything(player: Player) -> None:
    profile = player.ctx.profile
    player.ctx.scenes.go(places.Place.EXAM)
    player.settle()
    while player.at == "Exam":
        play_arcade_move(player, well=player.scene.session.run.decisions % 3)
    leave(player)
    play_video_poker(player)
    own = replace(profile.custom_rules, decks=3, pays="6:5", hole="enhc", max_bet=2000)
    profile.set_custom_rules(own)
    profile.keep_table("Trip to Málaga", own)
    edge = LatestEdge(profile)
    for key in ("reno", "casino"):
        while edge.about(profile.rules[key]) is None:
            player.settle()
    for key in profile.rules:
        play_rounds(profile, key, 6)
    visit(player, "casino")
    while not profile.progress.mistakes_in([len(profile.history)]):
        player.press("N H" if player.view.legal else "Space")
    leave(player)
    vars(profile.settings).update(spots=2, others=3, side_21_3=5, side_pairs=2, system="halves")
    for key in ("custom", "macau", "double-deck"):
        play_rounds(profile, key, 4)
    while not profile.history.rebuys():
        play_rounds(profile, "casino", 1, seed=len(profile.history))  # or every bet is the least
    visit(player.resize((1000, 600)), "open-house").press("Space")
    leave(player)
    vars(profile.settings).update(volume=20, music_volume=70, speed=1.8, four_colours=True)
    vars(profile.settings).update(coach="review", count_strip=True, tower_odds=False)
    vars(profile.settings).update(poker_tab="video", tower_deck="commoner", tower_stake=2)
    learn_to_count(player)
    profile.save_settings()
    train_for_a_trip(player)
    play_the_tower(player)


def play_video_poker(player: Player) -> None:
    """Every game, with wrong holds of each size. It ends at Deuces Wild."""
    profile = player.ctx.profile
    machine = BankrollMachine(profile)
    for number, key in enumerate(GAMES):
        machine.choose(key)
        machine.set_bet(1 + number % 5)
        machine.deal()
        for card in machine.view.hand[: number % 6]:
            machine.toggle(card)
        machine.draw()
    while None in (profile.paybacks.of("deuces", 5), profile.paybacks.of("9/6", 1)):
        player.settle()


def learn_to_count(player: Player) -> None:
    settings, course = vars(player.ctx.settings), player.ctx.profile.course
    settings.update(
        judged_by="count", indices="all", ramps={"halves": "-1=1,2=3,5=8"}, smallest_bet=25
    )
    settings.update(count_details=True, chart_indices=True, lab_table="strip", lab_depth=80)
    settings.update(lab_bankroll=25_000, lab_rounds_an_hour=70)
    settings.update(video_coach="off", holdem_ranges=("", "TT+, AKs:0.5"))
    course.record("tags", 17, 20, 41.5, passed=False)
    course.record("tags", 20, 20, 30.25, passed=True)
    for item in ("5", "A", "A", "9"):
        course.missed("tags", item)
    course.mended("tags", "9")


def train_for_a_trip(player: Player) -> None:
    profile, settings = player.ctx.profile, player.ctx.settings
    settings.own_tags, settings.rounding = "1 1 1 1 1 0.5 0 -0.5 -1 -1", "truncate"
    settings.pay_tables = ("9/6:940,50,25,9,6,4,3,2,1",)
    insurance = IndexPlay("insurance", "A", 2, Action.INSURE, Action.DECLINE)
    settings.own_indices = {"ko 2": (insurance,)}
    profile.save_settings()
    plan = Plan(replace(profile.rules["double-deck"], min_bet=15), 7500, day=date(2027, 1, 21))
    profile.training.set_plan(plan)
    profile.training.set_pricing(Pricing("an older plan", -6.5, 0.5, 170, 1))
    workout = Workout(profile, plan)
    workout.answered("plays hard 16 v 10", False, 3.5)
    workout.answered("plays soft 18 v 9", True, 1.25)
    profile.training.dealt("flat")
    profile.training.charge("flat", "plays", 0.25)


def play_the_tower(player: Player) -> None:
    """A lost daily run, a win, and a run in hand with charms and coins to spend."""
    profile, random = player.ctx.profile, Random(1)
    record = TowerRecord(profile)
    record.saw_hint("swap")
    lose(record.begin_daily(), random)
    record.begin("house", 1)
    clear_boss(profile, 6, random).retire()
    record.begin("commoner", 2)
    session = clear_boss(profile, 1, random, coins=200, tricks=(HeldTrick("burn"),))
    session.move("buy:1")
    session.move("buy:6")  # the boss's inked card


def open_a_split(player: Player) -> None:
    """At two spots, beside others, with side bets, and after a mistake."""
    session = TowerRecord(player.ctx.profile).resume()
    session.move("next")
    play_until(session, lambda view: view.play.active is not None, Random(1))
    profile, seat = player.ctx.profile, BankrollSession(player.ctx.profile, "casino")
    while not (seat.mistake and len(seat.table.view.hands) > 2 and seat.table.legal_actions):
        if legal := seat.table.legal_actions:
            seat.act(
                next(move for move in (Action.SPLIT, Action.STAND, Action.DECLINE) if move in legal)
            )
            player.settle()
        elif seat.is_broke:
            seat.rebuy()
        elif seat.must_shuffle:
            seat.shuffle()
        else:
            seat.bet = Chips(1)
            seat.deal()
    assert profile.state.seats["casino"].side_bets


def open_video_poker(player: Player) -> None:
    session = TowerRecord(player.ctx.profile).resume()
    session.move("buy:5")  # a change to the deck
    session.move(legal(session.view)[0])
    machine = BankrollMachine(player.ctx.profile)
    machine.deal()
    for place in (1, 4):
        machine.toggle(machine.view.hand[place])


def make(name: Path, leave_open) -> None:
    with tempfile.TemporaryDirectory() as folder, FakeApi() as api:
        with Player("--data-dir", folder, "--api-url", api.url) as player:
            play_everything(player)
            leave_open(player)
            kept = contents(player.ctx.profile)
        command = [sys.executable, "-m", "game", "history", "--json", "--data-dir", folder]
        history = json.loads(subprocess.check_output(command, cwd=ROOT))
        shutil.copy(Path(folder, SAVE_NAME), name.with_suffix(".sqlite3"))
    name.with_suffix(".json").write_text(json.dumps({"contents": kept, "history": history}) + "\n")


if __name__ == "__main__":
    (DATA / "saves").mkdir(exist_ok=True)
    for label, leave_open in (("split", open_a_split), ("video-poker", open_video_poker)):
        name = DATA / "saves" / f"format-{FORMAT}-{label}"
        if name.with_suffix(".sqlite3").exists():
            print(f"{name} is there already, and is kept")
        else:
            make(name, leave_open)
            print(name)

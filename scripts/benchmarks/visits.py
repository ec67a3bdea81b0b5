"""The visits whose memory `resources.py` measures. Each yields the name of every stop."""

import json
import time
from collections.abc import Iterator
from pathlib import Path

from game.core.blackjack.rules import ALL_TABLES, CASINO
from game.core.poker.games import GAMES
from game.core.tower.state import Phase
from game.play.lab import trials as lab_trials
from game.play.tower.record import TowerRecord
from game.ui import places
from game.ui.kit.scene import Help
from game.ui.places import Place
from game.ui.table.bar import KEYS

LAB_BATCH = lab_trials.BATCH  # read before `tests.player` makes it small
ROUNDS = 1000
LOOK = 1
"""Seconds at each stop."""


def one_table(player, _: Path) -> Iterator[str]:
    yield "menu"
    player.press("1")
    yield "chooser"
    player.ctx.supply.prepare(CASINO.decks)
    while player.ctx.supply.worth_waiting(CASINO.decks):  # the game's time runs faster here
        time.sleep(0.05)
    assert player.press("3").at == "BankrollSession" and player.table.rules == CASINO
    for _ in range(10):
        play_rounds(player, ROUNDS // 10)
        yield "casino"
    assert player.ctx.profile.history.latest().source == "api"


def everything(player, runs: Path) -> Iterator[str]:
    yield "menu"
    for part in (blackjack, poker, practice, reading):
        yield from part(player)
    for seed, moves in json.loads(runs.read_text(encoding="utf-8")):
        climb(player, seed, moves)
        yield "run"


def go(player, place: object):
    player.ctx.scenes.jump(place)
    return player.settle().wait(LOOK)


def play_rounds(player, count: int) -> None:
    """As the coach advises."""
    wallet = player.ctx.profile.wallet
    last = wallet.visit.rounds + count
    while wallet.visit.rounds < last:
        advised = [button.id for button in player.scene.buttons() if button.badge]
        player.press(KEYS[advised[0]] if advised else "Space")


def blackjack(player) -> Iterator[str]:
    go(player, Place.CHOOSER).press("5")
    yield "chooser"
    player.ctx.profile.override_settings(spots=2, others=4, count_strip=True)
    for key in (*ALL_TABLES, "custom"):
        play_rounds(go(player, places.TableAt(key)), 5)
        yield key


def poker(player) -> Iterator[str]:
    go(player, Place.POKER).press("Space Space")
    yield "evaluate"
    player.press("W Space")
    yield "compare"
    player.press("O").paste("AsAh | random | Qh 7h 2c").press("Enter")
    player.click("Player 2", "Range", "Top 25%", "QQ", "76s")
    yield "grid"
    player.press("Esc").paste("AhKh|QsQd|JhTh|9c8c|7d7s|As2s").press("Enter")
    yield "six-way"
    player.paste("AsAh|TT+, AQs+|random|22+, A2s+, K9s+|any|KQo").press("Enter")
    yield "ranges"
    for game in GAMES:
        player.ctx.profile.state.video.machine.pay_table = game
        go(player, Place.POKER).press("V Space 1 2 Space")
        yield game
    player.press("P")
    yield "machines"
    player.press("Esc S")
    assert player.at == "Card"
    yield "strategy card"


def practice(player) -> Iterator[str]:
    for place in (Place.LESSON, Place.EXAM, Place.COUNTING_DRILL, Place.INDEX_CHART):
        go(player, place).press("Space")
        yield place
    for key in "246":
        go(player, Place.PRACTICE).press(key)
        yield f"practice {key}"
    for step in "1234567890":
        go(player, Place.COURSE).press(f"{step} Space")
        yield f"course {step}"
    lab_trials.BATCH, lab_trials.MOST_ROUNDS = LAB_BATCH, 2 * LAB_BATCH
    go(player, Place.LAB)
    yield "lab"
    go(player, Place.TRIP).press("Space T Space")
    assert player.at == "TripTable"
    yield "trip"


def reading(player) -> Iterator[str]:
    go(player, Place.HISTORY).press("D")
    yield "history"
    go(player, places.replay_of(next(player.ctx.profile.history.rounds())))
    yield "replay"
    go(player, Place.SETTINGS)
    yield "settings"
    go(player, Help()).press(" ".join(["PageDown"] * 30))
    yield "rules"
    go(player, Place.TOWER).press("C 2 3 4")
    yield "collection"


def climb(player, seed: int, moves: list[str]) -> None:
    """A whole run, with its shops, its lifts and its results."""
    session = TowerRecord(go(player, Place.TOWER).ctx.profile).begin("house", 1, seed)
    player.ctx.scenes.go(places.TowerRun(session))
    for move in moves:
        while player.settle().at == "Ascent":
            player.wait(1).press("Space")
        if player.at == "TowerTable" and session.view.phase is Phase.SHOP:
            player.wait(1).click("shop").wait(1)
        if move.startswith(("next", "door")):
            player.button(move.replace(":", " ")).press()
        else:
            player.scene._move(move)
    assert player.settle().click("result").at == "Results"

"""Play the real game to make this format's saves, which every later version must open.

Run it once for each new format, with the test environment's Python. It never overwrites.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from _headless import ROOT

from game.core.tower.moves import legal
from game.play.tower import TowerRecord
from game.store.files import SAVE_NAME
from game.store.schema import MIGRATIONS
from tests.fake_api import FakeApi
from tests.helpers import DATA, play_rounds
from tests.play.climbing import clear_boss, lose, play_until
from tests.player import Player
from tests.store.contents import contents
from tests.tours.tables import play_arcade_move


def play_everything(player: Player) -> None:
    profile = player.ctx.profile
    player.press("4 5")
    while player.at == "Exam":
        play_arcade_move(player, well=player.scene.sitting.run.decisions % 3)
    player.press("Esc Esc 2 V B B P Space 1 3 Space Esc 1 E")
    player.click("Decks: 3", "Blackjack pays: 6 to 5").press("Space Esc")
    for key in profile.rules:
        play_rounds(profile, key, 12)
    while not profile.history.rebuys():
        play_rounds(profile, "casino", 1)
    player.press("O").click("Volume: 20", "Animation speed: Fast", "Four-colour deck: On")
    player.resize((1000, 600)).press("Esc 1 1 C T Space Esc")
    profile.settings.music_volume, profile.settings.tower_odds = 70, False
    profile.save_settings()
    play_the_tower(player)


def play_the_tower(player: Player) -> None:
    """A lost daily run, a win, and a run in hand with charms and coins to spend."""
    profile, random = player.ctx.profile, Random(1)
    record = TowerRecord(profile)
    record.saw_hint("swap")
    lose(record.begin_daily(), random)
    record.begin("house", 1)
    clear_boss(profile, 6, random).retire()
    record.begin("commoner", 2)
    clear_boss(profile, 1, random, coins=200).move("buy:1")


def open_a_split(player: Player) -> None:
    sitting = TowerRecord(player.ctx.profile).resume()
    sitting.move("next")
    play_until(sitting, lambda view: view.play.active is not None, Random(1))
    player.press("1 3 Delete 1")
    while len(player.view.hands) < 2 or not player.view.legal:
        legal = player.view.legal
        player.press("P" if "split" in legal else "N S" if legal else "Space")


def open_video_poker(player: Player) -> None:
    sitting = TowerRecord(player.ctx.profile).resume()
    sitting.move(f"buy:{len(sitting.view.shop.offers)}")  # a change to the deck
    sitting.move(legal(sitting.view)[0])
    player.press("2 V Space 2 5")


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
        name = DATA / "saves" / f"format-{len(MIGRATIONS)}-{label}"
        if name.with_suffix(".sqlite3").exists():
            print(f"{name} is there already, and is kept")
        else:
            make(name, leave_open)
            print(name)

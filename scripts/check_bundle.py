"""Unpack a bundle somewhere else, and use it as a player would, with no Python on the path.

It plays in a real window, so it needs Xvfb and xdotool. `wine.py` does the same for Windows.

Example:
  python3 scripts/check_bundle.py dist/soft17-*-linux-*.tar.gz
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from _xvfb import virtual_screen

PAUSE = 1.5
"""Seconds between keys: long enough that none is taken for impatience."""


class Game:
    """One way to start it, such as a bundle's program, with a save of its own in `folder`."""

    def __init__(self, window: Sequence, commands: Sequence, folder: Path, env: dict) -> None:
        self._window, self._commands, self._folder = window, commands, folder
        self._env = env | {"SOFT17_OFFLINE": "1", "SOFT17_DATA_DIR": "save"}
        # Wine's Python cannot take a file for any of its streams.
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self._how = {"cwd": folder, "env": self._env, "text": True, **pipes}

    def ask(self, words: str, program: Sequence = ()) -> dict:
        command = [*(program or self._commands), *words.split(), "--json"]
        with subprocess.Popen(command, **self._how) as process:
            said, complaint = process.communicate(timeout=600)
        if process.returncode:
            sys.exit(f"soft17 {words} ended with status {process.returncode}: {complaint}")
        return json.loads(said)

    def play(self, keys: str) -> None:
        """From the menu. It is then killed, which must lose nothing."""
        with subprocess.Popen([*self._window, "--seed", "17"], **self._how) as process:
            try:
                window = self._xdotool(f"search --sync --onlyvisible --pid {process.pid}")
                time.sleep(2 * PAUSE)
                self._xdotool(f"windowfocus {window.split()[-1]}")
                for key in keys.split():
                    time.sleep(PAUSE)
                    self._xdotool(f"key {key}")
                time.sleep(2 * PAUSE)
                has_ended = process.poll() is not None
            finally:
                process.kill()
            if has_ended:
                sys.exit(f"The window closed by itself: {process.stderr.read()}")
        time.sleep(PAUSE)

    def _xdotool(self, words: str) -> str:
        env = os.environ | {"DISPLAY": self._env["DISPLAY"]}
        return subprocess.check_output(["xdotool", *words.split()], env=env, text=True, timeout=90)


def check_play(game: Game) -> None:
    game.play("1 2 space n s Escape Escape 3 space space" + " space s" * 10)
    rounds, run = game.ask("history")["rounds"], game.ask("progress")["tower"]["run"]
    if not rounds:
        sys.exit("No round of blackjack was played.")
    if not run or (run["phase"], run["table"]) == ("table", 1):
        sys.exit(f"No table was cleared in the Tower: {run}")
    print(f"Played blackjack ({rounds[0]['summary']}) and cleared a table of the Tower", flush=True)


def check_commands(game: Game) -> None:
    spread = "spread --ramp 0=1,2=4 --rounds 4000000 --seed 17 --jobs"
    two, one = game.ask(f"{spread} 2"), game.ask(f"{spread} 1")
    if two != one:
        sys.exit(f"spread differs between two processes and one:\n{two}\n{one}")
    print(f"spread --jobs 2 won {two['win_per_100_rounds']:.3f} in 100 rounds", flush=True)


def unpacked(archive: Path, folder: Path) -> Path:
    shutil.unpack_archive(archive, folder / "unpacked hère")
    bundle = folder / "unpacked hère/soft17"
    assets = Path(__file__).resolve().parent.parent / "assets"
    wanted = [Path("_internal/game/assets", p.relative_to(assets)) for p in assets.rglob("*")]
    for path in (*wanted, "soft17.png", "licences/README.txt"):
        if not (bundle / path).exists():
            sys.exit(f"The bundle lacks {path}")
    return bundle


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("archive", type=Path)
    archive = parser.parse_args().archive
    with tempfile.TemporaryDirectory() as scratch, virtual_screen() as screen:
        program = [unpacked(archive, Path(scratch)) / "soft17"]
        env = screen | {"PATH": scratch, "HOME": scratch, "SDL_AUDIODRIVER": "dummy"}
        game = Game(program, program, Path(scratch), env)
        check_play(game)
        check_commands(game)

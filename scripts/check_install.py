"""Install Soft 17 into a clean environment, and play a round with it from another folder.

Examples:
  python3 scripts/check_install.py wheel
  python3 scripts/check_install.py git     # what is committed, by a git+file: URL
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from _headless import ROOT

# Runs in the new environment: the real command, with a key pressed in every frame.
PLAY_A_ROUND = """
import json, sys, pygame
from game.cli import main
from game.core import deck
from game.ui.app import App
from game.ui.art.cards import card_picture
from game.ui.sounds import Sound
from game.ui.kit.assets import asset

def step(app, seconds, real_step=App.step):
    real_step(app, seconds)
    if not is_done(app.ctx.profile):
        for key in (pygame.K_SPACE, pygame.K_s):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key))
    elif app.running:
        assert all(card_picture(app.ctx.canvas, card, 100) for card in deck())
        assert all(map(app.ctx.audio.takes, Sound))
        pygame.event.post(pygame.Event(pygame.QUIT))

App.step = step
is_done = lambda profile: profile.wallet.visit.rounds
assert main(["--table", "classic"]) == 0
is_done = lambda profile: profile.tower.run and profile.tower.run.run.tables_cleared
assert main(["--scene", "tower", "--seed", "17"]) == 0
folder = asset("art").parent
assert folder.is_relative_to(sys.prefix), folder
print(json.dumps([p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file()]))
"""


def check(source: str, scratch: Path) -> None:
    env = {**os.environ, "SOFT17_DATA_DIR": str(scratch / "data"), "PYTHONPATH": ""}
    programs = scratch / "venv" / ("Scripts" if os.name == "nt" else "bin")

    def run(*command: object) -> str:
        return subprocess.check_output([*map(str, command)], cwd=scratch, env=env, text=True)

    run(sys.executable, "-m", "venv", "venv")
    pip = programs / "python", "-m", "pip", "--quiet", "--disable-pip-version-check"
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", ROOT)
        run(*pip, "install", *scratch.glob("soft17-*.whl"))
    else:
        run(*pip, "install", f"git+{ROOT.as_uri()}")

    installed = set(json.loads(run(programs / "python", "-c", PLAY_A_ROUND)))
    assets = ROOT / "assets"
    wanted = {path.relative_to(assets).as_posix() for path in assets.rglob("*") if path.is_file()}
    if missing := wanted - installed:
        sys.exit(f"Assets are missing: {', '.join(sorted(missing))}")
    (played,) = json.loads(run(programs / "soft17", "history", "--json"))["rounds"]
    run(programs / "soft17", "simulate", "--table", "open-house", "--rounds", 10_001, "--jobs", 2)
    print(f"The {source} install has all {len(wanted)} assets, and played: {played['summary']}")
    print("It also cleared a table of the Tower")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("source", choices=("wheel", "git"))
    with tempfile.TemporaryDirectory() as folder:
        check(parser.parse_args().source, Path(folder).resolve())

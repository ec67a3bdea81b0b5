"""Film the README's moving picture: the expert bot in one hand of a real Tower run, by its keys.

Example:
  .venv-dev/bin/python scripts/film.py
"""

import argparse
import sys
import tempfile
from pathlib import Path

import pygame
from _headless import ROOT
from PIL import Image

from game.core.tower import bots
from game.core.tower.engine import moves
from game.core.tower.state import Phase, Run
from game.play.tower.record import TowerRecord
from game.ui.table.bar import KEYS
from tests.player import Player
from tests.tours.tower import sit_down

FRAME_MS = 50
MOST_BYTES = 3_000_000
SEEN_BY_NOW = "charms clock cash stage doubling splitting tricks last-call guarded"
"""The hints that a player would have had on the way up."""


def best_hand(seed: int) -> tuple[Run, list[str]]:
    """Of the run's hands that cleared a table by a sting, with no trick: the best at poker."""
    run = opening = moves.start(seed)[0]
    played, found = [], []
    for move, after in bots.steps("expert", run):
        opening, played = (run, [move]) if move == "deal" else (opening, [*played, move])
        is_cleared = run.phase is Phase.TABLE and after.phase is Phase.SHOP
        if is_cleared and after.play.hands[0].is_sting and "use" not in "".join(played):
            found.append((after.play.hands[0].poker, opening, played))
        run = after
    if not found:
        sys.exit("No table of that run was cleared by a sting; try another --seed.")
    return max(found, key=lambda each: each[0])[1:]


def keys_for(move: str) -> list[str]:
    name, *places = move.split(":")
    targets = {"steal": ["T"], "plant": ["L"]}
    return places + targets.get(name, []) if places else [KEYS.get(move, "Space")]


def film(player: Player, played: list[str]) -> list[Image.Image]:
    frames = []

    def roll(seconds: float) -> None:
        """Until the scene has shown everything, and then for `seconds`."""
        while player.scene.busy or (seconds := seconds - FRAME_MS / 1000) > 0:
            player.ctx.worker.wait()
            player.app.step(FRAME_MS / 1000)
            screen = player.ctx.canvas.surface
            frames.append(Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB")))

    roll(1)
    for move in played:
        for key in keys_for(move):
            player.tap(key)
            roll(0.9)
    roll(0.6)
    if player.tap("Space").at != "Shop":
        sys.exit("The keys did not play what the bot had played.")
    roll(2.5)
    return frames


def save(frames: list[Image.Image], path: Path) -> None:
    """With one palette and no dithering, a frame need hold only the pixels that changed."""
    samples = frames[:: len(frames) // 12]
    sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for place, frame in enumerate(samples):
        sheet.paste(frame, (0, place * frame.height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=ROOT / "docs/tower.gif")
    args = parser.parse_args()
    run, played = best_hand(args.seed)
    with (
        tempfile.TemporaryDirectory() as scratch,
        Player("--size", "960x540", "--data-dir", scratch) as player,
    ):
        for hint in SEEN_BY_NOW.split():
            TowerRecord(player.ctx.profile).saw_hint(hint)
        save(film(sit_down(player, run), played), args.out)
    size = args.out.stat().st_size
    print(f"{args.out}: floor {run.floor}, {' '.join(played)}; {size / 1e6:.2f} MB")
    if size > MOST_BYTES:
        sys.exit("That is too large for the README; try another --seed.")


if __name__ == "__main__":
    main()

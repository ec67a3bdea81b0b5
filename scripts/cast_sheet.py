"""Draw characters in every pose, a row for each, to check their art.

Example:
  .venv-dev/bin/python scripts/cast_sheet.py shark widow --out cast.png
"""

import argparse

import pygame
from _headless import ROOT

from game.ui.art.puppet import Mood, Puppet
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box

WIDE, TALL, SIDE = 290, 250, 200
POSES = (
    lambda puppet: None,
    lambda puppet: (puppet.deal(), puppet.idle(4)),  # in the middle of a blink
    lambda puppet: (point(puppet), puppet.talk(9)),
    lambda puppet: setattr(puppet, "mood", Mood.PLEASED),
    lambda puppet: setattr(puppet, "mood", Mood.WORRIED),
    lambda puppet: setattr(puppet, "mood", Mood.BEATEN),
)


def point(puppet: Puppet) -> None:
    puppet.looks_at = puppet.points_at = puppet.box.move(-170, 200).midbottom


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("ids", nargs="*", help="default: everyone")
    parser.add_argument("--out", default="cast.png")
    args = parser.parse_args()
    ids = args.ids or sorted(path.stem for path in (ROOT / "assets" / "cast").glob("*.toml"))
    pygame.display.set_mode((1, 1))
    canvas = Canvas(pygame.Surface((WIDE * len(POSES), TALL * len(ids))))
    canvas.scale, canvas.box = 1, Box(canvas.surface.get_rect())
    for row, id in enumerate(ids):
        edge = row * TALL + SIDE
        canvas.fill(Box(0, row * TALL, canvas.box.width, SIDE), (70, 30, 90))
        canvas.fill(Box(0, edge, canvas.box.width, TALL - SIDE), (12, 72, 62))
        for column, pose in enumerate(POSES):
            puppet = Puppet(id)
            puppet.box = Box(column * WIDE + (WIDE - SIDE) / 2, row * TALL + 10, SIDE, SIDE)
            pose(puppet)
            puppet.update(0.16)
            puppet.draw_body(canvas, edge)
            puppet.draw_arms(canvas)
    pygame.image.save(canvas.surface, args.out)


if __name__ == "__main__":
    main()

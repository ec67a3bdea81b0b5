"""The game's icon, in the forms that desktops want."""

from pathlib import Path

import pygame
from PIL import Image

from game.ui.kit.assets import asset


def write_icons(folder: Path) -> None:
    picture = pygame.image.load_sized_svg(asset("art/icon.svg"), (256, 256))
    pygame.image.save(picture, folder / "soft17.png")
    with Image.open(folder / "soft17.png") as image:
        image.save(folder / "soft17.ico")

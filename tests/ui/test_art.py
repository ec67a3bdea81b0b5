import pygame

from game.core import deck
from game.ui.assets import asset


def test_all_52_faces_and_the_back_differ(start):
    canvas = start().ctx.canvas
    pictures = {pygame.image.tobytes(canvas.card_picture(c, 120), "RGBA") for c in (None, *deck())}
    assert len(pictures) == 53


def test_the_twelve_courts_are_twelve_drawings():
    assert len({path.read_text() for path in asset("art/courts").glob("*.svg")}) == 12

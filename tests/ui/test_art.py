import pygame
import pytest

from game.core import deck
from game.ui.art.cards import card_picture
from game.ui.kit import shapes
from game.ui.kit.assets import asset
from game.ui.kit.theme import GOLD, NAVY


def test_all_52_faces_and_the_back_differ(start):
    canvas = start().ctx.canvas
    pictures = {pygame.image.tobytes(card_picture(canvas, c, 120), "RGBA") for c in (None, *deck())}
    assert len(pictures) == 53


def test_the_twelve_courts_are_twelve_drawings():
    assert len({path.read_text() for path in asset("art/courts").glob("*.svg")}) == 12


@pytest.mark.parametrize("corner", [(10, 10), (-30, -40)])
@pytest.mark.parametrize(
    ("fill", "edge", "line"), [(NAVY, GOLD, 2), (None, GOLD, 3), (NAVY, None, 0)]
)
def test_a_tall_panel_drawn_in_parts_looks_like_its_whole_picture(start, corner, fill, edge, line):
    start()
    rect = pygame.Rect(corner, (120, 150))
    parts, whole = pygame.Surface((200, 200)), pygame.Surface((200, 200))
    shapes.draw_rounded(parts, rect, 14, fill, edge, line)
    whole.blit(shapes.rounded(rect.size, 14, fill, edge, line), rect)
    assert pygame.surfarray.array3d(parts) == pytest.approx(pygame.surfarray.array3d(whole), abs=3)

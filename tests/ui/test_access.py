"""The settings for everyone."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from game.core import Suit
from game.ui.art.cards import suit_colour
from game.ui.kit import pad_marks, theme
from game.ui.kit.pad_marks import PadMark

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB
BLINDNESS = {
    "protanopia": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deuteranopia": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
}
HAND = "--table", "classic", "--cards", "2d 9c 3h Ts 4d 5d"


def as_seen(colours, blindness):
    linear = (np.array(colours) / 255) ** 2.2 @ np.array(BLINDNESS[blindness]).T
    return 255 * linear.clip(0, 1) ** (1 / 2.2)


def apart(first, second, blindness):
    return np.linalg.norm(as_seen(first, blindness) - as_seen(second, blindness))


def choose(start, *choices):
    start("--scene", "settings").click("Access", *choices)
    return start(*HAND)


@pytest.mark.parametrize("blindness", BLINDNESS)
def test_winning_losing_and_the_four_suits_differ_without_red_and_green(start, blindness):
    shade = choose(start, "Win and lose: Blue and orange").ctx.canvas.shade
    assert apart(theme.MINT, theme.ROSE, blindness) < 100  # as they come
    for lose in (theme.PINK, theme.ROSE):
        assert apart(shade(theme.MINT), shade(lose), blindness) > 150
    suits = [suit_colour(suit, four_colours=True) for suit in Suit]
    assert min(apart(*pair, blindness) for pair in combinations(suits, 2)) > 70


def test_text_grows_by_half(start):
    def size_of_advice(player):
        return next(m.style.size for m in player.press("Space").marks() if "cannot" in m.text)

    large = size_of_advice(choose(start, "Text size: 150%"))
    assert large / size_of_advice(choose(start, "Text size: 100%")) == pytest.approx(1.5, abs=0.1)


def test_high_contrast_leaves_no_grey_words(start):
    def colours(player):
        return {mark.style.colour for mark in player.press("Z").marks() if mark.kind == "text"}

    assert {theme.MUTED, theme.FELT_TEXT} <= colours(start(*HAND))
    player = choose(start, "High contrast: On").press("Z")
    assert not {theme.FADED, theme.FELT_TEXT} & colours(player)


def test_a_moved_key_works_is_shown_and_is_saved_but_typing_is_left_alone(start):
    player = start("--scene", "settings").press("K")
    player.click("Hit").press("A").click("Deal, go on").press("S")
    assert player.ctx.settings.moved_keys == {"H": "A", "A": "H", "Space": "S", "S": "Space"}
    player = start(*HAND).press("S H A")
    assert player.table.actions == ("hit",)
    assert (player.button("hit").caption, player.button("stand").caption) == ("A", "Space")
    assert "A, Space, D, P, R" in player.press("Esc O F1").reads()
    player = start("--scene", "poker").click("Type cards").press("Ctrl+A").type("As Ah Ks Kh 2c")
    assert {"As", "Ah", "Ks"} <= set(player.cards())
    assert not start("--scene", "settings").click("Keys", "reset").ctx.settings.moved_keys


def test_with_shake_off_a_bust_hand_lies_still(start):
    start("--scene", "settings").click("Access", "Shake and flashes: Off")
    player = start("--table", "classic", "--cards", "Ts 9h 6d 8c Kd").press("Space").tap("H")
    while not player.view.hand.outcome:
        player.wait(0.02)
    piece = player.scene.live.playback.cards.pieces[None, 0, 0]
    assert len({piece.stamp[1].left for _ in range(20) if player.wait(0.02)}) == 1


def test_each_maker_has_its_own_marks(start):
    def drawn(maker):
        choose(start, f"Gamepad marks: {maker}")
        marks = (pad_marks.picture(mark, 20, theme.CREAM) for mark in PadMark)
        return tuple(pygame.image.tobytes(mark, "RGBA") for mark in marks)

    assert len({drawn(maker) for maker in ("Xbox", "PlayStation", "Nintendo")}) == 3


def test_jargon_explains_itself_after_a_moment(start):
    player = start("--table", "classic", "--cards", "Ad 9c 5h Ts").press("Space")
    for name, words in (("double", "exactly one more card"), ("soft", "ace counts 11")):
        player.point_at(name)
        assert words not in player.reads()
        assert words in player.wait(1).reads()


def test_the_names_of_keys_show_only_for_the_keyboard(start):
    player = start(*HAND).click("deal")
    assert "Esc" not in player.reads()
    assert "Esc" in player.press("H").reads()

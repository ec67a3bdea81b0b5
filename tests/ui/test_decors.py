"""Each place has a look of its own, which costs its text no contrast."""

from game.ui import decors
from game.ui.kit.theme import PLAIN, Decor
from game.ui.places import Place
from tests.ui.test_layout import luminance


def test_no_shade_is_lighter_than_the_navy_that_it_stands_for():
    every = [decor for decor in vars(decors).values() if isinstance(decor, Decor)]
    assert len({decor.shades for decor in every}) == len(every) > 1
    for decor in every:
        for shade, navy in zip(decor.shades, PLAIN.shades, strict=True):
            assert luminance(shade) <= luminance(navy)


def test_a_dialog_keeps_the_look_of_its_place_and_the_menu_stays_plain(start):
    player = start()
    player.app.scenes.go(Place.HISTORY)
    assert player.settle().click("Start afresh").ctx.canvas.decor is decors.HISTORY
    assert player.press("Esc Esc").ctx.canvas.decor is PLAIN

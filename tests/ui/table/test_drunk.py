from itertools import combinations, pairwise

import pytest

from game.core import Chips
from game.ui.kit.layout import BOTTOM_BAR

TABLE = ("--drunk", "--table", "casino", "--cards", "8s 6d 8h Ts 2c")


def drawn_at(player, label):
    return next(mark.box.center for mark in player.marks() if mark.text == label)


def test_a_moving_button_is_clicked_where_it_is_drawn(start):
    player = start(*TABLE).press("Space")
    while True:
        before = drawn_at(player, "Hit meee")
        now = drawn_at(player.wait(0.02), "Hit meee")
        under = [button.id for button in player.scene.buttons() if button.box.collidepoint(now)]
        if now != before and under == ["hit"]:
            break
    assert player.click_at(now).table.actions == ("hit",)


@pytest.mark.parametrize("size", [(960, 540), (1000, 1400)])
def test_buttons_leave_the_bar_stay_in_the_window_and_never_rest_on_each_other(start, size):
    player = start(*TABLE).resize((2000, 600)).press("Space").resize(size)
    player.app.draw = lambda: None
    window, before, rests = player.ctx.canvas.box, {}, set()
    for _ in range(1200):
        boxes = {b.id: b.box for b in player.wait(0.02).scene.buttons() if b.label}
        assert all(window.contains(box) for box in boxes.values())
        resting = {name: box for name, box in boxes.items() if before.get(name) == box}
        assert not any(a.colliderect(b) for a, b in combinations(resting.values(), 2))
        rests |= {tuple(resting["hit"])} if "hit" in resting else set()
        before = boxes
    assert len(rests) > 5
    assert all(top + height < window.bottom - BOTTOM_BAR for _, top, _, height in rests)


def test_reduced_motion_slows_it_to_a_drift(start):
    player = start(*TABLE)
    player.ctx.settings.reduced_motion = True
    player.press("Space").app.draw = lambda: None
    for _ in range(300):
        before = player.button("hit").box
        after = player.wait(1 / 60).button("hit").box
        assert abs(after.x - before.x) + abs(after.y - before.y) < 4


def test_keys_work_as_ever_and_coffee_sobers_up(start):
    player = start(*TABLE).press("Space H J")
    assert (player.table.actions, player.button("hit").label) == (("hit",), "Hit")


def test_each_sip_is_stronger_until_the_glass_is_empty(start):
    player = start("--table", "classic", "--seed", 1)
    player.app.draw = lambda: None

    def dashes():
        places = [player.wait(0.1).button("deal").box.center for _ in range(400)]
        return len({here for here, then in pairwise(places) if here == then})

    counts = [dashes() for _ in "KKK" if player.press("K")]
    assert counts[0] < counts[1] < counts[2]
    assert "empty" in player.press("Esc 1 2").button("drunk").disabled_reason
    assert not player.click("coffee").ctx.settings.drunk


@pytest.mark.parametrize("flags", [(), ("--drunk",)])
@pytest.mark.parametrize(
    ("cards", "keys", "is_a_tie"), [("Th Ac 9d Kc", "Y", False), ("Th 9c 9d Kc", "S", True)]
)
def test_the_dealer_speaks_of_a_tie_only_when_there_is_one(
    start, monkeypatch, flags, cards, keys, is_a_tie
):
    player = start("--table", "casino", "--cards", cards, *flags).press("Space")
    dealer, said = player.scene.live.playback.dealer, []
    monkeypatch.setattr(dealer, "say_one_of", lambda lines, *_: said.extend(lines))
    assert player.press(keys).view.net == Chips(0)
    assert any("tie" in line.lower() for line in said) == is_a_tie

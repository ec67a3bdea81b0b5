from dataclasses import replace

import pygame
import pytest

from game.core.blackjack.rules import ALL_TABLES
from game.ui import chrome
from game.ui.art.room import CLOTHS, RAIL
from game.ui.table.labels import PLAYERS
from tests import invariants
from tests.tours.seats import A_FULL_DEAL, FULL, seated


def test_a_full_table_shows_every_seat_and_what_the_side_bets_won(start):
    player = seated(start("--cards", A_FULL_DEAL), "atlantic-city", **FULL)
    assert player.reads().count("Side bets 10") == 2
    player.press("Space")
    invariants.check_screen(player)
    assert len(player.cards()) == 15
    assert all(name in player.reads() for name in PLAYERS)
    assert "21+3 straight flush won 200" in player.reads()
    player.press("S S")
    invariants.check_screen(player)
    assert "You win 185" in player.reads()


@pytest.mark.parametrize("size", ["960x540", "1100x1000"])
def test_faces_and_totals_lie_on_the_felt_and_not_the_rail(start, size):
    player = seated(start("--size", size, "--cards", A_FULL_DEAL), "atlantic-city", **FULL)
    canvas, seating = player.press("Space").ctx.canvas, player.scene.live.playback.seating
    low = [m.box for m in player.marks() if seating.zones[0].centery < m.box.top]
    low = [box for box in low if box.bottom < chrome.between_bars(canvas).bottom - RAIL / 2]
    assert len(low) > 12
    player.scene.draw_backdrop(canvas)
    for box in [*low, *map(seating.face, range(4))]:
        for corner in (canvas.rect(box).bottomleft, canvas.rect(box).bottomright):
            red, _, blue, _ = canvas.surface.get_at(corner)
            assert blue > 2 * red, box  # the cloth is blue; the rail, its trim and the carpet not


def test_others_play_briskly(start):
    player = seated(start("--cards", A_FULL_DEAL), "atlantic-city", **FULL)
    assert not player.tap("Space").wait(3.5).scene.busy


def test_with_no_hole_card_the_dealer_shows_one_card_until_the_end(start):
    player = seated(start("--cards", "Kd 9c Qh Ts"), "europe").press("Space")
    assert player.cards() == ["9c", "Kd", "Qh"]
    assert player.press("S").cards() == ["9c", "Ts", "Kd", "Qh"]


def test_early_surrender_is_asked_before_the_peek(start):
    player = start("--cards", "Td Kc 6h As")
    profile = player.ctx.profile
    profile.set_custom_rules(replace(profile.rules["custom"], early_surrender="any"))
    assert "Surrender now?" in seated(player, "custom").press("Space").reads()
    assert "You lose 5" in player.press("R").reads()


@pytest.mark.parametrize("rules", ALL_TABLES.values(), ids=ALL_TABLES)
def test_each_table_has_a_felt_of_its_own(rules):
    assert [cloth.felt for cloth in CLOTHS.values()].count(CLOTHS[rules.name].felt) == 1


@pytest.mark.parametrize("size", [(960, 540), (1000, 1400)])
def test_a_frame_from_kept_pictures_is_the_same_as_one_drawn_afresh(start, size):
    player = start("--table", "casino", "--cards", "Kd 9c 5h Ts 2c").resize(size)
    for key in ("Space", "H", "S"):
        player.press(key).app.draw()
        player.app.draw()
        kept = player.ctx.canvas.surface.get_buffer().raw
        player.marks()
        assert player.ctx.canvas.surface.get_buffer().raw == kept


@pytest.mark.parametrize("by", ["keys", "mouse"])
def test_a_double_press_plays_only_one_of_two_spots(start, by):
    player = seated(start("--cards", "Td 9c 7h 2s 7d Ts"), "casino", spots=2).press("Space").wait(1)
    pixel = player.pixel(player.button("stand").box.center)
    for _ in range(2):
        if by == "keys":
            player.post_key("S")
        else:
            player.post(pygame.MOUSEBUTTONDOWN, button=1, pos=pixel)
        player.wait(0.12)
    assert player.table.actions == ("stand",)
    assert player.wait(1).press("S").table.actions == ("stand", "stand")

import threading

import pygame
import pytest

from game.core.poker.range_text import parse_range
from game.ui.scenes.poker.holdem.painter import LONGEST_RANGE
from tests.invariants import check_screen

FLOP = "As Ah | Kd Kc | Qh 7h 2c"


@pytest.fixture
def table(start):
    player = start("--seed", 1)
    player.ctx.settings.poker_tab = "holdem"
    pygame.scrap.put_text(FLOP)
    return player.tap("2").tap("Ctrl+V").press("Enter")


@pytest.fixture
def grid(table):
    return table.click("Player 2", "Range")


def drag(player, start, end):
    player.click_at(player.button(start).box.center).point_at(end)
    player.post(pygame.MOUSEBUTTONUP, button=1, pos=player.pixel(player.button(end).box.center))
    return player.settle()


def test_one_click_puts_my_hand_against_an_unknown_one(table):
    assert "2 outs" in table.press("Space").reads()
    words = table.click("Vs random").reads()
    assert table.cards()[:4] == ["As", "Ah", "", ""]
    assert "Exact: all 45,540 deals" in words  # 1,035 hands, and 44 rivers
    assert " out" not in words
    assert "" not in table.click("Vs cards").cards()


@pytest.mark.parametrize(
    ("typed", "seats", "board"),
    [
        ("AK vs random", ["AK", "random"], "Qh 7h 2c"),
        ("AhKh V. jj+ versus 9c 8c", ["Ah Kh", "JJ+", "9c 8c"], "Qh 7h 2c"),
        ("AK | QQ | 3d 4d 9s", ["AK", "QQ"], "3d 4d 9s"),
    ],
)
def test_a_whole_table_can_be_typed_in_one_field(table, typed, seats, board):
    texts = table.press("T").type(typed).press("Enter").scene.study.position.texts
    assert list(filter(None, texts)) == [*seats, board]


def test_own_cards_beside_dealt_ones_are_not_called_two_shuffles(table):
    assert "Your own cards" in table.reads()
    assert "Your cards, and dealt ones" in table.press("Space").reads()
    assert "Local shuffle" in table.press("N").reads()


def test_a_drag_paints_every_cell_on_its_way_or_erases_them(grid):
    assert drag(grid, "AA", "TT").scene.hands == parse_range("TT+")
    assert "30 hands, 2.3% The known cards block 8 of them, and leave 22. TT+" in grid.reads()
    grid.point_at("AKo")
    assert "Ace-king offsuit: 12 hands, 6 blocked" in grid.reads()
    assert drag(grid, "AA", "KK").scene.hands == parse_range("TT-QQ")
    patched = pygame.image.tobytes(grid.ctx.canvas.surface, "RGB")
    grid.marks()  # draws every cell afresh
    assert pygame.image.tobytes(grid.ctx.canvas.surface, "RGB") == patched
    marks = grid.click("Done").marks()
    assert [parse_range(m.text) for m in marks if m.kind == "range"] == [parse_range("TT-QQ")]
    assert "Exact: all 14,850 deals" in grid.reads()  # 15 hands, and 990 boards
    assert grid.click("Player 2").scene.hands == parse_range("TT-QQ")


def test_a_range_is_made_with_only_arrows_enter_and_space(table):
    def choose(name, *ways):
        for way in ways:
            table.tap(way)
        assert table.scene.controls.focus == name
        table.press("Enter")

    choose("Player 1", "Up", "Up")
    choose("range", *["Down"] * 4, "Right")
    choose("AKs", "Right")
    choose("KK", "Down")
    assert table.press("Space").scene.study.position.players[0] == parse_range("KK, AKs")


def test_a_bad_range_is_refused_with_its_cause_and_stays(grid):
    for text, cause in {
        "": "is empty",
        "TT+, AKx": "'AKx' is not a hand",
        "AsKs, AhKh": "needs one of As Ah",
        "KK, " * (LONGEST_RANGE // 4) + "QQ": "at most 50,000",  # refused, not cut short
    }.items():
        pygame.scrap.put_text(text)
        assert cause in grid.tap("Ctrl+A").tap("Ctrl+V").press("Enter").reads()
        assert (grid.at, grid.scene.fields.field.text) == ("Range", text[:LONGEST_RANGE])


def test_painting_does_not_write_over_a_typing_mistake(grid):
    assert "Mend or clear" in grid.type("tTT+, AKx").click("22").reads()
    assert grid.scene.fields.field.text == "TT+, AKx"
    assert grid.press("Backspace").click("22").scene.hands == parse_range("TT+, AK, 22")


def test_a_preset_is_the_range_that_its_name_would_be_if_typed(grid):
    assert grid.click("Top 10%").scene.hands == parse_range("top 10%")


def test_a_dead_card_is_no_out_and_may_not_block_a_range(table):
    assert "1 out" in table.click("Dead cards", "Ks", "Done").reads()
    check_screen(table)
    table.paste("As Ah | KK | Qh 7h 2c | Ks").press("Enter D").click("Kh", "Kd", "Done")
    assert "for Player 2, the range is blocked" in table.reads()
    assert table.scene.fields.field.text == "Ks Kh Kd"


def test_more_players_keep_the_cards_and_a_sample_says_so(table):
    assert table.press("Space Space 9").cards()[:4] == ["As", "Ah", "Kd", "Kc"]
    assert len(set(table.cards())) == 23
    words = table.press("R").reads()
    assert ("Sampled" in words, words.count("± 0.")) == (True, 9)
    check_screen(table)


def test_no_figures_are_shown_until_they_are_for_these_cards(table):
    release = threading.Event()

    def hold_up_the_worker():
        release.wait(5)
        yield

    assert "Win" in table.reads()
    table.ctx.worker.submit(hold_up_the_worker(), lambda _: None)
    for key in ("Space", "R"):
        assert "%" not in table.tap(key).wait(1.2).reads()
    release.set()
    assert "45,540 deals" in table.settle().reads()


def test_a_card_passed_over_for_a_ranges_sake_is_named(start):
    player = start("--scene", "poker", "--cards", "2c 3c 4c 5c 7d 8d 8h 9d 9h Ac 2d 3d 4d 5d")
    player.settle().press("O").paste("As Ah | AA").press("Enter")
    assert "Passed over Ac, to leave each range a hand" in player.press("Space").reads()
    assert "Passed over" not in player.press("Space").reads()


@pytest.mark.parametrize("hands", ["KsQs, KdQd", "K♠Q♠,K♦Q♦"])
def test_a_pasted_list_of_hands_is_a_range_and_not_a_board(table, hands):
    position = table.paste(f"AA\nJJ\n{hands}\n2c 3c 4c 5c").press("Enter").scene.study.position
    assert position.players == tuple(map(parse_range, ["AA", "JJ", hands]))
    assert len(position.board) == 4


def test_the_table_and_its_ranges_last_for_the_visit(table):
    table.press("T").type("AK vs JJ+").press("Enter")
    before = table.scene.study.position, table.cards(), table.reads()
    assert table.press("Esc").at == "Menu"
    table.press("2")
    assert (table.scene.study.position, table.cards(), table.reads()) == before


def test_a_weighted_range_is_part_filled_in_the_grid_and_kept(start):
    player = start("--scene", "poker").press("O").click("Player 2", "Range").paste("AA, KK:0.25")
    shades = [
        player.ctx.canvas.surface.get_at(player.pixel((box.left + 4, box.top + share * box.height)))
        for box in [player.button("KK").box]
        for share in (0.5, 0.7, 0.85)
    ]
    assert shades[0] == shades[1] != shades[2]
    player.click("QQ", "Done")
    kept = start("--scene", "poker").settle().ctx.profile.holdem.position.players[1]
    assert kept == parse_range("AA, QQ, KK:0.25")


def test_the_numbers_of_players_show_to_a_mouse_and_with_moved_keys(start):
    player = start("--scene", "poker").settle().press("O")
    assert "2 3 4 5 6 7 8 9" in player.click("3 players").reads()
    player.ctx.settings.moved_keys = {"2": "J", "J": "2"}
    assert "2 3 4 5 6 7 8 9" in player.press("4").reads()

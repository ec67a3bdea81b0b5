"""Playing by gamepad alone."""

from itertools import chain

import pygame
import pytest

from game.core import Chips
from game.core.tower.content.changes import CHANGES
from game.play import odds_jobs
from game.ui.app import AWAKE_FOR
from game.ui.kit.button import Button
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import Box
from game.ui.scenes.blackjack.shelf import KeepScene
from game.ui.scenes.help.pages import chapters
from game.ui.scenes.tower.deck import PickScene
from game.ui.table.count_question import CountQuestionScene
from tests.pad_checks import KEY_NAMED, PAGES_OF_KEYS, on_a_pad, pad_faults
from tests.tours.tower import sit_down
from tests.tower_helpers import dealing, stacked


def burst(player, name, times=6):
    for _ in range(times):
        player.post_pad(name)
        player.app.step(0.2)
    return player.settle()


def test_blackjack_needs_no_walking_and_a_burst_deals_no_second_hand(start):
    player = start("--table", "classic", "--cards", "5c 9d 4d 8s 2h 9s  6c 9h 5d 8c Th")
    assert not player.pad("A").view.hands  # the first press only shows the focus
    assert player.pad("A").focus == "hit"
    assert player.pad("X X Y").table.actions == ("hit", "hit", "stand")
    assert player.focus == "deal"
    player.pad("A RT")
    assert player.ctx.profile.bankroll == Chips(1030)
    player.ctx.settings.speed = 0
    burst(player, "A", 12)
    assert len(player.ctx.profile.history) + bool(player.view.legal) == 3


def test_a_burst_that_declines_insurance_does_not_stand(start):
    player = start("--table", "casino", "--cards", "5c Ad 4d 8s").pad("START")
    player.ctx.settings.speed = 0
    assert player.focus == "decline"
    assert "hit" in burst(player, "Y").view.legal


def test_a_swap_in_the_tower(start):
    player = sit_down(start(), stacked("7h 7c Kd 4s", dealing("7d 9h / 9s 8d / Qc")))
    assert player.pad("START RB").focus == "hand 1"
    assert player.pad("A").focus == "board 1"
    assert player.pad("B").focus == "hit"
    play = player.pad("RB RIGHT A RIGHT RIGHT A").scene.session.view.play
    assert [*map(str, play.hands[0].cards)] == ["7d", "Kd"]
    assert player.focus == "hit"


def test_video_poker(start, monkeypatch):
    def payback(key, bet):  # the real one takes seconds
        yield
        return 99.0

    monkeypatch.setattr(odds_jobs, "payback", payback)
    player = start("--scene", "poker").pad("LB")
    view = player.pad("X A RIGHT RIGHT A").scene.view
    assert set(view.held) == {view.hand[0], view.hand[2]}
    assert len(player.pad("X").ctx.profile.history) == 1


def test_a_count_is_dialled_and_b_does_not_deal_after_it(start):
    player, told = start().pad("DOWN"), []
    player.ctx.scenes.go(CountQuestionScene(player.ctx, -7, told.append, go_on=told.clear))
    assert "Right" in player.pad("LT DOWN LB A").reads()
    player.pad("B")
    assert told == [True]


def test_b_does_not_give_up_picks_that_were_paid_for(start):
    player, moves = start(), []
    sit_down(player, stacked("7h 7c Kd 4s", dealing("Ts Kh / 9s 8d"), target=1))
    view = player.pad("START Y START").scene.view
    view = view._replace(shop=view.shop._replace(change=next(iter(CHANGES)), picks_left=1))
    player.ctx.scenes.go(PickScene(player.ctx, view, moves.append))
    assert (player.pad("B").at, player.focus, moves) == ("Pick", "done", [])


def test_a_name_is_dialled(start):
    player = start()
    player.ctx.scenes.go(KeepScene(player.ctx))
    player.pad("X RB X Y X LB START")
    assert [*player.ctx.profile.kept_tables] == ["B9"]


def test_cards_are_picked_into_the_box_that_the_shoulders_choose(start):
    player = start("--scene", "poker", "--seed", 1).pad("RB Y RB A")
    assert player.scene.fields.texts[1] == "As"


@pytest.mark.parametrize("words", ["Press Space", "Hit (H)", "M mutes it", "Use the arrows"])
def test_the_checks_can_fail(start, monkeypatch, words):
    player = start()
    seen = Button("seen", words, print, Intent.MAIN, Box(0, 0, 300, 60))
    hidden = Button("hidden", "", print, None, seen.box)
    monkeypatch.setattr(player.scene, "buttons", lambda: [seen, hidden])
    with on_a_pad(player):
        found = [*pad_faults(player, player.marks())]
    assert found == [f"{words!r} names a key", "hidden is blank", "hidden cannot be reached"]


def test_no_page_of_the_rules_names_a_key(start):
    player = start().pad("DOWN")
    for pages in chapters(player.ctx.profile.rules).values():
        for name in pages.keys() - PAGES_OF_KEYS:
            _, intro, examples, rows = pages[name].for_device()
            texts = [intro, *chain(*rows), *chain(*(example[1:] for example in examples))]
            assert not [text for text in texts if KEY_NAMED.search(text)]


def test_the_screen_stays_awake_while_a_pad_is_played(start):
    player = start().pad("DOWN")
    assert not pygame.display.get_allow_screensaver()
    player.app.step(AWAKE_FOR)
    assert pygame.display.get_allow_screensaver()
    player.pad("DOWN").press("Down")
    assert pygame.display.get_allow_screensaver()

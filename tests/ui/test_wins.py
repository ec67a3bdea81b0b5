"""Wins are staged in proportion, a press skips them at no cost, and no timing tells a result."""

import pytest

from game.core import Chips
from game.core.tower.state import Phase
from game.ui import wins
from game.ui.art.puppet import Mood
from tests.player import FRAME
from tests.tours.tower import sit_down
from tests.tower_helpers import dealing, stacked

BOARD, THREE_SEVENS = "7h 7c Kd 4s", "7d As / 9s 8d"
"""It wins 144."""


def seconds_busy(player, until=lambda: False):
    frames = 0
    while player.scene.busy and not until():
        player.app.step(FRAME)
        frames += 1
    return frames * FRAME


def at_the_tower(start, cards, **fields):
    player = sit_down(start(), stacked(BOARD, dealing(cards), **fields)).press("Space")
    player.app.draw = lambda: None
    return player


def test_a_tower_win_is_staged_by_its_share_of_the_rack(start):
    sizes, lengths = [], []
    for target in (1000, 500, 250, 140):
        player = at_the_tower(start, THREE_SEVENS, target=target).tap("S")
        playback = player.scene.playback
        seconds_busy(player, until=lambda playback=playback: playback.counted)
        assert playback.staging.is_lined_up == (target < 1000)
        lengths.append(seconds_busy(player))
        sizes.append(playback.celebration.size)
    assert tuple(sizes) == wins.SIZES and len({size.sound for size in sizes}) == 4
    assert lengths == sorted(lengths) and 0.8 < lengths[0] < 1.3 and 3.3 < lengths[-1] < 4.3
    assert playback.dealer.mood is Mood.BEATEN and playback.dealer.line


def test_his_card_turns_slowly_when_the_table_hangs_on_it_whatever_it_is(start):
    def until_it_shows(hole, **fields):
        player = at_the_tower(start, f"7d As / 9s {hole}", **fields).tap("S")
        del player.app.draw
        return seconds_busy(player, until=lambda: hole in player.cards())

    plain, win, loss = (
        until_it_shows("8d"),
        until_it_shows("8d", target=140),
        until_it_shows("Td", target=140),
    )
    assert win == loss == until_it_shows("Td", nerve=4) > plain + 0.4


@pytest.mark.parametrize(
    ("cards", "keys", "size"),
    [
        ("Kd 9c Qh Ts", "Space S", wins.SMALL),
        ("6d 9c 5h Ts Kd", "Space D", wins.GOOD),
        ("Ad 9c Kh Ts", "Space", wins.BIG),
        ("8s 6d 8h Ts 3c Kd 3d Kh Qs", "Space P D D", wins.HUGE),
    ],
)
def test_a_blackjack_win_has_its_size(start, cards, keys, size):
    player = start("--table", "casino", "--cards", cards).press(keys)
    assert player.view.result > 0 and player.scene.live.playback.celebration.size is size


def test_the_press_that_skips_a_big_win_deals_nothing(start):
    player = start("--table", "casino", "--cards", "Ad 9c Kh Ts").tap("Space")
    seconds_busy(player, until=lambda: player.view.net)
    assert player.wait(0.8).scene.busy
    assert not player.tap("Space").scene.busy
    assert player.settle().ctx.profile.bankroll == Chips(1015)


def test_space_and_s_in_turn_never_walk_through_the_shop(start):
    player = sit_down(start(), stacked(BOARD, dealing(THREE_SEVENS), target=140))
    for key in ["Space", "S"] * 20:
        player.tap(key).wait(0.3)
    assert player.at == "Shop"
    assert player.settle().press("Space").scene.session.view.phase is Phase.DOOR


def test_the_winning_cards_stay_those_of_the_beaten_bosss_rule(start):
    run = stacked("Kh 7s 7c 2d", dealing("Ks Qd / 9s 8d"), opponent="widow", target=50, stage=1)
    player = sit_down(start(), run).press("Space")
    session = player.scene.session
    session.keep(session._run._replace(play=session._run.play._replace(is_frozen=True)))
    player.press("S")
    lit = [piece for piece in player.scene.playback.cards.pieces.values() if piece.slot.lit]
    assert player.scene.view.is_cleared and {str(piece.showing) for piece in lit} == {"7s", "7c"}


def test_a_split_that_wins_the_table_rests_on_its_win(start):
    run = stacked(BOARD, dealing("8s 8h / 9s 8d / Qs 2c"), opponent="stacker", target=40)
    words = sit_down(start(), run).press("Space P S S").reads()
    assert "Table won" in words and "loses to" not in words

"""What is kept from frame to frame must be just what drawing it afresh would give."""

from game.ui.places import Place
from tests.tours.seats import ALL_SPLIT, FULL, seated


def assert_nothing_is_stale(player):
    player.app.draw()
    kept = player.ctx.canvas.surface.get_buffer().raw
    player.marks()  # this draws everything afresh
    is_the_same = kept == player.ctx.canvas.surface.get_buffer().raw
    assert is_the_same


def watch(player, keys):
    for key in keys.split():
        player.tap(key)
        while player.scene.busy:
            assert_nothing_is_stale(player)
            player.app.step(0.3)
        assert_nothing_is_stale(player.settle())


def test_through_a_round_with_splits_and_mistakes(start):
    player = seated(start("--cards", ALL_SPLIT), "atlantic-city", **FULL)
    watch(player, "Space P H")
    assert "was better" in player.reads()
    while player.view.legal:
        player.press("S")
    assert_nothing_is_stale(player)
    watch(player, "2")


def test_after_changes_in_mid_round(start):
    player = start("--table", "casino", "--cards", "5s 6d 4h Ts 2c").settle().press("Space H")
    player.point_at("stand")
    assert_nothing_is_stale(player)
    assert_nothing_is_stale(player.resize((1000, 540)))
    assert_nothing_is_stale(player.resize((960, 1000)))
    assert_nothing_is_stale(player.press("Tab"))
    assert_nothing_is_stale(player.press("C"))
    player.ctx.canvas.extra_colours = True
    assert_nothing_is_stale(player)
    player.scene.live.hides_numbers = True
    assert_nothing_is_stale(player)


def test_in_the_lab(start):
    player = start()
    player.app.scenes.go(Place.LAB)
    assert_nothing_is_stale(player.settle())
    assert_nothing_is_stale(player.press("R Up"))
    assert_nothing_is_stale(player.click("lab_bankroll:more"))
    player.point_at("bar3")
    assert_nothing_is_stale(player)
    assert_nothing_is_stale(player.press("S"))
    assert_nothing_is_stale(player.pad("DOWN"))

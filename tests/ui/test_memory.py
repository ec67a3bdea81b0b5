"""Pictures go when the player has left their place."""

import gc

import pytest

from game.play.tower import TowerRecord
from game.ui import places
from game.ui.kit import cache
from game.ui.kit.sprites import Piece


@pytest.fixture
def no_collector():
    gc.freeze()  # so that only the test's own objects are looked through
    gc.disable()
    yield
    gc.enable()


def pieces():
    return [each for each in gc.get_objects() if isinstance(each, Piece)]


@pytest.mark.parametrize("game", ["blackjack", "tower"])
def test_a_table_that_is_left_keeps_no_sprite_until_a_collection(start, request, game):
    player = start("--seed", 1, "--scene", "settings")
    request.getfixturevalue("no_collector")
    run = places.TowerRun(TowerRecord(player.ctx.profile).begin("house", 1))
    player.ctx.scenes.go(run if game == "tower" else places.Table("open-house"))
    player.settle().press("Space Space")
    assert pieces()
    player.ctx.scenes.jump(places.Place.SETTINGS)
    player.settle()
    assert pieces() == []


def test_scenery_of_all_kinds_shares_room_for_three():
    painted = []

    def kind(most):
        @cache.scenery(most)
        def paint(name):
            yield
            painted.append(name)
            return name

        return paint

    room, city = kind(2), kind(2)
    cache.forget_all()
    assert [room("a"), room("b"), city("x"), room("a"), city("y")] == [*"abxay"]
    assert [room("a"), room("b"), room("c"), city("y"), room("a")] == [*"abcya"]
    assert "".join(painted) == "abxybca"

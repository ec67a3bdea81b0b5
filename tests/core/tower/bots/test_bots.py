import pytest

from game.core import InputError
from game.core.tower import bots
from game.core.tower.engine import moves
from tests.tower_helpers import after, dealing, stacked


def first_move(bot, run):
    return next(bots.steps(bot, run))[0]


@pytest.mark.parametrize("bot", bots.BOTS)
def test_a_bot_makes_only_legal_moves_and_the_same_ones_each_time(bot):
    run = moves.start(3)[0]
    for move, following in bots.steps(bot, run):
        assert move in moves.legal(run)
        run = following
    assert run == bots.play_run(bot, 3) and run.phase in ("won", "lost")


@pytest.mark.parametrize("bot", ["steady", "expert"])
def test_a_bot_cannot_see_the_hole_card_or_the_pile(bot):
    hands = "Ts 6h / 9s Td / 5c", "Ts 6h / 9s 5c / Td"
    first, second = (after(stacked("2h 3c 4d 2s", dealing(cards)), "deal") for cards in hands)
    ids = {card.card: card for card in first.cards}
    play = second.play
    same = {zone: tuple(ids[c.card] for c in getattr(play, zone)) for zone in ("pile", "dealer")}
    second = first._replace(play=first.play._replace(**same))
    assert first_move(bot, first) == first_move(bot, second)


@pytest.mark.parametrize("bot", ["steady", "expert"])
def test_a_bot_steals_a_ten_for_its_six(bot):
    run = after(stacked("2h 3c 4d 2s", dealing("Ts 6h / Ks 9d"), target=500), "deal")
    assert first_move(bot, run) == "steal:2"


def test_a_banned_move_is_never_made():
    made = bots.steps("steady", moves.start(1)[0], lambda _, move: move.startswith("steal"))
    assert {move[:4] for move, _ in made} & {"stea", "swap"} == {"swap"}


def test_an_unknown_bot_is_named():
    with pytest.raises(InputError, match="genius"):
        bots.play_run("genius", 1)

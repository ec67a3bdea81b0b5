"""The figures on screen, against every order of small decks played out by the engine."""

from itertools import permutations
from random import Random

import pytest

from game.core.tower.content.charms import CHARMS
from game.core.tower.content.inks import INKS
from game.core.tower.content.opponents import OPPONENTS
from game.core.tower.content.tricks import TRICKS
from game.core.tower.engine import moves, odds
from game.core.tower.engine.sources import rules_of
from game.core.tower.state import HOLE, seen
from tests.effort import sized
from tests.tower_helpers import after, dealing, stacked


def some_decision(random, opponent):
    """On the last hand, with any charms, inks and tricks, and at most five cards unseen."""
    while True:
        cards = random.sample([f"{r}{s}" for r in "A23456789TJQK" for s in "shdc"], 20)
        inks = {card: random.choice([*INKS, "lead"]) for card in random.sample(cards, 8)}
        charms, tricks = random.sample([*CHARMS], 5), random.sample([*TRICKS], 2)
        run = stacked(
            " ".join(cards[:4]), " ".join(cards[4:]), charms, opponent, inks=inks, tricks=tricks
        )
        stage = random.randrange(len(OPPONENTS[opponent].stages))
        play = run.play._replace(stage=stage, swaps_left=1, has_tied=random.random() < 0.2)
        run = moves.play(run._replace(play=play), "deal")[0]
        for _ in range(random.randrange(4)):
            if run.play.active is not None:
                verb = random.choice(sorted({move[:3] for move in moves.legal(run)}))
                run = moves.play(
                    run, random.choice([m for m in moves.legal(run) if m[:3] == verb])
                )[0]
        play = run.play
        if play.active == len(play.hands) - 1:
            return run._replace(
                play=play._replace(pile=play.pile[: play.shown + random.randint(1, 4)])
            )


def every_order(run):
    play = run.play
    for order in permutations(play.unseen):
        hole, rest = order[: play.is_hole_down], order[play.is_hole_down :]
        dealer = (*play.dealer[:HOLE], *hole, *play.dealer[HOLE + len(hole) :])
        yield run._replace(play=play._replace(dealer=dealer, pile=play.pile[: play.shown] + rest))


@pytest.mark.parametrize("opponent", OPPONENTS)
def test_the_figures_are_those_of_every_order(opponent):
    random = Random(opponent)
    for _ in range(sized(12, 40)):
        run = some_decision(random, opponent)
        view, orders, sting = seen(run), list(every_order(run)), rules_of(run).sting
        assert all(seen(order) == view for order in orders)
        forecast = odds.forecast(view)
        hands = [moves.play_quietly(order, "stand").play.hands[-1] for order in orders]
        assert forecast.wins == pytest.approx(sum(h.outcome == "win" for h in hands) / len(hands))
        assert forecast.ties == pytest.approx(sum(h.outcome == "push" for h in hands) / len(hands))
        win = forecast.win.points * forecast.win.mult
        assert all(h.score == int(win * (sting if h.is_sting else 1)) for h in hands if h.score)
        assert {hand.lost for hand in hands} <= {0, forecast.loss}
        if "hit" in moves.legal(run):
            bare = (
                order._replace(tricks=(), play=order.play._replace(is_frozen=True, swaps_left=0))
                for order in orders
            )
            busts = [
                moves.play_quietly(each, "hit").play.hands[-1].outcome == "bust" for each in bare
            ]
            assert forecast.hit_busts == pytest.approx(sum(busts) / len(busts))


def test_a_whole_deck_gives_chances_that_add_up():
    view = seen(after(stacked("7h 7c Kd 4s", dealing("Qs 9h / 2s 8d")), "deal"))
    ends = odds.his_ends(view.play, view.play.unseen, 17)
    assert sum(ends.values()) == pytest.approx(1) and set(ends) == set(range(17, 27))


@pytest.mark.parametrize("opponent", ["landlord", "taxman"])
def test_nobody_cheats_a_bust_that_waits(opponent):
    run = stacked("Ks Kd Kc 2h", dealing("Th 9s / 5c 6c / Td"), (), opponent, tricks=["burn"])
    run = after(run, "deal hit")
    forecast = odds.forecast(seen(run))
    assert (forecast.wins, forecast.loss) == (0, after(run, "stand").play.hands[0].lost)

"""Whatever is played, with any build: no card is lost, nothing locks, and nothing can be farmed."""

from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import STAKES
from game.core.tower.content.decks import STARTS
from game.core.tower.content.inks import INKS
from game.core.tower.content.tricks import TRICKS
from game.core.tower.engine import moves
from game.core.tower.engine.sources import rules_of
from game.core.tower.engine.turn import TIRING_HAND
from game.core.tower.state import SMALLEST_DECK, Held, HeldTrick, Phase, seen
from game.core.tower.tower_rules import USUAL
from game.store.records import decode, encode
from tests.effort import sized
from tests.play.climbing import any_move


def check_the_cards(run):
    play = run.play
    held = [card for hand in play.hands for card in hand.cards]
    about = Counter((*play.pile, *play.discards, *play.board, *play.dealer, *held))
    buried = about - Counter(run.cards)
    assert not Counter(run.cards) - about and set(buried) <= set(held)
    assert len({card.id for card in run.cards}) == len(run.cards) >= SMALLEST_DECK


def check_the_move(before, move, run):
    assert moves.legal(seen(run)) == moves.legal(run)
    assert bool(moves.legal(run)) == (run.phase is not Phase.LOST)
    assert run.coins >= 0 and 0 <= run.nerve <= rules_of(run).nerve
    assert before.nerve - run.nerve <= USUAL.most_loss
    if run.phase is not Phase.TABLE:
        return
    check_the_cards(run)
    assert 0 <= run.play.swaps_left <= rules_of(run).most_swaps
    if before.phase is Phase.TABLE and before.play.dealt > TIRING_HAND:
        assert (run.coins, run.levels) == (before.coins, before.levels), move
        assert run.nerve <= before.nerve and run.charms <= before.charms, move


@settings(max_examples=sized(25, 100), derandomize=True)
@given(
    seed=st.integers(0, 10**6),
    deck=st.sampled_from([*STARTS]),
    stake=st.integers(1, len(STAKES)),
    charms=st.lists(st.sampled_from([*CHARMS]), min_size=3, max_size=5, unique=True),
    tricks=st.lists(st.sampled_from([*TRICKS]), max_size=2, unique=True),
)
def test_any_run(seed, deck, stake, charms, tricks):
    random, run = Random(seed), moves.start(seed, deck, stake)[0]
    cards = tuple(card._replace(ink=random.choice([*INKS, *[""] * 14])) for card in run.cards)
    run = run._replace(cards=cards, charms=tuple(map(Held, charms)), coins=60)
    turn = moves.QuietEventLog(run._replace(tricks=tuple(map(HeldTrick, tricks))))
    moves.enter(turn, run.door, 1, 1)
    run, in_this_hand = turn.run, 0
    for _ in range(250):
        if run.phase is Phase.LOST:
            break
        before, move = run, any_move(seen(run), random)
        run, events = moves.play(run, move)
        assert events[-1].view == seen(run) and run == moves.play_quietly(before, move)
        check_the_move(before, move, run)
        in_this_hand = in_this_hand + 1 if run.play.active is not None else 0
        assert in_this_hand < 40
        if run.phase is Phase.TABLE:  # so that it gets somewhere
            is_slow = run.play.dealt > 3 + seed % 13 and run.play.active is None
            play = run.play._replace(score=max(run.play.score, run.play.target // 2 * is_slow))
            run = run._replace(nerve=max(run.nerve, min(20, rules_of(run).nerve)), play=play)
    assert decode(encode(run), type(run)) == run

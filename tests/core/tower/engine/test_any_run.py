"""What holds at every move of any run, with any charms and bosses and the oddest decks."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.cards import card_of, deck
from game.core.tower.cards import HIDDEN, Gild, numbered
from game.core.tower.content.bosses import BOSSES
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import DECKS, STAKES, rules_of
from game.core.tower.engine import moves, odds, rules, shop, table
from game.core.tower.engine.turn import EventLog
from game.core.tower.state import EventKind, Held, Kind, Phase, seen

ODD_DECKS = {
    "usual": deck(),
    "30 aces": [card_of(14, n % 4) for n in range(30)],
    "30 tens": [card_of(10, n % 4) for n in range(30)],
    "30 twos": [card_of(2, 0)] * 30,
    "aces and tens": [card_of(14, 0), card_of(10, 1)] * 15,
    "one suit": [card_of(card.rank, 1) for card in deck()],
    "80 cards": (deck() * 2)[:80],
}
HELD = st.builds(Held, st.sampled_from(sorted(CHARMS)), st.integers(0, 5))
few = settings(max_examples=40)


@st.composite
def runs(draw):
    """At a table just opened, and a source of random moves."""
    random = Random(draw(st.integers(0, 10**6)))
    run, _ = moves.start(
        random.getrandbits(32), random.choice([*DECKS]), random.randint(1, len(STAKES))
    )
    cards = numbered(ODD_DECKS[draw(st.sampled_from([*ODD_DECKS]))])
    turn = EventLog(run)
    turn.change(
        cards=tuple(card._replace(gild=random.choice([*Gild, *[None] * 20])) for card in cards),
        charms=tuple(draw(st.lists(HELD, max_size=5, unique_by=lambda held: held.charm))),
        bosses=(draw(st.sampled_from(sorted(BOSSES))),),
        coins=draw(st.integers(0, 40)),
    )
    table.open_table(turn, draw(st.sampled_from([1, 3, 6, 9])), draw(st.sampled_from([3, 2])), 1)
    return turn.run, random


def walk(run, random, steps=60):
    """Each kind of move is as likely as another, but a split is seldom missed."""
    for _ in range(steps):
        legal = moves.legal(run)
        assert bool(legal) == (run.phase is not Phase.LOST)
        if not legal:
            return
        verb = random.choice(sorted({move.split(":")[0] for move in legal}))
        verb = "split" if "split" in legal and random.random() < 0.7 else verb
        move = random.choice([move for move in legal if move.split(":")[0] == verb])
        before, (run, events) = run, moves.play(run, move)
        yield before, move, run, events


def cards_in(play):
    held = [card for hand in play.hands for card in hand.cards]
    cards = (*play.pile, *play.discards, *play.board, *play.dealer, *play.face_down, *held)
    return sorted(card for card in cards if card != HIDDEN)


def coins_due(before, move, run, events):
    verb, *places = move.split(":")
    due = sum(e.gain.amount for e in events if e.gain and e.gain.kind is Kind.COINS)
    if EventKind.CLEARED in [event.what for event in events]:
        due += sum(coins for what_for, coins in run.shop.earned if what_for != "Charms")
    match verb:
        case "buy":
            return due - before.shop.offers[int(places[0]) - 1].price
        case "sell":
            return due + CHARMS[before.charms[int(places[0]) - 1].charm].resale
        case "restock":
            return due - shop.restock_price(before)
        case "swap":
            return due - rules_of(before).swap_price
    return due


@few
@given(runs())
def test_cards_coins_and_scores_are_all_accounted_for(start):
    for before, move, run, events in walk(*start):
        assert (events[-1].view.coins, events[-1].view.phase) == (run.coins, run.phase)
        assert 0 <= run.coins == before.coins + coins_due(before, move, run, events)
        assert min(run.play.hands_left, run.play.swaps_left, run.lives) >= 0
        assert run.cards == before.cards or move.startswith("pick")
        assert 30 <= len({card.id for card in run.cards}) == len(run.cards) <= 80
        if before.phase is Phase.TABLE or move == "next":
            assert all(cards_in(event.view.play) == sorted(run.cards) for event in events)
        if before.phase is Phase.TABLE:
            hands = [e.view.play.hands[e.which] for e in events if e.what is EventKind.SETTLED]
            assert run.play.score == before.play.score + sum(hand.score for hand in hands)


@few
@given(runs())
def test_every_table_ends(start):
    run, random = start
    endless = run._replace(play=run.play._replace(target=10**100))
    assert any(now.phase is not Phase.TABLE for _, _, now, _ in walk(endless, random, 500))


@few
@given(runs())
def test_the_preview_is_the_score(start):
    promised = {}
    for before, move, run, events in walk(*start):
        place, (verb, *places) = before.play.active, move.split(":")
        if verb == "stand":
            promised[place] = odds.preview(seen(before))
        elif verb == "swap":
            promise = odds.preview_of_swap(seen(before), *(int(n) - 1 for n in places))
            if run.play.active == place:
                assert odds.preview(seen(run)) == promise
            else:
                promised[place] = promise
        for event in events:
            if event.what is EventKind.SETTLED and (tally := promised.pop(event.which, None)):
                hand = event.view.play.hands[event.which]
                assert hand.tally == tally
                assert hand.score == tally.score or hand.outcome not in rules.WINS


def reordered(run, random):
    """The same run, but for where each unseen card lies."""
    play, hidden = run.play, len(run.play.face_down)
    unseen = tuple(random.sample(play.face_down + play.pile, hidden + len(play.pile)))
    return run._replace(play=play._replace(face_down=unseen[:hidden], pile=unseen[hidden:]))


@few
@given(runs())
def test_nothing_shown_depends_on_the_unseen_order(start):
    for _, _, run, _ in walk(*start, 12):
        other = reordered(run, start[1])
        assert seen(other) == seen(run)
        assert moves.legal(other) == moves.legal(run) == moves.legal(seen(run))
        if run.play.active is not None:
            chances = odds.chances(seen(run))
            assert odds.chances(seen(other)) == chances
            assert chances.hit_busts + sum(chances.hit_makes.values()) <= 1 + 1e-9
            assert sum(odds.dealer_finals(seen(run)).values()) == pytest.approx(1)


@few
@given(runs())
def test_no_event_gives_away_a_face_down_card(start):
    """Trade the hole card for the pile's last, and the same moves tell the same story."""
    run, random = start
    pile = [*run.play.pile]
    pile[3], pile[-1] = pile[-1], pile[3]
    twin = run._replace(play=run.play._replace(pile=tuple(pile)))
    if not rules_of(run).face_down:
        return
    for _, move, _, events in walk(run, random):
        twin, twins_events = moves.play(twin, move)
        for event, twins in zip(events, twins_events, strict=False):
            if EventKind.REVEALED in (event.what, twins.what) or len(event.view.play.pile) < 3:
                return
            assert event == twins and set(event.view.play.face_down) <= {HIDDEN}

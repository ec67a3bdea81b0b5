"""What holds under any rules, seats, spots and side bets."""

from collections import Counter
from dataclasses import replace
from functools import reduce
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.core import Chips, Shoe, Shuffled, Source, deck
from game.core.blackjack import Action, Rules, Table, apply, events, total
from game.core.blackjack.options import EDITOR_PAGES
from game.core.blackjack.rule_words import describe
from game.core.blackjack.rules import most_others
from game.core.blackjack.side_bets import SIDE_BETS
from game.core.blackjack.words import summary, why_not
from game.core.shoe import snapshot
from tests.helpers import seeded_shoe


@st.composite
def any_rules(draw):
    chosen = {
        row.field: draw(st.sampled_from([*row.choices.values()]))
        for row in sum(EDITOR_PAGES.values(), ())
    }
    chosen["min_bet"], chosen["max_bet"] = sorted([chosen["min_bet"], chosen["max_bet"]])
    chosen["penetration"] = draw(st.sampled_from([chosen["penetration"], 100]))
    rules = Rules(**chosen, spots=draw(st.integers(1, 2)))
    return replace(rules, others=draw(st.integers(0, most_others(rules))))


class Greedy:
    """Takes all the cards that it can."""

    def play(self, _hand, _up, legal):
        return next(action for action in ("decline", "split", "hit", "stand") if action in legal)


class Fickle:
    """Makes every kind of move, but always the same one with the same cards."""

    def play(self, hand, _up, legal):
        return Action.SPLIT if "split" in legal else legal[total(hand).value % len(legal)]


class Clumper:
    """Leaves like cards together, so that they split again and again."""

    def __init__(self, seed):
        self._random = Random(seed)

    def shuffle(self, cards, _decks):
        order = self._random.sample(range(1, 11), 10)
        return Shuffled(sorted(cards, key=lambda card: order.index(card.points)), Source.LOCAL)


@settings(max_examples=80, deadline=None)
@given(any_rules(), st.integers(0, 2**32), st.sets(st.sampled_from([*SIDE_BETS])))
def test_cards_and_chips_are_kept_and_events_and_replays_agree(rules, seed, side_names):
    random, shoe = Random(seed), seeded_shoe(rules.decks, seed)
    bet, side_bets = Chips(rules.min_bet), dict.fromkeys(side_names, Chips(1))
    table = Table(rules, shoe, chart=Fickle())
    assert describe(rules)
    for _ in range(8):
        # Often too few chips to double, split or insure.
        table.bankroll = before = (bet + Chips(2)) * rules.spots + bet * random.randrange(5)
        view, happened = table.view, table.deal(bet, side_bets)
        told = [*happened]
        while True:
            view = reduce(apply, happened, view)
            assert view == table.view
            assert view.bankroll >= Chips(0)
            face_down = view.dealer.count(None) + sum(h.face_down for s in view.others for h in s)
            assert len(view.seen) + face_down + view.cards_left == 52 * rules.decks
            if not view.legal:
                break
            assert all(bool(why_not(view, action)) != (action in view.legal) for action in Action)
            happened = table.act(random.choice(view.legal))
            told += happened
        assert Counter(snapshot(shoe).cards) == Counter(deck() * rules.decks)
        assert all(hand.outcome for seat in (view.hands, *view.others) for hand in seat)
        settled = events.HandSettled | events.InsuranceSettled | events.SideBetSettled
        nets = (event.net for event in told if isinstance(event, settled))
        assert view.net == sum(nets, Chips(0)) == table.bankroll - before
        assert summary(view)

        again = Table(rules, Shoe.stacked(shoe.on_table), before, Fickle())
        again.deal(bet, side_bets)
        for action in table.actions:
            again.act(action)
        replayed = again.view
        assert (replayed.net, replayed.others, replayed.cards_left) == (view.net, view.others, 0)


@settings(max_examples=40, deadline=None)
@given(st.integers(1, 3), st.integers(1, 2), st.integers(0, 2**32))
def test_a_full_table_of_greedy_players_never_runs_out_of_cards(decks, spots, seed):
    rules = Rules(decks=decks, spots=spots, penetration=100, resplit_aces=True, hit_split_aces=True)
    shoe = Shoe(decks, Clumper(seed))
    table = Table(replace(rules, others=most_others(rules)), shoe, Chips(10**6), Greedy())
    for _ in range(10):
        table.deal()
        while legal := table.legal_actions:
            table.act(Greedy().play(None, None, legal))
        assert len(shoe.on_table) < 52 * decks

"""Every way of playing each of the lesson's hands, checked against the table and the coach."""

import re
from unittest.mock import Mock

import pytest

from game.core import Chips, parse_cards
from game.core.blackjack import CLASSIC, Outcome
from game.core.blackjack.rulebook import actions_of
from game.core.odds import basic_strategy
from game.play.lesson.lesson import HIGHEST_BET, PRACTICE_CHIPS, Lesson
from game.play.lesson.script import HANDS, tip_for
from tests.helpers import open_profile

EVERY_HAND = range(len(HANDS) - 1)
"""The last is a blackjack, with nothing to decide."""
CHART = basic_strategy(CLASSIC)


def coach(view):
    return CHART.play(view.hand.cards, view.dealer_cards, view.legal)


def branches(number, bet=Chips(10), moves=()):  # noqa: B008
    """The lesson after each sequence of moves, with the view before each of those moves."""
    lesson, before = Lesson(Mock()), []
    lesson.number, lesson.bet = number, bet
    lesson.set_up()
    lesson.deal()
    for move in moves:
        before.append(lesson.table.view)
        lesson.act(move)
    yield lesson, list(zip(before, moves, strict=True))
    for move in lesson.table.legal_actions:
        yield from branches(number, bet, (*moves, move))


def endings(number, bet=Chips(10)):  # noqa: B008
    return [(it, made) for it, made in branches(number, bet) if not it.table.legal_actions]


def best_play(lesson):
    """Yields each page of a whole lesson."""
    yield lesson.page
    while not lesson.is_over:
        lesson.deal()
        yield lesson.page
        while lesson.table.legal_actions:
            lesson.act(tip_for(lesson.table.view).move)
            yield lesson.page
        lesson.go_on()
    yield lesson.page


@pytest.mark.parametrize("number", EVERY_HAND)
def test_each_hand_is_a_real_choice_from_one_deck_and_every_tip_is_the_coachs_best(number):
    cards = parse_cards(HANDS[number].cards)
    assert len(set(cards)) == len(cards)
    assert len({lesson.table.view.net for lesson, _ in endings(number)}) > 1
    for lesson, _ in branches(number):
        view = lesson.table.view
        assert not view.legal or tip_for(view).move == coach(view)
        assert not any(lesson.why_not(view, move) for move in view.legal)


@pytest.mark.parametrize("number", EVERY_HAND)
def test_what_is_said_between_moves_is_true(number):
    for lesson, made in branches(number):
        view, (title, text) = lesson.table.view, lesson.page.player
        if made and view.legal:
            before, move = made[-1]
            assert (title == "Good move") == (move == coach(before))
            assert re.findall(r"\d+", text)[-1] == str(view.hand.total.value)
            assert ("ace now counts 1" in text) == (before.hand.total.soft > view.hand.total.soft)


@pytest.mark.parametrize("bet", [Chips(1), HIGHEST_BET])
@pytest.mark.parametrize("number", EVERY_HAND)
def test_what_is_said_of_each_result_is_true(number, bet):
    ends = [
        (lesson, [(view, move) for view, move in made if move != coach(view)])
        for lesson, made in endings(number, bet)
    ]
    (best,) = (lesson.table.view.net for lesson, slips in ends if not slips)
    for lesson, slips in ends:
        view, (title, text) = lesson.table.view, lesson.page.player
        assert (title in ("Well played", "Right, but unlucky")) == (not slips)
        assert (title == "You got lucky") == (view.net > best)
        assert (title == "Right, but unlucky") == (not slips and view.net <= -bet)
        if slips:
            before, _ = slips[0]
            better = f"On {before.hand.total} it was better to {coach(before)}"
            assert better in text
            claim = f"would have {'won' if best > Chips(0) else 'lost'} {abs(best)}"
            assert ("done the same" if view.net == best else claim) in text

        story, theirs = lesson.page.dealer.text, view.dealer_total.value
        assert set(re.findall(r"\d+", story)) <= {str(theirs), "17", "21"}
        assert ("I bust" in story) == (theirs > 21)
        assert "must stand" not in story or 17 <= theirs <= 21
        if "without drawing" in story:
            assert ({hand.outcome for hand in view.hands}, len(view.dealer)) == ({Outcome.BUST}, 2)


def test_the_openings_name_the_cards_that_are_dealt():
    for number, hand in enumerate(HANDS):
        view = next(branches(number))[0].table.view
        text = " ".join(speech.text for speech in hand.opening if speech)
        mine = re.findall(r"(?:You have|You have hard|like this|a poor) (\d+)", text)
        assert set(mine) <= {str(view.hand.total.value)}
        assert set(re.findall(r"(?:show a|my) (\d+)", text)) <= {str(view.dealer_total.value)}


def test_it_shows_every_move_and_both_kinds_of_luck():
    ends = [end for number in EVERY_HAND for end in endings(number)]
    advised = {move for lesson, made in ends if not lesson.slipped for _, move in made}
    assert advised == set(actions_of(CLASSIC))
    assert {"You got lucky", "Right, but unlucky"} <= {it.page.player.title for it, _ in ends}


def test_the_worst_play_at_the_highest_bet_never_runs_short_of_chips():
    chips = PRACTICE_CHIPS
    for number in EVERY_HAND:
        chips += min(lesson.table.view.net for lesson, _ in endings(number, HIGHEST_BET))
    assert chips >= HIGHEST_BET


def test_it_takes_about_five_minutes_and_its_end_is_saved(tmp_path):
    """At a slow reader's 180 words a minute, with three seconds a page for the cards."""
    profile = open_profile(tmp_path)
    pages = list(best_play(Lesson(profile)))
    said = " ".join(" ".join(speech) for page in pages for speech in page if speech)
    assert len(said.split()) / 3 + 3 * len(pages) < 345
    profile.close()
    assert not open_profile(tmp_path).is_new


def test_hard_and_soft_are_not_said_before_they_are_taught():
    for number in (0, 1):
        for lesson, _ in branches(number):
            said = " ".join(speech.text for speech in lesson.page if speech)
            assert not re.search(r"\b(hard|soft)\b", said)


def test_it_is_played_by_the_rules_of_the_table_that_it_leads_to():
    assert Lesson(Mock()).table.rules == CLASSIC

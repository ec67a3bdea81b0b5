from dataclasses import replace
from math import floor
from random import Random

import pytest

from game.core import Chips, IllegalActionError, deck
from game.core.blackjack import CASINO, Action
from game.core.blackjack.options import MAX_OTHERS
from game.core.blackjack.rules import ALL_TABLES
from game.core.counting.plays import IndexPlay, Playbook
from game.core.counting.systems import SYSTEMS, read_tags
from game.core.steps import finish
from game.play import odds_jobs
from game.play.course import steps
from game.play.course.course import Course
from game.play.course.drills import Countdown, Quiz
from game.play.course.final_shoe import FEWEST_ROUNDS, FinalShoe
from game.play.course.questions import MOST_CHOICES, index_items, tag_items
from game.play.profile import Profile
from game.store.database import Database
from game.supply.cards import CardSupply


@pytest.fixture
def course(tmp_path):
    profile = Profile(Database(tmp_path), CardSupply(seed=3))
    yield Course(profile)
    profile.close()


def take(course, step, miss=(), pace=0):
    """Returns the outcome, and the items that were asked."""
    quiz, items = Quiz(course, step, course.items(step)), []
    while not quiz.outcome:
        items.append(quiz.item)
        problem = quiz.problem
        quiz.wait(pace)
        wanted = quiz.item not in miss
        quiz.answer(next(c for c in problem.choices if (c in problem.right) == wanted))
        quiz.go_on()
    return quiz.outcome, items


def problems(course, step, times=4):
    random = Random(1)
    return [make(random) for make in course.items(step).values() for _ in range(times)]


def number(text):
    return float(text.replace("−", "-").replace(",", ""))


def test_a_pass_is_saved_and_moves_the_next_step_on_but_no_step_is_locked(course, tmp_path):
    assert course.next_step is steps.IDEA
    assert take(course, steps.TRAY)[0].passed
    assert course.next_step is steps.IDEA
    take(course, steps.IDEA)
    course.profile.close()
    course.profile = Profile(Database(tmp_path), CardSupply(seed=3))
    assert (course.next_step, course.best(steps.TRAY).right) == (steps.TAGS, 10)
    assert course.step_after(steps.TABLES) is steps.TRUE_COUNT
    assert course.step_after(steps.FINAL) is steps.TAGS
    course.profile.close()


@pytest.mark.parametrize(
    ("step", "right", "asked", "seconds", "passed"),
    [
        (steps.TAGS, 19, 20, 45, True),
        (steps.TAGS, 18, 20, 10, False),
        (steps.TAGS, 20, 20, 45.1, False),
        (steps.FINAL, 27, 30, 0, True),
        (steps.FINAL, 26, 30, 0, False),
    ],
)
def test_pass_marks(course, step, right, asked, seconds, passed):
    assert course.finish(step, right, asked, seconds).passed == passed == course.has_passed(step)


def test_a_weak_spot_comes_back_more_often_until_it_is_mended(course):
    take(course, steps.TAGS, miss=["7s"])
    assert course.weak(steps.TAGS) == ["7s"]
    _, items = take(course, steps.TAGS)
    assert items.count("7s") >= 3
    assert course.weak(steps.TAGS) == []


def test_a_weak_spot_that_this_table_cannot_ask_is_set_aside(course):
    course.missed(steps.TRAY, "5 decks left")
    assert course.weak(steps.TRAY)
    course.profile.settings.practice_table = "double-deck"
    assert not course.weak(steps.TRAY)


def test_the_clock_stops_while_a_wrong_answer_is_read_and_it_cannot_be_changed(course):
    quiz = Quiz(course, steps.TAGS, course.items(steps.TAGS))
    quiz.wait(2)
    quiz.answer(next(c for c in quiz.problem.choices if c not in quiz.problem.right))
    quiz.wait(30)
    with pytest.raises(IllegalActionError):
        quiz.answer(*quiz.problem.right)
    assert (quiz.seconds, quiz.right, quiz.asked) == (2, 0, 1)


def test_each_system_has_its_own_tags_and_results(course):
    take(course, steps.TAGS), take(course, steps.TRAY)
    for key in ("zen", "halves"):
        course.next_system()
        assert (course.has_passed(steps.TAGS), course.has_passed(steps.TRAY)) == (False, True)
        for problem in problems(course, steps.TAGS, 1):
            assert {*map(number, problem.right)} == {SYSTEMS[key].tag(*problem.hand)}
        for problem in problems(course, steps.IDEA):
            assert (SYSTEMS[key].running(problem.hand) > 0) == (problem.right == {"Better"})


@pytest.mark.parametrize("table", ["classic", "casino", "high-limit", "atlantic-city"])
@pytest.mark.parametrize("ramp", ["0=1,1=2,2=4,3=8,4=12", "0=1", "-20=1,-9=2,10=3,20=1000"])
def test_the_right_answer_follows_from_what_is_shown(course, table, ramp):
    settings = course.profile.settings
    settings.practice_table, rules = table, ALL_TABLES[table]
    settings.set_ramp(ramp, rules.decks)
    for step in (steps.TRAY, steps.TRUE_COUNT, steps.BETS):
        for problem in problems(course, step, 2):
            left = round(2 * (problem.decks - problem.discards / 52)) / 2
            true = floor(number(dict(problem.facts).get("Running count", "0")) / left)
            bet = min(rules.max_bet, max(rules.min_bet, 10 * course.ramp.bet(true)))
            wanted = {steps.TRAY: left, steps.TRUE_COUNT: true, steps.BETS: bet}[step]
            assert wanted in {number(c) for c in problem.choices if c in problem.right}


def test_an_index_is_asked_on_both_sides_and_surrender_does_not_hide_it():
    plays = [
        IndexPlay("insurance", "A", 3, Action.INSURE, Action.DECLINE),
        IndexPlay("hard 16", "10", 0, Action.STAND, Action.HIT),
        IndexPlay("hard 14", "10", 3, Action.SURRENDER, Action.HIT),
        IndexPlay("10 10", "6", 4, Action.SPLIT, Action.STAND),
    ]
    items = index_items(CASINO, SYSTEMS["hi-lo"], Playbook(finish(odds_jobs.chart(CASINO)), plays))
    for play, make in zip(plays, items.values(), strict=True):
        answers = set()
        for problem in (make(Random(seed)) for seed in range(12)):
            true = number(dict(problem.facts)["True count"])
            answers.add(answer := problem.choices[min(problem.right)])
            assert answer is (play.at_or_above if true >= play.index else play.below)
            assert ("may not surrender" in problem.prompt) == (play.hand == "hard 16")
        assert len(answers) == 2


@pytest.mark.parametrize("step", [steps.SINGLES, steps.PAIRS, steps.TABLES], ids=lambda s: s.key)
def test_a_countdown_shows_most_of_one_deck_and_is_timed_to_its_last_turn(course, step):
    course.profile.settings.system = "halves"
    for _ in range(6):
        drill, seen = Countdown(course, step), []
        with pytest.raises(IllegalActionError):
            drill.mark(True)
        while drill.hands:
            assert (len(drill.hands) > 1) == (step is steps.TABLES)
            seen += [card for hand in drill.hands for card in hand]
            drill.wait(0.5)
            drill.turn()
        drill.wait(99)
        assert 44 <= len(seen) == len(set(seen)) < 52
        assert drill.count == -SYSTEMS["halves"].running(set(deck()) - set(seen))
        drill.mark(True)
        assert (drill.outcome.seconds, drill.outcome.passed) == (len(drill.turns) / 2, True)


def play_final_shoe(course, well):
    worker = course.profile.worker
    assert course.playbook is None
    worker.run_here()
    shoe = FinalShoe(course)
    while not shoe.is_over:
        if shoe.must_shuffle:
            shoe.shuffle()
        if shoe.count_to_ask is not None:
            shoe.count_asked(well)
            shoe.answer_true_count(shoe.counts.true if well else 99)
        shoe.bet = Chips(course.bet_at(shoe.counts.true) + 5 * (not well))
        shoe.deal()
        while legal := shoe.table.legal_actions:
            view = shoe.table.view
            best = course.playbook.play(view.hand.cards, view.dealer_cards, legal, shoe.counts.true)
            shoe.act(best)
            worker.run_here()
    return shoe


@pytest.mark.parametrize("well", [True, False])
def test_the_final_shoe_is_marked_by_the_count_and_leaves_the_player_as_they_were(course, well):
    profile = course.profile
    settings = replace(profile.settings)
    shoe = play_final_shoe(course, well)
    outcome = shoe.finish()
    assert shoe.table.rules.others == MAX_OTHERS and shoe.report.rounds >= FEWEST_ROUNDS
    assert (outcome.right == outcome.asked) == well == course.has_passed(steps.FINAL)
    assert bool(course.weak(steps.BETS)) != well
    assert (profile.bankroll, len(profile.history), profile.settings) == (Chips(1000), 0, settings)


def test_a_continuous_shuffler_is_taken_away(course):
    course.profile.settings.practice_table = "macau"
    assert course.rules == replace(ALL_TABLES["macau"], continuous=False)


def test_a_ko_player_is_never_asked_for_a_true_count(course):
    assert steps.TRUE_COUNT in course.steps
    course.profile.settings.system = "ko"
    assert steps.TRUE_COUNT not in course.steps
    for problem in problems(course, steps.BETS, 2):
        assert [name for name, _ in problem.facts if "count" in name] == ["Running count"]


def test_ten_different_tags_still_offer_the_right_one():
    system = read_tags("2.5 3 4 5 3.5 2 0 -1.5 -3.5 -4.5")
    for ask in tag_items(system).values():
        problem = ask(Random(1))
        assert problem.right <= set(problem.choices) and len(problem.choices) <= MOST_CHOICES

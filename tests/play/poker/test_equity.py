from game.core import parse_cards
from game.core.odds import equity
from game.core.odds.holdem.equity import EquityJob
from game.core.poker.ranges import ANY
from game.play.poker import equity as live_equity
from game.play.poker.equity import LiveEquity
from game.play.worker import Worker

ACES, TURN = parse_cards("As Ah"), parse_cards("2c 7d 9h Js")


def figures_until_rest(*table):
    worker = Worker()
    live, figures = LiveEquity(worker), []
    assert live.about(*table) is None
    worker.start()
    while not worker.is_idle:
        worker.wait()
        worker.deliver()
        figures.append(live.about(*table))
    worker.finish()
    return figures


def test_a_sample_sharpens_and_comes_to_rest(monkeypatch):
    monkeypatch.setattr(EquityJob.sample, "__defaults__", (60_000,))
    monkeypatch.setattr(live_equity, "_STEPS_BETWEEN_FIGURES", 10)
    first, *_, last = figures_until_rest([ANY] * 4)
    assert first.players[0].standard_error > last.players[0].standard_error
    assert last == equity([ANY] * 4)


def test_a_long_count_gives_a_sampled_figure_first(monkeypatch):
    monkeypatch.setattr(live_equity, "_LONG_COUNT", 0)
    first, last = figures_until_rest([ACES, ANY], TURN)
    assert not first.exact
    assert last == equity([ACES, ANY], TURN)


def test_an_answer_is_never_for_another_table():
    worker = Worker()
    live, dead = LiveEquity(worker), parse_cards("Kd")
    live.about([ACES, ANY], TURN)
    worker.run_here()
    assert live.about([ACES, ANY], TURN) == equity([ACES, ANY], TURN)
    assert live.about([ANY, ACES], TURN) is None
    assert live.about([ACES, ANY], TURN, dead) is None
    worker.run_here()
    assert live.about([ACES, ANY], TURN, dead) == equity([ACES, ANY], TURN, dead)

from random import Random

import pytest

from game.core.counting.systems import HI_LO
from game.play.counting.drill import CountingDrill


@pytest.mark.parametrize("frame", [1 / 60, 0.4, 60])
def test_every_card_is_shown_however_slow_the_frames_and_then_the_count_is_asked(frame):
    drill, shown = CountingDrill(Random(1)), set()
    drill.length = 30
    drill.start()
    while drill.card:
        shown.add(drill.card)
        count = drill.wait(frame)
    assert (len(shown), count) == (30, HI_LO.running(shown))


def test_a_card_stays_for_the_pace_chosen():
    drill = CountingDrill(Random(1))
    drill.pace = 2.0
    drill.start()
    places = []
    for _ in range(5):
        drill.wait(1)
        places.append(drill.place)
    assert places == [0, 1, 1, 2, 2]


def test_a_stopped_run_asks_nothing():
    drill = CountingDrill(Random(1))
    drill.start()
    drill.stop()
    assert {drill.wait(9) for _ in range(20)} == {None}
    assert (drill.card, drill.asked) == (None, 0)

"""The longest frame of every tour, in the frame thread's CPU time, and the longest wait.

The tours start the game afresh some forty times, so most pictures are met unpainted.
"""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from time import thread_time
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.measure import ms, report
from game.core import deck
from game.ui.app import LONGEST_STEP
from game.ui.art.cards import card_picture
from game.ui.kit import budget
from game.ui.kit.scene import Scene
from game.ui.table.layout import TableLayout
from tests.fake_api import FakeApi
from tests.player import FRAME, Player
from tests.tours import TOURS
from tests.tours.course import every_step

FULL_HD = "1920x1080"
MOST = 8
GLANCE = 0.3
"""Seconds that the player looks at a still screen before the next press."""
LISTED = 12


class Frame(NamedTuple):
    cost: float
    unit: float
    """The baseline, at about the same moment."""
    wait: float
    """Its cost, with that of the unfinished attempts just before it."""
    scene: type


class Baseline:
    """A full-window blit and twenty cached cards."""

    def __init__(self, canvas) -> None:
        self._screen, self._felt = canvas.surface.copy(), canvas.surface.copy()
        width = TableLayout(canvas.box).card_width
        # A pixel narrower than the table's, so that they are not painted ahead for it.
        self._cards = [card_picture(canvas, card, width - 1 / canvas.scale) for card in deck()[:20]]
        self._costs: list[float] = []
        for _ in range(9):
            self.take_a_turn()

    @property
    def lately(self) -> float:
        return median(self._costs[-9:])

    def take_a_turn(self) -> None:
        start = thread_time()
        self._screen.blit(self._felt)
        for place, card in enumerate(self._cards):
            self._screen.blit(card, (160 * (place % 10), 200 + 400 * (place // 10)))
        self._costs.append(thread_time() - start)


class TimedPlayer(Player):
    """Lives through every frame, and presses on as soon as the screen has been still."""

    baseline: Baseline | None = None

    def __init__(self, frames: list[Frame], *arguments: object) -> None:
        super().__init__(*arguments)
        TimedPlayer.baseline = self.baseline or Baseline(self.ctx.canvas)
        self._frames, self._shown, self._owed = frames, False, 0.0
        self.app.display.show = partial(setattr, self, "_shown", True)
        self.app.step = partial(self._timed_step, self.app.step)
        self.app.scenes.go = partial(self._timed_go, self.app.scenes.go)

    def settle(self):
        still = 0.0
        for _ in range(400):  # some scenes never rest
            self.app.step(LONGEST_STEP)
            if not self.ctx.worker.is_idle and not self._shown:
                self.ctx.worker.wait()
            still = 0 if self.scene.busy else still + LONGEST_STEP
            if still >= GLANCE and self.ctx.worker.is_idle:
                break
        self.ctx.patience.update(1)  # or a repeated key would count as impatience
        return self

    def _timed_go(self, go: Callable[[object], None], place: object) -> None:
        """A tour may take a short cut between frames. The next frame pays for it."""
        start = thread_time()
        go(place)
        self._owed += thread_time() - start
        self.app._needs_drawing = True

    def _timed_step(self, step: Callable[..., None], seconds: float) -> None:
        """Like the game's loop, it goes straight on while a frame is owed."""
        wait = 0.0
        while not wait or self.app._needs_drawing:
            self._shown, start = False, thread_time() - self._owed
            self.app.paint_time = budget.PAINT_TIME - self._owed
            step(0 if wait else seconds)
            cost, self._owed = thread_time() - start, 0.0
            wait += cost
            if cost > FRAME / 2:
                self.baseline.take_a_turn()
            self._frames.append(Frame(cost, self.baseline.lately, wait, type(self.scene)))


def first_visit(start) -> Iterator[object]:
    """From a cold start, while the API hangs, with a second to read the menu."""
    with FakeApi() as api:
        api.fault = "hang"
        with start("--api-url", api.url) as player:
            yield player.wait(1).press("1 3 Space S Space H S F1 Down Down Esc Esc")


def at_rest(start) -> Iterator[object]:
    """Long enough for the scenes that paint ahead to get to their end."""
    with start() as player:
        yield player.wait(5).press("2").wait(3).press("Esc 1 3").wait(3)


def every_scene(kind: type = Scene) -> set[type]:
    kinds = [each for each in kind.__subclasses__() if each.__module__.startswith("game.")]
    return set().union(*map(every_scene, kinds)) if kinds else {kind}


def frames_of(tours) -> list[Frame]:
    frames: list[Frame] = []
    with (
        tempfile.TemporaryDirectory() as scratch,
        # Or a busy machine would paint less in each frame, and flatter the figures.
        patch("game.ui.app.perf_counter", thread_time),
        patch("game.ui.router.perf_counter", thread_time),
        patch("game.ui.kit.budget.perf_counter", thread_time),
    ):

        def start(*arguments: object) -> Player:
            folder = tempfile.mkdtemp(dir=scratch)
            usual = "--size", FULL_HD, "--seed", 17, "--data-dir", folder
            return TimedPlayer(frames, *usual, *arguments)

        for tour in tours:
            for _ in tour(start):
                pass
    return frames


def name_of(scene: type) -> str:
    return f"{scene.__module__.split('.')[3]} {scene.__name__.removesuffix('Scene')}"


def run() -> None:
    frames = frames_of([first_visit, at_rest, *TOURS, every_step])
    by_scene = defaultdict(list)
    for frame in frames:
        by_scene[frame.scene].append(frame)
    worst = [max(some, key=lambda frame: frame.cost / frame.unit) for some in by_scene.values()]
    worst.sort(key=lambda frame: -frame.cost / frame.unit)
    for place, (cost, unit, _, scene) in enumerate(worst[:LISTED]):
        what = f"  {name_of(scene)}" if place else f"Longest frame ({name_of(scene)})"
        report(what, ms(cost), f"blit and 20 cards {ms(unit)}", cost / unit, 0 if place else MOST)
    over = sum(frame.cost > MOST * frame.unit for frame in frames)
    report(f"Frames over {MOST} times", f"{over}", f"of {len(frames):,}, in {len(by_scene)} scenes")
    slowest = max(frames, key=lambda frame: frame.wait)
    report(f"Longest wait to be shown ({name_of(slowest.scene)})", ms(slowest.wait))
    if missed := every_scene() - by_scene.keys():
        print(f"  Not visited: {', '.join(sorted(map(name_of, missed)))}")

"""A player who presses anything. Its choices are seeded; the timing of threads is not."""

import pkgutil
import sys
from collections import Counter, deque
from importlib import import_module
from itertools import cycle
from random import Random
from unittest.mock import patch

import game.ui
from game.cli import launch, window
from game.core.blackjack.rules import ALL_TABLES
from game.core.poker.games import GAMES
from game.play import odds_jobs
from game.supply.prefetch import RetryPolicy
from game.ui.kit.inputs import Intent, caption
from game.ui.kit.scene import Scene
from tests import books, invariants
from tests.fake_api import FakeApi
from tests.memory import long_memory
from tests.monkey_inputs import PAD_NAME
from tests.monkey_shortcuts import Shortcuts
from tests.player import Player
from tests.small_samples import small_samples

STARTS = [
    *(("--table", table) for table in (*ALL_TABLES, "custom")),
    *(("--scene", scene) for scene in window.SCENES),
]
LONG_ROADS = "Exam", "Quiz", "Countdown", "TowerTable", "BankrollSession", "FinalShoe"
CHECK_EVERY = 3
"""Of the frames at rest. A screen that is wrong stays wrong, and reading it is slow."""
DRAW_EVERY = 10
"""Of the frames that no check reads. Drawing them all would take half of its time."""
IMPATIENCE = 0.08
"""The share of frames that a burst of one press follows."""
SHARES = {
    "BankrollSession": 0.3,
    "TowerTable": 0.3,
    "Shop": 0.1,
    "Lobby": 1,
    "Exam": 0.12,
    "Menu": 1,
    "Chooser": 1,
    "Practice": 1,
}


def _a_figure(percent):
    """In place of a sum that is only shown, and takes seconds for each new table or machine."""

    def steps(*_):
        yield from [None] * 3
        return percent

    return steps


def name_of(scene_class):
    return f"{scene_class.__module__}.{scene_class.__name__}".removeprefix("game.ui.")


def all_sights():
    """Every class of scene, and every machine."""
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        import_module(module.name)
    kinds = Scene.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
    ours = [kind for kind in kinds if kind.__module__.startswith("game.")]
    return {*map(name_of, ours), *(f"machine {key}" for key in GAMES)}


class Monkey(Shortcuts):
    def __init__(self, seed, folder):
        self.random = Random(seed)
        self.done = Counter()
        """How many events of each kind."""
        self.visited = Counter()
        """How many events in each scene."""
        self.seen = set()
        """Of `all_sights`."""
        self._tried = Counter()
        self.checks = 0
        self._check_turns = cycle(range(CHECK_EVERY))
        self.latest = deque(maxlen=40)
        self._folder = folder
        self._api = FakeApi(seed)
        self._weights = {
            self.press_a_buttons_key: 380,
            self.click_a_button: 230,
            self.press_any_key: 200,
            self.press_the_pad: 220,
            self.press_a_buttons_mark: 120,
            self.try_something_new: 150,
            self.hold_or_let_go: 30,
            self.move_a_stick: 50,
            self.plug_or_unplug: 10,
            self.go_anywhere: 120,
            self.take_a_shortcut: 14,
            self.click_anywhere: 60,
            self.hover: 50,
            self.drag: 30,
            self.jump_into_the_tower: 40,
            self.join_a_crowd: 30,
            self.go_to_class: 30,
            self.study_ranges: 30,
            self.scroll: 20,
            self.type_text: 20,
            self.paste: 20,
            self.go_back: 10,
            self.change_the_api: 5,
            self.resize: 2,
            self.close: 1,
        }

    def run(self, events, on_frame=lambda: None):
        quick = RetryPolicy(0.2, 0.1, 0.5)
        with (
            self._api,
            long_memory(),
            small_samples(),
            patch.object(launch, "RetryPolicy", lambda: quick),
            patch.multiple(odds_jobs, house_edge=_a_figure(-0.5), payback=_a_figure(99.0)),
        ):
            self._open()
            try:
                while self.done.total() < events:
                    self._frame()
                    on_frame()
            finally:
                self.player.app.close()

    def _frame(self):
        if not self.player.app.running:
            self._reopen()
        random, player = self.random, self.player
        # Several events can arrive within one frame, each aimed at what was last drawn.
        burst = random.choice([1, 1, 2, 3, 8, 24])
        self._buttons = player.scene.buttons()
        self._weights[self.go_back] = 400 if self._is_bored else 4
        for act in random.choices([*self._weights], [*self._weights.values()], k=burst):
            self.done[act.__name__] += 1
            self.visited[player.at] += 1
            self.latest.append((player.at, act.__name__, act()))
        player.app.step(random.choice([0, 0.016, 0.05, 0.3, 2]))
        if player.app.running and (wait := random.random()) < 0.25:
            # Few wait for the sums, so most positions are left before their answer comes.
            player.settle() if wait < 0.03 else player.app.step(5)
        self._look_around()
        if not player.app.running:
            self._reopen()
        self._check()
        if random.random() < IMPATIENCE:
            self.be_impatient()
        elif random.random() < (0.2 if self._is_bored else 0.02):
            self.back_out_by_pad()
        elif player.at in LONG_ROADS and random.random() < 0.02:
            self.play_on_by_pad()

    def play_on_by_pad(self):
        """Stand on everything and take what comes, to reach the scene at the end of the road."""
        player, scene = self.player, self.player.scene
        for _ in range(60):
            player.app.step(5)
            if player.scene is not scene:
                break
            stands = any(
                b.pad_key is Intent.PAD_Y and not b.disabled_reason for b in scene.buttons()
            )
            self.done["play_on_by_pad"] += 1
            self.visited[player.at] += 1
            self.latest.append((player.at, "play_on_by_pad", self._pad("Y" if stands else "START")))
        player.app.step(0)
        self._look_around()

    def back_out_by_pad(self):
        """B never stakes or loses anything."""
        player, profile = self.player, self.player.ctx.profile
        before, chips = invariants.stakes(player), profile.bankroll
        self.done["back_out_by_pad"] += 1
        self.latest.append((player.at, "back_out_by_pad"))
        if not player.scene.busy:  # or a deal that is waiting for its shoe could go through
            self._pad("B")
            player.app.step(0)
            invariants.check_nothing_staked(before, invariants.stakes(player))
            assert profile.bankroll >= chips

    def _look_around(self):
        scene = self.player.scene
        self.seen.update(map(name_of, type(scene).__mro__))
        if self.player.at == "Video":
            self.seen.add(f"machine {scene.view.game.key}")

    def be_impatient(self):
        """The same press or click again and again. Only the first may stake chips or leave."""
        random, player = self.random, self.player
        player.app.step(1)
        self._buttons = player.scene.buttons()
        if not (self._buttons and player.app.running):
            return
        button = self._a_button()
        press, what = random.choice(
            [
                (self._key, caption(button.key) or "Enter"),
                (self._click, player.pixel(button.box.center)),
                (self._pad, PAD_NAME.get(button.pad_key, "A")),
            ]
        )
        if what == "A" and press == self._pad:
            player.scene.controls.focus = button.id
        for presses in range(random.randint(2, 7)):
            self.done["be_impatient"] += 1
            before = invariants.stakes(player)
            did = press(what)
            self.latest.append((player.at, "be_impatient", button.id, did))
            player.app.step(0)
            if not player.app.running:
                self._reopen()
                return
            if presses:
                invariants.check_nothing_staked(before, invariants.stakes(player), button)
            player.app.step(random.choice([0.05, 0.15, 0.4]))

    @property
    def _is_bored(self):
        """Of a scene that has had more than its share, most of which goes to the tables."""
        at = self.player.at
        return self.visited[at] > 30 + self.done.total() * SHARES.get(at, 0.05)

    def _check(self):
        player = self.player
        books.check_chips(player.ctx.profile)
        if not player.scene.busy and not player.scene.animate(0) and not next(self._check_turns):
            books.check_cards(player.ctx.profile)
            invariants.check_screen(player)
            self.checks += 1

    def _open(self):
        start = self.random.choice(STARTS)
        source = "--api-url", self._api.url
        self.player = Player("--size", "960x540", "--data-dir", self._folder, *source, *start)
        sys.setswitchinterval(0.005)  # the game's own is for smooth frames, at a cost in all
        assert self.player.ctx.profile.database.saving
        assert self.player.at != "Dialog"
        scenes, canvas = self.player.app.scenes, self.player.ctx.canvas
        draw, turns = scenes.draw, cycle(range(DRAW_EVERY))

        def draw_at_times():
            if canvas.marks is None and next(turns):
                scenes.repeat_guard.see(scenes.top.buttons())
            else:
                draw()

        scenes.draw = draw_at_times

    def _reopen(self):
        before = books.what_is_saved(self.player.ctx.profile)
        self.player.app.close()
        self._open()
        assert books.what_is_saved(self.player.ctx.profile) == before

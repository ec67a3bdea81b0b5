"""A player who presses anything. Its choices are seeded; the timing of threads is not."""

import pkgutil
import sys
from collections import Counter, deque
from importlib import import_module
from itertools import cycle
from random import Random
from string import ascii_uppercase, digits
from unittest.mock import patch

import pygame

import game.ui
from game.cli import launch, window
from game.core import deck
from game.core.blackjack import exam as arcade
from game.core.blackjack.rules import ALL_TABLES
from game.core.poker.games import GAMES
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.tricks import TRICKS
from game.core.tower.state import Held, HeldTrick
from game.play import odds_jobs
from game.play.tower.record import TowerRecord
from game.store.records import VIDEO_POKER
from game.supply.prefetch import RetryPolicy
from game.ui import places
from game.ui.kit.inputs import Intent, caption
from game.ui.kit.scene import Scene
from game.ui.scenes.blackjack.custom import CustomRulesScene
from tests import books, invariants
from tests.fake_api import FAULTS, FakeApi
from tests.memory import long_memory
from tests.player import PAD_NAMES, Player
from tests.small_samples import small_samples

KEYS = [
    *ascii_uppercase.replace("Q", ""),
    *digits,
    *("Space", "Enter", "Tab", "Shift+Tab", "Left", "Right", "Up", "Down", "Backspace", "Delete"),
    *("Home", "End", "Page Up", "Page Down", "F1", "-", "Ctrl+A"),
]
PAD_NAME = {intent: name for name, intent in PAD_NAMES.items()}
PAD_PRESSES = [*PAD_NAMES.keys() - {"B", "VIEW"}, *["A", "UP", "DOWN", "LEFT", "RIGHT"] * 2]
PAD_PRESSES.sort()
JUNK = ["", " ", "\0", "\n", "|", "AKs", "🂡", "♠A", "К♠", "10", "-", "\u202e", "é\u0301", "W" * 300]
HOLDINGS = ["As Ah", "Kd 9c", "random", "AA", "KK+", "AKs", "TT+, AQs+", "A5s-A2s", "AKx"]
BOARDS = ["|Ad 7h 2c", "|Ks Kh 2c 3c|Ac", "|Qs Js Ts 2d 2h|Kc 4d"]
STARTS = [
    *(("--table", table) for table in (*ALL_TABLES, "custom")),
    *(("--scene", scene) for scene in window.SCENES),
]
PLACES = [
    *(place for place in places.Place if place != places.Place.MENU),
    places.TableAt(VIDEO_POKER),
    places.TableAt("casino"),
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


class Monkey:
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
        if machine := getattr(getattr(scene, "tab", None), "view", None):
            self.seen.add(f"machine {machine.game.key}")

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

    # Events. Each returns what it did, for the report of a failure.

    def press_any_key(self):
        return self._key(self.random.choice(KEYS))

    def press_a_buttons_key(self):
        return (
            self._key(caption(self._a_button().key) or "Enter")
            if self._buttons
            else self._key("Space")
        )

    def press_the_pad(self):
        return self._pad(self.random.choice(PAD_PRESSES))

    def press_a_buttons_mark(self):
        return self._pad(PAD_NAME.get(self._a_button().pad_key, "A") if self._buttons else "A")

    def hold_or_let_go(self):
        name, down = self.random.choice([*PAD_NAMES]), self.random.random() < 0.5
        self.player.post_pad(name, down, not down)
        return name, down

    def move_a_stick(self):
        axis = self.random.choice([0, 0, 1, 1, 2, 3, 4, 5])
        value = self.random.choice([0, 0, -32768, 32767, self.random.randint(-32768, 32767)])
        self.player.post_axis(axis, value)
        return axis, value

    def plug_or_unplug(self):
        """No pad is there to be opened, as when one is pulled out again at once."""
        if plugs := self.random.random() < 0.5:
            self.player.post(pygame.CONTROLLERDEVICEADDED, device_index=99)
        else:
            self.player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
        return plugs

    def try_something_new(self):
        """The button that it has tried least here, so that the far corners are found."""
        at = type(self.player.scene)
        ids = {
            b.id: b
            for b in self._buttons
            if not b.disabled_reason and b.id not in ("quit", "afresh")
        }
        if not ids:
            return None
        id = min(self.random.sample([*ids], len(ids)), key=lambda id: self._tried[at, id])
        self._tried[at, id] += 1
        return id, self._click(self.player.pixel(ids[id].box.center))

    def go_anywhere(self):
        if self.player.at != "Menu":
            return None
        self.player.ctx.scenes.go(place := self.random.choice(PLACES))
        return place

    def take_a_shortcut(self):
        """To somewhere that is too many presses deep to be found by luck."""
        player, ctx = self.player, self.player.ctx
        if player.at == "Goodbye":
            return None
        new = [key for key in GAMES if f"machine {key}" not in self.seen]
        deep = "shelf", "keep", "range", "defeat", "exam", "replay"
        where = self.random.choice([*deep, *(new or ["9/6"])])
        if where in ("shelf", "keep"):
            ctx.scenes.jump(CustomRulesScene(ctx))
            player.button({"shelf": "load", "keep": "keep"}[where]).press()
        elif where == "exam":
            ctx.scenes.jump(places.Place.EXAM)
            exam = player.scene.session
            exam.dealt = exam.run.hands = arcade.HANDS - 1
            player.press("Space N S Space")
        elif where == "replay":
            latest = ctx.profile.history.page(0, 30)
            if crowded := [r for r in latest if r.table != VIDEO_POKER and r.table_rules.others]:
                ctx.scenes.jump(places.RoundReplay(crowded[0]))
                self._look_around()
        elif where == "defeat":
            session = TowerRecord(ctx.profile).begin("house", 1, self.random.randrange(999))
            run = session._run
            session._keep(run._replace(nerve=1, play=run.play._replace(target=10**6)))
            session.opening = []
            ctx.scenes.jump(places.TowerRun(session))
        elif not ctx.profile.is_open(VIDEO_POKER):
            ctx.settings.poker_tab = "holdem" if where == "range" else "video"
            ctx.scenes.jump(places.Place.POKER)
            if where == "range":
                player.scene.skip()
                player.button("Player 1").press()
                if player.at != "Range":  # a seat that has one opens on it
                    player.button("range").press()
            else:
                player.scene._choose(where)
        return where

    def go_back(self):
        return self._key("Esc")

    def click_a_button(self):
        if not self._buttons:
            return self.click_anywhere()
        button = self._a_button()
        return button.id, self._click(self.player.pixel(button.box.center))

    def click_anywhere(self):
        return self._click(self._anywhere(), self.random.choice([1, 1, 1, 2, 3]))

    def hover(self):
        self.player.post(pygame.MOUSEMOTION, pos=self._anywhere())

    def drag(self):
        start, end = (
            self.player.pixel(self._a_button().box.center) if self._buttons else self._anywhere()
            for _ in "12"
        )
        self._click(start)
        self.player.post(pygame.MOUSEMOTION, pos=end)
        if self.random.random() < 0.9:  # or it is let go outside the window
            self.player.post(pygame.MOUSEBUTTONUP, button=1, pos=end)
        return start, end

    def jump_into_the_tower(self):
        """Playing at random would never get far, so it is given a strong run on a high floor."""
        if self.player.at != "Menu" and self.player.at != "Lobby":
            return None
        random, floor = self.random, self.random.randint(1, 7)
        session = TowerRecord(self.player.ctx.profile).begin("house", 1, random.randrange(999))
        charms = tuple(
            Held(id, 900)
            for id in ["snowball", *random.sample(sorted(CHARMS.keys() - {"snowball"}), 4)]
        )
        run = session._run._replace(
            charms=charms, floor=floor, tables_cleared=3 * floor - 3, coins=40
        )
        session._keep(run._replace(tricks=tuple(map(HeldTrick, random.sample([*TRICKS], 2)))))
        session.opening = []
        self.player.ctx.scenes.go(places.TowerRun(session))
        return floor, charms

    def join_a_crowd(self):
        """The world's tables and the seats are too many clicks deep to be found often."""
        if self.player.at != "Chooser" or self.player.ctx.profile.wallet.staked_at:
            return None
        random, profile = self.random, self.player.ctx.profile
        seating = {"spots": random.randint(1, 2), "others": random.randint(0, 4)}
        sides = {name: random.choice([0, 5]) for name in ("side_21_3", "side_pairs")}
        for name, value in (seating | sides).items():
            setattr(profile.settings, name, value)
        profile.save_settings()
        self.player.ctx.scenes.go(places.TableAt(key := random.choice([*ALL_TABLES])))
        return key, seating, sides

    def go_to_class(self):
        if self.player.at in ("Menu", "Practice"):
            self.player.ctx.scenes.go(places.Place.COURSE)

    def study_ranges(self):
        if self.player.at == "Holdem":
            players = self.random.sample(HOLDINGS, self.random.randint(2, 4))
            pygame.scrap.put_text(text := "|".join(players) + self.random.choice(BOARDS))
            self._key("Ctrl+V")
            self._key("Enter")
            return text
        return None

    def scroll(self):
        self.player.post(pygame.MOUSEWHEEL, y=self.random.randint(-30, 30))

    def type_text(self):
        self.player.post(pygame.TEXTINPUT, text=(text := self._text()[:12]))
        return text

    def paste(self):
        pygame.scrap.put_text(text := self._text().replace("\0", ""))
        self._key("Ctrl+V")
        return text

    def change_the_api(self):
        self._api.fault = fault = self.random.choice(FAULTS) if self.random.random() < 0.5 else None
        self._api.requests.clear()
        return fault

    def resize(self):
        if self.random.random() < 0.2:
            return self._key("F11")
        self.player.app.display.size = size = (
            self.random.choice([960, self.random.randint(960, 1700)]),
            self.random.choice([540, self.random.randint(540, 1200)]),
        )
        return size

    def close(self):
        self.player.post(pygame.QUIT)

    def _a_button(self):
        """Mostly one that plays on, or the monkey would never get deep into anything."""
        shy = ("Esc", "F1", "Q")
        weights = [
            0.05 if caption(b.key) in shy else 0.3 if b.disabled_reason else 1 + 3 * b.primary
            for b in self._buttons
        ]
        return self.random.choices(self._buttons, weights)[0]

    def _key(self, key):
        self.player.post_key(key)
        if len(key) == 1:
            self.player.post(pygame.TEXTINPUT, text=key.lower())
        return key

    def _pad(self, name):
        self.player.post_pad(name)
        return name

    def _click(self, pixel, button=1):
        self.player.post(pygame.MOUSEBUTTONDOWN, button=button, pos=pixel)
        return pixel

    def _anywhere(self):
        return tuple(self.random.randint(-5, side + 5) for side in self.player.app.display.size)

    def _text(self):
        random = self.random
        cards = map(str, random.sample(deck(), 20))
        size = random.choice([2, 2, 5, 7])
        hands = [[next(cards) for _ in range(size)] for _ in range(random.randint(1, 14 // size))]
        if random.random() < 0.4:
            hands[0].insert(random.randint(0, size), random.choice(JUNK))
        return " | ".join(" ".join(hand) for hand in hands)

"""A player who presses anything. Its choices are seeded; the timing of threads is not."""

from collections import Counter, deque
from random import Random
from string import ascii_uppercase, digits
from unittest.mock import patch

import pygame

from game.cli import window
from game.core import deck
from game.core.blackjack.rules import ALL_TABLES
from game.core.tower.charms import CHARMS
from game.core.tower.state import Held
from game.play.tower import TowerRecord
from game.supply.prefetch import Patience
from game.ui import places
from tests import books, invariants
from tests.fake_api import FAULTS, FakeApi
from tests.memory import long_memory
from tests.player import Player

KEYS = [
    *ascii_uppercase.replace("Q", ""),
    *digits,
    *("Space", "Enter", "Tab", "Shift+Tab", "Left", "Right", "Up", "Down", "Backspace", "Delete"),
    *("Home", "End", "Page Up", "Page Down", "F1", "-", "Ctrl+A"),
]
JUNK = ["", " ", "\0", "\n", "|", "AKs", "🂡", "♠A", "К♠", "10", "-", "\u202e", "é\u0301", "W" * 300]
HOLDINGS = ["As Ah", "Kd 9c", "random", "AA", "KK+", "AKs", "TT+, AQs+", "A5s-A2s", "AKx"]
BOARDS = ["|Ad 7h 2c", "|Ks Kh 2c 3c|Ac", "|Qs Js Ts 2d 2h|Kc 4d"]
STARTS = [
    *(("--table", table) for table in (*ALL_TABLES, "custom")),
    *(("--scene", scene) for scene in window.SCENES),
]
IMPATIENCE = 0.08
"""The share of frames that a burst of one press follows."""
SHARES = {
    "OwnSeat": 0.3,
    "TowerTable": 0.3,
    "Shop": 0.1,
    "Lobby": 1,
    "Exam": 0.12,
    "Menu": 1,
    "Chooser": 1,
    "Practice": 1,
}


class Monkey:
    def __init__(self, seed, folder):
        self.random = Random(seed)
        self.done = Counter()
        """How many events of each kind."""
        self.visited = Counter()
        """How many events in each scene."""
        self.checks = 0
        self.latest = deque(maxlen=40)
        self._folder = folder
        self._api = FakeApi(seed)
        self._weights = {
            self.press_a_buttons_key: 380,
            self.click_a_button: 230,
            self.press_any_key: 200,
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
        quick = Patience(0.2, 0.01, 0.05)
        with self._api, long_memory(), patch.object(window, "Patience", lambda: quick):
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
        burst = random.choice([1, 1, 2, 3, 8])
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
        if not player.app.running:
            self._reopen()
        self._check()
        if random.random() < IMPATIENCE:
            self.be_impatient()

    def be_impatient(self):
        """The same key or click again and again. Only the first may stake chips or leave."""
        random, player = self.random, self.player
        player.app.step(1)
        self._buttons = player.scene.buttons()
        if not (self._buttons and player.app.running):
            return
        button, by_mouse = self._a_button(), random.random() < 0.5
        key, pixel = button.caption or "Enter", player.pixel(button.box.center)
        for presses in range(random.randint(2, 7)):
            self.done["be_impatient"] += 1
            before = invariants.stakes(player)
            did = self._click(pixel) if by_mouse else self._key(key)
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
        if not player.scene.busy and not player.scene.animate(0):
            books.check_cards(player.ctx.profile)
            invariants.check_screen(player)
            self.checks += 1

    def _open(self):
        start = self.random.choice(STARTS)
        source = "--api-url", self._api.url
        self.player = Player("--size", "960x540", "--data-dir", self._folder, *source, *start)
        assert self.player.ctx.profile.database.saving
        assert self.player.at != "Dialog"
        draw, canvas = self.player.app.scenes.draw, self.player.ctx.canvas
        self.player.app.scenes.draw = lambda: canvas.unseen()(draw)()  # nobody is looking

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
            self._key(self._a_button().caption or "Enter") if self._buttons else self._key("Space")
        )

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
        sitting = TowerRecord(self.player.ctx.profile).begin("house", 1, random.randrange(999))
        charms = tuple(
            Held(id, 900)
            for id in ["snowball", *random.sample(sorted(CHARMS.keys() - {"snowball"}), 4)]
        )
        run = sitting._run._replace(
            charms=charms, floor=floor, tables_cleared=3 * floor - 3, coins=40
        )
        sitting._keep(run)
        sitting.opening = []
        self.player.ctx.scenes.go(places.TowerRun(sitting))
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
        self.player.ctx.scenes.go(places.Table(key := random.choice([*ALL_TABLES])))
        return key, seating, sides

    def go_to_class(self):
        if self.player.at in ("Menu", "Practice"):
            self.player.ctx.scenes.go(places.Place.COURSE)

    def study_ranges(self):
        if self.player.at == "Poker" and self.player.scene.tab.name == "Hold'em odds":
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
            0.05 if b.caption in shy else 0.3 if b.off else 1 + 3 * b.gold for b in self._buttons
        ]
        return self.random.choices(self._buttons, weights)[0]

    def _key(self, key):
        self.player.post_key(key)
        if len(key) == 1:
            self.player.post(pygame.TEXTINPUT, text=key.lower())
        return key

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

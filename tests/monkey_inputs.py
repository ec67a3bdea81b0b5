"""What the monkey can do with a keyboard, a mouse, a pad and a window."""

from string import ascii_uppercase, digits

import pygame

from game.core import deck
from game.ui.kit.inputs import caption
from tests.player import PAD_NAMES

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


class Inputs:
    """Each returns what it did, for the report of a failure."""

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

    def scroll(self):
        self.player.post(pygame.MOUSEWHEEL, y=self.random.randint(-30, 30))

    def type_text(self):
        self.player.post(pygame.TEXTINPUT, text=(text := self._text()[:12]))
        return text

    def paste(self):
        pygame.scrap.put_text(text := self._text().replace("\0", ""))
        self._key("Ctrl+V")
        return text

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

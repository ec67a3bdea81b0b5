"""Drives the real window with real pygame events, and reads what it draws.

The screenshot, benchmark and monkey scripts use it too.
"""

import gc
import tempfile
from pathlib import Path

import pygame

from game.cli import window
from game.cli.arguments import Parser
from game.cli.launch import launch
from game.play import pages
from game.play.lab import trials as lab_trials
from game.play.trip import plan
from game.ui.kit.inputs import GAMEPAD
from game.ui.kit.pad import BUTTONS, TRIGGERS

# `settle` waits for the worker, which the lab or a trip would keep busy for most of a minute.
lab_trials.BATCH, lab_trials.MOST_ROUNDS = 20_000, 40_000
plan.PRICED_BY = 1_000_000

_documents = tempfile.TemporaryDirectory()  # never the player's own
pages.user_documents_path = lambda: Path(_documents.name)
KEY_NAMES = {"Esc": "escape", "Enter": "return"}
PAD_NAMES = {mark.name: intent for intent, mark in GAMEPAD.items()}
PAD_NAMES |= {intent.name: intent for intent in BUTTONS.values() if intent not in GAMEPAD}
"""A, B, X, Y, LB, RB, LT, RT, START, VIEW, UP, DOWN, LEFT and RIGHT."""
_PAD_CODES = {intent: code for code, intent in (*BUTTONS.items(), *TRIGGERS.items())}
FRAME = 1 / 60
gc.freeze()  # as the game does, once it is imported


class Player:
    def __init__(self, *arguments):
        parser = Parser("window", "")
        window.add_arguments(parser)
        args = parser.parse_args([str(word) for word in arguments])
        self.app = launch(args, *window.open_window(args))
        self.ctx = self.app.ctx
        self.app.step(0)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close()

    @property
    def scene(self):
        return self.app.scenes.top

    @property
    def at(self):
        """The scene's name; at a table, its session's."""
        shown = getattr(self.scene, "session", None) if hasattr(self.scene, "live") else self.scene
        return type(shown).__name__.removesuffix("Scene")

    @property
    def view(self):
        """The blackjack table as far as it has been shown."""
        return self.scene.live.view

    @property
    def table(self):
        return self.scene.session.table

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))

    def post_key(self, key):
        modifier, _, name = key.rpartition("+")
        held = {"": 0, "Shift": pygame.KMOD_LSHIFT, "Ctrl": pygame.KMOD_LCTRL}[modifier]
        self.post(pygame.KEYDOWN, key=pygame.key.key_code(KEY_NAMES.get(name, name)), mod=held)

    def tap(self, key):
        """Press one key, and let no time pass."""
        self.post_key(key)
        self.app.step(0)
        return self

    def press(self, keys):
        """Press keys one by one, waiting after each as a patient player would."""
        for key in keys.split():
            self.tap(key).settle()
        return self

    def post_pad(self, name, down=True, up=True):
        intent = PAD_NAMES[name]
        code = _PAD_CODES[intent]
        for is_down in [True] * down + [False] * up:
            if intent in TRIGGERS.values():
                self.post_axis(code, 32767 * is_down)
            else:
                kind = pygame.CONTROLLERBUTTONDOWN if is_down else pygame.CONTROLLERBUTTONUP
                self.post(kind, instance_id=0, button=code)

    def post_axis(self, axis, value):
        self.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)

    def pad(self, names):
        """Like `press`, on a gamepad."""
        for name in names.split():
            self.post_pad(name)
            self.app.step(0)
            self.settle()
        return self

    @property
    def focus(self):
        return self.scene.controls.focused(self.scene.buttons()).id

    def button(self, name):
        """By its id or label; in a form, as "Row: label"."""
        named = (
            b for b in self.scene.buttons() if name in (b.id, b.label, f"{b.detail}: {b.label}")
        )
        return next(named)

    def click_at(self, point):
        self.post(pygame.MOUSEBUTTONDOWN, button=1, pos=self.pixel(point))
        self.app.step(0)
        return self

    def click(self, *names):
        for name in names:
            self.click_at(self.button(name).box.center).settle()
        return self

    def point_at(self, name):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(self.button(name).box.center))
        self.app.step(0)

    def pixel(self, point):
        return tuple(round(side * self.ctx.canvas.scale) for side in point)

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.app.step(FRAME)
        return self

    def settle(self):
        """Wait for animations and the worker alike, either of which may start the other."""
        while True:
            self.app.step(5)
            if not self.scene.busy and self.ctx.worker.is_idle:
                self.app.step(1)  # a moment to read what has come
                if not self.scene.busy and self.ctx.worker.is_idle:
                    return self
            self.ctx.worker.wait()

    def type(self, text):
        for letter in text:
            self.post(pygame.KEYDOWN, key=ord(letter.lower()) if letter.isascii() else 0, mod=0)
            self.post(pygame.TEXTINPUT, text=letter)
        return self.settle()

    def paste(self, text):
        pygame.scrap.put_text(text)
        return self.press("Ctrl+V")

    def resize(self, size):
        self.app.display.size = size
        self.app.step(0)
        return self

    def marks(self):
        """Everything on screen now."""
        self.ctx.canvas.marks = marks = []
        self.app.draw()
        self.ctx.canvas.marks = None
        return marks

    def reads(self):
        return " ".join(mark.text for mark in self.marks() if mark.kind == "text")

    def cards(self):
        return [mark.text for mark in self.marks() if mark.kind == "card"]

    def screenshot(self, path):
        self.app.draw()
        pygame.image.save(self.ctx.canvas.surface, path)

"""pygame's events, turned into what a player means by them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import pygame

from game.ui.kit.layout import Point
from game.ui.kit.pad_marks import PadMark


class Intent(Enum):
    MAIN = auto()
    """The obvious next thing, whatever has the focus."""
    CHOOSE = auto()
    """Press what has the focus."""
    BACK = auto()
    HELP = auto()
    FULL_SCREEN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    FIRST = auto()
    LAST = auto()
    UNDO = auto()
    CLEAR = auto()
    PASTE = auto()
    SELECT_ALL = auto()
    # No key means these four. A button claims one as its `pad`.
    PAD_X = auto()
    PAD_Y = auto()
    PAD_LT = auto()
    PAD_RT = auto()


Shortcut = Intent | str
"""An intent, or one capital letter or digit."""
DIRECTIONS = {Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0), Intent.UP: (0, -1), Intent.DOWN: (0, 1)}


class Device:
    """What the player last pressed something on. Like the window, there is only one."""

    def __init__(self) -> None:
        self.is_pad = False
        self.shows_keys = False
        """A player with a mouse is spared the names of the keys."""
        self.moved_keys: Mapping[str, str] = {}
        """By name: the key that does the work of each usual one. They only ever trade places."""

    def words(self, keyboard: str, pad: str) -> str:
        return pad if self.is_pad else keyboard

    def fit(self, text: str) -> str:
        """On a pad, "Hit (H)" is only "Hit". With keys, it names the player's own."""
        return re.sub(r" \(([A-Z])\)", lambda key: self.words(f" ({caption(key[1])})", ""), text)

    def own_keys(self, usual: str) -> str:
        """A list of keys, such as "H, S or Space", as this player has them."""
        return re.sub(r"\b(?:[A-Z0-9]|Space)\b", lambda key: caption(key[0]), usual)

    def meaning(self, pressed: Shortcut) -> Shortcut:
        """The usual key, for one that the player may have moved."""
        name = key_name(pressed)
        usual = next((usual for usual, own in self.moved_keys.items() if own == name), None)
        return pressed if usual is None else Intent.MAIN if usual == "Space" else usual


device = Device()


class Binding(NamedTuple):
    caption: str
    keys: tuple[int, ...]
    modifier: int = 0


_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
KEYBOARD = {
    Intent.MAIN: Binding("Space", (pygame.K_SPACE,)),
    Intent.CHOOSE: Binding("Enter", (pygame.K_RETURN, pygame.K_KP_ENTER)),
    Intent.BACK: Binding("Esc", (pygame.K_ESCAPE,)),
    Intent.HELP: Binding("F1", (pygame.K_F1,)),
    Intent.FULL_SCREEN: Binding("F11", (pygame.K_F11,)),
    Intent.PREVIOUS: Binding("Shift+Tab", (pygame.K_TAB,), pygame.KMOD_SHIFT),
    Intent.NEXT: Binding("Tab", (pygame.K_TAB,)),
    Intent.UP: Binding("Up", (pygame.K_UP,)),
    Intent.DOWN: Binding("Down", (pygame.K_DOWN,)),
    Intent.LEFT: Binding("Left", (pygame.K_LEFT,)),
    Intent.RIGHT: Binding("Right", (pygame.K_RIGHT,)),
    Intent.PAGE_UP: Binding("Page Up", (pygame.K_PAGEUP,)),
    Intent.PAGE_DOWN: Binding("Page Down", (pygame.K_PAGEDOWN,)),
    Intent.FIRST: Binding("Home", (pygame.K_HOME,)),
    Intent.LAST: Binding("End", (pygame.K_END,)),
    Intent.UNDO: Binding("Backspace", (pygame.K_BACKSPACE,)),
    Intent.CLEAR: Binding("Delete", (pygame.K_DELETE,)),
    Intent.PASTE: Binding("Ctrl+V", (pygame.K_v,), _COMMAND),
    Intent.SELECT_ALL: Binding("Ctrl+A", (pygame.K_a,), _COMMAND),
}
GAMEPAD = {
    Intent.CHOOSE: PadMark.A,
    Intent.BACK: PadMark.B,
    Intent.MAIN: PadMark.START,
    Intent.HELP: PadMark.VIEW,
    Intent.PAGE_UP: PadMark.LB,
    Intent.PAGE_DOWN: PadMark.RB,
    Intent.PAD_X: PadMark.X,
    Intent.PAD_Y: PadMark.Y,
    Intent.PAD_LT: PadMark.LT,
    Intent.PAD_RT: PadMark.RT,
}
_LETTERS, _DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "1234567890"
_KEYPAD = {getattr(pygame, f"K_KP{digit}"): ord(digit) for digit in _DIGITS}
_BY_POSITION = {getattr(pygame, f"KSCAN_{name}"): ord(name.lower()) for name in _LETTERS + _DIGITS}
_PRINTED = frozenset(_BY_POSITION.values())


def key_name(shortcut: Shortcut | None) -> str:
    return KEYBOARD[shortcut].caption if isinstance(shortcut, Intent) else shortcut or ""


def caption(shortcut: Shortcut | None) -> str:
    """The name of the key that this player presses for it."""
    name = key_name(shortcut)
    return device.moved_keys.get(name, name)


def with_key_moved(moved: Mapping[str, str], usual: str, wanted: str) -> dict[str, str]:
    """Whatever had the wanted key gets the one that is freed, so nothing is left without.

    >>> with_key_moved({}, "H", "J"), with_key_moved({"H": "J", "J": "H"}, "H", "H")
    ({'H': 'J', 'J': 'H'}, {})
    """
    owner = next((key for key, own in moved.items() if own == wanted), wanted)
    traded = {**moved, usual: wanted, owner: moved.get(usual, usual)}
    return {key: own for key, own in traded.items() if key != own}


class Press(NamedTuple):
    shortcut: Shortcut


class PadPress(Press):
    """It equals the `Press` of its intent, so only a scene that cares need tell them apart."""


@dataclass(frozen=True)
class Typed:
    """No tuple, or it would equal the `Press` of the same letter."""

    text: str


@dataclass(frozen=True)
class _Pointer:
    at: Point


class Click(_Pointer):
    """The button has gone down."""


class Release(_Pointer):
    """The button has come up."""


class Hover(_Pointer):
    """The pointer has moved."""


class Scroll(NamedTuple):
    lines: int


Input = Press | Typed | Click | Release | Hover | Scroll


def translate(event: pygame.Event, to_design: Callable[[Point], Point]) -> Input | None:
    match event.type:
        case pygame.KEYDOWN:
            key = _latin(event.key, getattr(event, "scancode", 0))
            return _press(key, getattr(event, "mod", 0))
        case pygame.TEXTINPUT:
            return Typed(event.text)
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return Click(to_design(event.pos))
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return Release(to_design(event.pos))
        # A window that opens under a resting pointer is told of a motion of nothing.
        case pygame.MOUSEMOTION if getattr(event, "rel", None) != (0, 0):
            return Hover(to_design(event.pos))
        case pygame.WINDOWLEAVE:
            return Hover((-1, -1))
        case pygame.MOUSEWHEEL:
            return Scroll(-event.y)
    return None


def _latin(key: int, position: int) -> int:
    """On a layout without our letters, a key stands for the one in its place on a US keyboard."""
    in_its_place = _BY_POSITION.get(position)
    if key in _PRINTED or in_its_place is None:
        return _KEYPAD.get(key, key)
    # The wrapper looks a key up by its position on this layout: 0, or False, if it has none.
    is_elsewhere = pygame.key.ScancodeWrapper(map(bool, range(512)))[in_its_place]
    return key if 0 < key < 128 and is_elsewhere else in_its_place


def _press(key: int, held: int) -> Press | None:
    if held & pygame.KMOD_LALT:
        return None
    for intent, (_, keys, modifier) in KEYBOARD.items():
        if key in keys and (held & modifier if modifier else not held & _COMMAND):
            return Press(intent)
    return Press(chr(key).upper()) if key in _PRINTED and not held & _COMMAND else None

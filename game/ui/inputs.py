"""pygame's events, turned into the few things that a player can do."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.ui.canvas import Point


@dataclass(frozen=True)
class Key:
    name: str
    """As printed on buttons: H, 1, Space, Esc, F1, Shift+Tab, Ctrl+V."""


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Click:
    at: Point


@dataclass(frozen=True)
class Hover:
    at: Point


@dataclass(frozen=True)
class Scroll:
    lines: int


Input = Key | Typed | Click | Hover | Scroll

_NAMES = {"escape": "Esc", "return": "Enter"}
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "gui", "super", "command", "option", "lock")


def translate(event: pygame.Event, to_design: Callable[[Point], Point]) -> Input | None:
    match event.type:
        case pygame.KEYDOWN:
            return _key(event.key, getattr(event, "mod", 0))
        case pygame.TEXTINPUT:
            return Typed(event.text)
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return Click(to_design(event.pos))
        case pygame.MOUSEMOTION:
            return Hover(to_design(event.pos))
        case pygame.WINDOWLEAVE:
            return Hover((-1, -1))
        case pygame.MOUSEWHEEL:
            return Scroll(-event.y)
    return None


def _key(code: int, held: int) -> Key | None:
    name = pygame.key.name(code)
    if len(name) == 3 and name[0] == "[":  # the keypad
        name = name[1]
    if name.endswith(_MODIFIERS) or held & pygame.KMOD_LALT:
        return None
    name = _NAMES.get(name, name.title())
    if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return Key(f"Ctrl+{name}")
    return Key("Shift+Tab" if name == "Tab" and held & pygame.KMOD_SHIFT else name)

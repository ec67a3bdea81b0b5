"""A button is a value: scenes list theirs afresh whenever asked, so none can go stale."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import GAMEPAD, Intent, Shortcut, caption, device
from game.ui.kit.layout import GAP, TIGHT, WIDE, Align, Box, Point, left_of
from game.ui.kit.theme import Colour

TALL, SHORT = 56, 32
"""The heights of a plain button and of a small one."""


class ButtonState(NamedTuple):
    hovered: bool
    pressed: bool
    focused: bool


Look = Callable[[Canvas, "Button", ButtonState], None]


def _colours(button: "Button", state: ButtonState) -> tuple[Colour, Colour | None, Colour, Colour]:
    """Fill, edge, label and small print."""
    if button.disabled_reason:
        return theme.PANEL, theme.NAVY, theme.FADED, theme.FADED
    if button.primary:
        return theme.GOLD_LIT if state.hovered else theme.GOLD, None, theme.INK, theme.INK
    if state.hovered:
        return theme.NAVY_LIT, theme.MUTED, theme.CREAM, theme.CREAM
    return theme.NAVY, theme.EDGE, theme.CREAM, theme.MUTED


def draw_body(
    canvas: Canvas, button: "Button", state: ButtonState, radius: float
) -> tuple[Box, Colour, Colour]:
    """Returns where it is, and the colours for its label and its small print."""
    fill, edge, ink, faint = _colours(button, state)
    box = button.box.move(0, 2) if state.pressed else button.box
    canvas.panel(box, fill, edge, radius)
    return box, ink, faint


def plain(canvas: Canvas, button: "Button", state: ButtonState) -> None:
    """A label with its key beneath."""
    box, ink, faint = draw_body(canvas, button, state, 12)
    rise = 9 if button.caption else 0
    label = theme.LABEL.tinted(ink)
    label = canvas.grown_within(button.label, label, box.width - 18, box.height - 3 * rise)
    canvas.text(button.label, (box.centerx, box.centery - rise), label, fit=box.width - 18)
    canvas.text(button.caption, (box.centerx, box.centery + 15), theme.CAPTION.tinted(faint))


def draw_badge(canvas: Canvas, text: str, on: Box) -> None:
    """Advice is a mint badge; the focus is a ring."""
    if text:
        canvas.pill(
            text, (on.centerx, on.top - 4), theme.CAPTION.tinted(theme.INK), theme.MINT, height=22
        )


def small(canvas: Canvas, button: "Button", state: ButtonState) -> None:
    """A pill, with its key before its label. A digit is boxed, or it would read as a quantity."""
    box, ink, faint = draw_body(canvas, button, state, min(19, button.box.height / 2))
    style, key_style = theme.TERM.tinted(ink), theme.CAPTION.tinted(faint)
    is_boxed = button.caption.isdigit()
    key_width = canvas.measure(button.caption, key_style) + 5 * is_boxed
    key_width += 9 if button.caption else 0
    room = max(1, box.width - key_width - 14)
    style = canvas.grown_within(button.label, style, room, box.height - 2)
    label_width = min(canvas.measure(button.label, style) + 1, room)
    left = box.centerx - (key_width + label_width) / 2
    key = canvas.text(button.caption, (left, box.centery), key_style, "left")
    if is_boxed:
        canvas.panel(key.inflate(10, 6), None, faint, 4, line=1)
    canvas.text(button.label, (left + key_width, box.centery), style, "left", label_width)


def tile(canvas: Canvas, button: "Button", state: ButtonState) -> None:
    """A menu entry: a title, a line about it, and its key."""
    lit = state.focused and not button.disabled_reason
    box = button.box.move(0, 2) if state.pressed else button.box
    canvas.panel(box, theme.GOLD if lit else theme.PANEL, None if lit else theme.EDGE, 16)
    ink, faint = (theme.INK, theme.INK) if lit else (theme.CREAM, theme.MUTED)
    left, room = box.left + 26, box.width - 90
    title = canvas.text(
        button.label, (left, box.centery - 14), theme.TITLE.tinted(ink), "left", room
    )
    canvas.text(button.detail, (left, box.centery + 18), theme.NOTE.tinted(faint), "left", room)
    canvas.text(button.caption, (box.right - 32, box.centery), theme.STRONG.tinted(faint))
    if button.badge:
        style = theme.CAPTION.tinted(theme.MINT if lit else theme.INK)
        fill = theme.INK if lit else theme.MINT
        canvas.pill(button.badge, (title.right + 14, title.centery), style, fill, align="left")


def unseen(canvas: Canvas, button: "Button", state: ButtonState) -> None:
    """For a word or a figure that explains itself."""


def bare(canvas: Canvas, button: "Button", state: ButtonState) -> None:
    """For things that the scene draws itself, such as a card that can be clicked."""
    if state.hovered and not button.disabled_reason:
        canvas.panel(button.box.inflate(8, 8), None, theme.MUTED, 12, line=2)


@dataclass(slots=True)
class Button:
    id: str
    """Who it is from frame to frame, whatever its label."""
    label: str
    press: Callable[[], object]
    key: Shortcut | None = None
    box: Box = field(default_factory=Box)
    look: Look = plain
    primary: bool = False
    """The main thing to do, or the option that is chosen."""
    disabled_reason: str = ""
    """Why it cannot be pressed; empty if it can."""
    detail: str = ""
    about: str = ""
    """What it means, for a player who rests the pointer or the focus on it."""
    badge: str = ""
    weighty: bool = False
    """It spends, leaves or dismisses something, so the rest of a burst never presses it."""
    needs_a_pause: bool = False
    """It cannot be undone, so no flurry of presses from the last scene reaches it."""
    follows_pointer: bool = False
    """As in a menu: pointing at it gives it the focus, which its look shows without a ring."""
    leads_away: bool = False
    """It decides nothing, so it works even during an animation."""
    widest_label: str = ""
    """For a label that changes, so that its neighbours keep their places."""
    pad: Intent | None = None
    """What presses it on a gamepad, where its `key` does not say."""
    home: bool = False
    """A pad's focus rests here when it has no other place."""
    is_tab: bool = False

    @property
    def pad_key(self) -> Intent | None:
        """A only ever presses the focus, so Start stands in for Enter."""
        key = Intent.MAIN if self.key is Intent.CHOOSE else self.key
        return self.pad or (key if isinstance(key, Intent) and key in GAMEPAD else None)

    @property
    def caption(self) -> str:
        """Its key or its mark, for the device in use."""
        if device.is_pad:
            return GAMEPAD[key] if (key := self.pad_key) else ""
        return caption(self.key) if device.shows_keys else ""


small_button = partial(Button, look=small)


def term(id: str, box: Box, about: str) -> Button:
    """It does nothing but say what it means."""
    return Button(id, "", lambda: None, box=box, look=unseen, about=about)


def space_button(
    id: str, label: str, press: Callable[[], object], disabled_reason: str = ""
) -> Button:
    """The main thing to do next. Space presses it, but not as the tail of a burst."""
    return Button(
        id, label, press, Intent.MAIN, primary=True, weighty=True, disabled_reason=disabled_reason
    )


def tile_button(
    id: str, label: str, detail: str, press: Callable[[], object], key: Shortcut, box: Box
) -> Button:
    """An entry in a menu."""
    return Button(id, label, press, key, box, tile, detail=detail, follows_pointer=True)


def page_buttons(
    labels: dict[str, str], turn: Callable[[int], object], refusals: tuple[str, str]
) -> list[Button]:
    """Small buttons, by id, that turn a list back and on. A pad's shoulders press them."""
    ways = (-1, Intent.PAGE_UP), (1, Intent.PAGE_DOWN)
    return [
        Button(id, label, partial(turn, way), look=small, pad=pad, disabled_reason=refusal)
        for (id, label), (way, pad), refusal in zip(labels.items(), ways, refusals, strict=True)
    ]


def as_tabs(buttons: list[Button]) -> list[Button]:
    """A pad's shoulders step through them, from the gold one. The two ends bear their marks."""
    for button in buttons:
        button.is_tab = True
    buttons[0].pad, buttons[-1].pad = Intent.PAGE_UP, Intent.PAGE_DOWN
    return buttons


def line_up(
    canvas: Canvas, buttons: Sequence[Button], at: Point, align: Align = "center"
) -> list[Button]:
    """Give small or plain buttons the boxes that their labels need, side by side."""
    sizes = [_size(canvas, button) for button in buttons]
    gap = TIGHT if all(button.look is small for button in buttons) else GAP
    left = left_of(at[0], sum(width + gap for width, _ in sizes) - gap, align)
    for button, (width, height) in zip(buttons, sizes, strict=True):
        button.box = Box(left, at[1] - height / 2, width, height)
        left += width + gap
    return list(buttons)


def _size(canvas: Canvas, button: Button) -> Point:
    label = button.widest_label or button.label
    if button.look is small:
        # A key's room is kept while it is hidden, so that no button moves under a click.
        key = button.caption if device.is_pad else caption(button.key)
        words = canvas.measure(label, theme.TERM) + canvas.measure(key, theme.CAPTION)
        is_marked = device.is_pad and button.caption  # a mark brings a margin of its own
        return words + (WIDE + GAP if is_marked else 2 * WIDE), SHORT
    return max(canvas.measure(label, theme.LABEL) + 2 * WIDE, 200 if button.primary else 140), TALL

"""What must be true of any screen while a gamepad is in use."""

import re
from contextlib import contextmanager
from unittest.mock import patch

from game.ui.kit.button import plain, small
from game.ui.kit.controls import neighbour
from game.ui.kit.inputs import DIRECTIONS, Intent, device
from game.ui.scenes.lab.scene import LabScene
from game.ui.table.count_question import CountQuestionScene

KEY_NAMED = re.compile(
    r"\b(Space|Enter|Esc|Tab|F1|F11|Backspace|Delete|Ctrl|Page (Up|Down)|[Aa]rrows?|[Kk]ey \w)\b"
    r"|\([A-Z]\)|\b[Pp]ress [A-Z0-9]\b|(^|[.,;:] )[B-HL-PR-Z] (?!is)[a-z]+s\b"
)
PAGES_OF_KEYS = "keys", "tower-keys"


@contextmanager
def on_a_pad(player):
    """As if one had been picked up, with nothing pressed."""
    with (
        patch.object(device, "is_pad", True),
        patch.object(player.scene.controls, "pointer", (-1, -1)),
    ):
        yield


def ways_from(scene, button):
    """Where up and down change a number, they do not move the focus."""
    is_bar = isinstance(scene, LabScene) and button.id.startswith("bar")
    keeps = is_bar or isinstance(scene, CountQuestionScene)
    return (Intent.LEFT, Intent.RIGHT) if keeps else DIRECTIONS


def pad_faults(player, marks):
    scene, buttons = player.scene, player.scene.buttons()
    if getattr(scene, "page", None) not in PAGES_OF_KEYS and player.at != "Keys":
        for mark in marks:
            if mark.kind == "text" and KEY_NAMED.search(mark.text):
                yield f"{mark.text!r} names a key"
    drawn = "".join(mark.text for mark in marks)
    marked = [button for button in buttons if button.pad_key]
    for button in marked:
        if button.caption not in drawn:
            yield f"{button.id} does not show its mark"
        if sum(other.pad_key is button.pad_key for other in marked) > 1:
            yield f"{button.id} shares its mark"
    for button in buttons:
        if button.look in (plain, small) and not (button.label or button.caption):
            yield f"{button.id} is blank"
    if not buttons:
        return
    reached = [scene.controls.focused(buttons)]
    ids = {reached[0].id}
    for button in reached:
        for way in ways_from(scene, button):
            if (found := neighbour(button, way, buttons)).id not in ids:
                ids.add(found.id)
                reached.append(found)
    for button in buttons:
        if not (button.disabled_reason or button.pad_key or button.id in ids):
            yield f"{button.id} cannot be reached"

"""No text is cut off, covered or hard to read, and no controls overlap, at any size."""

import re
from contextlib import contextmanager
from functools import partial
from itertools import combinations
from unittest.mock import patch

import pytest

from game.play import odds_jobs
from game.ui.art.cards import INDEX_SHARE, SMALL_CARD
from game.ui.kit import theme
from game.ui.kit.inputs import device
from game.ui.kit.layout import Box
from tests.effort import sized
from tests.helpers import cases
from tests.memory import long_memory
from tests.pad_checks import on_a_pad, pad_faults
from tests.player import Player
from tests.tours import TOURS

SIZES = ["960x540", "1920x1080", "1000x1400"]
SIZES += sized([], ["1366x768", "3840x2160", "1100x1000", "2560x720"])
LARGE_TEXT_SIZES = sized(["960x540"], ["960x540", "1000x1400"])
SMALLEST_TEXT = 13
BUDGETS = {"Menu": 40, "Shop": 70, "TowerTable": 50, "BankrollSession": 50, "Exam": 50}
"""The most words and figures on each kind of screen, as it comes."""
ASKED_FOR = ("details", "coach_figures", "count_strip", "rehearsal", "others", "side_21_3")
"""With any of these settings on, a player has asked for more."""
FOR_EVERYONE = {"text_size": 150, "high_contrast": True, "blue_and_orange": True, "details": True}


def overlap(a, b):
    common = a.clip(b)
    return common.width > 2 and common.height > 2


def luminance(colour):
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(a, b):
    dark, light = sorted([luminance(a), luminance(b)])
    return (light + 0.05) / (dark + 0.05)


def index_of(card):
    if card.width < SMALL_CARD:
        return card.inflate(-0.3 * card.width, 0)
    return Box(card.left, card.top, card.width * INDEX_SHARE, card.height * 0.31)


def faults(player):
    window, marks, buttons = (
        player.ctx.canvas.box.inflate(2, 2),
        player.marks(),
        player.scene.buttons(),
    )
    if device.is_pad:
        yield from pad_faults(player, marks)
    for mark in marks:
        if not window.contains(mark.box):
            yield f"{mark.kind} {mark.text!r} leaves the window"
        elif mark.kind == "text" and mark.style.size < SMALLEST_TEXT:
            yield f"{mark.text!r} has shrunk to {mark.style.size:.0f}"
        elif mark.kind == "text" and contrast(mark.style.colour, mark.behind) < 4.5:
            yield f"{mark.text!r} has too little contrast with {mark.behind}"
    for under, over in combinations(marks, 2):
        if under.kind == "text" and overlap(under.box, over.box):
            yield f"{under.text!r} is covered by {over.kind} {over.text!r}"
        if under.kind == "card" and under.text and overlap(index_of(under.box), over.box):
            yield f"the index of {under.text} is covered by {over.kind} {over.text!r}"
    for place, mark in enumerate(marks):
        beneath = [m for m in marks[:place] if mark.kind == "text" and overlap(m.box, mark.box)]
        if beneath and not beneath[-1].box.inflate(2, 2).contains(mark.box):
            yield f"{mark.text!r} spills over the edge of a {beneath[-1].kind}"
    for first, second in combinations(buttons, 2):
        if overlap(first.box, second.box):
            yield f"buttons {first.id} and {second.id} overlap"
        if first.id == second.id:
            yield f"two buttons are named {first.id}"
        if (
            first.key
            and first.key == second.key
            and not first.disabled_reason + second.disabled_reason
        ):
            yield f"{first.id} and {second.id} have the same key"
    for button in buttons:
        if isinstance(button.key, str) and (button.key == "M" or button.key.islower()):
            yield f"{button.id} can never be pressed by the key {button.key!r}"


@contextmanager
def with_settings(player, **changes):
    settings, app = player.ctx.settings, player.app
    before = {name: getattr(settings, name) for name in changes}
    for values in (changes, before):
        vars(settings).update(values)
        app._apply_settings()
        if values is changes:
            yield


def words_over_budget(player):
    """For a player with a mouse, who has pointed at nothing."""
    budget, settings = BUDGETS.get(player.at), player.ctx.settings
    if not budget or any(getattr(settings, name) for name in ASKED_FOR):
        return
    if hasattr(player.scene, "live") and len(player.view.hands) > 2:
        return  # each hand has a total, a bet and a result
    if player.at == "TowerTable" and player.scene._picker.held:
        return  # a held card asks what each place would give
    with patch.object(device, "shows_keys", False):
        texts = [mark.text for mark in player.marks() if mark.kind in ("text", "print")]
    words = [word for word in " ".join(texts).split() if re.search(r"\w", word)]
    if len(words) > budget:
        yield f"{len(words)} words, where {budget} are allowed: {' '.join(words)}"


@pytest.fixture(autouse=True)
def _returns_looked_up(monkeypatch):
    """Working out every machine's return takes longer than drawing them all."""
    known = {game["paytable"]: game["return_percent"] for game in cases("video-poker")["games"]}

    def payback(key, bet):
        yield
        return known[key.partition(":")[0]] - 1.17 * (bet < 5)

    monkeypatch.setattr(odds_jobs, "payback", payback)


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
@long_memory()
def test_every_screen_at_every_size(tour, tmp_path_factory):
    def start(*arguments):
        folder = tmp_path_factory.mktemp("data")
        return Player("--size", SIZES[0], "--seed", 17, "--data-dir", folder, *arguments)

    found = []
    for name, player in tour(start):
        found += [f"{name}: {fault}" for fault in words_over_budget(player)]
        for size in [*SIZES[1:], SIZES[0]]:
            player.resize(tuple(map(int, size.split("x"))))
            found += [f"{name} at {size}: {fault}" for fault in faults(player)]
            if size in LARGE_TEXT_SIZES:
                with with_settings(player, **FOR_EVERYONE):
                    found += [f"{name} in large text at {size}: {f}" for f in faults(player)]
        with on_a_pad(player):
            found += [f"{name} on a pad: {fault}" for fault in faults(player)]
    assert not found, "\n".join(found)


def test_the_checks_can_fail(start, monkeypatch):
    player = start("--table", "classic", "--cards", "Kd 9c Qh Ts").press("Space")
    monkeypatch.setattr(player.scene, "draw_over", lambda canvas: canvas.panel(Box(0, 0, 900, 900)))
    found = "\n".join(faults(player))
    assert all(fault in found for fault in ("leaves the", "'Classic' is covered", "index of Kd"))
    assert not [*words_over_budget(player)]
    chatter = partial(player.ctx.canvas.text, "word " * 50, (600, 400), theme.FINE)
    monkeypatch.setattr(player.scene, "draw_over", lambda _: chatter())
    assert "where 50 are allowed" in next(words_over_budget(player))

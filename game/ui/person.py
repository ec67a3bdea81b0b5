"""A character who reacts: a puppet, a voice, and lines that answer what has happened."""

from collections.abc import Sequence
from functools import partial
from random import Random

import pygame

from game.ui.art import cast
from game.ui.art.puppet import SYLLABLE, Mood, Puppet
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.blocks import Paragraph, Sheet
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import WIDE, Box, centred
from game.ui.kit.motion import Timeline
from game.ui.sounds import Sound

TAIL = 16
_MOST_SYLLABLES = 6


class Person(Puppet):
    def __init__(self, ctx: Context, id: str) -> None:
        super().__init__(id)
        self._ctx, self._voice = ctx, Timeline()
        self._random = ctx.supply.stream(f"lines {len(ctx.said)}")
        self.line = ""

    def react(self, occasion: str, mood: Mood = Mood.IDLE, about: str = "") -> None:
        self.hush(mood)
        self.say_one_of(cast.character(self.id).lines.get(occasion, ()), about)

    def say_one_of(self, lines: Sequence[str], about: str = "") -> None:
        """Once they are used up, the face answers alone."""
        if fresh := [line for line in lines if line not in self._ctx.said]:
            self._ctx.said.add(line := self._random.choice(fresh))
            self._say(line.format(about))

    def _say(self, line: str) -> None:
        self.line, self._voice = line, Timeline()
        syllables, tune = min(_MOST_SYLLABLES, line.count(" ") + 2), Random(line)
        self.talk(syllables)
        for _ in range(syllables):
            step = cast.character(self.id).voice + tune.randrange(4)
            self._voice.add(partial(self._ctx.audio.play_step, Sound.SYLLABLE, step), SYLLABLE)

    def hush(self, mood: Mood = Mood.IDLE) -> None:
        self.line, self.mood, self._voice = "", mood, Timeline()

    def knock_back(self, size: float) -> None:
        if self._ctx.settings.may_shake:
            super().knock_back(size)

    def update(self, seconds: float) -> bool:
        self._voice.update(seconds)
        return super().update(seconds)

    def draw_speech(self, canvas: Canvas, room: Box) -> None:
        """At the foot of `room`, on the side that is nearer his mouth."""
        if not self.line:
            return
        style = theme.STRONG.tinted(theme.INK)
        sheet = Sheet([Paragraph(self.line, style, "center")], theme.CREAM, None, margin=(12, 10))
        width = min(room.width, canvas.measure(self.line, canvas.grown(style)) + 2 * WIDE)
        box = sheet.hung(canvas, room.move_to(width=width)).move_to(bottom=room.bottom)
        if room.centerx < self.box.centerx:
            box.right = room.right
        draw_bubble(canvas, sheet, box, self.box.move(0, self.box.height / 8))


def draw_bubble(canvas: Canvas, sheet: Sheet, box: Box, about: Box) -> None:
    """Its tail leaves from the edge that faces what it is about."""
    inner = box.inflate(-min(4 * TAIL, box.width), -min(3 * TAIL, box.height))
    root = pygame.Vector2(centred(*about.center, 0, 0).clamp(inner).center)
    if about.top >= box.bottom or about.bottom <= box.top:
        way = pygame.Vector2(0, 1 if about.centery > box.centery else -1)
        root.y = box.centery + way.y * (box.height / 2 - 1)
    else:
        way = pygame.Vector2(1 if about.centerx > box.centerx else -1, 0)
        root.x = box.centerx + way.x * (box.width / 2 - 1)
    across = way.rotate(90) * TAIL * 0.6
    tip = root + way * TAIL * 1.3 + (0, abs(way.x) * 6)
    corners = [corner * canvas.scale for corner in (root - across, tip, root + across)]
    pygame.draw.polygon(canvas.surface, theme.CREAM, corners)
    pygame.draw.aalines(canvas.surface, theme.CREAM, False, corners)
    sheet.draw(canvas, box)

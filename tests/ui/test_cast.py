"""Every character is art and data that the one rig can play."""

from collections import Counter

import pygame
import pytest

from game.core.tower.content.opponents import BOSSES, DEALERS
from game.ui.art import cast
from game.ui.art.puppet import Mood, Puppet
from game.ui.art.room import CLOTHS
from game.ui.kit.assets import asset
from game.ui.kit.layout import Box
from game.ui.person import Person
from game.ui.table.labels import PLAYERS

AT_ANY_TABLE = "welcome you_win big_win you_lose you_bust tie"
IN_THE_TOWER = f"{AT_ANY_TABLE} threat stolen stung low_rack last_call beaten out_of_nerve"
HOUSE = {cloth.dealer for cloth in CLOTHS.values()} | {"teacher"}
OCCASIONS = (
    dict.fromkeys(DEALERS, IN_THE_TOWER)
    | dict.fromkeys(BOSSES, f"{IN_THE_TOWER} second_stage")
    | dict.fromkeys(sorted(HOUSE), f"{AT_ANY_TABLE} dealer_busts double split shuffle")
    | dict.fromkeys(map(str.lower, PLAYERS), "")
    | {"keeper": "welcome bought sold restock room"}
)


def test_everyone_has_short_lines_of_their_own_for_each_occasion():
    assert {path.stem for path in asset("cast").iterdir()} == set(OCCASIONS)
    said = Counter()
    for id, occasions in OCCASIONS.items():
        lines = cast.character(id).lines
        assert {occasion for occasion in lines if lines[occasion]} == set(occasions.split()), id
        for occasion in lines:
            assert all(("{}" in line) == (occasion == "threat") for line in lines[occasion]), id
            said.update(lines[occasion])
    assert [line for line, times in said.items() if times > 1 or len(line.split()) > 8] == []


def test_every_pose_of_everyone_looks_different(start):
    canvas, box = start().ctx.canvas, Box(100, 20, 200, 200)
    poses = [
        *(lambda puppet, mood=mood: setattr(puppet, "mood", mood) for mood in Mood),
        lambda puppet: puppet.deal(),
        lambda puppet: setattr(puppet, "points_at", (0, 400)),
        lambda puppet: setattr(puppet, "looks_at", (900, 100)),
        lambda puppet: puppet.talk(9),
    ]
    for id in OCCASIONS:
        pictures = set()
        for pose in poses:
            puppet = Puppet(id)
            puppet.box = box
            pose(puppet)
            puppet.update(0.16)
            canvas.surface.fill("black")
            puppet.draw_body(canvas, box.bottom)
            puppet.draw_arms(canvas)
            pictures.add(pygame.image.tobytes(canvas.surface.subsurface(0, 0, 300, 220), "RGB"))
        assert len(pictures) == len(poses), id
        faces = {tuple(cast.face_layers(id, mood)) for mood in Mood}
        assert len(faces | {tuple(cast.face_layers(id, "idle", eyes="shut"))}) == 5, id


@pytest.mark.parametrize("id", ["shark", "keeper"])
def test_no_line_is_said_twice_in_a_sitting(start, id):
    ctx, lines, said = start().ctx, cast.character(id).lines["welcome"], []
    for _ in range(len(lines) + 2):
        person = Person(ctx, id)
        person.react("welcome", Mood.PLEASED)
        said.append(person.line)
    assert (sorted(said[:-2]), said[-2:], person.mood) == (sorted(lines), ["", ""], Mood.PLEASED)

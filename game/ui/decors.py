"""Each place's own colours, wallpaper and emblem."""

from game.ui.kit.theme import Backdrop, Colour, Decor


def _decor(name: str, light: Colour, accent: Colour, *shades: Colour) -> Decor:
    return Decor(Backdrop(light, shades[0], name), shades, accent, name)


CHOOSER = _decor(
    "chooser",
    (107, 18, 36),
    (255, 200, 69),
    (41, 13, 19),
    (74, 21, 31),
    (108, 34, 49),
    (136, 58, 73),
)
HISTORY = _decor(
    "history",
    (76, 47, 22),
    (255, 205, 140),
    (29, 20, 12),
    (54, 36, 21),
    (80, 55, 33),
    (106, 78, 53),
)
PRACTICE = _decor(
    "practice", (5, 60, 68), (110, 226, 240), (6, 24, 27), (10, 44, 49), (18, 66, 73), (36, 91, 100)
)
RULES = _decor(
    "rules",
    (11, 54, 104),
    (150, 205, 255),
    (10, 23, 38),
    (15, 41, 70),
    (26, 61, 101),
    (48, 85, 128),
)
SETTINGS = _decor(
    "settings",
    (51, 54, 62),
    (214, 222, 238),
    (21, 22, 25),
    (38, 40, 45),
    (57, 60, 67),
    (79, 83, 91),
)
COURSE = _decor(
    "course", (26, 61, 35), (190, 236, 150), (13, 25, 16), (22, 45, 28), (35, 67, 43), (55, 91, 64)
)
LAB = _decor(
    "lab", (82, 30, 104), (226, 170, 255), (31, 16, 38), (57, 27, 70), (85, 42, 103), (110, 65, 129)
)

"""A first run teaches one thing at each of its first tables, by a stacked hand and a sentence."""

from typing import NamedTuple

from game.core.tower.state import Run

LESSON_RACK_PERCENT = 35
"""A lesson's table is short, and the first one's stacked hand empties it exactly."""


class TowerLesson(NamedTuple):
    opponent: str
    unlocks: tuple[str, ...]
    """Moves, and `cheat` for his."""
    board: str
    pile: str
    """To you, to him, to you, to the hole, and then the draws."""
    move: str
    """The one to try. The sentence shows while it is legal in the first hand."""
    text: str


LESSONS = (
    TowerLesson(
        *("landlord", (), "Qh Qs 4c 7d", "Qc 9s Td 8d", "stand"),
        "Beat him at blackjack to empty his rack. Poker hands made with the four"
        " middle cards hit harder.",
    ),
    TowerLesson(
        *("stacker", ("swap",), "9h 9c Kd 4s", "Ts Td 6h 8s", "swap:2:3"),
        "16 seldom wins, so cheat: drag your 6 onto the king. Each hand brings one swap.",
    ),
    TowerLesson(
        *("auditor", ("steal",), "8s 8c 3d 5s", "Js Kh 6d Tc 9d", "steal:2"),
        "Steal: drag your 6 onto his king. If he busts holding your card, the win doubles.",
    ),
    TowerLesson(
        *("shark", ("cheat",), "Ad 7c 7h 3s", "9s 5d 6c Th Ks", "swap:2:1"),
        "When you stand, he takes the marked ace. Bait him: drag your 6 onto it.",
    ),
    TowerLesson(
        *("landlord", ("leave",), "Jh Jc 4d 2s", "Js Tc 9d 7h", "leave:1:4"),
        "After a small win you may leave a card. Drag your jack onto the 2.",
    ),
    TowerLesson(
        *("widow", ("plant", "double", "split"), "8c 8d 3s 2c", "Qs 6c 9d Td Ac", "plant:1"),
        "Plant: drag your queen onto the pile. You take its top card, and he draws yours.",
    ),
)


def lesson_of(run: Run) -> TowerLesson | None:
    """For the table in play, or else the next."""
    is_taught = run.has_lessons and run.tables_cleared < len(LESSONS)
    return LESSONS[run.tables_cleared] if is_taught else None


def is_locked(run: Run, move: str) -> bool:
    """Whether its lesson is still to come."""
    return run.has_lessons and any(
        move in each.unlocks for each in LESSONS[run.tables_cleared + 1 :]
    )


FIRST_CHARMS = (
    *("horseshoe", "acorn", "bracelet", "candle", "cherries", "twin-bells", "trident", "crown"),
    *("ladder", "rose", "clover", "caterpillar", "mouse", "bullseye", "umbrella", "bandage"),
)
"""All that the shop sells meanwhile. They need no later rule, and spoil no stacked hand."""

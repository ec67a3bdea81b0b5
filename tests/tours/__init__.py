"""Every screen of the game, in its hardest states: for screenshots and for the layout test.

A tour takes a way to open the game, and yields a name and a player at each stop.
"""

from tests.tours.choosing import choosing, options
from tests.tours.counter import counter
from tests.tours.course import course
from tests.tours.history import history, review, wrong_holds
from tests.tours.lab import lab
from tests.tours.poker import poker
from tests.tours.practice import ask_the_coach, practice
from tests.tours.seats import full_table, world
from tests.tours.tables import arcade, blackjack, coaching, cut_card, extremes, lesson, menus
from tests.tours.tower import tower_extremes, tower_lessons, tower_table, tower_wares
from tests.tours.tower_lobby import tower_lobby, tower_review
from tests.tours.trip import trip, trip_at_a_pitch_game, video_strategy
from tests.tours.video import video

TOURS = [
    world,
    full_table,
    tower_lessons,
    tower_table,
    tower_extremes,
    tower_wares,
    menus,
    choosing,
    options,
    blackjack,
    cut_card,
    extremes,
    coaching,
    counter,
    lesson,
    arcade,
    poker,
    video,
    history,
    lab,
    review,
    wrong_holds,
    practice,
    ask_the_coach,
    course,
    tower_lobby,
    tower_review,
    trip,
    trip_at_a_pitch_game,
    video_strategy,
]

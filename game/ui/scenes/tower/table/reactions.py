"""What the events of a table mean for its staging: his face and words, and the size of a win."""

from typing import NamedTuple

from game.core.blackjack.hand import Outcome
from game.core.tower.content.opponents import BOSSES
from game.core.tower.effects.handling import Position
from game.core.tower.engine import scoring
from game.core.tower.engine.showdown import taken_by
from game.core.tower.engine.sources import rules_of
from game.core.tower.engine.turn import Event, EventKind
from game.core.tower.state import Hand, View
from game.ui import wins
from game.ui.art.puppet import Mood


class Reaction(NamedTuple):
    occasion: str
    """For which he has lines; empty for silence."""
    mood: Mood
    about: str = ""


def resting_mood(view: View) -> Mood:
    if view.is_cleared:
        return Mood.BEATEN
    return Mood.WORRIED if 3 * view.play.rack <= view.play.target else Mood.IDLE


def reaction_to(event: Event, before: View) -> Reaction | None:
    play, mood = event.view.play, resting_mood(event.view)
    match event.what:
        case EventKind.TABLE_OPENED:
            return Reaction("welcome", mood)
        case EventKind.SWAPPED if play.dealer[:1] != before.play.dealer[:1]:
            return Reaction("stolen", Mood.WORRIED)
        case EventKind.OFFERED if before.play.hands == play.hands and _is_untouched(play.hands):
            return _at_the_deal(event.view, mood)
        case EventKind.SWEPT | EventKind.SWAPPED | EventKind.TRICKED | EventKind.REVEALED:
            return Reaction("", mood)
        case EventKind.DEALT if play.hands:
            return Reaction("", mood)
        case EventKind.PAID if not event.view.is_cleared:
            return _to_a_result(play.hands[event.which], before, mood)
        case _ if event.view.is_cleared and not before.is_cleared:
            return Reaction("beaten", Mood.BEATEN)
        case EventKind.SECOND_STAGE:
            return Reaction("second_stage", Mood.PLEASED)
        case EventKind.FAILED:
            return Reaction("out_of_nerve", Mood.PLEASED)
    return None


def wanted_by_him(view: View) -> Position | None:
    """The card that his cheat is after, if he is about to cheat."""
    positions = (view.play.active is not None and scoring.cheat_positions(view)) or ()
    theirs = [at for at in positions if at.zone != "dealer" and at.place < len(at.cards(view.play))]
    return min(theirs, key=lambda at: at.zone != "board", default=None)


def win_size(view: View, hand: Hand) -> wins.WinSize:
    """By its share of the whole rack; a sting is always big. The view is from before it is paid."""
    play = view.play
    if play.opponent in BOSSES and taken_by(view, hand.score) == play.rack:
        return wins.HUGE
    share = max(min(hand.score, 2 * play.target) / play.target, 0.5 * hand.is_sting)
    return wins.size_of(share, (0.25, 0.5, 1))


def hangs_on_his_cards(view: View) -> bool:
    """Whether this deal could end the table or the run. It asks nothing of any unseen card."""
    hands = [scoring.facts_of(view, place) for place in range(len(view.play.hands))]
    alive = [facts for facts in hands if facts.total <= facts.rules.highest_safe]
    win = sum(scoring.win_of(facts).score for facts in alive)
    is_decisive = taken_by(view, win) == view.play.rack
    return bool(alive) and (is_decisive or sum(map(scoring.loss_of, hands)) >= view.nerve)


def may_be_his_last(view: View) -> bool:
    """His next card, as far as anyone can see: a ten in the hole would do, or a draw could bust."""
    return scoring.his_total(view.play.showing).value >= (7 if view.play.is_hole_down else 12)


def _is_untouched(hands: tuple[Hand, ...]) -> bool:
    return [(len(hand.cards), hand.swaps) for hand in hands] == [(2, 0)]


def _at_the_deal(view: View, mood: Mood) -> Reaction | None:
    if view.play.dealt == rules_of(view).last_call:
        return Reaction("last_call", mood)
    if mood is Mood.WORRIED:
        return Reaction("low_rack", mood)
    wanted = wanted_by_him(view)
    return wanted and Reaction("threat", mood, wanted.card(view.play).card.rank.name.lower())


def _to_a_result(hand: Hand, before: View, resting: Mood) -> Reaction:
    if hand.outcome in (Outcome.LOSE, Outcome.BUST):
        return Reaction("you_bust" if hand.outcome is Outcome.BUST else "you_lose", Mood.PLEASED)
    if not hand.score:
        return Reaction("tie", resting)
    if win_size(before, hand).rays:
        return Reaction("stung" if hand.is_sting else "big_win", Mood.WORRIED)
    return Reaction("you_win", resting)

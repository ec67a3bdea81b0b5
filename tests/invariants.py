"""What must be true of the game at any moment, whatever the player has done."""

from collections import Counter
from dataclasses import replace

from game.core import Chips, deck
from game.core.blackjack.rules import OPENING_BANKROLL
from game.core.shoe import snapshot
from game.store.seats import VIDEO_POKER
from game.ui.scenes.blackjack import BlackjackScene
from game.ui.scenes.poker.machine import MachineScene
from game.ui.scenes.poker.tab import StudyTab
from game.ui.scenes.poker.video import VideoPokerScene
from game.ui.table.scene import TableScene


def at_stake(profile):
    key = profile.staked_table
    if key == VIDEO_POKER:
        return Chips(profile.video_seat().machine.bet)
    if key:
        view = profile.sit_at(key).view
        return sum((hand.bet for hand in view.hands), view.insurance)
    return Chips(0)


def check_chips(profile):
    query = "SELECT (SELECT total(net) FROM rounds) + (SELECT total(amount) FROM rebuys)"
    gained = Chips.from_hundredths(int(profile.database.connection.execute(query).fetchone()[0]))
    assert profile.bankroll == OPENING_BANKROLL + gained - at_stake(profile)
    seats = profile._all_seats.values()
    assert sum(seat.is_open and seat.has_stakes for seat in seats) <= 1


def check_cards(profile):
    shoes = [(seat.shoe, seat.table.rules.decks) for seat in profile._seats.values()]
    for shoe, decks in [*shoes, (profile.poker_shoe, 1), (profile._video.shoe, 1)]:
        assert Counter(map(str, snapshot(shoe).cards)) == {str(card): decks for card in deck()}


def check_screen(player):
    """Once an animation is over, what is drawn is what the core holds."""
    scene, marks = player.scene, player.marks()
    drawn = sorted(mark.text for mark in marks if mark.kind == "card")
    words = [mark.text for mark in marks if mark.kind == "text"]
    if isinstance(scene, TableScene):
        view = scene.table.view
        if not view.rules.stakes:  # it shows no bankroll
            view = replace(view, bankroll=scene.view.bankroll)
        assert scene.view == view, f"\n{scene.view}\n{view}"
        held = [*view.dealer, *(card for hand in view.hands for card in hand.cards)]
        assert drawn == sorted(str(card or "") for card in held)
        if scene.counts_cards:
            assert len(view.discards) + len(held) + view.cards_left == 52 * view.rules.decks
        assert not view.rules.stakes or str(view.bankroll) in words
        if view.legal:
            on = {button.name for button in scene.action_buttons() if not button.off}
            assert on <= set(view.legal)
            assert on == set(view.legal) or not scene.counts_cards  # the lesson allows one
    elif isinstance(scene, MachineScene):
        assert drawn == sorted(map(str, scene.hand))
    elif isinstance(scene, StudyTab):
        assert drawn == sorted(str(slot.face or "") for slot in scene.slots().values())
    if isinstance(scene, VideoPokerScene) or (
        isinstance(scene, BlackjackScene) and scene.view.rules.stakes
    ):
        assert str(player.ctx.profile.bankroll) in words


def what_is_saved(profile):
    """It must be the same after closing the game and opening it again."""
    open_rounds = {key: profile.sit_at(key).view for key in profile.rules if profile.is_open(key)}
    video = profile.is_open(VIDEO_POKER) and profile.video_seat().machine.hand
    shoes = {
        key: snapshot(seat.shoe).cards[-len(seat.shoe) :] if len(seat.shoe) else ()
        for key, seat in profile._seats.items()
        if seat.is_open
    }
    return profile.bankroll, len(profile.history), profile.custom_rules, open_rounds, video, shoes

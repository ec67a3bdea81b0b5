"""What must be true of the screen at any moment, whatever the player has done."""

from dataclasses import replace

from game.core.tower.effects.tally import compact
from game.core.tower.engine import moves
from game.play.blackjack.bankroll_session import BankrollSession
from game.play.blackjack.replay import Replay
from game.store.records import VIDEO_POKER
from game.ui.scenes.poker.video.scene import VideoScene
from game.ui.scenes.tower.shop.scene import ShopScene
from game.ui.scenes.tower.table.scene import TowerTableScene
from game.ui.table.bar import KEYS
from game.ui.table.scene import TableScene
from tests import poker_invariants


def check_screen(player):
    """Once an animation is over, what is drawn is what the core holds."""
    scene, marks = player.scene, player.marks()
    drawn = sorted(mark.text for mark in marks if mark.kind == "card")
    words = [mark.text for mark in marks if mark.kind == "text"]
    if isinstance(scene, TowerTableScene | ShopScene):
        check_tower(scene, drawn, words)
        return
    if not isinstance(scene, TableScene):
        poker_invariants.check_screen(scene, drawn, words)
        return
    view, is_stacked = player.table.view, scene.session.is_stacked
    if not view.rules.stakes:  # it shows no bankroll
        view = replace(view, bankroll=player.view.bankroll)
    assert player.view == view, f"\n{player.view}\n{view}"
    hands = [*view.hands, *(hand for seat in view.others for hand in seat)]
    held = [*view.dealer, *(card for hand in hands for card in hand.cards)]
    held += [None] * sum(hand.face_down for hand in hands)
    assert drawn == sorted(str(card or "") for card in held), (drawn, held, view.rules)
    assert is_stacked or len(view.discards) + len(held) + view.cards_left == 52 * view.rules.decks
    assert not view.rules.stakes or str(view.bankroll) in words
    on = {
        button.id for button in scene.buttons() if button.id in KEYS and not button.disabled_reason
    }
    is_replay = isinstance(scene.session, Replay)
    assert on == ({scene.session.next_move} & set(view.legal) if is_replay else set(view.legal))
    if (
        type(scene.session) is BankrollSession and view.rules.stakes
    ):  # the final shoe has its own chips
        assert str(player.ctx.profile.bankroll) in words


def check_tower(scene, drawn, words):
    view = scene.session.view
    assert scene.view == view
    assert f"{view.coins:,}" in words and f"{view.nerve} nerve" in words
    on = {button.id for button in scene.buttons() if not button.disabled_reason}
    legal = {move.replace("buy:", "offer ") for move in moves.legal(view)}
    if isinstance(scene, ShopScene):
        assert {name for name in on | legal if name.startswith("offer")} <= on & legal
        return
    play = view.play
    held = (card for hand in play.hands for card in hand.cards)
    face_up = *play.showing, *play.board, *play.pile[: play.shown], *held
    assert drawn == sorted([*map(str, face_up), *[""] * play.is_hole_down])
    assert f"Rack {compact(play.rack)}" in words
    assert on & {"deal", *KEYS} == legal & {"deal", *KEYS}


def stakes(player):
    """The rounds begun, the moves that put more chips on the latest, and a table's next bet."""
    profile, scene = player.ctx.profile, player.scene
    begun = len(profile.history) + sum(map(profile.is_open, [*profile.rules, VIDEO_POKER]))
    begun += sum(map(_unsaved_deals, player.app.scenes._stack))  # help can open over a wait
    if not _is_staked_table(scene):
        return begun, 0, None
    raises = sum(map(scene.session.table.actions.count, ("double", "split", "insure")))
    return begun, raises, scene.session.bet


def _is_staked_table(scene):
    return isinstance(scene, TableScene) and isinstance(scene.session, BankrollSession)


def _unsaved_deals(scene):
    """One that is waiting for its cards, and any for chips that are not the player's."""
    if isinstance(scene, VideoScene):
        return scene.wait.active
    if not _is_staked_table(scene):
        return 0
    session = scene.session
    for_nobody = 0 if type(session) is BankrollSession else session.rounds
    return for_nobody + (scene.live.wait.active and not session.must_shuffle)


def check_nothing_staked(before, after, aimed_at=None):
    """By a press that only repeated the last. A chip, though, may be added again and again."""
    (begun, raises, bet), (now_begun, now_raises, now_bet) = before, after
    assert now_begun <= begun
    if bet is not None and now_bet is not None:
        assert now_raises <= raises
        assert now_bet <= bet or (aimed_at and aimed_at.id.startswith("chip"))

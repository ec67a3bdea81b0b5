"""What must be true of the poker room once an animation is over."""

from itertools import chain

from game.ui.scenes.poker.scene import PokerScene
from game.ui.scenes.poker.study import StudyTab
from game.ui.scenes.poker.video import VideoTab


def check_screen(scene, drawn, words):
    """The cards that are `drawn` are those that the sitting holds. Other scenes pass."""
    if not isinstance(scene, PokerScene):
        return
    tab = scene.tab
    if isinstance(tab, StudyTab):
        held = chain(*tab.study.hands, tab.study.board)
    else:
        assert tab.view == tab.sitting.view
        held = tab.sitting.view.hand or [""] * 5
    assert sorted(drawn) == sorted(map(str, held))
    if isinstance(tab, VideoTab):
        assert str(scene.ctx.profile.bankroll) in words

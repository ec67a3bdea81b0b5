"""What must be true of the poker room once an animation is over."""

from itertools import chain

from game.core.poker.range_text import parse_range
from game.core.poker.ranges import ANY, Range
from game.ui.scenes.poker.holdem.painter import RangeScene
from game.ui.scenes.poker.holdem.scene import HoldemScene
from game.ui.scenes.poker.scene import PokerScene
from game.ui.scenes.poker.study import StudyScene
from game.ui.scenes.poker.video.scene import VideoScene


def check_screen(scene, drawn, words):
    """The cards that are `drawn` are those that the session holds. Other scenes pass."""
    if isinstance(scene, RangeScene):
        check_grid(scene, words)
    if not isinstance(scene, PokerScene):
        return
    if isinstance(scene, HoldemScene):
        check_holdem(scene, words)
        backs = ["", ""] * scene.study.position.players.count(ANY)
        held = chain(*scene.study.hands, scene.study.board, backs)
    elif isinstance(scene, StudyScene):
        held = chain(*scene.study.hands, scene.study.board)
    else:
        assert scene.view == scene.session.view
        held = scene.session.view.hand or [""] * 5
    assert sorted(drawn) == sorted(map(str, held))
    if isinstance(scene, VideoScene):
        assert str(scene.ctx.profile.bankroll) in words


def check_holdem(scene, words):
    """The table can be dealt, and its figures are those of these very cards."""
    position = scene.study.position
    assert position.is_possible
    assert len(position.players) == scene.players
    assert len(set(position.known)) == len(position.known)
    assert ("Dead:" in words) == bool(position.dead)
    assert position.is_face_up or not {"Ahead", "Level", "No outs", "Wins"} & set(words)
    result = scene.equity.about(*position)
    wins = [float(word[4:-1]) for word in words if word.startswith("Win ")]
    truth = [100 * player.wins / result.boards for player in result.players] if result else []
    assert all(abs(shown - true) < 0.051 for shown, true in zip(wins, truth, strict=True))
    margins = sum(word.startswith("±") for word in words)
    assert margins == (len(wins) if result and not result.exact else 0)


def check_grid(scene, words):
    """The grid is what the text says, unless the text is said to be unreadable."""
    if "Not a range yet" not in words:
        text = scene.fields.field.text
        assert scene.hands == (parse_range(text) if text.strip() else Range())

"""History, the player's decisions, settings and the rules."""

from game.core import Chips
from game.store.progress import Mistake
from tests.helpers import play_rounds


def make_mistakes(profile, count):
    """Each costs a chip more than the last, and the first, in a drill, nothing."""
    for cost in range(count):
        place = "Exam" if cost else "Drill"
        mistake = Mistake(place, "Ts Kh", "Td", "surrender", "stand", Chips(cost))
        profile.progress.decided("pair 10 v 10", mistake, unaided=True)
        profile.progress.decided(None, None, unaided=True)


def history(start):
    with start("--scene", "history") as player:
        yield "history-empty", player
        yield "decisions-empty", player.press("D")
        yield "history-afresh", player.press("Esc").click("afresh")
        yield "history-afresh-done", player.press("Y")
        yield "settings", player.press("Esc Esc O").click("Four-colour deck: On")
        for key in player.ctx.profile.rules:
            play_rounds(player.ctx.profile, key, 120)
        make_mistakes(player.ctx.profile, 25)
        yield "history-full", player.press("Esc Y")
        yield "decisions", player.press("D")
        player.press("Esc F1")
        seen = None
        while seen != (seen := player.scene.page):
            yield f"rules-{player.scene.page}", player
            player.press("Down")

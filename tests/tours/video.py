"""The video poker machines."""

from game.core import Chips
from game.ui import places


def video(start):
    with start("--cards", "3c 3h 3s 3d 9h Ah") as player:
        player.ctx.profile.state.video.machine.pay_table = "double-double-bonus"
        yield "video-holding", player.press("2 V Space 1 2 3 4")
        yield "video-result", player.press("Space")
        yield "video-games", player.press("P")
        player.ctx.scenes.jump(places.VideoRoundReplay(*player.ctx.profile.history.rounds()))
        yield "video-replay", player.settle()
    with start("--cards", "3c 5h 8h Jd Ks 2d 4c 9s Qh 7d") as player:
        player.ctx.profile.state.video.machine.pay_table = "deuces"
        player.ctx.profile.state.bankroll = Chips(5)
        yield "video-broke", player.press("2 V Space Space")
    with start("--table", "classic", "--cards", "Ks 9d Qh Tc") as player:
        yield "video-round-open", player.press("Space Esc 2 V")

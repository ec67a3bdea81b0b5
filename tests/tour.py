"""Every screen of the game, in its hardest states: for screenshots and for the layout test.

A tour takes a way to open the game, and yields a name and a player at each stop.
"""

import pygame

from game.core import Chips
from game.core.odds import advise, hand_odds
from game.ui.scenes.practice.script import STEPS
from game.ui.table.scene import KEYS
from tests.helpers import play_rounds

FOUR_HANDS = "8s 6d 8h Ts 8d 8c  2s 2h As Ah 3c  2d 2c Ad Ac 4c  2s 3s As Ah 3h  2h 2d Ad Ac Kd  Ad"
ELEVEN_CARDS = "As 9d Ah 7s Ad Ac 2s 2h 2d 2c 3s 3h 3d"


def menus(start):
    with start() as player:
        yield "menu", player.settle()
        yield "chooser", player.press("1")
        player.press("Esc F1")
        for _ in player.scene.buttons()[:-1]:
            yield f"rules-{player.scene.page}", player
            player.press("Down")


def blackjack(start):
    with start(
        "--table", "casino", "--cards", "Qh Ks 6c 9d 4s  As Ad Jh 9c  9s Ah Td 7c 3d"
    ) as player:
        yield "table-betting", player.press("3 2 2 2 2")
        yield "table-decision", player.press("Space")
        yield "table-result", player.press("H S")
        yield "table-even-money", player.press("Space")
        yield "table-blackjack", player.press("N")
        yield "table-insured", player.press("Space Y")
    with start("--table", "open-house", "--cards", ELEVEN_CARDS) as player:
        yield "open-house-eleven-cards", player.press("Space" + " H" * 9)
        yield "open-house-result", player.press("S")


def extremes(start):
    with start("--cards", FOUR_HANDS) as player:
        player.ctx.profile.bankroll = Chips("1234567.50")
        player.press("1 3 Delete 4 4 4 4 4 Space P P P" + " H H H H S" * 3 + " H H H")
        yield "table-four-hands", player
        yield "table-four-hands-result", player.press("H")
    with start("--cards", "Ts 6s 9h As As As As As 2s 2s") as player:
        player.ctx.profile.bankroll = Chips("0.50")
        yield "table-broke", player.press("1 3")
    with start(
        "--table", "casino", "--cards", "Ts 2s 9h 2h 2d As As As As 2c Ah Ah 2d Ah"
    ) as player:
        yield "table-long-dealer", player.press("Space S")


def poker(start):
    with start("--scene", "poker", "--cards", "Kh Ks Jd Jc 9h") as player:
        yield "poker-evaluate", player.settle()
        yield "poker-entry-error", player.press("T").type("As Kd 1h 7c 2s").press("Enter")
        yield "poker-entry-picked", player.click("Clear", "Ah", "Kh", "Qh", "Jh", "Th", "2c", "2d")
        yield "poker-seven-cards", player.click("Done")
        yield (
            "poker-compare",
            player.press("W").paste("Kh Ks Qd 7c 2h | Kd Kc Jd 7s 2c 3d 4h").press("Enter"),
        )
        yield "poker-holdem", player.press("O")
        six = "AhKh | QsQd | JhTh | 9c8c | 7d7s | As2s | Qh 9h 2c"
        yield "poker-holdem-entry", player.paste(six.replace("As2s", "As Ah")).press("Enter")
        yield "poker-holdem-six", player.press("Esc").paste(six).press("Enter")
        many_outs = "JhTh | 2s2d | | | | | 9h 8h 3c 3d"
        yield (
            "poker-holdem-outs",
            player.press("T").click("Clear", "Player 1").paste(many_outs).press("Enter"),
        )
        yield "poker-holdem-river", player.press("3 Space Space Space")
    with start("--scene", "poker", "--cards", "5c 5h 8h Jh 2h 5d Kc Ks") as player:
        yield "video-idle", player.settle().press("V")
        yield "video-holding", player.press("Space 1 2")
        yield "video-result", player.press("Space")
        yield "video-replay", player.press("Esc Y Enter")


def remembering(start):
    with start("--scene", "history") as player:
        yield "history-empty", player
        yield "history-afresh", player.click("Start afresh")
        yield "history-afresh-done", player.press("Y")
        yield "settings", player.press("Esc Esc O").click("Four-colour deck: On")
        yield "custom-rules", player.press("Esc 1 E").click("Blackjack pays: 6 to 5")
        yield "custom-table", player.press("Space 4 Space")
        for key in player.ctx.profile.rules:
            play_rounds(player.ctx.profile, key, 120)
        yield "history-full", player.press("Esc Y")
        yield "history-replay", player.press("Down Enter")
        player.post(pygame.QUIT)
        yield "goodbye", player.wait(0.3)


def coaching(start):
    with start("--table", "casino", "--cards", "8s Td 8h 9c 2d Kc  7s Ts 8h 9d") as player:
        yield "coach-pair", player.press("T Delete 4 4 4 4 4 Space")
        yield "coach-mistake", player.press("H")
        yield "coach-rehearsal", player.press("S X Space")
    with start("--table", "casino", "--cards", "7s Ts 8h 9d") as player:
        yield "coach-not-the-chart", player.press("Space")


def practice(start):
    with start("--scene", "practice") as player:
        yield "practice", player
        player.press("1")
        for number in range(1, len(STEPS)):
            yield f"lesson-{number:02}", player
            player.click(STEPS[number - 1].press)
        yield f"lesson-{len(STEPS)}", player
        yield "drill-question", player.press("Esc 2")
        for _ in range(30):
            player.press("S").press("Space")
        while "was better" not in player.reads():
            player.press("S")
        yield "drill-wrong", player
        yield (
            "drill-right",
            player.press("Space").click(hand_odds(*player.scene.position[1:3]).best),
        )
        yield "chart", player.press("Esc 4")
        yield "counting", player.press("Esc 3")
        yield "counting-card", player.tap("Space").wait(0.5)
        while player.at != "CountQuestion":
            player.settle()
        yield "counting-question", player.type("-12")
        yield "counting-answer", player.press("Enter")


def arcade(start):
    with start("--scene", "history") as player:
        yield "decisions-empty", player.press("D")
        yield "arcade-start", player.press("Esc Esc 3")
        while player.scene.run.combo < 11 or not player.scene.view.legal:
            play_arcade_move(player)
        yield "arcade-combo", player
        yield "arcade-mistake", play_arcade_move(player, well=False)
        while player.at == "Arcade":
            play_arcade_move(player, well=player.scene.run.decisions % 3)
        yield "arcade-results", player
        yield "decisions", player.press("Esc Y D")


def play_arcade_move(player, well=True):
    view = player.scene.view
    return player.press(KEYS[[*advise(view).ev][0 if well else -1]] if view.legal else "Space")


def drunk(start):
    """Not for the layout test: here things overlap on purpose."""
    with start("--drunk", "--table", "casino", "--cards", "Qh Ks 6c 9d") as player:
        yield "table-drunk", player.press("Space").wait(0.5)


TOURS = [menus, blackjack, extremes, poker, remembering, coaching, practice, arcade]

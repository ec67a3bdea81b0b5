"""The drills and the chart."""

from game.core.odds import hand_odds


def answer(player, well):
    position = player.scene.drill.position
    ranked = [*hand_odds(position.hand, position.dealer, position.rules).ev]
    return player.click(ranked[0 if well else -1])


def reach_the_count_question(player):
    while player.at != "CountQuestion":
        player.settle()
    return player


def practice(start):
    with start("--scene", "practice") as player:
        yield "practice", player
        yield "drill-question", player.press("2")
        for _ in range(12):
            answer(player, well=False).press("Space")
        yield "drill-wrong", answer(player, well=False)
        yield "drill-right", answer(player.press("Space"), well=True)
        yield "chart", player.press("Esc 4")
        yield "counting", player.press("Esc 3")
        yield "counting-card", player.tap("Space").wait(0.5)
        yield "counting-blank", reach_the_count_question(player)
        yield "counting-question", player.type("-12")
        yield "counting-answer", player.press("Enter")

"""The drills, the chart and asking the coach."""

from dataclasses import replace

from game.core.blackjack import CASINO
from game.core.odds import hand_odds

EVERY_RULE = replace(
    CASINO,
    name="Thursdays at Mum's",
    double_on="9-11",
    double_after_split=False,
    resplit_aces=True,
    hit_split_aces=True,
    early_surrender="any",
    continuous=True,
    min_bet=25,
    max_bet=2000,
)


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
        yield "chart-indices", player.press("I")
        yield "chart-page", player.press("I P")
        yield "practice-world", player.press("Space Esc W")
        yield "practice-abroad", player.click("macau")
        yield "chart-abroad", player.press("4")
        yield "counting", player.press("Esc 3 D")
        yield "counting-card", player.tap("Space").wait(0.5)
        yield "counting-blank", reach_the_count_question(player)
        yield "counting-question", player.type("-12")
        yield "counting-answer", player.press("Enter")


def ask_the_coach(start):
    with start("--scene", "practice") as player:
        player.ctx.profile.set_custom_rules(EVERY_RULE)
        yield "ask-empty", player.press("6")
        yield "ask-answer", player.click("8", "8", "K")
        yield "ask-tables", player.click("table")
        yield "ask-three-decisions", player.click("custom", "A")
        yield "ask-error", player.press("Enter").type("5 5 1")
        player.click("clear", "table", "open-house").type("2 3 2 4 A 3").press("Enter")
        yield "ask-open-house", player.type("K 7")
        player.press("Esc").click("custom").press("2")
        while not player.scene.drill.position.is_early_surrender:
            player.press("2")
        yield "drill-early-surrender", player
        yield "chart-every-rule", player.press("Esc 4")

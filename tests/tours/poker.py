"""The poker room."""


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
        both = "Ah3d|Kh2h|As2c|7c7d|8c4d|Ac 9h 6h"
        yield "poker-holdem-both", player.paste(both).press("Enter")
        yield "poker-holdem-river", player.press("3 Space Space")
        yield "poker-holdem-random", player.paste("AsAh | random | Qh 7h 2c").press("Enter")
        yield "poker-holdem-grid", player.click("Player 2", "Range", "Top 25%", "QQ", "76s")
        nine = "AsAh|TT+, AQs+|random|Jh Th|22+, A2s+, K9s+, Q9s+, ATo+, KJo+|9c8c|any|7d7s|KQo"
        player.press("Esc").paste(f"{nine}|Qh 9h 2c|3d 4d 4s").press("Enter")
        yield "poker-holdem-nine", player
        nine = "AhKh|QsQd|JhTh|9c8c|7d7s|As2s|KsJd|5c4c|6d6s|Qh 9h 2c"
        yield "poker-holdem-nine-known", player.paste(nine).press("Enter")

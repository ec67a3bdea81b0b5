"""A counter at the table: the judge, the count panel, the ramp, and rehearsal's report."""

# A round of small cards, and then 12 against 2 at a high count.
A_RICH_SHOE = "5c 4d 6h 6s 7d  9c 2d 3h 8s Ts"


def judged_by_the_count(player):
    return player.press("O J").click("Judged by: The count", "Count details: On").press("Esc")


def reach_the_question(player):
    while player.at == "BankrollSession":
        legal = player.view.legal
        player.press("S" if "stand" in legal else "N" if legal else "Space")
    return player


def counter(start):
    with start("--table", "classic", "--cards", A_RICH_SHOE) as player:
        yield "counter-options", judged_by_the_count(player).press("O J")
        player.press("J").click("21+3: 1", "Pairs: 1").press("Esc X Space S")
        yield "counter-report", player.press("X")
        yield "counter-advice", player.press("Space Space")
        yield "counter-mistake", player.press("H")

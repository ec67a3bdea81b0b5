"""A chart's headings and key, the same in the window, in a terminal and on paper."""

from game.core.blackjack.chart import LETTERS, ROWS, Chart, value_label

TITLES = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}
HARD_AND_SOFT = "A soft hand has an ace that counts 11. Any other is hard."
BY_LETTER = {letter: action for action, letter in LETTERS.items()}


def row_label(kind: str, row: int) -> str:
    return f"{value_label(row)}, {value_label(row)}" if kind == "pair" else str(row)


def key_to(chart: Chart) -> dict[str, str]:
    """What each code means, for those that this chart uses: single letters first."""
    used = {code for kind, rows in ROWS.items() for row in rows for code in chart.row(kind, row)}
    in_order = sorted(used, key=lambda code: (len(code), [*BY_LETTER].index(code[0]), code))
    return {code: _meaning(code) for code in in_order}


def _meaning(code: str) -> str:
    best, *otherwise = (BY_LETTER[letter] for letter in code.upper())
    return f"{best.title()} if you may, or else {otherwise[0]}" if otherwise else best.title()

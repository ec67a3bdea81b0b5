"""A strategy chart as one self-contained page, which prints on one sheet of A4 or Letter."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from typing import NamedTuple

from game.core.blackjack import Rules, rule_words
from game.core.blackjack.chart import (
    HARD_AND_SOFT,
    ROWS,
    TITLES,
    UP_CARDS,
    Cell,
    Chart,
    key_to,
    row_label,
    value_label,
)
from game.core.blackjack.rules import alone
from game.core.counting import IndexPlay, Ramp, System
from game.core.counting import words as count_words
from game.core.counting.plays import Playbook
from game.play.pages import FIRST_LINE, SIGNED

# The five tints differ in lightness too, so that a grey print keeps their pattern.
_STYLE = """
@page { margin: 12mm }
* { box-sizing: border-box; -webkit-print-color-adjust: exact; print-color-adjust: exact }
body { font: 9.5pt/1.3 Helvetica, Arial, sans-serif; color: #000; background: #fff;
       max-width: 184mm; margin: 0 auto }
@media screen { body { margin: 10mm auto } }
h1 { font-size: 18pt; margin: 0; overflow-wrap: anywhere }
h2, caption { font-size: 11pt; font-weight: bold; text-align: left; margin: 0; padding: 0 0 1mm }
p { margin: 1mm 0 }
main { display: grid; grid-template-columns: 1fr 1fr; gap: 6mm; margin: 3mm 0 }
main > div > * + * { margin-top: 3mm }
table { border-collapse: collapse; table-layout: fixed; width: 100% }
col { width: 13mm }
td, tbody th { border: 0.2mm solid #555; height: 5.6mm; padding: 0; text-align: center }
td, .key b { font-size: 10.5pt; font-weight: bold }
thead th { padding: 0 }
thead tr:first-child th { font-weight: normal }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0.5mm 4mm; margin: 0 }
dt { font-weight: bold }
dd { margin: 0 }
.key ul { list-style: none; display: flex; flex-wrap: wrap; gap: 1mm 3mm; margin: 0; padding: 0 }
.key b { display: inline-block; width: 7.5mm; border: 0.2mm solid #555; text-align: center }
.H { background: #fff }
.S { background: #ffd970 }
.D { background: #4cc79a }
.P { background: #2f6fc0; color: #fff }
.R { background: #6e0f2b; color: #fff }
"""
# Indices make the rows taller, so the words take less room.
_COUNTING_STYLE = """
td, tbody th { height: 5mm; line-height: 1; white-space: nowrap }
tbody th { font-size: 8pt }
td small { display: block; font-size: 7pt; font-weight: normal; letter-spacing: -0.05em }
col { width: 10mm }
h1 { font-size: 15pt }
p, .key li { font-size: 8pt; line-height: 1.2 }
dl { font-size: 7.5pt; line-height: 1.15; gap: 0.3mm 3mm }
"""
_HOW_TO_READ = (
    "Small print in a cell overrules it: S≥4 is stand at a true count of +4 or more, "
    "and H<0 is hit below 0."
)
_STAR = "A * marks one that gives way to a surrender or a double."

_SIGNATURE = f"{SIGNED}these rules, from a full shoe.</small></p>"


class Counting(NamedTuple):
    """What a counter's page adds to the chart."""

    system: System
    plays: Sequence[IndexPlay]
    ramp: Ramp | None = None
    smallest_bet: int = 1


def chart_page(rules: Rules, chart: Chart, counting: Counting | None = None, plan: str = "") -> str:
    """`plan` says what a trip wins and risks."""
    book = Playbook(chart, counting.plays if counting else ())
    subject = f"{counting.system.name} indices" if counting and book.plays else "basic strategy"
    title = escape(f"{rules.name}: {subject}")
    is_counted = bool(book.plays or (counting and counting.ramp and not rules.continuous))
    style = _STYLE + (_COUNTING_STYLE if is_counted or plan else "")
    facts = (
        f"<dt>{escape(name)}</dt><dd>{escape(text)}</dd>"
        for name, text in rule_words.describe(alone(rules))
    )
    advice = "Find your hand on the left, and the dealer's card above. Look for a pair first."
    if rules.insurance and not book.plays:
        advice += " Never take insurance."
    if counting and rules.continuous:
        advice += f" {count_words.NO_COUNT}"
    hard, soft, pairs = (_table(book, kind) for kind in ("hard", "soft", "pair"))
    return _lines(
        [
            FIRST_LINE,
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}</title><style>{style}</style></head><body>",
            f"<h1>{title}</h1><p>{advice} {HARD_AND_SOFT}</p>",
            f"<main><div>{hard}{_key(chart)}</div>",
            f"<div>{soft}{pairs}</div></main>",
            *(
                [_count(rules, counting, "*</small>" in hard + soft + pairs)]
                if is_counted and counting
                else []
            ),
            *([f"<p><b>{escape(plan)}</b></p>"] if plan else []),
            f"<section><h2>The table's rules</h2><dl>{_lines(facts)}</dl></section>",
            _SIGNATURE,
            "</body></html>\n",
        ]
    )


def _table(book: Playbook, kind: str) -> str:
    up_cards = "".join(f'<th scope="col">{value_label(up)}</th>' for up in UP_CARDS)
    rows = (
        f'<tr><th scope="row">{row_label(kind, row)}</th>'
        + "".join(_cells(book, kind, row))
        + "</tr>"
        for row in ROWS[kind]
    )
    return (
        f"<table><caption>{TITLES[kind]}</caption><colgroup><col></colgroup><thead>"
        f'<tr><th></th><th colspan="{len(UP_CARDS)}">Dealer\'s card</th></tr>'
        f"<tr><th>You</th>{up_cards}</tr></thead><tbody>\n{_lines(rows)}</tbody></table>"
    )


def _cells(book: Playbook, kind: str, row: int) -> Iterator[str]:
    for up, code in zip(UP_CARDS, book.chart.row(kind, row), strict=True):
        marks = (
            count_words.departure(play, code)
            + ("*" if place > 0 or count_words.is_fallback(play, code) else "")
            for place, play in enumerate(book.plays_in(Cell(kind, row, up)))
        )
        small_print = "".join(f"<small>{escape(mark)}</small>" for mark in marks)
        yield f'<td class="{code[0]}">{code}{small_print}</td>'


def _count(rules: Rules, counting: Counting, has_stars: bool) -> str:
    system, plays, ramp, smallest_bet = counting
    key = f"{_HOW_TO_READ} {_STAR}" if has_stars else _HOW_TO_READ
    reading = f"{key} {count_words.ORDER} {count_words.about_the_count(system, rules.decks)}"
    tags = f"{system.name}: {count_words.tags_of(system)}."
    lines = [
        f"<b>{count_words.insurance_advice(rules, plays)}</b> {escape(reading)}",
        escape(f"{tags} {count_words.about_ramp(ramp, smallest_bet)}" if ramp else tags),
    ]
    return _lines(f"<p>{system.fitted(line)}</p>" for line in lines)


def _key(chart: Chart) -> str:
    codes = (
        f'<li><b class="{code[0]}">{code}</b> {meaning}</li>'
        for code, meaning in key_to(chart).items()
    )
    return f'<section class="key"><ul>{_lines(codes)}</ul></section>'


def _lines(parts: Iterable[str]) -> str:
    return "\n".join(parts)

"""A video poker strategy card as one self-contained page, which prints on one sheet."""

from html import escape

from game.core.cards import Card
from game.core.odds.video_poker.strategy import StrategyCard
from game.core.poker.games import Game
from game.core.poker.hold_names import HOW_TO_READ
from game.play.pages import FIRST_LINE, SIGNED

_STYLE = """
@page { margin: 12mm }
body { font: 9.5pt/1.25 Helvetica, Arial, sans-serif; color: #000; background: #fff;
       max-width: 184mm; margin: 0 auto }
@media screen { body { margin: 10mm auto } }
h1 { font-size: 18pt; margin: 0 }
p { margin: 1.5mm 0 }
div { display: flex; gap: 6mm }
ol { flex: 1; margin: 3mm 0; padding-left: 7mm }
li { padding: 0.7mm 0; border-bottom: 0.2mm solid #bbb }
li span { float: right; margin-left: 2mm; white-space: nowrap; font-weight: bold }
.red { color: #b00020 }
"""
_SUITS = "♠♥♦♣"


def about_return(card: StrategyCard) -> str:
    return (
        f"Betting five, this card returns {card.return_percent:.2f}%,"
        f" and best play {card.best_percent:.2f}%."
    )


def strategy_page(game: Game, card: StrategyCard) -> str:
    title = escape(f"{game.name}: strategy")
    pays = ", ".join(f"{line.name.lower()} {line.pays}" for line in game.lines)
    lines = [
        f"<li><span>{' '.join(map(_card, line.example))}</span>{escape(line.hold)}</li>"
        for line in card.lines
    ]
    half = (len(lines) + 1) // 2
    return "\n".join(
        [
            FIRST_LINE,
            f"<title>{title}</title><style>{_STYLE}</style></head><body>",
            f"<h1>{title}</h1><p>{HOW_TO_READ}</p><div><ol>",
            *lines[:half],
            f'</ol><ol start="{half + 1}">',
            *lines[half:],
            f"</ol></div><p><b>{about_return(card)}</b> For each chip it pays: {escape(pays)}.</p>",
            f"{SIGNED}this pay table, over every deal.</small></p>",
            "</body></html>\n",
        ]
    )


def _card(card: Card) -> str:
    text = str(card)[0].replace("T", "10") + _SUITS[card.suit]
    return f'<b class="red">{text}</b>' if _SUITS[card.suit] in "♥♦" else text

"""One blackjack engine for every table."""

from game.core.blackjack import events
from game.core.blackjack.hand import Action, Outcome, Total, total
from game.core.blackjack.rules import CASINO, CLASSIC, OPEN_HOUSE, Rules
from game.core.blackjack.table import Table
from game.core.blackjack.view import HandView, TableView, apply

__all__ = [
    "CASINO",
    "CLASSIC",
    "OPEN_HOUSE",
    "Action",
    "HandView",
    "Outcome",
    "Rules",
    "Table",
    "TableView",
    "Total",
    "apply",
    "events",
    "total",
]

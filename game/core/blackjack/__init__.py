"""One blackjack engine for every table.

The rules load at once, and the engine when it is first named: a menu has no use for it.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from game.core.blackjack.hand import Action, Outcome, Total, total
from game.core.blackjack.rules import CASINO, CLASSIC, OPEN_HOUSE, Rules

if TYPE_CHECKING:
    from game.core.blackjack import events
    from game.core.blackjack.table import Table
    from game.core.blackjack.view import HandView, TableView, apply
else:  # out of a type checker's sight, or it would take any misspelt name for one of these
    _HOMES = {"Table": "table", "HandView": "view", "TableView": "view", "apply": "view"}

    def __getattr__(name: str) -> object:
        if name == "events":
            return import_module(f"{__name__}.events")
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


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

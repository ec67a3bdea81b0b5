"""One player at one blackjack table."""

from collections.abc import Mapping
from types import MappingProxyType

from game.core import Chips, Shoe
from game.core.blackjack import Action, Table, TableView, events, words
from game.core.blackjack.rules import OPENING_BET

Events = tuple[events.Event, ...]


class Session:
    """Each move returns what happened, and by then has been judged and saved, if it is to be.

    This one keeps nothing. `by_mouse` matters only where drunk buttons earn a bonus.
    """

    bet = OPENING_BET
    """Of the next round."""
    side_bets: Mapping[str, Chips] = MappingProxyType({})
    """At each spot, in the next round."""
    drunk = False
    thinking = 0.0
    """The seconds that the player has taken over their next move, as the scene counts them."""

    def __init__(self, name: str, table: Table, shoe: Shoe) -> None:
        self.name = name
        self.table = table
        self.shoe = shoe

    @property
    def is_stacked(self) -> bool:
        """Its cards are set, so the number left means nothing."""
        return self.shoe.decks is None

    @property
    def warning_on_leaving(self) -> tuple[str, str] | None:
        """A question and what would be lost; None if nothing would."""
        return None

    def why_not(self, view: TableView, action: Action) -> str:
        """Why an action is refused in a view of this table; empty if it is not."""
        return words.why_not(view, action)

    def deal(self, by_mouse: bool = False) -> Events:
        return self.table.deal(self.bet, self.side_bets)

    def act(self, action: Action, by_mouse: bool = False) -> Events:
        return self.table.act(action)

    def clear(self) -> Events:
        return self.table.clear()

"""Every trick. Each is used during a hand, and recharges at the next table."""

from typing import NamedTuple

from game.core.tower.effects import handling as h
from game.core.tower.effects.actions import RunAction, Swaps
from game.core.tower.effects.model import On, Trigger, text_of


class Trick(NamedTuple):
    id: str
    action: RunAction
    aside: str = ""

    @property
    def name(self) -> str:
        return self.id.title()

    @property
    def text(self) -> str:
        return f"{text_of([On(Trigger.USED, self.action)])} {self.aside}Once a table."

    @property
    def choose_from(self) -> str:
        """The zone of the card that it is used on; empty if it needs none."""
        return self.action.first.choose_from if isinstance(self.action, h.Handling) else ""


_TRICKS = (
    Trick("peek", h.TurnUp()),
    Trick("burn", h.Send(h.A_CARD_OF_YOURS, h.AWAY), "It can undo a bust. "),
    Trick("stack", h.Trade(h.A_BOARD_CARD, h.TOP_CARD), "It can sting. "),
    Trick("freeze", h.Freeze()),
    Trick("sweep", h.NewBoard()),
    Trick("palm", Swaps(1)),
)
TRICKS = {trick.id: trick for trick in _TRICKS}

"""Every trick. Each is used during a hand, and recharges at the next table."""

from typing import NamedTuple

from game.core.tower.content.inks import explained
from game.core.tower.effects import altering as a
from game.core.tower.effects import handling as h
from game.core.tower.effects.actions import RunAction, Swaps
from game.core.tower.effects.model import On, Trigger


class Trick(NamedTuple):
    id: str
    action: RunAction
    aside: str = ""

    @property
    def name(self) -> str:
        return self.id.title()

    @property
    def text(self) -> str:
        return f"{explained([On(Trigger.USED, self.action)])} {self.aside}Once a table."

    @property
    def choose_from(self) -> str:
        """The zone of the card that it is used on; empty if it needs none."""
        if isinstance(self.action, a.Alter | a.Keep):
            return self.action.which.choose_from
        return self.action.first.choose_from if isinstance(self.action, h.Handling) else ""

    @property
    def takes_the_top_card(self) -> bool:
        return isinstance(self.action, h.Handling) and self.action.second is h.TOP_CARD


_TRICKS = (
    Trick("peek", h.TurnUp(2)),
    Trick("burn", h.Send(h.A_CARD_OF_YOURS, h.AWAY), "It can undo a bust. "),
    Trick("stack", h.Trade(h.A_BOARD_CARD, h.TOP_CARD), "It can sting. "),
    Trick("freeze", h.Freeze()),
    Trick("sweep", h.NewBoard()),
    Trick("palm", Swaps(2)),
    Trick("dump", h.Send(h.A_CARD_OF_YOURS, h.ONTO_THE_PILE), "It can sting. "),
    Trick("slip", h.Replace(h.A_CARD_OF_YOURS, h.HIS_HOLE_CARD), "It can sting. "),
    Trick("switch", h.Trade(h.A_BOARD_CARD, h.HIS_UP_CARD), "It can sting. "),
    Trick("nudge", a.Alter(a.CHOSEN_CARD, a.RAISED)),
    Trick("gild", a.Alter(a.CHOSEN_CARD, a.inked("gold"))),
    Trick("pocket", a.Keep(a.CHOSEN_CARD)),
)
TRICKS = {trick.id: trick for trick in _TRICKS}

"""All that a shop or a room can offer."""

from game.core.notation import parse_cards
from game.core.poker import Category
from game.core.tower.cards import RunCard, numbered
from game.core.tower.content.changes import CHANGES, StartPicking
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.inks import INKS
from game.core.tower.content.opponents import BOSSES, Opponent
from game.core.tower.content.prizes import PRIZES
from game.core.tower.content.tricks import TRICKS
from game.core.tower.content.ware import Ware, WareKind
from game.core.tower.effects.actions import (
    GainCard,
    GainCharm,
    GainTrick,
    LevelUp,
)


def own_card(boss: Opponent) -> RunCard:
    code, ink = boss.own_card.split()
    return numbered(parse_cards(code))[0]._replace(ink=ink)


def _card(boss: Opponent) -> Ware:
    card = own_card(boss)
    text = f"Add the {card.card.name} in {card.ink} ink. {INKS[card.ink].text}"
    return Ware(WareKind.CARD, boss.id, f"{boss.name}'s card", text, (GainCard(card),))


_CHARM_WEIGHTS = (1.0, 0.7, 0.3)
_STUDY_WEIGHTS = (0, 1, 1, 1, 0.8, 0.8, 1, 0.3, 0.1, 0.05)
_WARES = (
    *(
        Ware(
            WareKind.CHARM, id, c.name, c.text, (GainCharm(id),), c.price, _CHARM_WEIGHTS[c.rarity]
        )
        for id, c in CHARMS.items()
    ),
    *(
        Ware(
            WareKind.STUDY,
            h.name.lower(),
            h.label,
            f"{h.label} goes up a level.",
            (LevelUp(h),),
            4,
            w,
        )
        for h, w in zip(Category, _STUDY_WEIGHTS, strict=True)
    ),
    *(
        Ware(kind, id, c.name, c.text, (StartPicking(id),), price, c.weight)
        for id, c in CHANGES.items()
        for kind, price in [(WareKind.INK, 5) if id in INKS else (WareKind.CHANGE, 3)]
    ),
    *(Ware(WareKind.TRICK, id, t.name, t.text, (GainTrick(id),), 5, 1) for id, t in TRICKS.items()),
    *map(_card, BOSSES.values()),
    *(gift for prize in PRIZES.values() for gift in prize.gifts),
)
WARES = {ware.key: ware for ware in _WARES}

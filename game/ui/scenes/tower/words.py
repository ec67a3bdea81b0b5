"""How the lobby, the results and the collection speak of a run."""

from game.core.tower.climb import DECKS, floor_name
from game.core.tower.state import FLOORS
from game.store.records import RunRow

DOT = "  ·  "


def reach(result: RunRow) -> str:
    if not result.won:
        return f"Floor {result.floor}, {floor_name(result.floor)}"
    return "Won" + f", and on to floor {result.floor}" * (result.floor > FLOORS)


def terms(deck: str, stake: int) -> str:
    return f"{DECKS[deck].name} deck{DOT}stake {stake}"

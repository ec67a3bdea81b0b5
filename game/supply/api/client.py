"""Whole shuffled shoes from the Deck of Cards API, checked before they are believed."""

import re
from collections import Counter
from itertools import pairwise
from typing import Any

from game.core import Card, InputError, deck, parse_cards
from game.supply.api.transport import ApiError, get_json


class DeckClient:
    """Keeps one remote deck for each shoe size, and gives it up after any failure.

    A draw uses up its cards even when the reply is lost, so a draw is never repeated.
    """

    def __init__(self, root: str, seconds: float) -> None:
        self._root = root.rstrip("/") + "/api/deck/"
        self._seconds = seconds
        self._deck_ids: dict[int, str] = {}

    def fetch_shoe(self, decks: int) -> list[Card]:
        deck_id = self._deck_ids.pop(decks, None)
        if deck_id:
            self._get(f"{deck_id}/shuffle/")
        else:
            deck_id = self._get("new/shuffle/", deck_count=decks).get("deck_id")
            if not isinstance(deck_id, str) or not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", deck_id):
                raise ApiError("the reply has no deck id")
        cards = _cards_in(self._get(f"{deck_id}/draw/", count=52 * decks))
        if Counter(cards) != Counter(deck() * decks):
            raise ApiError("cards are missing or repeated")
        if _in_factory_order(cards):
            raise ApiError("the cards are not shuffled")
        self._deck_ids[decks] = deck_id
        return cards

    def _get(self, path: str, **query: int) -> dict[str, Any]:
        answer = get_json(self._root + path, query, self._seconds)
        if answer.get("success") is not True:
            raise ApiError("the service reports a failure")
        return answer


def _cards_in(answer: dict[str, Any]) -> list[Card]:
    try:
        return [card for item in answer["cards"] for (card,) in [parse_cards(item["code"])]]
    except (InputError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise ApiError("the reply holds an unknown card") from error


def _in_factory_order(cards: list[Card]) -> bool:
    """In a fair shuffle about one card follows its factory neighbour; here over half do."""
    in_step = sum(a.suit == b.suit and (b.rank - a.rank) % 13 == 1 for a, b in pairwise(cards))
    return in_step > len(cards) // 2

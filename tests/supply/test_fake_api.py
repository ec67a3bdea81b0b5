"""The test server is only worth trusting if it answers as the real service did."""

import pytest
import requests

from tests.fake_api import FACTORY
from tests.helpers import cases

EXCHANGES = cases("deck-api")["exchanges"]


@pytest.mark.parametrize("exchange", EXCHANGES, ids=lambda exchange: exchange["name"])
def test_answers_as_recorded(api, exchange):
    request, recorded = exchange["request"], exchange["body"]
    deck_id = request["path"].split("/")[3]
    if deck_id != "new" and exchange["status"] != 404:
        drawn = [card["code"] for card in (recorded or {}).get("cards", [])]
        api.decks[deck_id] = drawn + (FACTORY * 6)[: (recorded or {}).get("remaining", 0)]
        api.sizes[deck_id] = 6

    reply = requests.get(api.url + request["path"], request["query"], allow_redirects=False)

    assert reply.status_code == exchange["status"]
    assert reply.headers["Content-Type"] == exchange["content_type"]
    if recorded:
        assert reply.json().keys() == recorded.keys()
        assert reply.json() | {"deck_id": ""} == recorded | {"deck_id": ""}

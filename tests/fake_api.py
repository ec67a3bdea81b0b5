"""A Deck of Cards API on 127.0.0.1 that answers as data/deck-api.json records, or misbehaves."""

import json
import ssl
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from urllib.parse import parse_qsl, urlsplit

from game.core import parse_cards

FACTORY = [rank + suit for suit in "SDCH" for rank in "A234567890JQK"]
VALUES = {"A": "ACE", "0": "10", "J": "JACK", "Q": "QUEEN", "K": "KING"}
SUITS = {"S": "SPADES", "D": "DIAMONDS", "C": "CLUBS", "H": "HEARTS"}
FAULTS = (
    *("refuse", "hang", "drip", "drip-headers", "404", "429", "500", "failure", "short"),
    *("repeated", "unknown", "factory", "huge", "not-json", "wrong-shape", "cut-off"),
)


def card_json(code):
    stem = "https://deckofcardsapi.com/static/img/" + ("aceDiamonds" if code == "AD" else code)
    return {
        "code": code,
        "image": f"{stem}.png",
        "images": {"svg": f"{stem}.svg", "png": f"{stem}.png"},
        "value": VALUES.get(code[0], code[0]),
        "suit": SUITS[code[1]],
    }


class FakeApi:
    def __init__(self, seed=17, tls=None):
        self.random = Random(seed)
        self.decks = {}
        self.sizes = {}
        self.requests = []
        self.logins = []
        self.served = []
        self.retry_after = "0"
        self.released = threading.Event()
        self._fault = None
        self._tls = tls
        self._server = None
        self.port = 0
        self._listen()
        self.url = f"http{'s' if tls else ''}://127.0.0.1:{self.port}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.released.set()
        self._close()

    @property
    def fault(self):
        return self._fault

    @fault.setter
    def fault(self, fault):
        self.released.set()
        self.released = threading.Event()
        self._fault = fault
        if fault == "refuse":
            self._close()
        elif not self._server:
            self._listen()

    def served_shoes(self, decks):
        return [shoe for shoe in self.served if len(shoe) == 52 * decks]

    def _listen(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self._server.api = self
        if self._tls:
            self._server.socket = self._tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def _close(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def answer(self, path, query):
        """The honest service: a status, and a JSON body or None for HTML."""
        if not path.endswith("/"):
            return 301, None
        deck_id, _, verb = path.removeprefix("/api/deck/").removesuffix("/").partition("/")
        if not deck_id:
            return 404, None
        if not all(value.isdigit() for value in query.values()):
            return 500, None
        if deck_id == "new":
            size = int(query.get("deck_count", 1))
            if not 1 <= size <= 20:
                limit = "max number of Decks is 20" if size else "min number of Decks is 1"
                return 200, {"success": False, "error": f"The {limit}."}
            deck_id = f"deck{len(self.decks):08}"
            self.sizes[deck_id], self.decks[deck_id] = size, FACTORY * size
            if not verb:
                return 200, self._about(deck_id, shuffled=False)
        if deck_id not in self.decks:
            return 404, {"success": False, "error": "Deck ID does not exist."}
        if verb == "draw":
            return 200, self._draw(deck_id, int(query.get("count", 1)))
        if verb == "shuffle":
            self.decks[deck_id] = FACTORY * self.sizes[deck_id]
            self.random.shuffle(self.decks[deck_id])
        return 200, self._about(deck_id, shuffled=True)

    def _about(self, deck_id, **more):
        return {"success": True, "deck_id": deck_id, "remaining": len(self.decks[deck_id]), **more}

    def _draw(self, deck_id, count):
        codes, self.decks[deck_id] = self.decks[deck_id][:count], self.decks[deck_id][count:]
        reply = self._about(deck_id, cards=[card_json(code) for code in codes])
        if len(codes) < count:
            error = f"Not enough cards remaining to draw {count} additional"
            reply |= {"success": False, "error": error}
        return reply


def spoil(fault, body):
    cards = body.get("cards")
    if fault == "failure":
        body["success"] = False
    elif cards and fault == "short":
        del cards[-1]
    elif cards and fault == "repeated":
        cards[0] = next(card for card in cards if card != cards[0])
    elif cards and fault == "unknown":
        cards[3]["code"] = "X1"
    elif cards and fault == "factory":
        body["cards"] = [card_json(code) for code in FACTORY * (len(cards) // 52)]
    elif cards and fault == "wrong-shape":
        body["cards"] = [card["code"] for card in cards]
    elif fault == "huge":
        body["padding"] = "x" * 2_000_000


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        with suppress(ConnectionError, ssl.SSLError):
            self.respond(self.server.api)

    def respond(self, api):
        fault, released = api.fault, api.released
        url = urlsplit(self.path)
        api.requests.append(self.path)
        api.logins.append(self.headers["Authorization"])
        if fault == "hang":
            released.wait()
            return
        if fault == "drip-headers":
            self.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
            self.drip(released)
            return
        status, body = api.answer(url.path, dict(parse_qsl(url.query)))
        if fault in ("404", "429", "500"):
            status, body = int(fault), {"success": False} if fault == "404" else None
        elif body and fault:
            spoil(fault, body)
        elif body and body.get("cards"):
            api.served.append(list(parse_cards(" ".join(card["code"] for card in body["cards"]))))
        payload = json.dumps(body).encode() if body and fault != "not-json" else b"<h1>Oops</h1>"
        self.send_response(status)
        html = "text/html; charset=utf-8" if status == 301 else "text/html"
        self.send_header("Content-Type", "application/json" if body else html)
        self.send_header("Content-Length", str(100_000 if fault == "drip" else len(payload)))
        if status == 429:
            self.send_header("Retry-After", api.retry_after)
        if status == 301:
            self.send_header("Location", f"{url.path}/?{url.query}")
        self.end_headers()
        if fault == "drip":
            self.drip(released)
        else:
            self.wfile.write(payload[:20] if fault == "cut-off" else payload)

    def drip(self, released):
        while not released.wait(0.02):
            self.wfile.write(b" ")

    def log_message(self, *_):
        pass

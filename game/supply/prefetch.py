"""The thread that keeps shuffled shoes ready, so that no frame waits for the network."""

import threading
import time
from collections import deque
from random import Random
from typing import NamedTuple

from game.core import Card
from game.supply.api.client import DeckClient
from game.supply.api.transport import ApiError

SHOES_READY = 2
LONGEST_RETRY_AFTER = 3600.0


class RetryPolicy(NamedTuple):
    """In seconds."""

    request: float = 6.0
    first_backoff: float = 2.0
    longest_backoff: float = 120.0
    rest: float = 30.0
    """After a fetch, before a shuffler that would take a shoe every round may have one."""


class Prefetcher:
    """Makes one request at a time, and idles when it has enough or is paused."""

    def __init__(self, url: str, policy: RetryPolicy) -> None:
        self.url = url
        self._policy = policy
        self._changed = threading.Condition()
        self._ready: dict[int, deque[list[Card]]] = {}
        self._paused = self._stopped = self._backing_off = False
        self._busy_at = float("-inf")
        self._thread = threading.Thread(target=self._work, name="prefetch", daemon=True)
        self.trouble = ""
        """Why the last request failed; empty once one succeeds."""

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Returns at once: a request under way is left to die with the process."""
        with self._changed:
            self._stopped = True
            self._changed.notify()

    def pause(self, paused: bool) -> None:
        with self._changed:
            if paused != self._paused:  # it is told at every press
                self._paused = paused
                self._changed.notify()

    def want(self, decks: int) -> None:
        with self._changed:
            self._ready.setdefault(decks, deque())
            self._changed.notify()

    def take(self, decks: int) -> list[Card] | None:
        """A shuffled shoe if one is ready."""
        with self._changed:
            self.want(decks)
            return self._ready[decks].popleft() if self._ready[decks] else None

    def take_sparingly(self, decks: int) -> list[Card] | None:
        """A shoe only if none has been fetched lately, since each one taken is replaced."""
        with self._changed:
            if time.monotonic() - self._busy_at < self._policy.rest:
                return None
            if shoe := self.take(decks):
                self._busy_at = time.monotonic()
            return shoe

    def ready(self, decks: int) -> int:
        with self._changed:
            return len(self._ready.get(decks, ()))

    def on_its_way(self, decks: int) -> bool:
        """Whether no shoe is ready, but a request that may bring one is under way."""
        with self._changed:
            return not (self.ready(decks) or self._backing_off or self._stopped)

    def _next_size(self) -> int | None:
        """Wait for a shoe size that is running low; None once stopped."""
        with self._changed:
            while not self._stopped:
                low = [size for size, shoes in self._ready.items() if len(shoes) < SHOES_READY]
                if low and not self._paused:
                    return min(low, key=self.ready)
                self._changed.wait()
        return None

    def _work(self) -> None:
        if self._next_size() is None:
            return

        client = DeckClient(self.url, self._policy.request)
        backoff, jitter = self._policy.first_backoff, Random()
        while decks := self._next_size():
            try:
                shoe = client.fetch_shoe(decks)
            except Exception as error:  # whatever the cause, local shuffles take over
                known = error if isinstance(error, ApiError) else ApiError("an unexpected reply")
                asked = min(known.retry_after, LONGEST_RETRY_AFTER)
                self._back_off(str(known), max(asked, backoff * jitter.uniform(0.5, 1)))
                backoff = min(2 * backoff, self._policy.longest_backoff)
            else:
                backoff = self._policy.first_backoff
                with self._changed:
                    self._ready[decks].append(shoe)
                    self.trouble, self._busy_at = "", time.monotonic()

    def _back_off(self, trouble: str, seconds: float) -> None:
        with self._changed:
            self.trouble, self._backing_off = trouble, True
            self._changed.wait_for(lambda: self._stopped, seconds)
            self._backing_off = False

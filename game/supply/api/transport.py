"""One JSON request, capped in size and in total time, and never retried."""

import json
import socket
import threading
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any

import requests
from requests.adapters import HTTPAdapter

from game import __version__

MAX_REPLY_BYTES = 512 * 1024  # eight decks are about 95 KB
_ADDRESSES_TRIED = 4
"""Each of a host's addresses gets a share of the time, as the first may be a dead IPv6 one."""


class ApiError(Exception):
    """The service was down, slow or wrong. `retry_after` is how long it asked to be left alone."""

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class _CuttableAdapter(HTTPAdapter):
    """Remembers its sockets so that they can be cut.

    The timeout in requests restarts with every byte, so a reply that drips would never end.
    """

    def __init__(self) -> None:
        super().__init__(max_retries=0)
        self.sockets: list[socket.socket] = []
        self.was_cut = False

    def get_connection_with_tls_context(self, *args: Any, **kwargs: Any) -> Any:
        pool: Any = super().get_connection_with_tls_context(*args, **kwargs)
        adapter = self

        class Connection(type(pool).ConnectionCls):  # type: ignore[misc]
            def _new_conn(self) -> socket.socket:
                # Caught before any proxy's tunnel or handshake, as those can drip too.
                # TLS takes the socket over, so ours is a second handle on it.
                new: socket.socket = super()._new_conn()
                adapter.sockets.append(new.dup())
                if adapter.was_cut:
                    adapter.cut()
                return new

        pool.ConnectionCls = Connection
        return pool

    def cut(self) -> None:
        self.was_cut = True
        for open_socket in self.sockets:
            with suppress(OSError):
                open_socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        super().close()
        for open_socket in self.sockets:
            open_socket.close()


class _AnonymousSession(requests.Session):
    """Left alone, requests sends a login from `.netrc`, and looks again at each redirect."""

    def __init__(self) -> None:
        super().__init__()
        self.auth = lambda request: request

    def rebuild_auth(self, prepared_request: Any, response: Any) -> None:
        pass


def get_json(url: str, query: dict[str, int], seconds: float) -> dict[str, Any]:
    adapter = _CuttableAdapter()
    body = bytearray()

    # A hook sees redirects too, whose bodies requests would otherwise read without limit.
    def read_body(reply: requests.Response, **_: Any) -> None:
        body.clear()
        for chunk in reply.iter_content(16 * 1024):
            body.extend(chunk)
            if len(body) > MAX_REPLY_BYTES:
                reply.close()
                raise ApiError("the reply is too large")

    deadline = threading.Timer(seconds, adapter.cut)
    deadline.daemon = True
    deadline.start()
    try:
        with _AnonymousSession() as session:
            session.mount("http://", adapter)
            session.mount("https://", adapter)
            session.max_redirects = 2
            session.headers["User-Agent"] = f"soft17/{__version__}"
            reply = session.get(
                url,
                params=query,
                timeout=(seconds / _ADDRESSES_TRIED, seconds),
                stream=True,
                hooks={"response": read_body},
            )
    except (requests.RequestException, ValueError) as error:
        late = adapter.was_cut or isinstance(error, requests.Timeout)
        raise ApiError("no answer in time" if late else "cannot connect") from error
    finally:
        deadline.cancel()
    if adapter.was_cut:
        raise ApiError("no answer in time")
    if reply.status_code != 200:
        raise ApiError(f"HTTP {reply.status_code}", _retry_after(reply))
    try:
        answer = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise ApiError("the reply is not JSON") from error
    if not isinstance(answer, dict):
        raise ApiError("the reply is not a JSON object")
    return answer


def _retry_after(reply: requests.Response) -> float:
    """The header holds either seconds or a date."""
    header = reply.headers.get("Retry-After", "").strip()
    try:
        if header.isdecimal():
            return float(header)
        return (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds()
    except (ValueError, TypeError, OverflowError):
        return 0

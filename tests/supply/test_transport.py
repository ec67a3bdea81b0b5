"""What the player's own set-up adds to a request: logins and proxies. All is on 127.0.0.1."""

import os
import select
import shutil
import socket
import ssl
import subprocess
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from game.supply.api.transport import ApiError, get_json
from tests.fake_api import FakeApi

NEW = "/api/deck/new/"


def test_no_login_is_sent_even_after_a_redirect(api, monkeypatch, tmp_path):
    (tmp_path / "netrc").write_text("default login player password made-up\n")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    assert get_json(api.url + NEW.rstrip("/"), {}, 5)["success"]
    assert api.logins == [None, None]


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl to make a certificate")
    folder = tmp_path_factory.mktemp("tls")
    (folder / "config").write_text("[req]\ndistinguished_name = names\n[names]\n")
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key"
        " -config config -out cert -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture
def tls(certificate, monkeypatch):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(certificate / "cert"))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate / "cert", certificate / "key")
    return context


class Tunnel(BaseHTTPRequestHandler):
    """A proxy that leads only to the fake API."""

    def do_CONNECT(self):
        self.server.used = True
        with suppress(OSError):
            self.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
            while self.server.drips and not self.server.api.released.wait(0.02):
                self.wfile.write(b".")
            self.wfile.write(b"\r\n\r\n")
            with socket.create_connection(("127.0.0.1", self.server.api.port)) as far:
                other = {far: self.connection, self.connection: far}
                while data := (end := select.select(other, [], [])[0][0]).recv(65536):
                    other[end].sendall(data)


@contextmanager
def proxy_to(api, tls, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Tunnel) as proxy:
        proxy.api, proxy.drips, proxy.used = api, False, False
        if tls:
            proxy.socket = tls.wrap_socket(proxy.socket, server_side=True)
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        scheme = "https" if tls else "http"
        monkeypatch.setenv("https_proxy", f"{scheme}://127.0.0.1:{proxy.server_port}")
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()


@pytest.mark.parametrize("scheme", ["http", "https"])
@pytest.mark.parametrize("slow", ["proxy", "api"])
def test_the_deadline_holds_behind_a_proxy(tls, monkeypatch, scheme, slow):
    proxy_tls = tls if scheme == "https" else None
    with FakeApi(tls=tls) as api, proxy_to(api, proxy_tls, monkeypatch) as proxy:
        assert get_json(api.url + NEW, {}, 10)["success"]
        assert proxy.used
        api.fault, proxy.drips = "drip", slow == "proxy"
        gave_up = threading.Timer(20, api.released.set)  # turns a hang into a failure
        gave_up.start()
        with pytest.raises(ApiError, match="no answer in time"):
            get_json(api.url + NEW, {}, 0.4)
        gave_up.cancel()
        assert not api.released.is_set()


def test_a_dead_address_leaves_time_for_the_next(api, monkeypatch):
    """A listener whose queue is full answers nothing, as an address behind broken IPv6 does."""
    with (
        socket.create_server(("127.0.0.1", 0), backlog=0) as dead,
        socket.create_connection(dead.getsockname()),
    ):
        real = socket.getaddrinfo
        first = real(*dead.getsockname(), type=socket.SOCK_STREAM)
        monkeypatch.setattr(socket, "getaddrinfo", lambda *asked: first + real(*asked))
        assert get_json(f"{api.url}/api/deck/new/shuffle/", {"deck_count": 1}, 4)["success"]

"""Who may ask, how much, and how often; and the pages."""

import json
import re
import socket
from contextlib import suppress

import pytest

from deadhand.rooms.errors import Refusal
from deadhand.server.rates import Rate, address_of
from deadhand.server.settings import MAX_BODY, MAX_HEAD, MAX_NESTING
from harness.server.client import ok, refusal

ROOM = {"game": "lawn", "seats": ["human", "human"]}


@pytest.mark.parametrize("host", ["localhost:1", "127.0.0.1", "[::1]:8000", "LOCALHOST"])
def test_loopback_answers_to_its_own_names(plain_site, host):
    assert plain_site.get("/health", headers={"Host": host, "Origin": f"http://{host}"}).status_code == 200


@pytest.mark.parametrize("host", ["other.example", "localhost.other.example", "127.0.0.1@other.example", ""])
def test_loopback_refuses_a_foreign_host(plain_site, host):
    assert refusal(plain_site.get("/api/rooms", headers={"Host": host})) == (403, "server.foreign-host")


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1", ""])
def test_a_page_of_another_site_is_refused(plain_site, origin):
    response = plain_site.post("/api/rooms", json=ROOM, headers={"Origin": origin})
    assert refusal(response) == (403, "server.foreign-origin")


def test_behind_a_proxy_the_public_name_is_answered(start):
    site = start(hosts=frozenset({"cards.example"}), address="https://cards.example:8443")
    for host in ("cards.example", "127.0.0.1:8000"):
        ok(site.post("/api/rooms", json=ROOM, headers={"Host": host, "Origin": "https://cards.example:8443"}))


def test_an_oversized_body_is_refused_whether_or_not_it_says_its_length(plain_site):
    for content in (b" " * (MAX_BODY + 1), iter([b" " * MAX_BODY, b" "])):
        assert refusal(plain_site.post("/api/rooms", content=content)) == (413, "server.too-large")


def exchange(site, *pieces):
    """All that the server answers to some raw bytes, up to its closing the connection."""
    with socket.create_connection(site.listener.getsockname(), timeout=30) as connection:
        for piece in pieces:
            connection.sendall(piece)
        answer = b""
        with suppress(ConnectionResetError):
            while more := connection.recv(65_536):
                answer += more
        return answer


POST = b"POST /api/rooms HTTP/1.1\r\nHost: localhost\r\n"
BODY = json.dumps(ROOM).encode()
REST = b"Content-Length: %d\r\n\r\n%b" % (len(BODY), BODY)
CLOSE = b"Connection: close\r\n"


@pytest.mark.parametrize(
    "sent",
    [
        (POST + b"Filler: ").ljust(MAX_HEAD + 1, b"x"),
        b"GET /".ljust(MAX_HEAD + 1, b"x"),
        POST + b"A: b\r\n" * (MAX_HEAD // 6) + REST,
    ],
    ids=["a header", "a path", "many headers"],
)
def test_a_head_past_the_limit_is_refused(plain_site, sent):
    assert exchange(plain_site, sent).startswith(b"HTTP/1.1 400")


def test_trailers_without_end_are_refused(plain_site):
    with socket.create_connection(plain_site.listener.getsockname(), timeout=30) as connection:
        connection.sendall(POST + b"Transfer-Encoding: chunked\r\n\r\n0\r\nFiller: ")
        with pytest.raises(ConnectionError):
            connection.sendall(b"x" * 1_000 * MAX_HEAD)


def test_a_trailer_is_no_header(plain_site):
    chunks = b"%x\r\n%b\r\n0\r\nOrigin: https://other.example\r\n\r\n" % (len(BODY), BODY)
    answer = exchange(plain_site, POST + CLOSE + b"Transfer-Encoding: chunked\r\n\r\n" + chunks)
    assert answer.startswith(b"HTTP/1.1 200")


def test_the_limit_on_a_head_counts_neither_bodies_nor_earlier_requests(plain_site):
    filler = b"Filler: %b\r\n" % (b"x" * (MAX_HEAD - 200))
    padded = b"Content-Length: %d\r\n\r\n%b" % (MAX_BODY, BODY.ljust(MAX_BODY))
    answers = exchange(plain_site, POST + filler + padded, POST + filler + CLOSE + REST)
    assert answers.count(b"HTTP/1.1 200") == 2


@pytest.mark.parametrize("last", [b"Connection: Upgrade, close\r\nUpgrade: h2c\r\n", CLOSE])
def test_a_request_that_offers_http_2_is_answered_in_http_1(plain_site, last):
    offer = POST + b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n" + REST
    answers = exchange(plain_site, offer + offer[:-5], offer[-5:], POST + last + REST)
    assert answers.count(b"HTTP/1.1 200") == answers.count(b'"code"') == 3


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"[" * 60_000, "server.too-deep"),
        (b'{"a":' * (MAX_NESTING + 1), "server.too-deep"),
        (("[" * 20_000).encode("utf-16"), "server.too-deep"),
        (('["\u2200",' + "[" * 20_000).encode("utf-16"), "server.not-json"),
        (b'"' + b'\\"' * 30_000, "server.not-json"),
        (b"\xff\xfe\xfd", "server.not-json"),
        (b'{"games": ' + b"9" * 10_000 + b"}", "server.not-json"),
        (b'{"game": "\\ud800", "seats": []}', None),
        (b'{"\\ud800": 1}', None),
        (b'{"game": "lawn", "seats": ["human", "easy"], "options": {"\\ud800": NaN}}', None),
        (b"", "server.bad-field"),
    ],
    ids=range(11),
)
def test_a_malformed_body_is_refused(plain_site, content, code):
    status, reason = refusal(plain_site.post("/api/rooms", content=content))
    assert (status, reason) == (422, code or reason)


def test_brackets_in_a_name_are_not_nesting(plain_site):
    name = '"' + "[{" * 19
    assert plain_site.room().sit(name).room["seats"][0]["name"] == name


def test_a_rate_allows_a_burst_and_gives_uses_back_evenly(monkeypatch):
    now = [1_000.0]
    monkeypatch.setattr("deadhand.server.rates.monotonic", lambda: now[0])
    rate = Rate(3, 30)
    for _ in range(3):
        rate.use("ann")
    with pytest.raises(Refusal) as refused:
        rate.use("ann")
    assert refused.value.retry_after == 10
    rate.use("bo")
    now[0] += 10
    rate.use("ann")


def test_one_ipv6_network_is_one_caller():
    first, second, third = (address_of({"client": (host, 1)}) for host in ("fd00::1", "fd00::2:3", "fd00:1::1"))
    assert first == second != third


def test_each_limit_refuses_with_its_reason_and_one_caller_does_not_use_up_another_s_share(start):
    site = start(limits={"rooms_per_hour": 1, "rooms": 2, "imports_per_hour": 1, "wrong_codes_per_hour": 1})
    code = site.room().room["code"]
    response = site.post("/api/rooms", json=ROOM)
    assert refusal(response) == (429, "server.too-fast")
    assert 3_000 < int(response.headers["retry-after"]) <= 3_600
    ok(site.post("/api/rooms", json=ROOM, headers={"X-Forwarded-For": "127.0.0.2"}))
    third = site.post("/api/rooms", json=ROOM, headers={"X-Forwarded-For": "127.0.0.3"})
    assert refusal(third) == (503, "server.too-many-rooms")
    assert [site.post("/api/imports").status_code for _ in range(2)] == [422, 429]
    assert [site.get(f"/api/codes/{each}").status_code for each in (code, code, "x", code)] == [200, 200, 404, 429]


def test_requests_are_limited(start):
    site = start(limits={"requests_per_second": 1})
    assert 429 in (site.get("/api/info").status_code for _ in range(100))


@pytest.mark.parametrize("path", ["/", "/r/abc", "/learn/lawn/1"])
def test_every_page_is_the_app_under_a_strict_policy(plain_site, path):
    response = plain_site.get(path)
    assert response.text.lower().startswith("<!doctype html>")
    assert response.headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in response.headers["content-security-policy"]


@pytest.mark.parametrize("path", ["/main.js", "/api/catalogue/ru", "/api/rules/lawn"])
def test_downloads_are_compressed_and_revalidated(plain_site, path):
    headers = plain_site.get(path).headers
    assert (headers["content-encoding"], headers["cache-control"]) == ("gzip", "no-cache")
    assert plain_site.get(path, headers={"If-None-Match": headers["etag"]}).status_code == 304


@pytest.mark.parametrize("path", ["/none.js", "/%2e%2e/__init__.py", "/a%00.js", f"/{'x' * 5_000}.js", "/api/none"])
def test_nothing_outside_the_table_s_files_is_served(plain_site, path):
    assert refusal(plain_site.get(path)) == (404, "server.no-route")


def test_a_seat_s_state_is_never_cached(plain_site):
    assert plain_site.table()[0].call("GET").headers["cache-control"] == "no-store"


def test_the_api_docs_need_no_other_site(plain_site):
    links = re.findall(r'(?:src|href)="([^"]*)"', plain_site.get("/docs").text)
    assert len(links) == 4
    assert all(link.startswith("/") and plain_site.get(link).status_code == 200 for link in links)


def test_a_qr_code_is_drawn_here(plain_site):
    assert ok(plain_site.post("/api/qr", json={"text": "图" * 300}))["image"].startswith("data:image/svg+xml")


def test_metrics_count_moves_and_name_no_room(start):
    site = start()
    ann, _ = site.table()
    ann.move()
    metrics = site.get("/metrics").text
    assert 'deadhand_actions_total{kind="move"} 1.0' in metrics
    assert 'deadhand_request_seconds_count{route="POST /api/rooms/{id}/moves",status="200"} 1.0' in metrics
    assert ann.id not in metrics

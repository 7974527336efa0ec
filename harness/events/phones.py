"""An event through real servers, as its people's phones would use it."""

import random
import secrets
import time
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from harness.server.client import Socket, ok

_STUCK_SECONDS = 120


class Phone:
    """A player of their own. It sends a request again, to any of the servers, until one answers."""

    def __init__(self, sites, event=None):
        self.sites, self.event, self.cut_off = sites, event, 0
        self._cookie = {"Cookie": f"deadhand-player={secrets.token_urlsafe(24)}"}

    def request(self, method, path, **body):
        headers = self._cookie | {"Idempotency-Key": secrets.token_hex(16)}
        give_up = time.monotonic() + _STUCK_SECONDS
        while time.monotonic() < give_up:
            try:
                response = random.choice(self.sites).request(method, path, json=body or None, headers=headers)
                if response.status_code != 503:
                    return response
            except httpx.TransportError as error:
                self.cut_off += method != "GET" and not isinstance(error, httpx.ConnectError)
            time.sleep(0.05)
        raise AssertionError("no server came back")

    def call(self, method, path="", **body):
        return self.request(method, f"/api/events/{self.event}{path}", **body)

    def ask(self, method="GET", path="", **body):
        return ok(self.call(method, path, **body))

    def organise(self, game="lawn", **terms):
        self.event = ok(self.request("POST", "/api/events", game=game, **terms))["id"]
        return self

    def invite(self, name, sites=None):
        """Another phone, which enters this one's event."""
        guest = Phone(sites or self.sites, self.event)
        guest.entrant = guest.ask("POST", "/entrants", name=name)["you"]["entrant"]
        return guest

    @contextmanager
    def socket(self, **hello):
        url = f"ws{self.sites[0].url.removeprefix('http')}/api/events/{self.event}/socket"
        with connect(url, proxy=None, additional_headers=self._cookie, max_queue=None, close_timeout=1) as line:
            (socket := Socket(line)).send(hello)
            yield socket


def play_out(room_id, phones, rng):
    """Make random moves from these phones, in the order of their seats. Gives the finished room."""
    path, phone = f"/api/rooms/{room_id}", phones[0]
    state = ok(phone.request("GET", path))
    while not state["view"]["is_over"]:
        phone = phones[state["view"]["to_act"]]
        if moves := state["view"]["legal_moves"]:
            phone.request("POST", f"{path}/moves", move=rng.choice(moves), version=state["version"])
        state = ok(phone.request("GET", path))
    return state["room"]

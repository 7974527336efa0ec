"""Using a server as a script would."""

import json
import random
from contextlib import contextmanager
from dataclasses import dataclass, replace

import httpx
from websockets.sync.client import connect


class Site(httpx.Client):
    def __init__(self, url, address=None):
        """A server believes its loopback about a caller's `address`."""
        headers = {"X-Forwarded-For": address} if address else {}
        super().__init__(base_url=url, headers=headers, timeout=60, trust_env=False, verify=False)
        self.url = url

    def room(self, game="lawn", seats=("human", "human"), **more):
        """A spectator in a new room."""
        return Guest(self, ok(self.post("/api/rooms", json={"game": game, "seats": seats, **more}))["id"])

    def table(self, game="lawn", seats=("human", "human"), **more):
        """The people of a new room in which play has begun."""
        room = self.room(game, seats, **more)
        return [room.sit(name) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")[: seats.count("human")]]

    def imported(self, record):
        opened = ok(self.post("/api/imports", content=record))
        return [Guest(self, opened["id"], key["token"], key["seat"]) for key in opened["keys"]]


@dataclass
class Guest:
    site: Site
    id: str
    token: str | None = None
    seat: int | None = None

    def call(self, method, path="", **body):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.site.request(method, f"/api/rooms/{self.id}{path}", json=body or None, headers=headers)

    def post(self, path, **body):
        return self.call("POST", path, **body)

    def at(self, site):
        """The same person, through another server."""
        return replace(self, site=site)

    @property
    def spectator(self):
        return Guest(self.site, self.id)

    @property
    def state(self):
        return ok(self.call("GET"))

    @property
    def room(self):
        return self.state["room"]

    def sit(self, name="Ann", **more):
        return Guest(self.site, self.id, **ok(self.post("/seats", name=name, **more)))

    def try_move(self):
        """Send the first legal move."""
        state = self.state
        return self.post("/moves", move=state["view"]["legal_moves"][0], version=state["version"])

    def move(self):
        return ok(self.try_move())

    def finish_turn(self):
        while (state := self.move())["view"]["to_act"] == self.seat:
            pass
        return state

    @contextmanager
    def raw_socket(self, **options):
        url = f"ws{self.site.url.removeprefix('http')}/api/rooms/{self.id}/socket"
        with connect(url, proxy=None, **{"max_queue": None, "close_timeout": 1, **options}) as connection:
            yield Socket(connection)

    @contextmanager
    def socket(self, *others, **options):
        """A socket that has said hello, with the tokens of `others` too."""
        with self.raw_socket(**options) as socket:
            socket.send({"tokens": [guest.token for guest in (self, *others) if guest.token]})
            yield socket


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.frames = []

    def send(self, frame):
        self.connection.send(json.dumps(frame))

    def next(self, kind="state", where=lambda frame: True):
        while True:
            self.frames.append(frame := json.loads(self.connection.recv(30)))
            if frame["type"] == kind and where(frame):
                return frame

    def until_connected(self, seats):
        while True:
            frame = json.loads(self.connection.recv(30))
            if frame.get("room", frame).get("connected") == seats:
                return frame.get("room", frame)


def ok(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json() if response.content else None


def refusal(response):
    """The status and the code of the reason."""
    return response.status_code, None if response.is_success else response.json()["error"]["code"]


def play_out(people, seed=0):
    """Make random moves for these people until the game ends, and return every state that they were answered."""
    rng, by_seat, states = random.Random(seed), {guest.seat: guest for guest in people}, [people[0].state]
    while not (state := states[-1])["view"]["is_over"]:
        guest = by_seat.get(state["view"]["to_act"], people[0])
        if moves := state["view"]["legal_moves"]:
            states.append(ok(guest.post("/moves", move=rng.choice(moves), version=state["version"])))
        else:
            states.append(guest.state)
    return states

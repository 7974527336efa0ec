"""A browser's tabs without the browser: real workers, on a database in memory that is like web/net/site/database.js."""

import asyncio
import json
from base64 import b64encode
from functools import cache

from deadhand.site.builder.routes import route_table
from deadhand.site.worker.desk import Desk
from deadhand.site.worker.thinker import Thinker

routes = cache(route_table)


class Database:
    def __init__(self, rooms=(), uptime=0):
        self.rooms = {room["header"]["id"]: room for room in rooms}
        self.seconds, self.fault = uptime, None

    async def __call__(self, message):
        method, *arguments = json.loads(message)
        await asyncio.sleep(0)
        return json.dumps({"fault": self.fault} if self.fault else {"result": getattr(self, method)(*arguments)})

    def headers(self):
        return [room["header"] for room in self.rooms.values()]

    def uptime(self):
        return self.seconds

    def read(self, room_id, start):
        return (room := self.rooms.get(room_id)) and {"header": room["header"], "entries": room["entries"][start:]}

    def write(self, changes, uptime):
        for change in changes:
            stored = self.rooms.get(change["header"]["id"])
            is_taken = not stored and change["header"]["code"] in [header["code"] for header in self.headers()]
            if (stored and stored["header"]["revision"]) != change["over"] or is_taken:
                return False
        for change in changes:
            earlier = self.rooms.pop(change["header"]["id"], {"entries": []})["entries"]
            if not change["erase"]:
                self.rooms[change["header"]["id"]] = {"header": change["header"], "entries": earlier + change["added"]}
        self.seconds = max(self.seconds, uptime)
        return True


class RefusedError(Exception):
    """Its arguments are the status and the code."""


class Tab:
    """Its thinker stands in for the compiled bots with a first legal move, once `may_think` is set."""

    def __init__(self, database):
        self.database, self.seconds, self.told, self.thoughts = database, 0.0, [], []
        self.may_think = asyncio.Event()
        self.may_think.set()
        self.thinker = Thinker(routes(), database)
        self.thinker.on_prepare, self.thinker.bots.think = self._prepare, self._think
        self.desk = Desk(routes(), database, self.thinker.handle, self._tell, lambda: self.seconds)

    @classmethod
    async def open(cls, database=None):
        tab = cls(database or Database())
        await tab.call("show", True)
        return tab

    async def call(self, method, *arguments):
        return json.loads(await self.desk.handle(json.dumps([method, *arguments])))

    async def ask(self, line, body=b""):
        method, path = line.split()
        sent = b64encode(body if isinstance(body, bytes) else json.dumps(body).encode()).decode()
        return data_of(await self.call("request", {"method": method, "path": f"/api{path}", "body": sent}))

    async def start(self, game="troublez", rival="easy", **more):
        """The path of a new room in which this player moves first."""
        room = await self.ask("POST /rooms", {"game": game, "seats": ["human", rival], "options": {"first": 0}, **more})
        for _ in range(1 + (rival == "human")):
            await self.ask(f"POST /rooms/{room['id']}/seats", {"name": ""})
        return f"/rooms/{room['id']}"

    async def move(self, room, index=0):
        state = await self.ask(f"GET {room}")
        move = {"move": state["view"]["legal_moves"][index], "version": state["version"]}
        return await self.ask(f"POST {room}/moves", move)

    async def finish_turn(self, room):
        while (await self.move(room))["view"]["to_act"] == 0:
            pass

    async def watch(self, room):
        """A function that gives the next state."""
        stream = (await self.call("watch", room.rpartition("/")[2], {"tokens": []}))["stream"]

        async def next_state():
            while (frame := data_of(await self.call("pull", stream)))["type"] != "state":
                pass
            return frame

        await next_state()
        return next_state

    async def _prepare(self, game):
        pass

    async def _think(self, kind, view):
        self.thoughts.append((kind, view.seat))
        await self.may_think.wait()
        return view.legal_moves[0]

    async def _tell(self, message):
        self.told.append(json.loads(message))
        return "null"


def data_of(reply):
    if reply.get("status", 200) != 200:
        raise RefusedError(reply["status"], reply["data"]["error"]["code"])
    return reply.get("data", reply)


async def refusal(request):
    try:
        await request
    except RefusedError as error:
        return error.args
    raise AssertionError("it was not refused")


async def settle():
    """Let everything run that waits for no time."""
    for _ in range(300):
        await asyncio.sleep(0)

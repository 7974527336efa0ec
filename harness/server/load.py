"""Many live rooms, each with two sockets and a steady stream of moves. The same load can drive the bare echo."""

import asyncio
import json
import random
import time
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import psutil
from pydantic_core import from_json
from websockets.asyncio.client import connect


@dataclass
class Measured:
    latencies: list = field(default_factory=list)
    """Seconds from sending a move to the opponent's update."""
    cpu_seconds: float = 0.0
    peak_bytes: int = 0

    @property
    def cpu_a_move(self):
        return self.cpu_seconds / len(self.latencies)

    def percentile(self, share):
        return sorted(self.latencies)[int(share * (len(self.latencies) - 1))]


class Connection:
    """One kept-alive HTTP connection. A full client would cost more than the server that it measures."""

    def __init__(self, host, address=None):
        self._host, self._reader, self._writer = host, None, None
        self._usual = f"Host: {host}\r\nAccept-Encoding: gzip\r\nContent-Type: application/json\r\n"
        self._usual += f"X-Forwarded-For: {address}\r\n" if address else ""

    def close(self):
        if self._writer:
            self._writer.close()

    async def post(self, path, data, token=""):
        status, content = await self.send("POST", path, json.dumps(data), token)
        assert status == 200, (status, content)
        return content

    async def send(self, method, path, text="", token=""):
        """The status and the body, as it came."""
        if self._reader is None or self._reader.at_eof():
            self.close()
            self._reader, self._writer = await asyncio.open_connection(*self._host.split(":"))
        body = text.encode()
        head = f"{method} {path} HTTP/1.1\r\n{self._usual}Authorization: Bearer {token}\r\n"
        self._writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        answer = (await self._reader.readuntil(b"\r\n\r\n")).lower()
        if b"content-length:" in answer:
            content = await self._reader.readexactly(int(answer.partition(b"content-length:")[2].split()[0]))
        else:
            content = b""
            while size := int(await self._reader.readline(), 16):
                content += (await self._reader.readexactly(size + 2))[:-2]
            await self._reader.readline()
        return int(answer.split()[1]), content


class Table:
    """Two people in one room."""

    def __init__(self, game, rng):
        self._game, self._rng = game, rng

    async def open(self, url):
        self._url, self._stack, address = url, AsyncExitStack(), urlsplit(url)
        self._http = self._stack.enter_context(closing(Connection(address.netloc)))
        made = await self._http.post("/api/rooms", {"game": self._game, "seats": ["human", "human"]})
        self._path = f"/api/rooms/{from_json(made)['id']}"
        self._tokens = [from_json(await self._http.post(f"{self._path}/seats", {}))["token"] for _ in range(2)]
        self._sockets = []
        for token in self._tokens:
            opening = connect(
                f"ws://{address.netloc}{self._path}/socket", proxy=None, ping_interval=None, open_timeout=60
            )
            self._sockets.append(socket := await self._stack.enter_async_context(opening))
            await socket.send(json.dumps({"tokens": [token]}))
        self._frames = [await self._update(seat) for seat in range(2)]

    async def close(self):
        await self._stack.aclose()

    async def move(self):
        """Make one move, in a new room if the game is over, and return how long the opponent waited for it."""
        state = from_json(self._frames[0])
        if state["view"]["is_over"]:
            await self.close()
            await self.open(self._url)
            return await self.move()
        if seat := state["view"]["to_act"]:
            state = from_json(self._frames[seat])
        move = {"move": self._rng.choice(state["view"]["legal_moves"]), "version": state["version"]}
        began = time.perf_counter()
        async with asyncio.TaskGroup() as tasks:  # A refusal ends the wait for the updates.
            tasks.create_task(self._http.post(f"{self._path}/moves", move, self._tokens[seat]))
            self._frames[1 - seat] = await self._update(1 - seat)
            waited = time.perf_counter() - began
            self._frames[seat] = await self._update(seat)
        return waited

    async def _update(self, seat):
        async with asyncio.timeout(60):
            while b'"state"' not in (frame := await self._sockets[seat].recv(decode=False))[:20]:
                pass
        return frame


class Crowd:
    """Half of its rooms play Lawn and half Troublez."""

    def __init__(self, process, rooms):
        self.measured = Measured()
        self._url, self._process, self._rng = process.url, psutil.Process(process.child.pid), random.Random(0)
        self._tables = [Table(("lawn", "troublez")[number % 2], self._rng) for number in range(rooms)]

    async def __aenter__(self):
        await self._each(lambda table: table.open(self._url))
        return self

    async def __aexit__(self, *_):
        await self._each(lambda table: table.close())

    async def advance(self, most):
        """Make up to `most` unmeasured moves in each room, so that not every game is in its opening."""

        async def some_moves(table):
            for _ in range(self._rng.randrange(most + 1)):
                await table.move()

        await self._each(some_moves)

    async def play(self, rounds, period):
        """A move in every room each `period` seconds, at a random phase."""
        began, cpu = time.monotonic(), sum(self._process.cpu_times()[:2])

        async def keep_moving(table):
            phase = self._rng.random()
            for number in range(rounds):
                await asyncio.sleep(began + (number + phase) * period - time.monotonic())
                self.measured.latencies.append(await table.move())

        await asyncio.gather(*map(keep_moving, self._tables))
        self.measured.cpu_seconds += sum(self._process.cpu_times()[:2]) - cpu
        self.measured.peak_bytes = max(self.measured.peak_bytes, self._process.memory_info().rss)

    async def _each(self, work):
        for start in range(0, len(self._tables), 25):
            await asyncio.gather(*map(work, self._tables[start : start + 25]))

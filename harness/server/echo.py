"""The baseline for load: a bare FastAPI app that stores one row for a move and echoes it to the room's sockets.

It has the real server's tuning and durability, and just enough of its routes for the same driver.
"""

import asyncio
import json
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect
from sqlalchemy import create_engine, text

from deadhand.server.interpreter import tune_interpreter
from deadhand.server.listening import allow_open_files, listen, url_of
from deadhand.server.rates import Rates
from deadhand.server.run import configure
from deadhand.server.settings import Limits

_INSERT = text("INSERT INTO moves VALUES (:room, :version, :move)")


def create_echo(database):
    app, engine, numbers, sockets = FastAPI(), create_engine(database, pool_size=8), count(), defaultdict(list)
    threads = ThreadPoolExecutor(1 if engine.name == "sqlite" else 8)
    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            connection.exec_driver_sql("PRAGMA synchronous = FULL")
        connection.exec_driver_sql("CREATE TABLE moves (room TEXT, version INTEGER, move TEXT)")

    def store(row):
        with engine.begin() as connection:
            connection.execute(_INSERT, row)

    def state(version):
        return {"type": "state", "version": version, "view": {"is_over": False, "to_act": 0, "legal_moves": ["flip"]}}

    @app.post("/api/rooms/{room}/moves")
    async def move(room: str, body: dict):
        await asyncio.wrap_future(threads.submit(store, {"room": room, **body}))
        echo = state(body["version"] + 1)
        for socket in sockets[room]:
            await socket.send_text(json.dumps(echo))
        return echo

    @app.post("/api/rooms")
    @app.post("/api/rooms/{room}/seats")
    async def enter():
        return {"id": next(numbers), "token": "token"}

    @app.websocket("/api/rooms/{room}/socket")
    async def follow(socket: WebSocket, room: str):
        await socket.accept()
        sockets[room].append(socket)
        await socket.send_text(json.dumps(state(0)))
        with suppress(WebSocketDisconnect):
            while True:
                await socket.receive_text()

    return app


if __name__ == "__main__":
    allow_open_files(20_000)
    config, listener = configure(create_echo(sys.argv[1])), listen("127.0.0.1", [0])
    tune_interpreter(Rates(Limits()))
    print(url_of(listener), flush=True)
    uvicorn.Server(config).run([listener])

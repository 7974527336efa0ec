"""One address that asks a server for all that its limits allow, and asks again at once when it is refused."""

import asyncio
import json
import multiprocessing
import random
from collections import Counter
from contextlib import contextmanager

from deadhand import new_game
from harness.server.client import Site, ok
from harness.server.load import Connection

ADDRESS = "127.0.0.2"
_BOT_ROOMS = [["master", "human"], ["medium", "human"], ["master", "master"], ["medium", "medium"]]


@contextmanager
def greedy_neighbour(url, connections):
    """It has a process of its own. Gives a counter, in which the answers by kind and status are found afterwards."""
    context, answers = multiprocessing.get_context("spawn"), Counter()
    ours, theirs = context.Pipe()
    child = context.Process(target=_run, args=(url, connections, theirs))
    child.start()
    theirs.close()
    try:
        ours.recv()
        yield answers
        ours.send("stop")
        answers.update(ours.recv())
    finally:
        child.kill()
        child.join()


def _run(url, connections, pipe):
    game, rng = new_game("lawn", seed=0), random.Random(0)
    while not game.is_over:
        game.play(rng.choice(game.legal_moves()))
    with Site(url, ADDRESS) as site:
        playing, finished = site.table("lawn", hints=True)[0], ok(site.post("/api/imports", content=game.record()))
    asyncio.run(_ask(url, connections, pipe, playing, f"/api/rooms/{finished['id']}", game.record()))


async def _ask(url, connections, pipe, playing, finished, record):
    answers, room = Counter(), f"/api/rooms/{playing.id}"

    async def open_bot_room(http):
        body = json.dumps({"game": "lawn", "seats": (seats := random.choice(_BOT_ROOMS))})
        status, made = await http.send("POST", "/api/rooms", body)
        if status == 200 and "human" in seats:
            return await http.send("POST", f"/api/rooms/{json.loads(made)['id']}/seats", "{}")
        return status, made

    kinds = {
        "states": lambda http: http.send("GET", room, token=playing.token),
        "hints": lambda http: http.send("GET", f"{room}/hint", token=playing.token),
        "reviews": lambda http: http.send("GET", f"{finished}/review"),
        "replays": lambda http: http.send("GET", f"{finished}/replay"),
        "imports": lambda http: http.send("POST", "/api/imports", record),
        "bot rooms": open_bot_room,
    }

    async def repeat(kind):
        http = Connection(url.removeprefix("http://"), ADDRESS)
        while not pipe.poll():
            answers[kind, (await kinds[kind](http))[0]] += 1

    tasks = [asyncio.create_task(repeat(kind)) for kind in kinds for _ in range(connections)]
    await asyncio.sleep(3)  # What a quiet caller may have at once is used up by now.
    pipe.send("begun")
    done, _ = await asyncio.wait(tasks, return_when="FIRST_COMPLETED")
    done.pop().result()
    pipe.send(answers)

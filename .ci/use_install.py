"""Use an installed Deadhand as a newcomer would: both games from Python and in the terminal, and the browser table.

With --every-bot, each level plays too, which means compiling the kernels.
"""

import json
import re
import subprocess
import sys
import urllib.request
from pathlib import Path

from websockets.sync.client import connect

import deadhand
from deadhand.bots.registry import LEVELS

package = Path(deadhand.__file__).parent
command = Path(sys.executable).with_name("deadhand")
assert package.is_relative_to(sys.prefix), "the checkout was imported, not the install"
assert (package / "py.typed").exists()
assert list(package.glob("bots/lawn/**/*.npz")) and list(package.glob("bots/troublez/**/*.npz")), "weights are missing"

for name in ("lawn", "troublez"):
    game, bot = deadhand.new_game(name, seed=1), deadhand.make_bot("medium", seed=1)
    while not game.is_over:
        game.play(bot.choose(game.view(game.to_act)))
    moves = "".join(f"{move}\n" for _, move in game.history)
    arguments = ["play", name, "--seats", "human,human", "--seed", "1", "--lang", "en"]
    shown = subprocess.run([command, *arguments], input=moves, capture_output=True, text=True, check=True).stdout
    assert str(game.view(None).prompt) in shown, shown[-500:]
    for level in LEVELS if "--every-bot" in sys.argv else ():
        game, bot = deadhand.new_game(name, seed=2), deadhand.make_bot(level, seed=2, budget=50)
        while not game.is_over:
            game.play(bot.choose(game.view(game.to_act)))

with subprocess.Popen([command, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
    try:
        address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
        fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        page = fetch(address, timeout=60).read().decode()
        for path in ["/api/catalogue/zh", *re.findall(r'(?:src|href)="(/[^"]+)"', page)]:
            assert fetch(address + path, timeout=60).read(), path
        assert "<script" in page

        wanted = json.dumps({"game": "troublez", "seats": ["easy", "random"]}).encode()
        request = urllib.request.Request(f"{address}/api/rooms", wanted, {"Content-Type": "application/json"})
        room = json.load(fetch(request, timeout=60))["id"]
        with connect(f"ws{address[4:]}/api/rooms/{room}/socket", proxy=None) as socket:
            socket.send('{"tokens": []}')
            while json.loads(socket.recv(60)).get("version", 0) < 3:  # The bots' moves arrive.
                pass
    finally:
        server.terminate()

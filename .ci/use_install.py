"""Use an installed Deadhand as a newcomer would: both games from Python and in the terminal, and the browser table."""

import re
import subprocess
import sys
import urllib.request
from pathlib import Path

import deadhand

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

with subprocess.Popen([command, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
    try:
        address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
        fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        page = fetch(address, timeout=60).read().decode()
        for path in ["/api/catalogue/zh", *re.findall(r'(?:src|href)="(/[^"]+)"', page)]:
            assert fetch(address + path, timeout=60).read(), path
        assert "<script" in page
    finally:
        server.terminate()

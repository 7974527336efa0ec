"""Whole games in real browsers, one to a seat over plain HTTP, with the server killed in the middle."""

import tempfile
from pathlib import Path

from benchmarks.size import Size
from harness.browser.launch import Server, chromium, new_page
from harness.browser.party import DEVICE, play_across_a_restart


def run(size: Size) -> None:
    """The shorter runs thin the deck of Troublez to two of each card."""
    lawn = ("lawn", 3, None)
    tables = size.pick([("troublez", 2, 2)], [lawn, ("troublez", 4, 2)], [lawn, ("troublez", 4, None)])
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        for name, players, copies in tables:
            pages = [new_page(browser, server.lan_url, **DEVICE) for _ in range(players)]
            game = play_across_a_restart(server, pages, name, copies)
            print(f"{name}: {len(game.history)} moves; all {players} browsers show {game.scores}; no secret was sent")

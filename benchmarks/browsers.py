"""Whole games in real browsers, one to a seat over plain HTTP, with the server killed in the middle."""

import tempfile
from pathlib import Path

from harness.browser.launch import Server, chromium, new_page
from harness.browser.party import DEVICE, play_across_a_restart


def run(long: bool) -> None:
    """The short run thins the deck of Troublez to two of each card."""
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        for name, players, copies in (("lawn", 3, None), ("troublez", 4, None if long else 2)):
            pages = [new_page(browser, server.lan_url, **DEVICE) for _ in range(players)]
            game = play_across_a_restart(server, pages, name, copies)
            print(f"{name}: {len(game.history)} moves; all {players} browsers show {game.scores}; no secret was sent")

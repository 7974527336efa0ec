"""Five browsers play an event, one late and one leaving, and must end on the same standings."""

import tempfile
from pathlib import Path

from benchmarks.size import Size
from harness.browser.launch import Server, chromium, new_page, watch
from harness.browser.party import DEVICE
from harness.events.party import play_an_event


def run(size: Size) -> None:
    """Troublez with a deck of six cards, and in the long form Lawn too."""
    events = [("Troublez", 2, 6), *size.pick([], [], [("Lawn", 3, None)])]
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        for game, rounds, zombies in events:
            pages, faults = [new_page(browser, server.lan_url, **DEVICE) for _ in range(5)], list[str]()
            for page in pages:
                watch(page, server.lan_url, faults)
            moves = play_an_event(server, pages, game, rounds, zombies)["moves"]
            assert not faults, faults
            print(f"{game}: {rounds} rounds, {moves} moves; all five pages show the recount's standings", flush=True)
            for page in pages:
                page.context.close()

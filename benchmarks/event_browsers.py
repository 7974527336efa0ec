"""Five browsers play an event, one late and one leaving, and must end on the same standings."""

import tempfile
from pathlib import Path

from benchmarks.size import Size
from harness.browser.launch import Server, chromium, new_page, watch
from harness.browser.party import DEVICE
from harness.events.party import play_an_event


def run(size: Size) -> None:
    if size is Size.SMOKE:
        print("tests/browser/test_events.py runs its short form")
        return
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        pages, faults = [new_page(browser, server.lan_url, **DEVICE) for _ in range(5)], list[str]()
        for page in pages:
            watch(page, server.lan_url, faults)
        state = play_an_event(server, pages, rounds=size.pick(2, 2, 3), whole_games=True)
    assert not faults, faults
    print(f"{state['round']} rounds of whole games of Lawn; all five pages show the standings of the recount")

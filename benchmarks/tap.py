"""How soon a tap gets its visible answer, with the browser's CPU slowed four times. The target is 100 ms or less.

A phone-sized Chromium plays both games with animation on. Each time runs from the browser's stamp on the release of
the pointer to the end of the first frame drawn after the board has changed. The baseline, in the same browser, is
a page with nothing but a button that changes its own text.
"""

import random
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page

from tests.browser.harness import PHONE, Server, chromium, new_page
from tests.browser.playing import click_once
from tests.browser.rooms import Room, played, turn_after

SLOWDOWN = 4
TARGET_MS = 100

_STOPWATCH = """(selector) => {
  window.taps = [];
  addEventListener("pointerup", ({ timeStamp }) => {
    window.tapping = new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        watcher.disconnect();
        // A message that is posted during a frame is delivered once that frame has been drawn.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(taps.push(performance.now() - timeStamp));
        requestAnimationFrame(() => port2.postMessage(null));
      });
      watcher.observe(document.querySelector(selector), { subtree: true, childList: true, attributes: true });
    });
  }, true);
}"""


def run(long: bool) -> None:
    count = 100 if long else 20
    tables = {
        "Lawn, 3 players": ("lawn", ["Ann", "easy", "easy"], 60),
        "Troublez, 6 players": ("troublez", list("ABCDEF"), 200),  # All people, or a round of bots takes half a minute.
    }
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        baseline = _bare_button(new_page(browser, server.url, PHONE), count)
        _report("a bare button", baseline, baseline)
        for label, (game, players, moves) in tables.items():
            times: list[float] = []
            while len(times) < count:
                page = new_page(browser, server.url, PHONE, settings={"pace": 0.5, "autoForced": False})
                page.goto(Room(server.url, played(game, players, turn_after(moves), seed=len(times) + 1)).link())
                times += _board(page, count - len(times))
                page.context.close()
            _report(label, times, baseline)


def _slow_down(page: Page, selector: str) -> None:
    page.wait_for_selector(selector)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(_STOPWATCH, selector)


def _bare_button(page: Page, count: int) -> list[float]:
    page.set_content("<button onclick='this.textContent++'>0</button>")
    _slow_down(page, "button")
    for _ in range(count):
        page.click("button")
        page.evaluate("window.tapping")
    times = page.evaluate("taps")
    page.context.close()
    return times


def _board(page: Page, count: int) -> list[float]:
    _slow_down(page, ".board")
    chooser = random.Random(1)
    for _ in range(count):
        if not click_once(page, chooser):
            break
        page.evaluate("window.tapping")
    return page.evaluate("taps")


def _report(label: str, times: list[float], baseline: list[float]) -> None:
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20, method="inclusive")[-1]
    within = sum(time <= TARGET_MS for time in times)
    print(
        f"{label:20} median {median:4.0f} ms ({median / statistics.median(baseline):.1f}x)  p95 {p95:4.0f} ms  "
        f"worst {max(times):4.0f} ms  {within} of {len(times)} within {TARGET_MS} ms"
    )

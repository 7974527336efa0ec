"""How soon a tap gets its visible answer, with the browser's CPU slowed four times. The target is 100 ms or less.

A phone-sized Chromium plays both games with animation on. The times are the browser's own (Event Timing, as in
"interaction to next paint"): from the release of the pointer until the next frame is on the screen, in steps of 8 ms
and at least 16. A tap that has not changed the table by that frame stops the run. The baseline, in the same browser,
is a page with nothing but a button that changes its own text.

That frame shows the tapped card lifted, or the tapped place pressed. The places where a lifted card may go light up in
the frame after it, which is timed too, until the page has drawn it.
"""

import random
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.size import Size
from harness.browser.launch import PHONE, Server, chromium, new_page
from harness.browser.playing import click_once
from harness.browser.rooms import Room, played, turn_after

SLOWDOWN = 4
TARGET_MS = 100

_STOPWATCH = """(selector) => {
  const SHORTEST = 16;  // The browser reports no event that is quicker.
  const [releases, durations] = [[], new Map()];
  let changed = false;
  window.lightings = [];
  new MutationObserver((changes) => {
    changed = true;
    if (!changes.some(({ attributeName: name, target }) => name === "data-wants" && target.hasAttribute(name))) return;
    const note = () => lightings.push(performance.now() - releases.at(-1));
    requestAnimationFrame(() => scheduler.postTask(note, { priority: "user-blocking" }));  // Right after the frame.
  }).observe(document.querySelector(selector), { subtree: true, childList: true, attributes: true });
  new PerformanceObserver((entries) => {
    for (const { name, startTime, duration } of entries.getEntries()) {
      if (name === "click") durations.set(startTime, duration);
    }
  }).observe({ type: "event", durationThreshold: SHORTEST });
  addEventListener("click", ({ timeStamp }) => {
    changed = false;
    releases.push(timeStamp);
    window.answered = new Promise((resolve) => requestAnimationFrame(() => resolve(changed)));
  }, true);
  window.taps = async () => {
    await new Promise((resolve) => setTimeout(resolve, 1000));  // The last report is still on its way.
    if (![...durations.keys()].every((start) => releases.includes(start))) throw new Error("A report of no tap");
    return releases.map((start) => durations.get(start) ?? SHORTEST);
  };
}"""


def run(size: Size) -> None:
    count = size.pick(2, 20, 100)
    tables = {
        "Lawn, 3 players": ("lawn", ["Ann", "easy", "easy"], 60),
        "Troublez, 6 players": ("troublez", list("ABCDEF"), 200),  # All people, or a round of bots takes half a minute.
    }
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        baseline = _bare_button(new_page(browser, server.url, PHONE), count)
        _report("a bare button", baseline, baseline)
        for label, (game, players, moves) in tables.items():
            times: list[float] = []
            lightings: list[float] = []
            while len(times) < count:
                page = new_page(browser, server.url, PHONE, settings={"pace": 0.5, "autoForced": False})
                page.goto(Room(server.url, played(game, players, turn_after(moves), seed=len(times) + 1)).link())
                times += _board(page, count - len(times))
                lightings += page.evaluate("lightings")
                page.context.close()
            _report(label, times, baseline)
            if len(lightings) > 1:
                _report("  until places light", lightings, baseline)


def _slow_down(page: Page, selector: str) -> None:
    page.wait_for_selector(selector)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(_STOPWATCH, selector)


def _bare_button(page: Page, count: int) -> list[float]:
    page.set_content("<button onclick='this.textContent++'>0</button>")
    _slow_down(page, "button")
    for _ in range(count):
        page.click("button")
        assert page.evaluate("answered")
    times = page.evaluate("taps()")
    page.context.close()
    return times


def _board(page: Page, count: int) -> list[float]:
    _slow_down(page, ".board .table")
    chooser = random.Random(1)
    for _ in range(count):
        if not click_once(page, chooser):
            break
        assert page.evaluate("answered")
    return page.evaluate("taps()")


def _report(label: str, times: list[float], baseline: list[float]) -> None:
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20, method="inclusive")[-1]
    within = sum(time <= TARGET_MS for time in times)
    print(
        f"{label:20} median {median:4.0f} ms ({median / statistics.median(baseline):.1f}x)  p95 {p95:4.0f} ms  "
        f"worst {max(times):4.0f} ms  {within} of {len(times)} within {TARGET_MS} ms"
    )

"""Playing whole games through the page, by mouse or by keyboard, and using the controls around the board."""

import random

from playwright.sync_api import Locator, Page, expect

MANUAL = {"autoForced": False}
"""Settings under which no step plays itself, so that none can get ahead of a click."""

_NEXT_TAPS = """async () => {
  for (const deadline = Date.now() + 60000; Date.now() < deadline; await new Promise((go) => setTimeout(go, 4))) {
    if (document.querySelector(".ending")) return [];
    const lit = [...document.querySelectorAll(".board[data-at-rest] [data-lit]")];
    if (!lit.length || document.querySelector(".offline")) continue;
    return lit.map((spot) => {
      const box = spot.getBoundingClientRect();
      const points = [0.5, 0.15, 0.85].map((share) => [box.x + share * box.width, box.y + box.height / 2]);
      const bare = points.find(([x, y]) => document.elementFromPoint(x, y)?.closest("[data-spot]") === spot);
      return bare ?? null;
    });
  }
  throw new Error("Nothing to tap, and no ending");
}"""


def action(page: Page, name: str) -> Locator:
    return page.locator(f'[data-action="{name}"]:visible').first


def from_menu(page: Page, name: str) -> None:
    action(page, "menu").click()
    action(page, name).click()


def hand(page: Page) -> list[str]:
    """The cards in the hand on show."""
    expect(page.locator(".board[data-at-rest]")).to_be_visible()
    spots = page.locator('[data-spot^="hand:"]').evaluate_all("(spots) => spots.map((spot) => spot.dataset.spot)")
    return sorted(spot.removeprefix("hand:") for spot in spots)


def showing(page: Page, version: int) -> None:
    """Wait until the cards have come to rest on this version of the room."""
    page.locator(f'.stage[data-version="{version}"]').wait_for(state="attached")


def click_once(page: Page, chooser: random.Random) -> bool:
    """Wait for this page's turn, and click one of the lit spots that nothing covers. False once the game has ended."""
    points = page.evaluate(_NEXT_TAPS)
    if points:
        page.mouse.click(*chooser.choice([point for point in points if point]))
    return bool(points)


def click_to_the_end(page: Page, clicks: int = 2000) -> int:
    """Click until the ending shows or the clicks are spent, and say how many it took."""
    chooser = random.Random(1)
    return next((done for done in range(clicks) if not click_once(page, chooser)), clicks)


def tab_to(page: Page, selector: str) -> None:
    for _ in range(80):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def type_to_the_end(page: Page) -> int:
    """Play with Tab and Enter alone, and say how many spots were pressed."""
    pressed = 0
    while page.evaluate(_NEXT_TAPS):
        tab_to(page, "[data-lit]")
        page.keyboard.press("Enter")
        pressed += 1
        assert pressed < 2000
    return pressed

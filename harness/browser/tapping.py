"""Making moves on a board as a person does."""

from playwright.sync_api import Locator, Page, expect


def spot(page: Page, name: str) -> Locator:
    return page.locator(f'.board [data-spot="{name}"]')


def at_rest(page: Page) -> None:
    """Wait until the last tap is drawn, no move is on its way and nothing is being acted out."""
    expect(page.locator(".board[data-at-rest]")).to_be_attached()


def tap(page: Page, *names: str) -> None:
    """Tap spots one after another, each once it is lit."""
    for name in names:
        page.locator(f'.board[data-at-rest] [data-spot="{name}"][data-lit]').click(force=True)


def drag(page: Page, source: str, target: str) -> None:
    """Drag one spot onto another, which may appear only when the card has been lifted."""
    x, y = _centre(spot(page, source))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 4, y - 14)
    page.mouse.move(*_centre(spot(page, target)), steps=3)
    page.mouse.up()


def _centre(locator: Locator) -> tuple[float, float]:
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

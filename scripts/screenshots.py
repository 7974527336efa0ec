"""Make the pictures in docs/images/ from seeded games on a real server.

From the repository's root: `uv run --group test --with pillow python -m scripts.screenshots`
"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page

from harness.browser.launch import DESKTOP, PHONE, Server, chromium, new_page
from harness.browser.rooms import Room, over, played, turn_after
from harness.browser.tapping import at_rest, tap

IMAGES = Path(__file__).parents[1] / "docs" / "images"
GAP = 28
SETTINGS = {"pace": 0, "autoForced": False, "bustChance": True}


class Studio:
    def __init__(self, browser: Browser, server: Server) -> None:
        self._browser, self._server = browser, server

    def open(self, path: str, size: dict[str, int], **device) -> Page:
        page = new_page(self._browser, self._server.url, size, settings=SETTINGS, reduced_motion="reduce", **device)
        page.goto(path)
        return page

    def table(self, table, size: dict[str, int], **device) -> Page:
        page = self.open(Room(self._server.url, table).link(0), size, **device)
        at_rest(page)
        return page


def shoot(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    page.wait_for_load_state("networkidle")
    image = Image.open(io.BytesIO(page.screenshot()))
    page.context.close()
    return image


def lawn(studio: Studio, size: dict[str, int], **device) -> Image.Image:
    """The middle of a game, with a card picked up."""
    table = played("lawn", ["Ann", "medium"], turn_after(78), seed=3)
    page = studio.table(table, size, **device)
    tap(page, "hand:" + table.game.legal_moves()[0].split()[1])
    return shoot(page)


def troublez(studio: Studio, size: dict[str, int], **device) -> Image.Image:
    """Full rows, and the choice between one more flip and stopping."""

    def tempting(table) -> bool:
        view = table.game.view(0)
        return len(table.game.history) > 60 and "flip" in view.legal_moves and sum(len(r.cards) for r in view.rows) > 5

    return shoot(studio.table(played("troublez", ["Ann", "easy", "medium", "medium"], tempting), size, **device))


def ending(studio: Studio, size: dict[str, int], **device) -> Image.Image:
    page = studio.table(played("lawn", ["Ann", "medium"], over, seed=3, options={"first": 1}), size, **device)
    page.wait_for_selector(".ending")
    return shoot(page)


def home(studio: Studio, size: dict[str, int], **device) -> Image.Image:
    page = studio.open("/", size, **device)
    page.wait_for_selector(".tile")
    return shoot(page)


def side_by_side(images: list[Image.Image]) -> Image.Image:
    width, height = images[0].size
    strip = Image.new("RGBA", ((width + GAP) * len(images) - GAP, height))
    for place, image in enumerate(images):
        strip.paste(image, (place * (width + GAP), 0))
    return strip


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        studio = Studio(browser, server)
        phones = [
            home(studio, PHONE),
            lawn(studio, PHONE, language="zh"),
            troublez(studio, PHONE, language="ru", dark=True),
            ending(studio, PHONE),
        ]
        pictures = {
            "home": home(studio, DESKTOP),
            "lawn": lawn(studio, DESKTOP),
            "troublez": troublez(studio, DESKTOP, dark=True),
            "phones": side_by_side(phones),
        }
    IMAGES.mkdir(exist_ok=True)
    for name, image in pictures.items():
        path = IMAGES / f"{name}.webp"
        image.save(path, quality=85, method=6)
        print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()

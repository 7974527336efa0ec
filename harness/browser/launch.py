"""A real server and a real Chromium, for the browser tests, the tap benchmark and the README's pictures."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import httpx
from playwright.sync_api import Browser, Page, expect, sync_playwright

from harness.server.servers import DEADHAND, Process, free_port

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 360}

PATIENCE_MS = 30_000

LAN_HOST = "family-laptop.test"
"""A name that the browser maps to loopback. Unlike localhost it is no secure context, just as on a home network."""

NO_BROWSER = (
    "The browser tests need Chromium or Chrome on the PATH. Install it (Debian: `sudo apt install chromium`), "
    "or set CHROMIUM to the browser's executable."
)
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# Chromium's own toolbar triples the cost of a new context. The flag that switches it off replaces Playwright's,
# so it must name again the features that would go online or change an address.
_TOOLBAR_FEATURES = "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton"
_MEDDLING_FEATURES = (
    "AimEnabled,DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
)
_LOCALES = {"en": "en-GB", "zh": "zh-CN", "ru": "ru-RU"}

http = httpx.Client(trust_env=False, timeout=60, headers={"Connection": "close"})
"""For asking a test's own server directly, whatever proxy the environment names."""


def find_chromium() -> str | None:
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else _BROWSERS
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    if (executable := find_chromium()) is None:
        raise SystemExit(NO_BROWSER)
    expect.set_options(timeout=PATIENCE_MS)
    only_loopback = f"MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = ["--disable-gpu", "--no-proxy-server", f"--host-resolver-rules={only_loopback}"]
    flags.append(f"--disable-features={_TOOLBAR_FEATURES},{_MEDDLING_FEATURES}")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=executable, args=flags) as browser:
        yield browser


class Server(Process):
    """`deadhand serve` with its database in `folder`. It starts again on the same port."""

    def __init__(self, folder: Path, *flags: str) -> None:
        port, database = free_port(), f"sqlite:///{folder / 'rooms.db'}"
        super().__init__([*DEADHAND, "serve", "--port", str(port), "--db", database, "--allow-host", LAN_HOST, *flags])
        self.lan_url = f"http://{LAN_HOST}:{port}"


def new_page(browser: Browser, url: str, size=DESKTOP, language="en", dark=False, settings=None, **context) -> Page:
    """A blank tab on a device of its own, for the server at `url`. `settings` are stored as the app stores them."""
    stored = [{"name": "deadhand.settings", "value": json.dumps({"version": 1, "data": settings or {}})}]
    usual = {
        "base_url": url,
        "viewport": size,
        "has_touch": size != DESKTOP,
        "locale": _LOCALES.get(language, language),
        "color_scheme": "dark" if dark else "light",
        "storage_state": {"cookies": [], "origins": [{"origin": urljoin(url, "/")[:-1], "localStorage": stored}]},
    }
    return browser.new_context(**usual | context).new_page()


def watch(page: Page, url: str, faults: list[str]) -> None:
    """Add to `faults` every console error, uncaught exception and request to a host other than that of `url`."""

    def note_address(address: str) -> None:
        if not address.startswith(("data:", "blob:")) and urlsplit(address).netloc != urlsplit(url).netloc:
            faults.append(f"request to another host: {address}")

    def note_console(message) -> None:
        if message.type == "error":
            faults.append(f"console: {message.text} ({message.location['url']})")

    page.on("console", note_console)
    page.on("pageerror", lambda error: faults.append(f"uncaught: {error.stack or error}"))
    page.on("request", lambda request: note_address(request.url))
    page.on("websocket", lambda socket: note_address(socket.url))

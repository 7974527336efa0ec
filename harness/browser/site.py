"""The static site on a plain file server, under a sub-path."""

import os
import subprocess
import threading
from collections.abc import Callable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Page

from harness.server.servers import DEADHAND

SUB_PATH = "/games/deadhand/"


def build(folder: Path) -> Path:
    """The site that DEADHAND_SITE names, or else a new one in `folder`."""
    if built := os.environ.get("DEADHAND_SITE"):
        return Path(built)
    # In a process of its own: the build runs an event loop, and Playwright already has one running in this thread.
    subprocess.run([*DEADHAND, "site", folder], check=True, stdout=subprocess.DEVNULL)
    return folder


def address(path: str) -> str:
    """A page of the app, relative to the site's own address."""
    return "./" if path == "/" else "?page=" + path.replace("?", "&")


def take_paths(page: Page) -> Page:
    """Let `page.goto` take the app's paths, as it does on a server, and allow for Python's start."""
    page.context.set_default_timeout(120_000)
    goto = page.goto
    page.goto = lambda url, **how: goto(address(url) if url.startswith("/") else url, **how)
    return page


def set_hidden(page: Page, hidden: bool) -> None:
    """A headless browser hides no tab by itself."""
    page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def wait_until_kept(page: Page) -> None:
    """Until the front page says that the site works offline."""
    page.locator('[data-offline="ready"]').wait_for(timeout=300_000)


class FileServer:
    """Python's own file server: no compression, ranges, rewrites or special headers."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.port = folder, 0
        self.sent: list[tuple[str, int]] = []
        """Each file that was sent, with its size."""
        self.allows: Callable[[str], bool] = lambda path: True
        """The connection is dropped for any other file."""

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def start(self) -> None:
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Handler, self))
        self._server.socket.listen(128)
        self._server.handle_error = lambda *_: None  # A tab that closes breaks its connections.
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> "FileServer":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, files: FileServer, *arguments) -> None:
        self._files = files
        super().__init__(*arguments, directory=files.folder)

    def do_GET(self) -> None:
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        return super().do_GET() if self._files.allows(self.path) else None

    def copyfile(self, source, output) -> None:
        data = source.read()
        self._files.sent.append((self.path, len(data)))
        output.write(data)

    def log_message(self, *_: object) -> None:
        pass

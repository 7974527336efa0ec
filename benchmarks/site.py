"""The static site: its size, its first fetch, its start beside a bare Pyodide's, and its memory."""

import gzip
import shutil
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Browser, Page

from benchmarks.size import Size
from deadhand.bots.registry import LEVELS
from deadhand.games import GAMES
from deadhand.site.pyodide import cache_folder, pyodide_folder
from deadhand.text.languages import LANGUAGES
from harness.browser.launch import PHONE, chromium, new_page
from harness.browser.playing import MANUAL, action, click_to_the_end
from harness.browser.site import FileServer, build, wait_until_kept

_PATIENCE_MS = 300_000
_BARE = {
    "index.html": '<script>new Worker("worker.js", {type: "module"}).onmessage = () => document.title = "up"</script>',
    "worker.js": """import {loadPyodide} from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"))""",
}


def run(size: Size) -> None:
    with TemporaryDirectory() as scratch, chromium() as browser:
        folder = build(Path(scratch, "site"))
        files = [path.read_bytes() for path in folder.rglob("*") if path.is_file()]
        stored, packed = sum(map(len, files)), sum(min(len(gzip.compress(data)), len(data)) for data in files)
        print(f"the whole site   {packed / 1e6:.1f} MB compressed, {stored / 1e6:.1f} MB as it lies (target: 15 MB)")
        bare = shutil.copytree(pyodide_folder(cache_folder()), Path(scratch, "bare"))
        for name, text in _BARE.items():
            (bare / name).write_text(text)
        with FileServer(folder) as host, FileServer(bare) as bare_host:
            fetched = {name: _first_fetch(browser, host, name) for name in size.pick(["ru"], LANGUAGES, LANGUAGES)}
            shown = ", ".join(f"{name} {count / 1e3:.0f} kB" for name, count in fetched.items())
            print(f"the front page   {shown}, uncompressed (target: 500 kB)", flush=True)
            page = _phone(browser, host)
            page.goto("./")
            wait_until_kept(page)
            _race(page, _phone(browser, bare_host), size.pick(1, 3, 9))
            _memory(page, size.pick(LEVELS[-1:], LEVELS[2:], LEVELS[1:]), size.pick(3, 6, 30))


def _phone(browser: Browser, host: FileServer, language: str = "en") -> Page:
    page = new_page(browser, host.url, PHONE, language, settings=MANUAL | {"pace": 0})
    page.context.set_default_timeout(_PATIENCE_MS)
    return page


def _first_fetch(browser: Browser, host: FileServer, language: str) -> int:
    """All that is sent until the page is whole and asks for Python, which is withheld."""
    host.sent.clear()
    host.allows = lambda path: "pieces/" not in path
    page = _phone(browser, host, language)
    page.goto("./")
    page.locator("[data-stalled]").wait_for()
    page.context.close()
    host.allows = lambda path: True
    return sum(count for _, count in host.sent)


def _race(site: Page, bare: Page, repeats: int) -> None:
    """They take turns, after one start each that fills the browser's caches."""
    pairs = [(_bare_start(bare), _first_move(site)) for _ in range(1 + repeats)][1:]
    bare.context.close()
    baseline, ours = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"a bare Pyodide   {baseline:.2f} s")
    print(f"to a first move  {ours:.2f} s, {ours / baseline:.2f}x (medians of {repeats}; target: 2x)", flush=True)


def _bare_start(page: Page) -> float:
    began = time.perf_counter()
    page.goto("./")
    page.wait_for_function("document.title === 'up'")
    seconds = time.perf_counter() - began
    page.goto("about:blank")
    return seconds


def _first_move(page: Page) -> float:
    """Open the site, tap Play, and tap until a move is stored and shown."""
    page.goto("about:blank")
    began = time.perf_counter()
    page.goto("./")
    action(page, "play").click()
    click_to_the_end(page, clicks=2)
    page.locator('.stage[data-version]:not([data-version="0"])').wait_for(state="attached")
    seconds = time.perf_counter() - began
    page.goto("about:blank")
    return seconds


def _memory(page: Page, levels: tuple[str, ...], clicks: int) -> None:
    """One tab plays each level of each game, and asks for a hint. Its process holds the page and both workers."""
    tab = page.context.new_page()
    page.close()
    tab.goto("./")
    for game in GAMES:
        for level in levels:
            tab.locator(f'[data-game="{game}"] label', has_text=level).click()
            tab.locator(f'[data-game="{game}"] [data-action="play"]').click()
            click_to_the_end(tab, clicks)
            tab.locator(".board[data-at-rest] [data-lit]").first.wait_for()
            action(tab, "hint").click()
            tab.locator(".hint-panel [data-move]").first.wait_for()
            tab.go_back()
    listed = tab.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    used = [psutil.Process(each["id"]).memory_full_info() for each in listed if each["type"] == "renderer"]
    most = max(used, key=lambda each: each.uss)
    print(f"the tab's memory {most.uss / 1e6:.0f} MB of its own, {most.rss / 1e6:.0f} MB resident (target: 400 MB)")

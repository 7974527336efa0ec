"""Running a coroutine from a test. After a browser test, Playwright's event loop holds the main thread."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def done(coroutine):
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()  # noqa: TID251

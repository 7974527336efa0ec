"""Getting Pyodide, the Python that runs in a browser, from the npm registry that this machine is set up for."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt

VERSION = "314.0.8"
INTEGRITY = "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
"""What `npm view pyodide@VERSION dist.integrity` prints."""
_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


def cache_folder() -> Path:
    return user_cache_path("deadhand", appauthor=False) / "site"


def pyodide_folder(cache: Path) -> Path:
    """The unpacked package. Only the first call needs a network."""
    folder = cache / f"pyodide-{VERSION}"
    if not all((folder / name).is_file() for name in _FILES):
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as scratch, tarfile.open(_fetch(Path(scratch))) as package:
            for name in _FILES:
                member = package.extractfile(f"package/{name}")
                assert member
                Path(scratch, name).write_bytes(member.read())
                Path(scratch, name).replace(folder / name)
    return folder


def run_tool(name: str, *arguments: str | Path, failure: str) -> None:
    """Run a program of Node.js. If it fails, the message with the code `failure` gives its words as the `cause`."""
    if (program := shutil.which(name)) is None:
        raise InputError(say("site.error.no-tool", tool=name))
    done = subprocess.run([program, *arguments], capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode:
        raise InputError(say(failure, cause=excerpt(" ".join(done.stderr.split()), 400)))


def _fetch(scratch: Path) -> Path:
    package = f"pyodide@{VERSION}"
    run_tool(
        "npm", "pack", package, "--fetch-retries=1", "--pack-destination", scratch, failure="site.error.no-pyodide"
    )
    archive = scratch / f"pyodide-{VERSION}.tgz"
    if f"sha512-{base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode()}" != INTEGRITY:
        raise InputError(say("site.error.wrong-hash", package=package))
    return archive

"""Writing the site over an earlier one, and over nothing else."""

import json
from contextlib import suppress
from pathlib import Path

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt

MARK = "deadhand-site.json"
"""Lists the files that the build wrote. Any others, such as `.git` or `CNAME`, are left alone."""


def made_before(folder: Path) -> set[str]:
    """The files of the site that is there. Refuses a folder that holds something else."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return set()
    try:
        return set(json.loads((folder / MARK).read_bytes())["files"])
    except (FileNotFoundError, NotADirectoryError, ValueError, LookupError, TypeError):
        raise InputError(say("site.error.not-ours", folder=excerpt(folder, 200))) from None


def write(folder: Path, files: dict[str, bytes]) -> None:
    """In the order given, and the old files go last, so a site that is being served is whole at every moment."""
    old = made_before(folder)
    folder.mkdir(parents=True, exist_ok=True)
    _mark(folder, old | set(files))
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        _replace(folder / name, data)
    stale = {folder / name for name in old - set(files)} & set(folder.rglob("*"))  # The mark cannot point outside.
    for path in stale:
        path.unlink()
    for parent in sorted({parent for path in stale for parent in path.parents if folder in parent.parents})[::-1]:
        with suppress(OSError):  # It is still in use.
            parent.rmdir()
    _mark(folder, set(files))


def _mark(folder: Path, names: set[str]) -> None:
    _replace(folder / MARK, json.dumps({"version": 1, "files": sorted(names)}, indent=0).encode())


def _replace(path: Path, data: bytes) -> None:
    (draft := path.with_name(f"{path.name}.part")).write_bytes(data)
    draft.replace(path)

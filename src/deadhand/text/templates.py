"""Loading the catalogue, one area at a time so that a command reads only what it says."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

_FOLDERS = [Path(__file__).with_name("catalogue")]


def add_catalogue(folder: Path) -> None:
    """Let each file in `folder` add to the area of its name, for a game from outside the package."""
    _FOLDERS.append(folder)
    entries.cache_clear()


def areas() -> list[str]:
    return sorted({path.stem for folder in _FOLDERS for path in folder.glob("*.toml")})


@cache
def entries(area: str) -> dict[str, Mapping[str, str]]:
    """Each code of an area with its template in every language."""
    files = [path for folder in _FOLDERS if (path := folder / f"{area}.toml").is_file()]
    return dict(pair for path in files for pair in _flatten(area, tomllib.loads(path.read_text(encoding="utf-8"))))


def template(code: str, language: str) -> str | None:
    entry = entries(code.partition(".")[0]).get(code)
    return entry[language] if entry else None


def templates(language: str) -> dict[str, str]:
    """The whole catalogue in one language."""
    return {code: entry[language] for area in areas() for code, entry in entries(area).items()}


def _flatten(code: str, table: Mapping[str, Any]) -> Iterator[tuple[str, Mapping[str, str]]]:
    if wordings := {key: value for key, value in table.items() if isinstance(value, str)}:
        yield code, wordings
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(f"{code}.{key}", value)

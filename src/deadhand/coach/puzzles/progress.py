"""Which puzzles someone has solved in the terminal. The browser keeps the same shape in its own storage."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from typing import Any, Self

from platformdirs import user_data_path

from deadhand.core.errors import InputError
from deadhand.core.files import read_text, write_atomically
from deadhand.core.message import say
from deadhand.core.userjson import read_json
from deadhand.core.usertext import excerpt

VERSION = 1
MAX_FILE = 2_000_000


def progress_file() -> Path:
    return user_data_path("deadhand", appauthor=False) / "puzzles.json"


@dataclass
class Progress:
    solved: dict[str, int] = field(default_factory=dict)
    """For each solved puzzle's id, how many wrong answers came before its first solution."""
    days: list[str] = field(default_factory=list)
    """The dates on which that day's puzzle was solved."""

    @classmethod
    def load(cls, path: Path) -> Self:
        """Raises rather than start afresh, so that a damaged or newer file is never written over."""
        if not path.exists():
            return cls()
        name, text = excerpt(path, 200), read_text(path, MAX_FILE)
        data: Any = None
        with suppress(InputError):  # What cannot be read is refused below, by the file's name.
            data = read_json(text)
        try:
            if data["version"] > VERSION:
                raise InputError(say("puzzle.error.newer", path=name))
            if isinstance(data["solved"], dict) and isinstance(data["days"], list):
                return cls(data["solved"], data["days"])
        except (LookupError, TypeError):
            pass
        raise InputError(say("puzzle.error.bad-progress", path=name))

    def save(self, path: Path) -> None:
        write_atomically(path, json.dumps({"version": VERSION, "solved": self.solved, "days": self.days}) + "\n")

    def note(self, puzzle_id: str, mistakes: int, day: date | None) -> None:
        """Record a solution; `day` is given if it was that day's puzzle."""
        self.solved.setdefault(puzzle_id, mistakes)
        if day and day.isoformat() not in self.days:
            self.days.append(day.isoformat())

    def streak(self, today: date) -> int:
        """Days in a row with the daily puzzle solved. Today does not break it before it is over."""
        day = today if today.isoformat() in self.days else today - timedelta(1)
        count = 0
        while (day - timedelta(count)).isoformat() in self.days:
            count += 1
        return count

"""The results file: a line of JSON for the contest, then one for each game in order. docs/arena.md has the fields."""

import codecs
import json
import math
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import IO, TypeVar

from pydantic import TypeAdapter, ValidationError

from deadhand.arena.contest import Contest
from deadhand.arena.result import Result
from deadhand.core.errors import InputError
from deadhand.core.message import Message, say
from deadhand.core.usertext import excerpt
from deadhand.games import stored_options

FORMAT = "deadhand-arena"
VERSION = 1
MAX_LINE = 100_000

T = TypeVar("T")


@dataclass(frozen=True)
class _Mark:
    format: str
    version: int


@dataclass(frozen=True)
class _Heading(_Mark):
    contest: Contest


_MARK, _HEADING, _RESULT = TypeAdapter(_Mark), TypeAdapter(_Heading), TypeAdapter(Result)


class Reader:
    """Reads a results file once, a line at a time. It loads no bot, whatever the file names."""

    def __init__(self, file: IO[bytes], path: Path) -> None:
        self._file, self._path, self._line = file, path, 0
        self.end = 0
        """Where the last whole line ends."""
        self._lines = self._whole_lines()
        heading = next(self._lines, b"")
        contest, named = self._read_heading(heading), json.loads(heading)["contest"]["options"]
        self.unnamed = {key: value for key, value in stored_options(contest.game, named).items() if key not in named}
        """The options that the file is too old to name, with the values that it was made under."""
        self.contest = replace(contest, options=contest.options | self.unnamed)

    def __iter__(self) -> Iterator[Result]:
        for number, line in enumerate(self._lines):
            result = self._parsed(_RESULT, line)
            if result.number != number or not _is_sound(result, self.contest):
                raise self._damaged(say("arena.file.wrong-game", number=number))
            yield result

    def _whole_lines(self) -> Iterator[bytes]:
        """A last line that was cut off, by a crash or a full disk, is left out."""
        for line in iter(partial(self._file.readline, MAX_LINE + 1), b""):
            self._line += 1
            if len(line) > MAX_LINE:
                raise self._damaged(say("input.line-too-long", limit=MAX_LINE))
            text = line.removeprefix(codecs.BOM_UTF8).strip()
            if not line.endswith(b"\n") and not _is_json(text):
                return
            self.end += len(line)
            if text:
                yield text

    def _read_heading(self, line: bytes) -> Contest:
        try:
            mark = _MARK.validate_json(line)
        except ValidationError:
            mark = None
        if mark is None or mark.format != FORMAT:
            raise InputError(say("arena.file.not-results", path=excerpt(self._path, 200)))
        if mark.version != VERSION:
            raise InputError(say("arena.file.newer", path=excerpt(self._path, 200), version=excerpt(mark.version)))
        return self._parsed(_HEADING, line).contest

    def _parsed(self, shape: TypeAdapter[T], line: bytes) -> T:
        try:
            return shape.validate_json(line, strict=True)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            raise self._damaged(excerpt(f"{where}: {first['msg']}".removeprefix(": "), 200)) from None

    def _damaged(self, why: Message | str) -> InputError:
        return InputError(say("arena.file.damaged", path=excerpt(self._path, 200), line=self._line, why=why))


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    with path.open("rb") as file:
        yield Reader(file, path)


class Writer:
    """A results file that one run adds to."""

    def __init__(self, file: IO[bytes], path: Path) -> None:
        self._file, self._path = file, path

    def earlier(self, contest: Contest) -> Iterator[Result]:
        """The games of `contest` that the file holds already. Read them all before adding any."""
        if self._file.seek(0, os.SEEK_END) == 0:
            self._write(asdict(_Heading(FORMAT, VERSION, contest)))
            return
        self._file.seek(0)
        reader = Reader(self._file, self._path)
        theirs, ours = asdict(replace(reader.contest, games=contest.games)), asdict(contest)
        differing = [key for key in ours if ours[key] != theirs[key]]
        if differing == ["options"]:
            options = reader.contest.options_unlike(contest.options)
            raise InputError(say("arena.file.other-options", path=excerpt(self._path, 200), options=options))
        if differing:
            raise InputError(say("arena.file.other-contest", path=excerpt(self._path, 200), fields=differing))
        for result in reader:
            if result.number >= contest.total:
                raise InputError(say("arena.file.longer", path=excerpt(self._path, 200), games=contest.total))
            yield result
        self._file.truncate(reader.end)
        self._file.seek(reader.end - 1)
        if self._file.read(1) != b"\n":
            self._file.write(b"\n")

    def add(self, result: Result) -> None:
        self._write(asdict(result))

    def _write(self, data: object) -> None:
        self._file.write(json.dumps(data, separators=(",", ":")).encode() + b"\n")
        self._file.flush()


@contextmanager
def appending(path: Path) -> Iterator[Writer]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise InputError(say("arena.file.in-use", path=excerpt(path, 200))) from None
        yield Writer(file, path)
        os.fsync(file.fileno())


def _is_json(text: bytes) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _is_sound(result: Result, contest: Contest) -> bool:
    seated = [seat.entrant for seat in result.seats] == contest.seating(result.number)
    figures = (value for s in result.seats for value in (s.win, s.score, s.moves, s.seconds, s.slowest))
    in_range = all(0 <= value < 10**9 for value in figures)
    return seated and in_range and math.isclose(sum(seat.win for seat in result.seats), 1)

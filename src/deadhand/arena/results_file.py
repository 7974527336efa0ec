"""The results file: a line of JSON for the contest, then one for each game in order. docs/arena.md has the fields."""

import codecs
import heapq
import json
import math
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import islice, pairwise
from pathlib import Path
from typing import IO, TypeVar

from pydantic import TypeAdapter, ValidationError

from deadhand.arena import resuming
from deadhand.arena.contest import Contest
from deadhand.arena.result import Result
from deadhand.arena.tally import Tally
from deadhand.core.errors import InputError
from deadhand.core.message import Message, say
from deadhand.core.usertext import excerpt
from deadhand.games import stored_options

FORMAT = "deadhand-arena"
VERSIONS = (1, 2)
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
        return self.between(0, None)

    def between(self, start: int, stop: int | None) -> Iterator[Result]:
        for number, line in islice(enumerate(self._lines), start, stop):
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
        if mark.version not in VERSIONS:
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


def tally_of(path: Path) -> Tally:
    """A tally needs the games of a deal together, so the file is read at each stage's start at once."""
    with ExitStack() as files:
        readers = [files.enter_context(reading(path))]
        contest = readers[0].contest
        readers += [files.enter_context(reading(path)) for _ in contest.stages]
        spans = pairwise([*contest.stage_starts, None])
        parts = [reader.between(start or 0, stop) for reader, (start, stop) in zip(readers, spans, strict=True)]
        tally = Tally(contest)
        for result in heapq.merge(*parts, key=lambda result: contest.deal(result.number)):
            tally.add(result)
    return tally


class Writer:
    """A results file that one run adds to."""

    def __init__(self, path: Path) -> None:
        self._file, self._path = _locked(path), path
        self._new_heading: Contest | None = None
        self._body = 0
        self.unvouched: list[str] = []
        """The bots whose weights the file does not name, so that its games may have been played with others."""

    def resume(self, contest: Contest) -> Tally:
        """The games of `contest` that the file holds already. The tally's contest is the one to go on with."""
        if self._file.seek(0, os.SEEK_END) == 0:
            self._write(_heading(contest))
            return Tally(contest)
        self._file.seek(0)
        reader, name = Reader(self._file, self._path), excerpt(self._path, 200)
        stored, self._body = reader.contest, reader.end
        resuming.require_same(stored, contest, name)
        results = iter(reader)
        if added := contest.entrants[len(stored.entrants) :]:
            contest = resuming.continued(stored, contest, sum(1 for _ in results), name)
            self._new_heading = replace(contest, entrants=stored.entrants + added)
            self._file.seek(0)
            results = iter(reader := Reader(self._file, self._path))
        else:
            contest = resuming.continued(stored, contest, 0, name)
        tally, self.unvouched = Tally(contest), resuming.unvouched(stored, contest)
        for result in results:
            if result.number >= contest.total:
                raise InputError(say("arena.file.longer", path=name, games=contest.total))
            tally.add(result)
        self._file.truncate(reader.end)
        self._file.seek(reader.end - 1)
        if self._file.read(1) != b"\n":
            self._file.write(b"\n")
        return tally

    def add(self, result: Result) -> None:
        """An added bot enters the file with its first game, so one that cannot be loaded leaves no trace."""
        if (new := self._new_heading) and result.number >= new.stage_starts[-1]:
            self._replace_heading(new)
        self._write(_line(asdict(result)))

    def close(self) -> None:
        with self._file:
            if not self._file.closed:
                self._file.flush()
                os.fsync(self._file.fileno())

    def _replace_heading(self, contest: Contest) -> None:
        path = self._path.resolve()
        with replacing(path) as draft, draft.open("wb") as file:
            file.write(_heading(contest))
            self._file.seek(self._body)
            shutil.copyfileobj(self._file, file)
            shutil.copymode(path, draft)
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "win32":  # It cannot replace a file that is open.
                self._file.close()
        with self._file:
            self._file, self._new_heading = _locked(path), None

    def _write(self, line: bytes) -> None:
        self._file.write(line)
        self._file.flush()


def appending(path: Path) -> closing[Writer]:
    path.parent.mkdir(parents=True, exist_ok=True)
    return closing(Writer(path))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that becomes `path` only when it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.parent / f".{path.name}.part"
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def version_of(contest: Contest) -> int:
    """Version 1 where that will do. A reader of it would misread arguments and stages, so they need version 2."""
    return 2 if contest.stages or any(entrant.arguments for entrant in contest.entrants) else 1


def _locked(path: Path) -> IO[bytes]:
    file = path.open("a+b")
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            raise InputError(say("arena.file.in-use", path=excerpt(path, 200))) from None
    return file


def _heading(contest: Contest) -> bytes:
    return _line({"format": FORMAT, "version": version_of(contest), "contest": contest.to_dict()})


def _line(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode() + b"\n"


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

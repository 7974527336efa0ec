"""Running a contest from the command line: resuming it, showing progress, and keeping what was played."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from deadhand.arena.contest import Contest
from deadhand.arena.one_game import TIMEOUT
from deadhand.arena.results_file import Writer, appending, reading
from deadhand.arena.runner import play_contest
from deadhand.arena.tally import Tally
from deadhand.arena.workers import Processes, Workers, cores
from deadhand.bots.registry import LEVELS, bot_for
from deadhand.cli.contests.outputs import Outputs, require
from deadhand.cli.language import complain, words
from deadhand.cli.terminal.saves import for_shell
from deadhand.core.errors import InputError
from deadhand.core.files import write_atomically
from deadhand.core.message import say
from deadhand.core.usertext import excerpt

_MAX_TIMEOUT = 86_400


def unless_given(game: str, results: Path | None) -> tuple[int, dict[str, Any]]:
    """The seed of the run to resume, and the options too new for its file; else a fresh seed that JSON holds whole."""
    if results and results.is_file() and results.stat().st_size:
        with reading(results) as reader:
            return reader.contest.seed, reader.unnamed if reader.contest.game == game else {}
    return secrets.randbits(53), {}


@dataclass(frozen=True)
class Run:
    """How a contest is played and kept. None of this but `timeout` can change a result."""

    workers: int | None
    scheduler: str | None
    timeout: float | None
    results: Path | None
    records: Path | None

    def carry_out(self, contest: Contest, outputs: Outputs) -> None:
        outputs.check(self.results)
        if self.timeout is not None and not 0 < self.timeout <= _MAX_TIMEOUT:
            raise InputError(say("arena.setup.bad-timeout", value=excerpt(self.timeout), limit=_MAX_TIMEOUT))
        tally = Tally(contest)
        with self._results_file(tally) as path:
            with appending(path) as writer:
                for result in writer.earlier(contest):
                    tally.add(result)
                if tally.games < contest.total:
                    self._play(tally, writer)
            outputs.deliver(tally, path)

    @contextmanager
    def _results_file(self, tally: Tally) -> Iterator[Path]:
        """Without `--results`, a file is kept only if the run ends early with something in it."""
        path = self.results or _spare_file(tally.contest)
        try:
            yield path
        except (KeyboardInterrupt, InputError, OSError) as error:
            if tally.games and (isinstance(error, KeyboardInterrupt) or not self.results):
                complain(say("arena.run.kept", n=tally.games, total=tally.contest.total, path=for_shell(path)))
            elif not self.results:
                path.unlink()
            raise
        if not self.results:
            path.unlink()

    def _play(self, tally: Tally, writer: Writer) -> None:
        contest, tag = tally.contest, tally.contest.tag
        with _progress() as progress:
            task = progress.add_task(words("arena.run.warming"), total=contest.total, completed=tally.games)
            workers = self._workers(contest, contest.total - tally.games)
            progress.update(task, description=words("arena.run.playing"))
            games = play_contest(contest, workers, tally.games, self.timeout or TIMEOUT, self.records is not None)
            with closing(games):
                for result, record in games:
                    if self.records and record:
                        write_atomically(self.records / f"{contest.game}-{tag}-{result.number:06}.txt", record)
                    writer.add(result)
                    tally.add(result)
                    progress.advance(task)

    def _workers(self, contest: Contest, games: int) -> Workers:
        if self.scheduler is not None:
            require("distributed", "--scheduler", "cluster")
            from deadhand.arena.cluster import Cluster

            return Cluster(self.scheduler.strip())
        for level in {entrant.bot for entrant in contest.entrants}.intersection(LEVELS):
            bot_for(contest.game, level)  # Compiles once, here, for all the workers.
        count = min(self.workers or cores(), games)
        return Workers() if count == 1 else Processes(count)


def _spare_file(contest: Contest) -> Path:
    """In the user's data folder, or in the temporary one if that cannot be written."""
    folder = user_data_path("deadhand") / "arena"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(".jsonl", f"{contest.game}-", folder if os.access(folder, os.W_OK) else None)
    os.close(handle)
    return Path(name)


def _progress() -> Progress:
    """On standard error, and only if that is a terminal."""
    console = Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    return Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal)

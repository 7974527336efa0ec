"""Running a contest from the command line: resuming it, showing progress, and keeping what was played."""

import os
import secrets
import tempfile
from collections.abc import Generator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from deadhand.arena.bot_files import packed, pinned
from deadhand.arena.contest import Contest, read_entrants
from deadhand.arena.one_game import TIMEOUT
from deadhand.arena.results_file import Writer, appending, reading, tally_of
from deadhand.arena.runner import Played, play_contest
from deadhand.arena.tally import Tally
from deadhand.arena.workers import Processes, Workers, cores
from deadhand.bots.registry import LEVELS, OWN_BOTS, bot_for
from deadhand.bots.seating import Entrant
from deadhand.cli.contests.outputs import Outputs, require
from deadhand.cli.language import complain, words
from deadhand.cli.terminal.saves import for_shell
from deadhand.core.errors import InputError
from deadhand.core.files import write_atomically
from deadhand.core.message import say
from deadhand.core.usertext import excerpt

_MAX_TIMEOUT = 86_400


def entrants_of(game: str, seats: str, think: float | None, budget: int | None) -> tuple[Entrant, ...]:
    """The bots of `--seats`, with their files pinned. Ours try their arguments now, before any file names them."""
    entrants = tuple(pinned(game, entrant) for entrant in read_entrants(seats, think, budget))
    for entrant in entrants:
        if entrant.bot in OWN_BOTS and entrant.title() not in LEVELS:
            entrant.make(game, 0)
    return entrants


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

    def check(self) -> None:
        if self.timeout is not None and not 0 < self.timeout <= _MAX_TIMEOUT:
            raise InputError(say("arena.setup.bad-timeout", value=excerpt(self.timeout), limit=_MAX_TIMEOUT))

    def carry_out(self, contest: Contest, outputs: Outputs) -> None:
        """Without `--results`, a file is kept only if the run ends early with something in it."""
        outputs.check(self.results)
        self.check()
        path, tally = self.results or _spare_file(contest), Tally(contest)
        try:
            with appending(path) as writer:
                tally = writer.resume(contest)
                if tally.games < contest.total:
                    self._play(tally, writer)
            outputs.deliver(tally_of(path) if tally.contest.stages else tally, path)
        except (KeyboardInterrupt, InputError, OSError) as error:
            if tally.games and (isinstance(error, KeyboardInterrupt) or not self.results):
                complain(say("arena.run.kept", n=tally.games, total=contest.total, path=for_shell(path)))
            elif not self.results:
                path.unlink()
            raise
        if not self.results:
            path.unlink()

    def games(self, contest: Contest, start: int = 0, counted: str | None = None) -> Generator[Played, None, None]:
        """The games from number `start` on, with a progress bar."""
        with _progress() as progress:
            task = progress.add_task(words("arena.run.warming"), total=contest.total, completed=start)
            workers = self._workers(contest, contest.total - start)
            progress.update(task, description=words("arena.run.playing"))
            games = play_contest(contest, workers, start, self.timeout or TIMEOUT, self.records is not None, counted)
            with closing(games):
                for game in games:
                    yield game
                    progress.advance(task)

    def _play(self, tally: Tally, writer: Writer) -> None:
        contest, tag = tally.contest, tally.contest.tag
        if writer.unvouched:
            complain(say("arena.file.unvouched", bots=writer.unvouched))
        with closing(self.games(contest, tally.games)) as games:
            for result, record, _ in games:
                if self.records and record:
                    write_atomically(self.records / f"{contest.game}-{tag}-{result.number:06}.txt", record)
                writer.add(result)
                tally.add(result)

    def _workers(self, contest: Contest, games: int) -> Workers:
        if self.scheduler is not None:
            require("distributed", "--scheduler", "cluster")
            from deadhand.arena.cluster import Cluster

            return Cluster(self.scheduler.strip(), packed(contest.entrants))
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

"""Every reader of users' text, on awkward input at its limit and at a tenth of it, under caps on time and memory."""

import io
import multiprocessing
import resource
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil

from benchmarks.size import Size
from deadhand import new_game
from deadhand.arena import contest, results_file
from deadhand.cli.terminal.folding import fold
from deadhand.cli.terminal.lawn.batch import judge_batch
from deadhand.cli.terminal.lawn.dialogue import typed_dispute
from deadhand.cli.terminal.vocabulary import request_in
from deadhand.coach.puzzles import collection
from deadhand.coach.troublez import referee
from deadhand.core.decoding import decode
from deadhand.core.errors import InputError
from deadhand.core.names import check_name
from deadhand.core.options import read_option
from deadhand.core.record_reader import MAX_RECORD
from deadhand.core.ruleset import MAX_DECK_FILE
from deadhand.core.usertext import MAX_LINE, tidy
from deadhand.games.troublez.deck.reader import read_deck
from deadhand.server.settings import MAX_BODY
from deadhand.table.replay import load_table
from deadhand.text.speaker import Speaker

_SECONDS, _BYTES = 5, 300_000_000
"""What one reading may take. Past either, the benchmark fails."""
_FILLERS = (
    "\r", "\n", " ", "a\n", "\u0315\u0316", "\ufdfa", "9", "1 ", "r1,", "red ", "红", '"', 'a,"\n', "[", "(", "`", "> ",
    ", ", "#", "-", "“", "a.", "я,", '"a":1,', '"R1",',
)  # fmt: skip
_dispute = partial(typed_dispute, fog=False, pool=False, completed_first=None)
_HEAD = new_game("troublez", seed=1).record().removesuffix("end\n")


def _in_lines(text: str, width: int, start: str = "") -> str:
    return "\n".join(start + text[place : place + width] for place in range(0, len(text) * 9 // 10, width))


def _from_file(read: Callable[[Path], object], text: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "file")).write_bytes(text.encode())
        read(path)


def _results(path: Path) -> None:
    with results_file.reading(path) as reader:
        list(reader)


def _batch(text: str) -> None:
    judge_batch(io.BytesIO(text.encode()), io.StringIO(), Speaker())


# The limit is in bytes. A stream has none, and an argument is held to what a request may carry.
_READERS: dict[str, tuple[int, Callable[[str], object]]] = {
    "decoding": (MAX_RECORD, lambda text: decode(text.encode()[:-1] + b"\xff")),
    "record": (MAX_RECORD, load_table),
    "record, long lines": (MAX_RECORD, lambda text: load_table(_in_lines(text, 9900))),
    "record, signature": (MAX_RECORD, lambda text: load_table(f"{_HEAD}end\n{_in_lines(text, 9900)}")),
    "record, notes": (MAX_RECORD, lambda text: load_table(f"{_HEAD}{_in_lines(text, 20, '#')}\nend")),
    "record, decks": (MAX_RECORD, lambda text: load_table(f"{_HEAD}{_in_lines(text, 9900, 'deck main 1: ')}\nend")),
    "record, undone": (MAX_RECORD // 2, lambda text: load_table(f"{_HEAD}{_in_lines(text, 20, 'undone p1 ')}\nend")),
    "deck": (MAX_DECK_FILE, read_deck),
    "deck, titles": (MAX_DECK_FILE, lambda text: read_deck(_in_lines(text, 990, "my "))),
    "deck, table": (MAX_DECK_FILE, lambda text: read_deck(f"card,count\n{_in_lines(text, 990)}")),
    "deck, JSON": (MAX_DECK_FILE, lambda text: read_deck(f'{{"cards": [{text} 1]}}')),
    "batch": (10 * MAX_LINE, lambda text: _batch(_in_lines(text, 9900, "{"))),
    "puzzles": (collection.MAX_FILE, lambda text: _from_file(collection.read_puzzles, text)),
    "arena results": (MAX_RECORD, lambda text: _from_file(_results, text)),
    "arena seats": (MAX_BODY, contest.read_entrants),
    "Lawn move": (MAX_BODY, lambda text: new_game("lawn", seed=1).play(text)),
    "Troublez move": (MAX_BODY, lambda text: new_game("troublez", seed=1).play(text)),
    "terminal line": (MAX_LINE, lambda text: (request_in(tidy(text)), fold(text, 40))),
    "name": (MAX_BODY, lambda text: check_name(text, ["Ann"])),
    "option": (MAX_BODY, lambda text: read_option(f"first={text}")),
    "referee, lane": (MAX_BODY, lambda text: _dispute(["G1", "G2"], [text])),
    "referee, row": (MAX_BODY, lambda text: referee.fit("R1", [text])),
    "referee, stock": (MAX_BODY, lambda text: referee.scores([text, "1"])),
}  # fmt: skip


def _cost(read: Callable[[str], object], filler: str, size: int) -> float:
    text, began = filler * (size // len(filler.encode())), time.thread_time()
    resource.setrlimit(resource.RLIMIT_CPU, (int(began) + _SECONDS + 1, resource.RLIM_INFINITY))
    with suppress(InputError):
        read(text)
    return time.thread_time() - began


def _measure(name: str, fillers: tuple[str, ...]) -> None:
    limit, read = _READERS[name]
    resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + _BYTES, resource.RLIM_INFINITY))
    _cost(read, "红", 100)  # Imports and patterns.
    cost, filler = max((_cost(read, filler, limit), filler) for filler in fillers)
    growth = cost / max(_cost(read, filler, limit // 10), 1e-6)
    print(f"  {name}: worst {cost * 1000:.0f} ms at {limit:,} bytes of {filler!a}, {growth:.0f}× a tenth", flush=True)


def run(size: Size) -> None:
    failed = []
    for name in _READERS:
        fillers = _FILLERS[: size.pick(5, len(_FILLERS), len(_FILLERS))]
        child = multiprocessing.get_context("fork").Process(target=_measure, args=(name, fillers))
        child.start()
        child.join()
        failed += [name] * bool(child.exitcode)
    if failed:
        raise SystemExit(f"Crashed, or passed a cap: {'; '.join(failed)}")

"""The two sides that answer `probe`'s questions, the positions to ask about, and how far the answers differ."""

import json
import random
import shutil
import subprocess
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import charset_normalizer

import deadhand
from deadhand.bots.registry import bot_for
from deadhand.site.kernels.build import build_kernels
from deadhand.site.pyodide import cache_folder, pyodide_folder
from harness.wasm import probe

TOLERANCE = 1e-5

_TABLES = {
    "lawn": [(2, {}), (3, {}), (2, {"specials": False}), (2, {"claims": "start"}), (2, {"claims": "end"})],
    "troublez": [(2, {}), (6, {}), (3, {"colours": "not-adjacent", "final_hordes": True}), (4, {"colours": "free"})],
}
_RIG = Path(__file__).parent


class Answer(NamedTuple):
    result: Any
    seconds: float
    """Of processor time."""
    heap: int = 0
    """The bytes of Pyodide's memory, which never shrinks."""
    peak: int = 0
    """The most bytes that all of Node has held."""


def native(name, *args):
    started = time.process_time()
    result = getattr(probe, name)(*args)
    return Answer(json.loads(json.dumps(result)), time.process_time() - started)


@contextmanager
def under_pyodide(report=lambda message: None):
    """Builds the kernels, and gives a function like `native`, and the folder that was built."""
    with TemporaryDirectory() as kernels, TemporaryDirectory() as libraries:
        build_kernels(Path(kernels), report)
        # The site bundles this too. The puzzles are read with it.
        shutil.copytree(charset_normalizer.__path__[0], Path(libraries, charset_normalizer.__name__))
        folders = [pyodide_folder(cache_folder()), kernels, libraries, Path(deadhand.__file__).parent.parent, _RIG]
        pipe = subprocess.PIPE
        with subprocess.Popen(["node", _RIG / "serve.mjs", *folders], stdin=pipe, stdout=pipe, text=True) as node:

            def ask(*question):
                print(json.dumps(question), file=node.stdin, flush=True)
                line = node.stdout.readline()
                assert line, "Node has stopped; see what it wrote to standard error"
                return Answer(**json.loads(line))

            try:
                yield ask, Path(kernels)
            finally:
                node.terminate()


def courses(name, positions, each_game):
    """Positions with a choice, from all stages of games that `hard` plays with a random move now and then."""
    found = []
    for seed in count():
        players, options = _TABLES[name][seed % len(_TABLES[name])]
        game, bot = deadhand.new_game(name, players, seed, options), bot_for(name, "hard", seed)
        rng, choices = random.Random(seed), []
        while not game.is_over:
            view = game.view(game.to_act)
            if len(view.legal_moves) > 1:
                choices.append(len(game.history))
            game.play(rng.choice(view.legal_moves) if rng.random() < 0.1 else bot.choose(view))
        stops = rng.sample(choices, min(each_game, positions, len(choices)))
        found.append([name, players, seed, options, [move for _, move in game.history], sorted(stops)])
        positions -= len(stops)
        if not positions:
            return found
    raise AssertionError


def gap(here, there):
    """The largest difference between the chances in two of `probe.opinions`."""
    assert here["moves"].keys() == there["moves"].keys()
    chances = [[*map(side["moves"].get, here["moves"]), *side["seats"]] for side in (here, there)]
    return max(abs(one - other) for one, other in zip(*chances, strict=True))


def choice_gap(here, there):
    """How far apart the first opinion holds the two chosen moves."""
    return abs(here["moves"][here["choice"]] - here["moves"][there["choice"]])

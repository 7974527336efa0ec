"""Starting real servers: on a thread of this process, or as a process that can be killed."""

import multiprocessing
import os
import re
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import uvicorn

from deadhand.cli import main
from deadhand.server.app import create_app
from deadhand.server.listening import listen, url_of
from deadhand.server.run import configure
from deadhand.server.services import Server
from deadhand.server.settings import Limits, Settings
from harness.server.client import Site

DEADHAND = [sys.executable, "-c", "from deadhand.cli import main; main()"]
_PRELOADED = ["deadhand.server.run", "deadhand.cli.app", "alembic.command", "sqlalchemy.dialects.postgresql", "psycopg"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(check, seconds=30):
    """The first true result of `check`."""
    give_up = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)
    return result


@contextmanager
def threaded_server(database, limits=None, **settings):
    """A `Site` whose `server` and `listener` can be looked into."""
    server = Server(Settings(database=database, limits=Limits(**limits or {}), **settings))
    with listen("127.0.0.1", [0]) as listener:
        url, runner = url_of(listener), uvicorn.Server(configure(create_app(server)))
        thread = threading.Thread(target=runner.run, args=([listener],), daemon=True)
        thread.start()
        try:
            eventually(lambda: runner.started)
            with Site(url) as site:
                site.server, site.listener = server, listener
                yield site
        finally:
            runner.should_exit = True
            thread.join()


class Process:
    """A command that prints its URL when it is ready. It can be killed and started again."""

    def __init__(self, command, env=None):
        self._command, self._env = command, env
        self._folder = tempfile.TemporaryDirectory(prefix="deadhand-server-")
        self._out, self._err = Path(self._folder.name, "out"), Path(self._folder.name, "err")
        self._err.touch()

    @classmethod
    def serving(cls, database, *flags):
        return cls([*DEADHAND, "serve", "--port", str(free_port()), "--db", database, *flags])

    def launch(self):
        self._out.write_text("")
        self.child = self._spawn()

    def wait_until_ready(self):
        def announced():
            assert self.is_alive, self.log
            return re.search(r"(http://\S+)\s", self.output)

        self.url = eventually(announced, 120)[1]

    def start(self):
        self.launch()
        self.wait_until_ready()

    def kill(self):
        self.child.kill()
        eventually(lambda: not self.is_alive)

    def close(self):
        self.kill()
        self._folder.cleanup()

    @property
    def output(self):
        return self._out.read_text("utf-8")

    @property
    def log(self):
        return self._err.read_text("utf-8")

    @property
    def is_alive(self):
        return self.child.poll() is None

    def _spawn(self):
        with self._out.open("a") as out, self._err.open("a") as err:
            return subprocess.Popen(self._command, stdout=out, stderr=err, env=self._env)

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_):
        self.close()


class Forked(Process):
    """`deadhand serve`, forked from a process that has only done the imports, which are most of a start."""

    @property
    def is_alive(self):
        return self.child.is_alive()

    def _spawn(self):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__, *_PRELOADED])
        child = context.Process(target=_run_command, args=(self._command[len(DEADHAND) :], self._out, self._err))
        child.start()
        return child


def _run_command(arguments, out, err):
    for number, path in enumerate((out, err), 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND), number)
    main(arguments)

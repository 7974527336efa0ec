"""A throw-away PostgreSQL cluster."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from harness.server.servers import eventually, free_port

MISSING = "PostgreSQL is not installed. On Debian or Ubuntu: apt-get install postgresql"
NO_PGBOUNCER = "PgBouncer is not installed. On Debian or Ubuntu: apt-get install pgbouncer"
PGBOUNCER = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
_USER = "nobody" if os.name == "posix" and os.geteuid() == 0 else None  # Both programs refuse to run as root.


def find_programs():
    """The folder with initdb and pg_ctl, which Debian keeps off the PATH; None if there is none."""
    if found := shutil.which("initdb"):
        return Path(found).resolve().parent
    return max((path.parent for path in Path("/usr/lib/postgresql").glob("*/bin/initdb")), default=None)


class Cluster:
    def __init__(self, port):
        self.port = port
        self._numbers = count()

    def execute(self, statement, database="postgres"):
        import psycopg

        with psycopg.connect(host="127.0.0.1", port=self.port, user="deadhand", dbname=database, autocommit=True) as db:
            db.execute(statement)

    def new_database(self):
        """The URL of a new, empty database."""
        name = f"rooms{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name}")
        return f"postgresql+psycopg://deadhand@127.0.0.1:{self.port}/{name}"

    @contextmanager
    def outage(self, url):
        """Cut every connection to one database, and refuse new ones."""
        name = url.rpartition("/")[2]
        self.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        self.execute(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'")
        try:
            yield
        finally:
            self.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")

    @contextmanager
    def pooled(self, mode):
        """The URL of a new database, through a PgBouncer that has its default settings but for the pool's mode."""
        port = free_port()
        with tempfile.NamedTemporaryFile("w", suffix=".ini") as settings, socket.socket() as probe:
            print(f"[databases]\n* = host=127.0.0.1 port={self.port} user=deadhand\n[pgbouncer]", file=settings)
            print(f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =", file=settings)
            print(f"auth_type = any\npool_mode = {mode}", file=settings, flush=True)
            Path(settings.name).chmod(0o644)
            with subprocess.Popen([PGBOUNCER, "--quiet", settings.name], user=_USER) as pooler:
                try:
                    eventually(lambda: probe.connect_ex(("127.0.0.1", port)) == 0)
                    yield self.new_database().replace(f":{self.port}/", f":{port}/")
                finally:
                    pooler.kill()


@contextmanager
def running_cluster():
    programs, port = find_programs(), free_port()
    with tempfile.TemporaryDirectory(prefix="deadhand-postgres-") as folder:

        def call(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=_USER, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        if _USER:
            shutil.chown(folder, _USER)
        call("initdb", "--username=deadhand", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        options = f"-p {port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        call("pg_ctl", "start", "--wait", "--log", f"{folder}/log", "-o", options)
        try:
            yield Cluster(port)
        finally:
            call("pg_ctl", "stop", "--mode=immediate")

"""The files and commands of docs/hosting.md, moved into a folder and onto loopback."""

import os
import re
import shlex
import shutil
import ssl
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import pytest

from harness.server.client import Site, ok, refusal
from harness.server.servers import DEADHAND, Process, eventually, free_port
from tests.cli.running import run

PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"
LOCAL_CADDY = "local_certs\nskip_install_trust\ndefault_bind 127.0.0.1\nauto_https disable_redirects"


def needs(program):
    if not shutil.which(program):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


class Machine:
    """The page, with its paths under `root`, free ports, and `localhost` for its name."""

    def __init__(self, root):
        self.root, self.url = root, f"https://localhost:{free_port()}"
        page = PAGE.read_text("utf-8").replace("8000", str(free_port()))
        page = re.sub(r"(?<!\w)/(?=(etc|opt|var|usr/local)/)", f"{root}/", page)
        self.page = page.replace("club.example.org", self.url.removeprefix("https://"))
        written = re.findall(r"^cat > (\S+) <<'END'\n(.*?)^END$", self.page, re.DOTALL | re.MULTILINE)
        self.files = {Path(path).name: self.write(path, text) for path, text in written}
        self.write(root / "opt/deadhand/venv/bin/deadhand", f'#!/bin/sh\nexec {shlex.join(DEADHAND)} "$@"').chmod(0o755)
        (root / "var/backups/deadhand").mkdir(parents=True)

    def write(self, path, text):
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_text(text, "utf-8")
        return Path(path)

    def unit(self, name):
        """A service's command, and the variables that systemd would give it."""
        keys = dict(re.findall(r"^(\w+)=(.*)", self.files[name].read_text("utf-8"), re.MULTILINE))
        more = Path(keys["EnvironmentFile"]).read_text("utf-8") if "EnvironmentFile" in keys else ""
        pairs = shlex.split(f"{keys['Environment']} {more}")
        return shlex.split(keys["ExecStart"]), dict(pair.split("=", 1) for pair in pairs)

    def serving(self):
        command, variables = self.unit("deadhand.service")
        return Process(command, os.environ | variables)

    def start_caddy(self):
        """With certificates of its own, which only the test trusts, and all its files under the root."""
        file = self.files["Caddyfile"]
        assert "admin off" in file.read_text()
        file.write_text(file.read_text().replace("admin off", f"admin off\n{LOCAL_CADDY}"))
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.root))
        return subprocess.Popen([shutil.which("caddy"), "run", "--config", file], env=homes)

    def restore(self, name):
        """Gives what systemctl was asked. Files stay the test's own."""
        block = re.search(r"### Restoring.*?```sh\n(.*?)```", self.page, re.DOTALL)[1]
        script = 'systemctl() { echo "$1"; }\n' + block.replace("BACKUP", name).replace("-o deadhand -g deadhand", "")
        return subprocess.run(["sh", "-c", script], capture_output=True, text=True).stdout.split()


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_systemd_finds_no_fault_in_the_units(machine):
    needs("systemd-analyze")
    units = [path for path in machine.files.values() if path.suffix in (".service", ".timer")]
    checked = subprocess.run(["systemd-analyze", "verify", *units], capture_output=True, text=True)
    faults = [line for line in checked.stderr.splitlines() if "deadhand" in line]  # A misspelt key only warns.
    assert (len(units), checked.returncode, faults) == (3, 0, [])


def test_every_block_is_shell_and_all_files_name_one_database(machine):
    for block in re.findall(r"```sh\n(.*?)```", machine.page, re.DOTALL):
        assert subprocess.run(["sh", "-n"], input=block, text=True, capture_output=True).stderr == ""
    databases = re.findall(r"DEADHAND_DB=(\S+)", machine.page)
    assert databases == [f"sqlite:///{machine.root}/var/lib/deadhand/rooms.sqlite3"] * 3


def test_a_club_plays_through_caddy_is_backed_up_and_is_restored(machine):
    needs("caddy")
    settings = machine.files["deadhand.env"]
    settings.write_text(settings.read_text().replace('LIMIT="', 'LIMIT="wrong_codes_per_hour=1 '))
    with ExitStack() as stack:
        caddy = stack.enter_context(machine.start_caddy())
        stack.callback(caddy.kill)
        server = stack.enter_context(machine.serving())
        eventually(lambda: list(machine.root.glob("caddy/certificates/**/localhost.crt")))
        trusting = ssl.create_default_context(cafile=machine.root / "caddy/pki/authorities/local/root.crt")
        site = stack.enter_context(Site(machine.url))
        site.headers["Origin"] = machine.url

        def is_up():
            with suppress(httpx.TransportError):
                return site.get("/health").is_success

        def guess_code(address, claimed):
            transport = httpx.HTTPTransport(verify=trusting, local_address=address)
            with httpx.Client(transport=transport, headers={"X-Forwarded-For": claimed}) as visitor:
                return visitor.get(f"{machine.url}/api/codes/AAAAAA").status_code

        eventually(is_up)
        assert ok(site.get("/api/info"))["address"] == machine.url
        assert site.get("/metrics").status_code == 404
        assert refusal(site.post("/api/imports", content=b"x" * 2_100_000)) == (413, "server.too-large")
        visits = [("127.0.0.2", "127.0.0.8"), ("127.0.0.2", "127.0.0.9"), ("127.0.0.3", "127.0.0.8")]
        assert [guess_code(*visit) for visit in visits] == [404, 429, 404]

        ann, bo = site.table()
        with bo.socket(ssl=trusting, origin=machine.url) as socket:
            saved = ann.finish_turn()["version"]
            socket.next(where=lambda frame: frame["version"] == saved)

        command, variables = machine.unit("deadhand-backup.service")
        assert run(*command[1:], **variables).status == 0
        (backup,) = (machine.root / "var/backups/deadhand").iterdir()
        later = bo.finish_turn()["version"]
        server.kill()  # This leaves the later moves in a -wal file, which must not be applied to the backup.
        assert machine.restore("mistyped") == []
        assert machine.restore(backup.name) == ["stop", "start"]
        assert len(list(machine.root.glob("var/lib/deadhand/replaced-*/rooms.sqlite3*"))) == 3
        server.start()
        assert bo.state["version"] == saved
        assert bo.finish_turn()["version"] == later
        assert site.post("/api/player").headers["set-cookie"].startswith("__Host-")

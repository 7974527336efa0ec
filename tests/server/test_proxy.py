"""The nginx configuration of docs/server.md, in front of two servers."""

import re
import shutil
import ssl
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import pytest

from harness.server.client import Site, ok, refusal
from harness.server.servers import Forked, eventually, free_port

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
PAGE = Path(__file__).parents[2] / "docs" / "server.md"


def start_nginx(folder, port, servers):
    make_key = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem"
    subprocess.run([*make_key.split(), "-subj", "/CN=cards.example.org"], cwd=folder, check=True, capture_output=True)
    site = re.search("```nginx\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace("/etc/ssl/cards", str(folder))
    addresses = (server.url.removeprefix("http://") for server in servers)
    site = re.sub(r"127\.0\.0\.1:800[12]\b", lambda _: next(addresses), site)
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = "daemon off; master_process off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {scratch}\n{site} }}")
    return subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])


def is_up(site):
    with suppress(httpx.TransportError):
        return site.get("/health").is_success


@pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="nginx or openssl is not installed")
def test_play_goes_on_through_tls_while_one_of_two_servers_dies(cluster, tmp_path):
    database, port = cluster.new_database(), free_port()
    public = f"https://127.0.0.1:{port}"
    trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with ExitStack() as stack:
        servers = [stack.enter_context(Forked.serving(database, "--public-url", public)) for _ in range(2)]
        nginx = stack.enter_context(start_nginx(tmp_path, port, servers))
        stack.callback(nginx.kill)
        trusting.check_hostname = False
        trusting.load_verify_locations(tmp_path / "cert.pem")
        site = stack.enter_context(Site(public))
        site.headers["Origin"] = public
        eventually(lambda: is_up(site))
        assert ok(site.get("/api/info"))["address"] == public
        assert site.get("/metrics").status_code == 404
        assert refusal(site.post("/api/imports", content=b"x" * 2_500_000)) == (413, "server.too-large")
        people = site.table()
        for mover in people:
            with mover.spectator.socket(ssl=trusting, origin=public) as socket:
                socket.next()
                version = mover.finish_turn()["version"]
                socket.next(where=lambda frame, version=version: frame["version"] == version)
            servers[0].kill()

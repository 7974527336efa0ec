"""The build's parts. tests/browser/test_site*.py use a whole one."""

import gzip
import json
import os
import random
import subprocess
import sys

import pytest
from fastapi import APIRouter

from deadhand.cli import main
from deadhand.core.errors import InputError
from deadhand.rooms.answers import play
from deadhand.server.routes.declaring import add_route
from deadhand.site import pyodide
from deadhand.site.builder import folder, pieces, python, routes
from deadhand.site.builder.site import assemble


def files_in(path):
    return {file.relative_to(path).as_posix() for file in path.rglob("*") if file.is_file()} - {folder.MARK}


def test_a_route_added_to_the_server_is_the_workers_too_or_stops_the_build(monkeypatch):
    add_route(router := APIRouter(prefix="/api"), "play", "GET /rooms/{id}/again", play.get_events, dict)
    monkeypatch.setattr(routes, "ROUTERS", [router])
    assert routes.route_table()[-1]["answer"] == "deadhand.rooms.answers.play:get_events"
    router.routes[0].name = "unheard_of"
    with pytest.raises(LookupError, match="unheard_of"):
        routes.route_table()


def test_what_the_desk_is_given_is_enough_to_import_every_answer_and_to_read_a_record(tmp_path):
    python.stage_deadhand(tmp_path, routes.route_table())
    program = f"""if True:
        import json, sys
        sys.path.insert(0, {str(tmp_path)!r})
        import deadhand
        from deadhand.core.decoding import decode
        from deadhand.site.worker import desk, extras, routes, start
        print(len([routes.Route(**each).parameters for each in json.loads(start.ROUTES.read_bytes())]))
        extras.qr_code("x"), decode("Съешь же ещё этих мягких французских булок".encode("cp1251"))
    """
    assert int(subprocess.check_output([sys.executable, "-I", "-S", "-c", program])) == len(routes.route_table())


def test_pieces_make_up_their_file():
    data = random.Random(1).randbytes(2 * pieces.SIZE)
    assert len(cut := pieces.cut(data)) == 3
    assert gzip.decompress(b"".join(piece.data for piece in cut)) == data


def test_a_new_build_shares_its_unchanged_pieces_and_no_page_with_the_old():
    old, same, new = (assemble({"main.js": code}, {}, {}, {"wasm": b"large"}) for code in (b"1", b"1", b"2"))
    assert old == same
    assert {name.split("/")[0] for name in old.keys() & new.keys() if old[name] == new[name]} == {"pieces", ".nojekyll"}
    assert b'="/' not in new["index.html"]


def test_a_site_replaces_its_own_files_and_no_others(tmp_path):
    site, outside = tmp_path / "site", tmp_path / "outside.txt"
    folder.write(site, {"index.html": b"old", "app-1/net/a.js": b""})
    for path in (site / "CNAME", outside):
        path.write_text("mine")
    (site / folder.MARK).write_text(json.dumps({"files": [*folder.made_before(site), "../outside.txt"]}))
    folder.write(site, {"index.html": b"new", "app-2/a.js": b""})
    assert files_in(site) == {"index.html", "app-2/a.js", "CNAME"}
    assert (site / "index.html").read_text() == "new"
    assert outside.exists()
    assert not (site / "app-1").exists()


@pytest.mark.parametrize("name", ["", "index.html"])
def test_a_folder_or_file_that_is_no_site_is_left_alone(tmp_path, capsys, name):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SystemExit, match="1"):
        main(["site", str(tmp_path / name), "--lang", "en"])
    assert "not a Deadhand site" in capsys.readouterr().err
    assert (files_in(tmp_path), (tmp_path / "index.html").read_text()) == ({"index.html"}, "mine")


@pytest.mark.parametrize(
    "url", ["example.org", "javascript:alert(1)", "https://example.org/a", "https://a:b@example.org"]
)
def test_a_bad_server_is_refused(tmp_path, capsys, url):
    with pytest.raises(SystemExit, match="1"):
        main(["site", str(tmp_path), "--server", url, "--lang", "en"])
    assert "--server needs an address" in capsys.readouterr().err


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for npm is a shell script")
@pytest.mark.parametrize(
    ("script", "words"),
    [
        (None, "needs npm, which is not on the PATH"),
        ("echo npm error code ENOTFOUND >&2; exit 1", "needs a network.*ENOTFOUND"),
        (f'for last; do :; done; echo other > "$last/pyodide-{pyodide.VERSION}.tgz"', "expected hash"),
    ],
)
def test_a_failure_to_get_pyodide_is_named_and_caches_nothing(tmp_path, monkeypatch, script, words):
    monkeypatch.setenv("PATH", str(tmp_path))
    if script:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "npm").chmod(0o755)
    with pytest.raises(InputError, match=words):
        pyodide.pyodide_folder(tmp_path / "cache")
    assert files_in(tmp_path / "cache") == set()

"""The kernels' cache, each time in a fresh process."""

import os
import subprocess
import sys

import pytest

from deadhand.bots import jit

CALLER = """
from deadhand.bots.jit import jit
from toy.callee import number

@jit
def answer():
    return number()
"""
CALLEE = """
from deadhand.bots.jit import inline

@inline
def number():
    return {}
"""


@pytest.fixture
def toy(tmp_path):
    folder = tmp_path / "toy"
    folder.mkdir()
    (folder / "caller.py").write_text(CALLER)
    (folder / "callee.py").write_text(CALLEE.format(1))
    return folder


def ask(toy, cache):
    """The kernel's answer, and whether it came from the cache."""
    program = "from toy.caller import answer; print(answer(), len(answer.stats.cache_hits))"
    environment = os.environ | {"NUMBA_CACHE_DIR": str(cache)}
    output = subprocess.check_output([sys.executable, "-B", "-c", program], cwd=toy.parent, env=environment)
    return tuple(map(int, output.split()))


def test_a_kernel_is_cached_outside_the_install_until_its_callee_changes_or_the_cache_is_damaged(toy, tmp_path):
    cache = tmp_path / "cache"
    assert ask(toy, cache) == (1, False)
    assert ask(toy, cache) == (1, True)
    (toy / "callee.py").write_text(CALLEE.format(2))
    assert ask(toy, cache) == (2, False)
    for file in cache.rglob("*.nb?"):
        file.write_bytes(b"\x80damaged")
    assert ask(toy, cache) == (2, False)
    assert sorted(path.name for path in toy.iterdir()) == ["callee.py", "caller.py"]


def test_damaged_machine_code_is_never_run_and_is_replaced(toy, tmp_path):
    """The file still unpickles, as it does when a disk loses a block in the middle."""
    cache = tmp_path / "cache"
    (toy / "callee.py").write_text(CALLEE.format(0x1234567))
    ask(toy, cache)
    (file,) = cache.rglob("*.nbc")
    sound, number = file.read_bytes(), (0x1234567).to_bytes(4, "little")
    assert number in sound
    file.write_bytes(sound.replace(number, bytes(4)))
    assert ask(toy, cache) == (0x1234567, False)
    assert ask(toy, cache) == (0x1234567, True)


def test_a_file_with_any_byte_changed_or_cut_short_or_in_another_place_is_passed_over(tmp_path):
    files = jit._SealedFiles(tmp_path, "kernel")
    files.save("key", b"code")
    (file,) = tmp_path.iterdir()
    sound = file.read_bytes()
    assert files.load("key") == b"code"
    for at in range(len(sound)):
        for damaged in (sound[:at], sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1 :]):
            file.write_bytes(damaged)
            assert files.load("key") is None
    file.with_name(file.name.replace("kernel", "other")).write_bytes(sound)
    assert jit._SealedFiles(tmp_path, "other").load("key") is None


def test_a_build_that_cannot_be_saved_leaves_nothing_behind(tmp_path):
    files = jit._SealedFiles(tmp_path, "kernel")
    files._file("key").mkdir()
    files.save("key", b"code")
    assert (files.load("key"), list(tmp_path.iterdir())) == (None, [files._file("key")])


def test_a_kernel_runs_where_no_cache_can_be_written(toy):
    assert ask(toy, toy / "caller.py" / "cache") == (1, False)


def test_only_the_latest_builds_of_a_module_are_kept(toy, tmp_path, monkeypatch):
    monkeypatch.setattr(jit.numba.config, "CACHE_DIR", str(tmp_path))
    builds = []
    for version in range(jit.KEPT_VERSIONS + 2):
        (toy / "callee.py").write_text(CALLEE.format(version))
        builds.append(jit.cache_folder.__wrapped__("toy.callee", str(toy / "callee.py")))
        os.utime(builds[-1], (version, version))
    assert set(builds[0].parent.iterdir()) == set(builds[-jit.KEPT_VERSIONS :])

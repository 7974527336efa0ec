"""The compiled bots as WebAssembly: what the build makes, and that under Pyodide they think as they do natively."""

import gzip
import sys
import zipfile

import pytest

from deadhand.bots.lawn.search.endgame import is_solvable
from deadhand.bots.lawn.search.position import Position
from deadhand.bots.registry import COMPILED
from deadhand.core.errors import InputError
from deadhand.games import GAMES
from deadhand.site.kernels import build, extract, link, numpy_wheel
from harness.wasm.probe import views
from harness.wasm.sides import TOLERANCE, choice_gap, courses, gap, native, under_pyodide


@pytest.fixture(scope="module")
def built():
    with under_pyodide() as both:
        yield both


@pytest.fixture(scope="module")
def wasm(built):
    return lambda *question: built[0](*question).result


def assert_same_opinions(wasm, asked):
    both = list(zip(native("opinions", asked).result, wasm("opinions", asked), strict=True))
    assert len(both) == sum(len(stops) for *_, stops in asked) > 0
    for here, there in both:
        for level in COMPILED:
            assert gap(here[level], there[level]) < TOLERANCE
            assert choice_gap(here[level], there[level]) < TOLERANCE


def refusal(call, *args):
    with pytest.raises(InputError) as caught:
        call(*args)
    return caught.value


@pytest.mark.parametrize("game", GAMES)
def test_the_bots_weigh_and_choose_as_they_do_natively(wasm, game):
    assert_same_opinions(wasm, courses(game, 30, each_game=6))


def test_they_agree_on_lawns_claims_and_exact_endings(wasm):
    asked = courses("lawn", 1000, each_game=200)
    for wanted in (lambda view: view.step == "claim", lambda view: is_solvable(Position(view, 0).state)):
        chosen = [
            [*course[:-1], [stop for stop, view in zip(course[-1], views([course]), strict=True) if wanted(view)][-2:]]
            for course in asked
        ]
        assert_same_opinions(wasm, chosen)


@pytest.mark.parametrize("game", GAMES)
def test_the_coach_gives_the_same_hints_and_odds(wasm, game):
    asked = courses(game, 4, each_game=2)
    for here, there in zip(native("advice", asked).result, wasm("advice", asked), strict=True):
        chances = [[hint["chance"] for hint in side["hints"]] for side in (here, there)]
        assert chances[1] == pytest.approx(chances[0], abs=1.1e-4)  # The coach rounds to four places.
        assert there["odds"] == pytest.approx(here["odds"], abs=TOLERANCE)


def test_lawns_medium_weighs_its_plays_as_it_does_natively(wasm):
    asked = courses("lawn", 60, each_game=20)
    plans = native("plans", asked).result
    assert sum(map(len, plans)) > 500
    assert wasm("plans", asked) == [pytest.approx(gains, abs=1e-9) for gains in plans]


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_review_gives_the_same_grades_and_chances(wasm, game):
    [course] = courses(game, 1, each_game=1)
    here, there = native("reviewed", course).result, wasm("reviewed", course)
    assert len(here["moves"]) == len(course[-2]) > 30
    assert [move["grade"] for move in there["moves"]] == [move["grade"] for move in here["moves"]]
    for one, other in zip(here["seats"], there["seats"], strict=True):
        assert other["chances"] == pytest.approx(one["chances"], abs=1e-3)  # Sums of figures rounded to four places.


def test_puzzles_have_the_same_solutions(wasm):
    assert wasm("solutions", 15) == native("solutions", 15).result


def test_an_array_that_a_kernel_was_not_built_for_is_refused_not_misread(wasm):
    program = "import numpy as np; from deadhand.bots.lawn.kernel.lanes import revalue; revalue({}, 0)"
    assert wasm("attempt", program.format("np.zeros(999, np.int64)")) is None
    for array in ("np.zeros(999, np.int32)", "np.zeros(1998, np.int64)[::2]", "np.zeros((1, 999), np.int64)"):
        assert "lanes.revalue was not built for" in wasm("attempt", program.format(array))


def test_what_exists_only_inside_kernels_says_so(wasm):
    error = wasm("attempt", "from deadhand.bots.jit import popcount; popcount(3)")
    assert error == "TypeError: only a kernel can call deadhand.bots.jit.popcount"


def test_a_second_build_does_no_slow_step_and_makes_the_same_files(built, tmp_path):
    def contents(folder):
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    steps = []
    build.build_kernels(tmp_path, steps.append)
    assert steps == []
    assert contents(tmp_path) == contents(built[1])
    assert "NumPy Developers" in (tmp_path / "licences" / "numpy.txt").read_text(encoding="utf-8")


def test_an_edit_to_what_a_kernel_imports_changes_only_its_games_key(monkeypatch, tmp_path):
    before = {game: build._source_key(game) for game in GAMES}
    (edited := tmp_path / "layout.py").write_text("LANES = 10\n")
    monkeypatch.setattr(sys.modules["deadhand.bots.lawn.kernel.layout"], "__file__", str(edited))
    assert [game for game in GAMES if build._source_key(game) != before[game]] == ["lawn"]


@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data[:-9], lambda data: data[:12] + b"?" + data[13:]])
def test_a_damaged_file_in_the_cache_is_made_again(tmp_path, damage):
    (file := tmp_path / "kept.gz").write_bytes(gzip.compress(b"an older answer"))
    assert build._cached(file, lambda: b"new") == b"an older answer"
    file.write_bytes(damage(file.read_bytes()))
    assert build._cached(file, lambda: b"new") == gzip.decompress(file.read_bytes()) == b"new"


def test_a_missing_tool_is_named_with_its_remedy(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "ziglang", None)
    said = str(refusal(build.build_kernels, tmp_path, print))
    assert "ziglang" in said
    assert "deadhand[site]" in said


def test_a_failing_tool_gives_its_own_last_words(tmp_path):
    assert "does not play the game “chess”" in str(
        refusal(link.run_module, extract.__name__, "chess", str(tmp_path / "out"))
    )


def test_a_kernel_that_allocates_stops_the_build():
    code = "declare ptr @NRT_Allocate(i64) define ptr @entry() { %new = call ptr @NRT_Allocate(i64 8) ret ptr %new }"
    assert refusal(link.library, code, ["entry"]).reason.args["names"] == ["NRT_Allocate"]


def test_a_wheel_that_is_not_to_be_had_or_is_not_the_pinned_one_is_refused(monkeypatch, tmp_path):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    kept = tmp_path / "cache" / numpy_wheel.WHEEL
    assert refusal(numpy_wheel.fetch, kept).reason.code == "kernels.no-numpy"
    with zipfile.ZipFile(tmp_path / numpy_wheel.WHEEL, "w") as wheel:
        about = f"numpy-{numpy_wheel.VERSION}.dist-info"
        wheel.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: numpy\nVersion: {numpy_wheel.VERSION}\n")
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\n")
    assert refusal(numpy_wheel.fetch, kept).reason.code == "kernels.wrong-numpy"
    assert not kept.exists()

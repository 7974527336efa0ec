"""The shape of the source, beyond the layers that `lint-imports` holds. Every import counts, wherever it stands."""

import ast
import graphlib
import re
import subprocess
import sys
from pathlib import Path

import grimp
import pytest

import deadhand

GAMES = {"lawn", "troublez"}
SOURCE = Path(deadhand.__file__).parent
WEB_STACK = {"fastapi", "starlette", "pydantic", "pydantic_core", "sqlalchemy", "alembic", "uvicorn", "websockets"}


@pytest.fixture(scope="module")
def imports():
    graph = grimp.build_graph("deadhand", include_external_packages=True, cache_dir=None)
    return {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}


def games_in(module):
    return GAMES & {*module.split(".")}


def test_no_files_import_each_other_in_a_circle(imports):
    assert {*graphlib.TopologicalSorter(imports).static_order()} == {*imports}  # A circle raises, and is named.


def test_only_the_list_of_games_and_a_games_own_folders_import_it(imports):
    crossing = {
        (module, other) for module in imports for other in imports[module] if games_in(other) - games_in(module)
    }
    assert crossing == {("deadhand.games", f"deadhand.games.{game}") for game in GAMES}


def test_no_shared_module_compares_anything_with_a_games_name():
    asking = [
        f"{path.relative_to(SOURCE)}:{node.lineno}"
        for path in SOURCE.rglob("*.py")
        if not GAMES & {*path.relative_to(SOURCE).parts}
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Compare | ast.MatchValue)
        and any(isinstance(part, ast.Constant) and part.value in GAMES for part in ast.walk(node))
    ]
    assert asking == []


@pytest.mark.parametrize("layer", ["games", "bots", "training", "coach", "rl", "cli/terminal", "web/boards"])
def test_each_layer_has_a_folder_for_each_game(layer):
    assert {path.name for path in (SOURCE / layer).iterdir() if path.is_dir()} >= GAMES


def test_rooms_import_no_web_stack_and_no_threads(imports):
    used = {other for module in imports if module.startswith("deadhand.rooms") for other in imports[module]}
    assert "deadhand.table.table" in used
    assert not used & {*WEB_STACK, "numba", "numpy", "threading", "concurrent", "subprocess"}


def test_loading_all_of_rooms_loads_no_web_stack_and_starts_no_thread(imports):
    modules = ", ".join(module for module in imports if module.startswith("deadhand.rooms"))
    program = f"import sys, threading, {modules}; print(threading.active_count(), *sys.modules)"
    threads, *loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert threads == "1"
    assert not {*loaded} & {*WEB_STACK, "numba", "numpy"}


def test_every_file_that_the_architecture_page_names_exists():
    root = Path(__file__).parent.parent
    named = re.findall(r"`([\w/]+/\w+\.(?:py|js))`", (root / "docs" / "architecture.md").read_text(encoding="utf-8"))
    assert len(named) > 20
    assert [name for name in named if not (SOURCE / name).exists() and not (root / name).exists()] == []

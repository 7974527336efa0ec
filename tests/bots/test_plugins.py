import sys

import pytest

import deadhand
from deadhand.bots import plugins
from deadhand.bots.plugins import bot_names, offered_bots
from deadhand.bots.seating import Entrant, read_entrant
from deadhand.core.errors import InputError
from tests.cli.running import run

VIEW = deadhand.new_game("troublez", seed=1).view(0)
MODULE = """
class Bare:
    def choose(self, view):
        return view.legal_moves[-1]

class Timed:
    def __init__(self, think):
        self.think = think

    def choose(self, view):
        return f"think {self.think}"

class Open:
    def __init__(self, **given):
        self.given = given

    def choose(self, view):
        return repr(self.given)

class Faulty:
    def choose(self, view):
        return 1 / 0
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """A current folder with a module of bots, and an installed package that has entry points for them."""
    (tmp_path / "my_bots.py").write_text(MODULE)
    (about := tmp_path / "site" / "my_bots-1.dist-info").mkdir(parents=True)
    (about / "METADATA").write_text("Name: my-bots\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[deadhand.bots]\nLast = my_bots:Bare\nrandom = my_bots:Faulty\n")
    monkeypatch.syspath_prepend(tmp_path / "site")
    monkeypatch.chdir(tmp_path)
    plugins._installed.cache_clear()
    yield
    plugins._installed.cache_clear()
    sys.modules.pop("my_bots", None)


def test_a_class_is_given_just_the_arguments_that_it_takes():
    answers = [
        Entrant(f"my_bots:{name}", 0.5, 9).make("troublez", 1).choose(VIEW) for name in ("Bare", "Timed", "Open")
    ]
    assert answers == ["flip", "think 0.5", "{'seed': 1, 'think': 0.5, 'budget': 9}"]


def test_an_entry_point_names_a_bot_but_cannot_replace_a_level():
    assert bot_names()[5:] == ["matched", "Last"]
    assert [read_entrant(name).make("troublez", None).choose(VIEW) for name in ("last", "random")] == ["flip", "flip"]


@pytest.mark.parametrize("name", ["my_bots:Bare", "last"])
def test_make_bot_never_loads_outside_code(name):
    with pytest.raises(InputError):
        deadhand.make_bot(name)
    assert "my_bots" not in sys.modules


def test_a_module_that_cannot_be_imported_is_refused_with_its_line(tmp_path):
    (tmp_path / "broken_bots.py").write_text("\nraise KeyError('model')")
    with pytest.raises(InputError, match=r"cannot be loaded: KeyError: 'model' \(broken_bots.py:2\)"):
        read_entrant("broken_bots:Bot").make("lawn", None)


@pytest.mark.parametrize("name", ["my_bots:Bare", "Last"])
def test_an_outside_bot_plays_in_the_terminal_and_in_the_arena(name, tmp_path):
    assert run("play", "troublez", "--seats", f"{name},easy", "--save", "game.txt").status == 0
    assert deadhand.load_record((tmp_path / "game.txt").read_text()).is_over
    result = run("arena", "troublez", "--seats", f"{name},easy", "--games", 1, "--results", "run.jsonl")
    assert (result.status, "forfeited" in result.out) == (0, False)


def test_a_bot_that_raises_in_the_terminal_is_named_and_the_game_is_saved(tmp_path):
    result = run("play", "troublez", "--seats", "easy,my_bots:Faulty", "--save", "game.txt")
    assert (result.status, "my_bots:Faulty failed: ZeroDivisionError" in result.prose) == (1, True)
    assert deadhand.load_record((tmp_path / "game.txt").read_text()).to_act == 1


def test_an_operator_offers_bots_under_short_names(monkeypatch):
    served = []
    monkeypatch.setattr("deadhand.server.run.run", lambda settings, *rest: served.append(settings.plugins))
    monkeypatch.setattr("deadhand.server.logs.start_logging", lambda level: None)
    assert run("serve", "--port", 0, "--db", "sqlite://", "--bot", "Mine=my_bots:Bare", "--bot", "last").status == 0
    assert {name: make().choose(VIEW) for name, make in served[0].items()} == {"mine": "flip", "last": "flip"}


@pytest.mark.parametrize("texts", [["my_bots:Bare"], ["easy=last"], ["human=last"], ["last", "last"], ["x=hard"]])
def test_an_offered_bot_needs_a_name_of_its_own(texts):
    with pytest.raises(InputError, match="NAME="):
        offered_bots(texts)

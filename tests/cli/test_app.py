import subprocess
import sys

import pytest

from deadhand.cli.commands import COMMANDS
from deadhand.text.templates import template
from tests.cli.running import run


def test_help_lists_every_command():
    result = run("--help")
    assert result.status == 0
    assert all(f"\n  {name} " in result.out for name in COMMANDS)
    assert [name for name in COMMANDS if not template(f"help.{name}", "en")] == []


@pytest.mark.parametrize("command", ["play", "arena"])
def test_help_lists_the_presets_and_the_values_of_options(command):
    lines = [line.strip() for line in run(command, "--help").out.splitlines()]
    assert "troublez: standard|publishers-summary|one-way" in lines
    assert {"troublez: joins=either-end|right-end", "lawn: specials=true|false"} <= set(lines)


@pytest.mark.parametrize("command", [[], ["play"], ["referee"]])
def test_help_loads_nothing_heavy(command):
    heavy = ["numpy", "numba", "rich", "fastapi", "sqlalchemy", "deadhand.games.lawn.book", "deadhand.games.notebook"]
    script = (
        "import sys; from deadhand.cli import main\n"
        f"try: main({[*command, '--help']})\n"
        f"except SystemExit: print([m for m in {heavy} if m in sys.modules])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).stdout.splitlines()[-1] == b"[]"


def test_the_version_is_shown():
    assert run("--version").out.startswith("deadhand 0.")


@pytest.mark.parametrize(
    "arguments",
    [
        ("--lang", "ru", "rules", "lawn", "FOG"),
        ("rules", "lawn", "FOG", "--lang=RU"),
        ("rules", "--lang", "ru", "lawn"),
    ],
)
def test_the_language_may_be_given_anywhere(arguments):
    assert "Туман" in run(*arguments).out


def test_the_language_follows_the_locale():
    assert "迷雾" in run("rules", "lawn", "FOG", LANGUAGE="zh_CN.UTF-8").out


def test_an_unknown_language_is_named():
    result = run("--lang", "xx", "rules", "lawn")
    assert (result.status, result.out) == (1, "")
    assert "“xx”" in result.err


def test_bad_input_is_worded_in_the_chosen_language():
    result = run("rules", "chess", "--lang", "zh")
    assert result.status == 1
    assert "chess" in result.err and "游戏" in result.err


def test_a_console_that_cannot_show_chinese_gets_english(saves):
    result = run("play", "lawn", "--lang", "zh", "--names", "小明", encoding="ascii")
    assert result.status == 0
    assert "cannot show that language" in result.err
    assert "Your hand" in result.out
    assert "?" not in result.out.replace("New here?", "")


@pytest.mark.parametrize(("language", "encoding", "word"), [("zh", "gbk", "你的手牌"), ("ru", "cp866", "Ваша рука")])
def test_a_code_page_that_has_the_language_shows_it(saves, language, encoding, word):
    assert word in run("play", "lawn", "--lang", language, encoding=encoding).out


def test_ctrl_c_and_a_failing_file_end_without_a_traceback(monkeypatch):
    for failure, status, said in [
        (KeyboardInterrupt(), 130, "Stopped."),
        (OSError(28, "No space left"), 1, "No space"),
    ]:

        def fail(*_, failure=failure):
            raise failure

        monkeypatch.setattr("deadhand.cli.terminal.book.show_book", fail)
        result = run("rules", "lawn")
        assert result.status == status
        assert said in result.err


def test_a_closed_pipe_ends_quietly():
    command = [sys.executable, "-m", "deadhand", "rules", "lawn"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
        assert process.wait() != 0

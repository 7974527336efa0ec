"""Putting the Typer app together and running it."""

import sys
from collections.abc import Sequence
from contextlib import ExitStack
from importlib import import_module
from typing import Annotated

import typer

from deadhand.cli.commands import COMMANDS
from deadhand.cli.failures import reported
from deadhand.cli.language import complain, language, prepare_streams, set_language, words
from deadhand.core.decoding import known_encoding
from deadhand.core.files import READING, Reading
from deadhand.text.templates import template


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command line, and exit with its status."""
    prepare_streams()
    with reported(), ExitStack() as afterwards:
        set_language(None)
        asked, rest = _take("--lang", sys.argv[1:] if arguments is None else arguments)
        if asked is not None:
            set_language(asked)
        encoding, rest = _take("--encoding", rest)
        named = None if encoding is None else known_encoding(encoding)
        afterwards.callback(READING.reset, READING.set(Reading(language(), named, complain)))
        if rest:
            _build(next((word for word in rest if word in COMMANDS), None))(rest, prog_name="deadhand")
        else:
            import_module("deadhand.cli.commands.serve").open_table()


def _take(flag: str, arguments: Sequence[str]) -> tuple[str | None, list[str]]:
    """Split off a flag before Typer starts, so that it may stand anywhere, and `--lang` also words the help."""
    asked, rest, pending = None, [], iter(arguments)
    for argument in pending:
        if argument == "--":
            rest += [argument, *pending]
        elif argument == flag:
            asked = next(pending, "")
        elif argument.startswith(f"{flag}="):
            asked = argument.removeprefix(f"{flag}=")
        else:
            rest.append(argument)
    return asked, rest


def _build(wanted: str | None) -> typer.Typer:
    """An app that lists every command and loads only the wanted one. Help is plain: Rich would double its time."""
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    @app.callback(help=words("help.deadhand"))
    def _root(
        _language: Annotated[str | None, typer.Option("--lang", metavar="en|zh|ru", help=words("help.lang"))] = None,
        _encoding: Annotated[
            str | None, typer.Option("--encoding", metavar="NAME", help=words("help.encoding"))
        ] = None,
        _version: Annotated[
            bool, typer.Option("--version", callback=_show_version, is_eager=True, help=words("help.version"))
        ] = False,
    ) -> None:
        """The options that come before a command. All have done their work by now."""

    for name in COMMANDS:
        command = getattr(import_module(f"deadhand.cli.commands.{name}"), name) if name == wanted else lambda: None
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            summary = template(f"help.{name}", language())
            app.command(name, help=summary, epilog=words("help.epilog"))(reported()(command))
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"deadhand {version('deadhand')}")
        raise typer.Exit

"""Putting the Typer app together and running it."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from deadhand.cli.commands import COMMANDS
from deadhand.cli.failures import reported
from deadhand.cli.language import language, prepare_streams, set_language, words
from deadhand.text.templates import template


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command line, and exit with its status."""
    prepare_streams()
    with reported():
        set_language(None)
        asked, rest = _take_language(sys.argv[1:] if arguments is None else arguments)
        if asked is not None:
            set_language(asked)
        if rest:
            _build(rest[:1] if rest[0] in COMMANDS else COMMANDS)(rest, prog_name="deadhand")
        else:
            import_module("deadhand.cli.commands.serve").open_table()


def _take_language(arguments: Sequence[str]) -> tuple[str | None, list[str]]:
    """Split off `--lang`. It is read before Typer starts, so that it may stand anywhere and also words the help."""
    asked, rest, pending = None, [], iter(arguments)
    for argument in pending:
        if argument == "--":
            rest += [argument, *pending]
        elif argument == "--lang":
            asked = next(pending, "")
        elif argument.startswith("--lang="):
            asked = argument.removeprefix("--lang=")
        else:
            rest.append(argument)
    return asked, rest


def _build(names: Sequence[str]) -> typer.Typer:
    """An app with these commands. Its help is plain text, since loading Rich would double the time that it takes."""
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    @app.callback(help=words("help.deadhand"))
    def _root(
        _language: Annotated[str | None, typer.Option("--lang", metavar="en|zh|ru", help=words("help.lang"))] = None,
        _version: Annotated[
            bool, typer.Option("--version", callback=_show_version, is_eager=True, help=words("help.version"))
        ] = False,
    ) -> None:
        """The options that come before a command. Both have done their work by now."""

    for name in names:
        command = getattr(import_module(f"deadhand.cli.commands.{name}"), name)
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

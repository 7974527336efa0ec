"""`deadhand compare`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from deadhand.cli import flags
from deadhand.cli.flags import arena_flag
from deadhand.core.errors import InputError
from deadhand.core.message import say


def compare(
    game: flags.GameName,
    seats: Annotated[str, arena_flag("seats", "LIST")] = "hard,medium",
    preset: flags.Preset = "standard",
    option: flags.Options = None,
    deck: flags.Deck = None,
    vs_preset: Annotated[str | None, arena_flag("vs-preset", "NAME")] = None,
    vs_option: Annotated[list[str] | None, arena_flag("vs-option", "NAME=VALUE")] = None,
    vs_deck: Annotated[Path | None, arena_flag("vs-deck", "FILE")] = None,
    games: Annotated[int, arena_flag("games", "N")] = 1000,
    seed: Annotated[int | None, arena_flag("seed", "N")] = None,
    think: flags.Think = None,
    budget: flags.Budget = None,
    workers: Annotated[int | None, arena_flag("workers", "N", min=1, max=1024)] = None,
    scheduler: Annotated[str | None, arena_flag("scheduler", "ADDRESS")] = None,
    timeout: Annotated[float | None, arena_flag("timeout", "SECONDS")] = None,
    as_json: flags.Json = False,
) -> None:
    """The rules B are the rules A, but for what the flags `--vs-…` change."""
    from deadhand.arena.comparison import whole_deals
    from deadhand.arena.contest import Contest
    from deadhand.cli.contests.comparing import compared, show
    from deadhand.cli.contests.running import Run, entrants_of, unless_given
    from deadhand.cli.terminal.setup import chosen_options, named_game

    ruleset = named_game(game)
    entrants, first = (
        entrants_of(ruleset.name, seats, think, budget),
        chosen_options(ruleset, preset, option or (), deck),
    )
    second = chosen_options(
        ruleset, preset if vs_preset is None else vs_preset, [*(option or ()), *(vs_option or ())], vs_deck
    )
    if "deck" in first:
        second.setdefault("deck", first["deck"])
    seed = unless_given(ruleset.name, None)[0] if seed is None else seed
    a = Contest(game=ruleset.name, players=len(entrants), options=first, entrants=entrants, games=games, seed=seed)
    a = replace(a, games=whole_deals(games, a))
    b = replace(a, options=second)
    if a.options == b.options:
        raise InputError(say("arena.compare.same"))
    show(compared(Run(workers, scheduler, timeout, None, None), a, b), as_json)

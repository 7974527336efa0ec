"""`deadhand arena`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from deadhand.cli import flags
from deadhand.cli.flags import arena_flag


def contest_command(usual_players: int | None) -> Callable[..., None]:
    """The arena and the tournament differ only in how many sit at a table. With None, all the bots sit at one."""

    def command(
        game: flags.GameName,
        seats: Annotated[str, arena_flag("seats", "LIST")],
        players: Annotated[int | None, arena_flag("players", "N")] = usual_players,
        games: Annotated[int, arena_flag("games", "N")] = 200,
        seed: Annotated[int | None, arena_flag("seed", "N")] = None,
        preset: flags.Preset = "standard",
        option: flags.Options = None,
        deck: flags.Deck = None,
        think: flags.Think = None,
        budget: flags.Budget = None,
        workers: Annotated[int | None, arena_flag("workers", "N", min=1, max=1024)] = None,
        scheduler: Annotated[str | None, arena_flag("scheduler", "ADDRESS")] = None,
        timeout: Annotated[float | None, arena_flag("timeout", "SECONDS")] = None,
        results: Annotated[Path | None, arena_flag("results", "FILE", dir_okay=False)] = None,
        records: Annotated[Path | None, arena_flag("records", "FOLDER", file_okay=False)] = None,
        as_json: flags.Json = False,
        csv: flags.Csv = None,
        parquet: flags.Parquet = None,
        html: flags.Html = None,
    ) -> None:
        from deadhand.arena.contest import Contest
        from deadhand.cli.contests.outputs import Outputs
        from deadhand.cli.contests.running import Run, entrants_of, unless_given
        from deadhand.cli.terminal.setup import chosen_options, named_game

        ruleset = named_game(game)
        entrants = entrants_of(ruleset.name, seats, think, budget)
        usual_seed, former = unless_given(ruleset.name, results)
        contest = Contest(
            game=ruleset.name,
            players=len(entrants) if players is None else players,
            options=former | chosen_options(ruleset, preset, option or (), deck),
            entrants=entrants,
            games=games,
            seed=usual_seed if seed is None else seed,
        )
        Run(workers, scheduler, timeout, results, records).carry_out(contest, Outputs(as_json, csv, parquet, html))

    return command


arena = contest_command(usual_players=None)

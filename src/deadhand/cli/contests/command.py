"""The command that plays a contest. The arena and the tournament differ only in how many sit at a table."""

from collections.abc import Callable

from deadhand.cli.contests import flags
from deadhand.cli.flags import Budget, GameName, Think


def contest_command(usual_players: int | None) -> Callable[..., None]:
    """With `usual_players` of None, all the bots sit at one table."""

    def command(
        game: GameName,
        seats: flags.Bots,
        players: flags.Players = usual_players,
        games: flags.Games = 200,
        seed: flags.Seed = None,
        preset: flags.Preset = "standard",
        option: flags.Options = None,
        deck: flags.Deck = None,
        think: Think = None,
        budget: Budget = None,
        workers: flags.WorkerCount = None,
        scheduler: flags.Scheduler = None,
        timeout: flags.Timeout = None,
        results: flags.Results = None,
        records: flags.Records = None,
        as_json: flags.Json = False,
        csv: flags.Csv = None,
        parquet: flags.Parquet = None,
        html: flags.Html = None,
    ) -> None:
        from deadhand.arena.contest import Contest, read_entrants
        from deadhand.cli.contests.outputs import Outputs
        from deadhand.cli.contests.running import Run, chosen_seed
        from deadhand.cli.terminal.setup import chosen_options, named_game

        ruleset, entrants = named_game(game), read_entrants(seats, think, budget)
        contest = Contest(
            game=ruleset.name,
            players=len(entrants) if players is None else players,
            options=chosen_options(ruleset, preset, option or (), deck),
            entrants=entrants,
            games=games,
            seed=chosen_seed(seed, results),
        )
        Run(workers, scheduler, timeout, results, records).carry_out(contest, Outputs(as_json, csv, parquet, html))

    return command

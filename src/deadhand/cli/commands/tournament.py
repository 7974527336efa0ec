"""`deadhand tournament`."""

from deadhand.cli.contests.command import contest_command

tournament = contest_command(usual_players=2)

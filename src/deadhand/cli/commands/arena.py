"""`deadhand arena`."""

from deadhand.cli.contests.command import contest_command

arena = contest_command(usual_players=None)

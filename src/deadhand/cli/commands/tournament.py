"""`deadhand tournament`."""

from deadhand.cli.commands.arena import contest_command

tournament = contest_command(usual_players=2)

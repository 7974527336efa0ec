"""`deadhand` with Dig in its list of games, in this process and in the arena's workers."""

from deadhand.cli import main
from deadhand.games import register
from tests.third_game.dig import DIG

register(DIG)

if __name__ == "__main__":
    main()

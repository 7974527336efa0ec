"""What Troublez gives to positions, rankings and seats' records."""

from deadhand.core.study import Study
from deadhand.games.troublez import position_text
from deadhand.games.troublez.setting_up import view_of
from deadhand.games.troublez.view import TroublezView
from deadhand.games.troublez.witness import TroublezWitness


def effects(view: TroublezView) -> dict[str, object]:
    """Moves are alike if they leave the same position, whatever the rows' numbers. What is discarded, and the colours
    in a stock, count only while a reshuffle is to come."""
    game, reshuffles = view.deal(0), view.passes_left > bool(view.deck)

    def left_by(move: str) -> object:
        trial = game.copy()
        trial.play(move)
        after = trial.view(None)
        assert isinstance(after, TroublezView)
        stocks = tuple(pile if reshuffles else len(pile) for stock in after.stocks for pile in stock)
        rows = sorted((sorted(row.cards), row.uncovered, row.cards if reshuffles else ()) for row in after.rows)
        discards = after.discards if reshuffles else None
        return repr((after.to_act, after.step, after.active, after.hordes, after.effects, stocks, rows, discards))

    return {move: move if move == "flip" else left_by(move) for move in view.legal_moves}


STUDY = Study(
    words=position_text.WORDS,
    steps=position_text.STEPS,
    read=position_text.read,
    view_of=view_of,
    effects=effects,
    witness=TroublezWitness,
)

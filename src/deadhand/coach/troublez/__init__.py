"""The coach of Troublez. Internal."""

from deadhand.coach.interface import Coach
from deadhand.coach.troublez import judgement, lessons, odds, puzzles, reasons, referee

__all__: list[str] = []

COACH = Coach(
    budget=400,
    provable_win=odds.provable_win,
    odds=odds.odds,
    label=reasons.label,
    reasons=reasons.reasons,
    contrast=reasons.contrast,
    decision=judgement.decision,
    puzzle_kinds=puzzles.KINDS,
    judgements=judgement.KINDS,
    lessons=lessons.LESSONS,
    rulings=(referee.fit, referee.scores),
    aid=referee.AID,
)

"""The coach of Lawn. Internal."""

from deadhand.coach.interface import Coach
from deadhand.coach.lawn import contrast, judgement, lessons, odds, puzzles, reasons, referee

__all__: list[str] = []

COACH = Coach(
    budget=2_000,
    sharpness=1.12,
    provable_win=odds.provable_win,
    odds=odds.odds,
    odds_need_a_bot=True,
    label=reasons.label,
    reasons=reasons.reasons,
    contrast=contrast.contrast,
    idea=reasons.idea,
    decision=judgement.decision,
    puzzle_kinds=puzzles.KINDS,
    judgements=judgement.KINDS,
    self_play=puzzles.self_play,
    lessons=lessons.LESSONS,
    rulings=(referee.claim,),
    aid=referee.AID,
)

"""The coach's reasons: whether each is true, and whether they tell a worse move from the best.

Truth is checked on up to two moves of each position, under every mix of options. The second figure leaves out the
sentence that names the other move, which differs by its nature.
"""

from collections import Counter

from benchmarks.size import Size
from deadhand.coach.chances import appraise
from deadhand.coach.hints import explain
from harness.reasons.checking import CHECKERS, positions, sampled, verdicts


def run(size: Size) -> None:
    for name in CHECKERS:
        _difference(name, size.pick(5, 300, 3_000))
    for name in CHECKERS:
        _truth(name, size.pick(20, 5_000, 50_000))


def _truth(name: str, total: int) -> None:
    kinds, false = Counter[str](), 0
    for number, view in enumerate(positions(name, total, each_game=max(total // 80, 20))):
        for move, other in sampled(view, number):
            for reason, is_true in verdicts(view, move, other):
                kinds[reason.code] += 1
                if not is_true:
                    false += 1
                    print(f"  false at position {number}, for {move}: {reason}")
    print(
        f"  {name}: {false} false among {kinds.total()} reasons of {len(kinds)} kinds, in {total} positions", flush=True
    )


def _difference(name: str, total: int) -> None:
    differs = Counter[bool]()
    for view in positions(name, total, each_game=20):
        appraisal = appraise(view)
        best, most = next(iter(appraisal.chances.items()))
        worse = [move for move, chance in appraisal.chances.items() if most - chance >= 0.05]
        own = [[r for r in explain(view, m, appraisal).reasons if r.code != "coach.against"] for m in (best, *worse)]
        differs.update(reasons != own[0] for reasons in own[1:])
    print(
        f"  {name}: of {differs.total()} moves 5 points behind or more, {differs[True]} get other reasons",
        flush=True,
    )

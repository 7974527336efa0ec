"""Simulated events against a recount, and the time that pairing takes."""

import random
import time

from benchmarks.size import Size
from deadhand.club.events.pairing import pair
from deadhand.games import GAMES
from harness.events.simulating import Evening, new_event, simulate


def run(size: Size) -> None:
    fields, seeds = size.pick(((2, 9), 1), (range(2, 65), 1), (range(2, 65), 5))
    for game in GAMES:
        held = [simulate(game, people, seed) for people in fields for seed in range(seeds)]
        rounds, lead = sum(len(it.event.rounds) for it in held), max(abs(n) for it in held for n in it.lead.values())
        print(
            f"{game}: {len(held)} events of {fields[0]} to {fields[-1]} with late arrivals, leavers and corrections; "
            f"{rounds} rounds, none with a repeat that it could avoid; all agree with the recount; "
            f"starts at most {float(lead):.2f} from a fair share"
        )
        times = {people: _slowest_pairing(game, people) for people in size.pick([8], [64], [64, 200])}
        print(f"{game}: the slowest pairing, in CPU:", ", ".join(f"{n} players {it:.2f} s" for n, it in times.items()))


def _slowest_pairing(game: str, people: int) -> float:
    evening, times = Evening(new_event(game, people), random.Random(0)), []
    while len(times) < max(evening.event.planned, 1):
        began = time.process_time()
        pair(evening.event)
        times.append(time.process_time() - began)
        evening.play_round()
    return max(times)

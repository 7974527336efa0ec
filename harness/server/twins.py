"""Sending one move twice at the same moment."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor


def twin_run(first, second, moves):
    """Play `moves` moves, each sent to both sites at once. Counts each (statuses, growth of the version)."""
    outcomes, together, people = Counter(), threading.Barrier(2), None

    def send(guest, state):
        together.wait()
        return guest.post("/moves", move=state["view"]["legal_moves"][0], version=state["version"]).status_code

    with ThreadPoolExecutor(2) as threads:
        for _ in range(moves):
            if people is None or people[0].room["status"] == "over":
                people = first.table("troublez")
            guest = people[people[0].room["to_act"]]
            state = guest.at(second).state
            statuses = sorted(threads.map(send, [guest, guest.at(second)], [state] * 2))
            outcomes[*statuses, guest.state["version"] - state["version"]] += 1
    return outcomes

"""Five people play an event in browsers of their own. One comes late and one leaves early."""

import random
import re

from playwright.sync_api import Page, expect

from harness.browser.launch import Server, http
from harness.browser.party import make_move
from harness.browser.playing import action
from harness.events.recount import places_in, recount, shown
from harness.server.servers import eventually

NAMES = ["Ann", "Борис", "小陈", "=Dara", "Emil"]
_ROWS = "(rows) => rows.map((row) => [...row.children].map((cell) => (cell.querySelector('bdi') ?? cell).textContent))"


def play_an_event(server: Server, pages: list[Page], game: str, rounds: int, zombies: int | None = None) -> dict:
    """Ann organises and plays. Each game is clicked to its end, in Troublez with a deck of so many `zombies`.

    Gives the event's last state, with the number of `moves` made.
    """
    ann, *_, leaver, latecomer = pages
    ann.goto("/events/new")
    ann.get_by_role("radio", name=game).check()
    if zombies:
        ann.get_by_text("House rules").click()
        for index, count in enumerate(ann.locator(".deck-mix input").all()):
            count.fill(str(int(index < zombies)))
    ann.get_by_label("Rounds").select_option(str(rounds))
    action(ann, "create").click()
    link = ann.get_by_label("Link to the event").input_value()
    expect(ann.get_by_alt_text("QR code")).to_be_visible()
    api, results, byes, moves = f"{server.url}/api/events/{link.rpartition('/')[2]}", [], [], 0
    for page, name in zip(pages[:-1], NAMES, strict=False):
        join(page, link, name)

    for number in range(1, rounds + 1):
        action(ann, "pair").dblclick()
        paired = _round(api, number)
        byes += paired["byes"]
        if number == 1:
            join(latecomer, link, NAMES[-1])
        for table in paired["tables"]:
            seated = [pages[entrant - 1] for entrant in table["seats"]]
            ended = _play(server, table["room"], seated)
            results.append((table["seats"], places_in(ended["room"])))
            moves += ended["version"]
        if 1 not in paired["byes"]:
            action(ann, "to-event").click()
        if number == 1:
            ann.reload()
            action(leaver, "to-event").click()
            action(leaver, "leave").click()
            action(leaver, "confirm").click()
            expect(action(leaver, "back")).to_be_visible()
    action(ann, "finish").click()

    for page in pages:
        expect(page.locator(".event-ranking:has(+ .event-round)")).to_be_visible()
    state, counted = http.get(api).json(), recount(range(1, 6), results, byes)
    assert (state["round"], state["status"], shown(state)) == (rounds, "over", counted)
    due = [[str(counted[n][0]), NAMES[n - 1], *(f"{it:g}" for it in counted[n][1:])] for n in shown(state)]
    for page in pages:
        rows = page.locator(".event-standings tbody tr").evaluate_all(_ROWS)
        assert [[cell.replace(",", ".") for cell in row] for row in rows] == due
    return state | {"moves": moves}


def join(page: Page, link: str, name: str) -> None:
    page.goto(link)
    page.locator(".event-own input").fill(name)
    action(page, "enter").click()
    expect(action(page, "leave")).to_be_visible()


def _round(api: str, number: int) -> dict:
    return eventually(lambda: http.get(api).json()["rounds"][number - 1 :])[0]


def _play(server: Server, room: str, pages: list[Page]) -> dict:
    """Nobody has touched these pages since the last round, but for the organiser."""
    api, chooser = f"{server.url}/api/rooms/{room}", random.Random(1)
    for page in pages:
        expect(page).to_have_url(re.compile(f"/r/{room}$"))
    while not (state := http.get(api).json())["view"]["is_over"]:
        make_move(pages[state["view"]["to_act"]], state["version"], chooser)
    for page in pages:
        expect(action(page, "to-event")).to_be_visible()
    return state

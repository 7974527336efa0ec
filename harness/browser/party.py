"""Several people, each in a browser of their own, at one table."""

import random

from playwright.sync_api import Page, expect

import deadhand
from deadhand.core.game import Game
from harness.browser.launch import PHONE, Server, http
from harness.browser.playing import MANUAL, action, click_once, showing
from harness.browser.traffic import Traffic, leaks

NAMES = ["Ann", "Boris", "Chen", "Dara"]
DEVICE = {"size": PHONE, "settings": MANUAL | {"pace": 0}, "reduced_motion": "reduce"}
RESTART_AT_MOVE = 40


def make_room(page: Page, game="lawn", players=2, clock=None, copies=None) -> str:
    """Set up a game for Ann and her friends, with so many `copies` of each card. Answers the invitation."""
    page.goto(f"/new/{game}?with=friend")
    page.get_by_role("radio", name=str(players)).check()
    page.get_by_label("Name of player 1").fill("Ann")
    if clock:
        page.get_by_label("Clock").select_option(label=clock)
    if copies:
        page.get_by_text("House rules").click()
        for count in page.locator(".deck-mix input").all():
            count.fill(str(copies))
    action(page, "start").click()
    return page.get_by_label("Invitation link").input_value()


def sit_down(page: Page, name: str) -> None:
    page.get_by_label("Your name").fill(name)
    action(page, "sit").click()
    expect(page.locator(".join-form")).to_have_count(0)


def play_across_a_restart(server: Server, pages: list[Page], game: str, copies=None) -> Game:
    """Click through a whole game, killing the server on the way. Every page must agree, and have heard no secret."""
    traffics = [Traffic(page) for page in pages]
    link = make_room(pages[0], game, len(pages), copies=copies)
    for page, name in zip(pages[1:], NAMES[1:], strict=False):
        page.goto(link)
        sit_down(page, name)
    api = f"{server.url}/api/rooms/{link.rpartition('/')[2]}"

    chooser = random.Random(1)
    while not (state := http.get(api).json())["view"]["is_over"]:
        if state["version"] == RESTART_AT_MOVE:
            _restart(server, pages)
        make_move(pages[state["view"]["to_act"]], state["version"], chooser)
    finished = deadhand.load_record(http.get(f"{api}/record").text)
    assert len(finished.history) == state["version"] > RESTART_AT_MOVE

    standings = {(NAMES[seat], str(score)) for seat, score in enumerate(finished.scores)}
    for seat, page in enumerate(pages):
        expect(page.locator(".standings li")).to_have_count(len(pages))
        names, scores = (page.locator(f".standings {part}").all_inner_texts() for part in ("strong", "b"))
        assert set(zip(names, scores, strict=True)) == standings
        assert leaks(traffics[seat].texts, finished, seat) == []
        page.close()
    return finished


def _restart(server: Server, pages: list[Page]) -> None:
    server.kill()
    for page in pages:
        expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
    server.start()
    for page in pages:
        expect(page.locator(".offline")).to_have_count(0)


def make_move(page: Page, version: int, chooser: random.Random) -> None:
    showing(page, version)
    unmoved = f'.stage[data-version="{version}"]'
    while page.locator(unmoved).count() and click_once(page, chooser):
        page.wait_for_selector(f".board[data-at-rest], .stage:not({unmoved})", state="attached")

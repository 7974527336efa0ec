"""From a review to its slips as puzzles, on a phone."""

import json

from playwright.sync_api import expect

from deadhand import load_position
from deadhand.coach.chances import appraise
from deadhand.table.table import Seat
from harness.bot_games import bot_game
from harness.browser.launch import PHONE
from harness.browser.tapping import at_rest, spot
from tests.browser.test_analysis import cut_short
from tests.browser.test_coach import COMPILING_MS, action, assert_fits


def review(page, seats, seat=None):
    """Open the record of a short game of Troublez in which both seats played at random."""
    table = cut_short(bot_game("troublez", ("random", "random"), 2)[0], 40, seats)
    record = table.record() if seat is None else table.game.record(seat)
    page.locator("input[type=file]").set_input_files({"name": "a.txt", "mimeType": "", "buffer": record.encode()})
    expect(page.get_by_role("slider")).to_be_attached(timeout=COMPILING_MS)


def stored(page):
    return json.loads(page.evaluate("localStorage['deadhand.mistakes'] ?? '{}'")).get("data")


def press(page, move):
    at_rest(page)
    spot(page, "deck" if move == "flip" else move.replace(" ", ":")).press("Enter")


def test_a_slip_comes_back_until_it_is_solved_at_the_first_try(visit):
    page = visit("/review", size=PHONE)
    page.clock.set_fixed_time("2030-01-31T23:59:00")
    review(page, [Seat(), Seat(bot="easy")])
    page.locator('.review-steps [data-action="learn"]').click()
    expect(page.get_by_role("heading", name="Find a better move")).to_be_visible()
    slips = stored(page)["slips"]
    name, slip = next((name, slip) for name, slip in slips.items() if slip["kind"] == "stop")
    best = next(iter(appraise(load_position(slip["position"])).chances))

    page.locator(".stage-bar a").first.click()
    expect(page.locator(".mistakes-due")).to_be_visible()
    # A reload would start the static site's Python again. The second tab, below, loads afresh.
    turn_to = "(url) => { history.pushState(null, '', url); dispatchEvent(new PopStateEvent('popstate')); }"
    page.evaluate(turn_to, address := page.url.replace("mistakes", f"mistakes/{name}"))
    expect(page.get_by_role("heading", name="Find a better move")).to_be_visible(timeout=COMPILING_MS)
    press(page, slip["played"])
    expect(page.locator(".puzzle-remark")).to_contain_text("Not that.", timeout=COMPILING_MS)
    press(page, best)
    expect(page.locator(".puzzle-remark")).to_contain_text("Your move in the game")
    expect(page.get_by_text("comes back tomorrow")).to_be_in_viewport()
    assert_fits(page)
    action(page, "all").click()
    expect(page.locator(".mistakes-due")).to_contain_text("Coming back tomorrow: 1. Solved: 0.")
    assert sum(map(int, page.locator("tbody td:nth-child(2)").all_text_contents())) == len(slips)
    assert_fits(page)

    page.clock.set_fixed_time("2030-02-01T00:01:00")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".mistakes-due")).to_contain_text(f"{len(slips)} slips to solve today")
    other = page.context.new_page()
    other.goto(address)
    expect(other.get_by_role("heading", name="Find a better move")).to_be_visible(timeout=COMPILING_MS)
    press(other, best)
    expect(page.locator(".mistakes-due")).to_contain_text("Coming back tomorrow: 0. Solved: 1.", timeout=COMPILING_MS)


def test_people_at_one_device_are_asked_and_kept_apart_and_a_game_counts_once(visit):
    page = visit("/review", size=PHONE)
    review(page, [Seat(), Seat()])
    learn, name = page.locator('.review-steps [data-action="learn"]'), page.get_by_label("Keep them under the name")
    assert stored(page) is None
    learn.click()
    assert_fits(page)
    name.fill("<b>Ann</b>")
    name.press("Enter")
    expect(page.get_by_role("heading", name="<b>Ann</b> · A second try")).to_be_visible()

    page.goto("/review")
    review(page, [Seat(), Seat()])
    learn.click()
    expect(name).to_have_value("<b>Ann</b>")
    page.get_by_label("Whose moves").select_option("Player 2")
    name.fill("<B>ann</b> ")
    name.press("Enter")
    expect(page.get_by_text("Give another name").first).to_be_attached()
    name.fill("Bo")
    name.press("Enter")
    expect(page.get_by_role("heading", name="Bo · A second try")).to_be_visible()

    page.goto("/review")
    review(page, None, seat=1)
    assert sorted(each["who"] for each in stored(page)["games"].values()) == ["<b>Ann</b>", "Bo"]
    page.goto("/mistakes?who=Bo")
    page.get_by_text("Games counted: 1").click()
    action(page, "forget").click()
    action(page, "confirm").click()
    expect(page.get_by_label("Whose mistakes")).to_have_value("<b>Ann</b>")

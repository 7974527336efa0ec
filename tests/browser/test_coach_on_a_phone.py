"""What fingers and clocks do to the coach's pages."""

import json
from datetime import date

from playwright.sync_api import expect

from deadhand import load_position
from deadhand.coach.puzzles.attempt import Attempt
from deadhand.coach.puzzles.collection import daily, shipped
from harness.bot_games import bot_game
from harness.browser.launch import PHONE
from harness.browser.tapping import at_rest, tap
from tests.browser.test_analysis import address, ranked
from tests.browser.test_coach import COMPILING_MS, action, assert_fits, opened, part_way, tap_in


def double_tap(page, locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    touch = page.context.new_cdp_session(page)
    point, start = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}, page.evaluate("Date.now()")
    for delay, kind in ((0, "Start"), (40, "End"), (160, "Start"), (200, "End")):  # Stamped, so load cannot part them.
        points = [point] if kind == "Start" else []
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": (start + delay) / 1000}
        touch.send("Input.dispatchTouchEvent", event)


def test_a_double_tap_answers_once_and_spares_what_appears_under_it(visit):
    page = visit("/referee/troublez", size=PHONE)
    double_tap(page, page.locator('.ref-pad [data-card="R1"]'))
    tap_in(page, "B4")
    expect(page.locator(".ref-slots [data-card]")).to_have_count(2)
    double_tap(page, page.locator('.ref-slots [data-card="R1"]'))  # The B4 moves under the finger.
    tap_in(page, "G5")
    expect(page.locator(".ref-slots [data-card]")).to_have_count(2)
    page.locator('.ref-slots [data-card="B4"]').dblclick()
    expect(page.locator(".ref-slots [data-card]")).to_have_attribute("data-card", "G5")


def test_the_review_graph_leaves_the_buttons_their_taps_and_quick_steps_all_count(visit, server):
    room, _ = opened(server, bot_game("troublez", ("random", "easy"), 1)[0])
    page = visit(f"/review/{room}", size=PHONE)
    expect(page.get_by_role("slider")).to_be_attached(timeout=COMPILING_MS)
    graph = page.locator(".review-graph").bounding_box()
    under = "([y]) => [...Array(360).keys()].some((x) => document.elementFromPoint(x, y).type === 'range')"
    assert page.evaluate(under, [graph["y"] + graph["height"] / 2])
    assert not page.evaluate(under, [graph["y"] + graph["height"] + 8])
    slider = page.get_by_role("slider")
    slider.fill("0")
    double_tap(page, action(page, "next"))
    action(page, "back").last.click()
    expect(action(page, "back").last).not_to_have_attribute("aria-disabled", "true")


def test_the_player_taps_the_zombie_that_a_barricade_covers(visit):
    page = visit("/referee/troublez?v=1&card=R2&joins=either-end", size=PHONE)
    page.get_by_role("button", name="Row 1").click()
    tap_in(page, "R1 G3 BARRICADE")
    expect(page.locator(".ref-say")).to_contain_text("cover the green 3")
    page.get_by_role("group", name="The Barricade covers").locator('[data-card="R1"]').click()
    expect(page.locator(".ref-say")).to_contain_text("cover the red 1")
    expect(page.locator(".ref-reasons li").first).to_contain_text("left end")
    assert_fits(page)
    page.get_by_role("button", name="Nothing").click()
    expect(page.locator(".ref-say")).not_to_contain_text("taken to cover")


def test_a_score_that_is_no_whole_number_is_named_and_not_added(visit):
    page = visit("/referee/lawn/sheet", size=PHONE)
    page.get_by_label("Player 1, game 1", exact=True).press_sequentially("-3")
    expect(page.get_by_role("alert").filter(has_text="“-3”")).to_contain_text("Player 1, game 1")
    expect(page.locator("tfoot td")).to_have_text(["?", "0"])
    page.goto("/referee/troublez/scores")
    hordes = page.get_by_label("Hordes", exact=True).first
    hordes.press_sequentially("1.5")
    expect(page.get_by_role("alert").filter(has_text="“1.5”")).to_be_visible()
    expect(page.locator("output")).to_have_text(["?", "?"])
    hordes.fill("1")
    expect(page.locator("output")).to_have_text(["10 points", "0 points"])


def test_a_daily_puzzle_solved_after_midnight_counts_for_the_day_it_was_opened(visit):
    day = next(day for n in range(1, 29) if daily(day := date(2030, 1, n)).kind == "claim")
    page = visit("/nowhere", size=PHONE)
    page.clock.set_fixed_time(f"{day}T23:59:00")
    page.goto("/puzzles/daily")
    at_rest(page)
    page.clock.set_fixed_time(f"{day.replace(day=day.day + 1)}T00:01:00")
    action(page, daily(day).answer[0]).click()
    expect(page.get_by_text("Solved!")).to_be_visible()
    assert json.loads(page.evaluate("localStorage['deadhand.puzzles']"))["data"]["days"] == [str(day)]


def test_a_number_by_a_row_says_what_it_is(visit, server):
    page = visit(opened(server, part_way("troublez"))[1], size=PHONE)
    action(page, "odds").click()
    badge = page.locator(".street > .odds").first
    expect(badge).to_contain_text("fit here" if "flip" in part_way("troublez").legal_moves() else "bust")


def test_a_judgement_puzzle_explains_a_wrong_move_and_contrasts_the_right_one(visit):
    puzzle = next(each for each in shipped() if each.kind == "stop" and each.answer != ["flip"])
    page = visit(f"/puzzles/{puzzle.id}", size=PHONE)
    at_rest(page)
    expect(action(page, "analyse")).to_have_count(0)  # It would give the answer away.
    tap(page, "deck")
    expect(page.locator(".puzzle-remark")).to_contain_text("and the best move")
    tap(page, puzzle.answer[0].replace(" ", ":"))
    expect(page.locator(".puzzle-remark")).to_contain_text("The next best, “Flip a card”")
    expect(action(page, "next")).to_be_in_viewport()
    assert_fits(page)
    action(page, "analyse").click()
    ranked(page)
    assert load_position(address(page)["position"]) == Attempt(puzzle).view

"""The position editor and the analysis board, on a phone."""

from urllib.parse import parse_qs, urlencode, urlsplit

from playwright.sync_api import expect

import deadhand
from deadhand.coach.retry import game_before
from deadhand.table.table import Table
from harness.bot_games import bot_game
from harness.browser.launch import PHONE
from harness.browser.tapping import tap
from tests.browser.axe import assert_accessible
from tests.browser.test_coach import COMPILING_MS, action, opened


def pick(page, cards, place=None):
    if place:
        page.get_by_role("button", name=f"{place}:").click()
    for card in cards.split():
        page.locator(f'.picker [data-card="{card}"]').click()


def address(page):
    return {name: values[0] for name, values in parse_qs(urlsplit(page.url).query).items()}


def position(lines):
    return deadhand.load_position(f"Deadhand position 1\n{lines}\nend")


def cut_short(game, moves, seats=None):
    """A table at which the game is resigned after so many moves, which makes its review quick."""
    table = Table(game_before(game, moves + 1), seats)
    table.resign(1)
    return table


def ranked(page):
    moves = page.locator(".analysis-moves > li")
    expect(moves.first).to_be_visible(timeout=COMPILING_MS)
    return moves


def test_lawn_is_tapped_in_refused_mended_ranked_and_tried(visit):
    page = visit(size=PHONE)
    page.get_by_role("link", name="Analyse a position").click()
    pick(page, "B7 Y1 FOG G9")
    pick(page, "B5 B6", "Lane 3, Player 1")
    pick(page, "G9", "Lane 3, Player 2")  # It leaves the hand.
    page.get_by_role("button", name="The brain of lane 3").click()
    expect(page.locator(".editor-refusal")).to_contain_text("cannot have eaten lane 3")
    assert_accessible(page)
    page.reload()
    expect(page.locator(".editor-refusal")).to_contain_text("cannot have eaten lane 3")
    for _ in range(2):
        page.get_by_role("button", name="The brain of lane 3").click()
    expect(page.locator(".editor-refusal")).to_be_empty()
    assert page.locator(".stage-board").evaluate("(desk) => desk.scrollHeight <= desk.clientHeight")
    action(page, "analyse").click()

    moves, view = ranked(page), position("game: lawn\nlane 3: B5 B6 | G9\nhand: B7 Y1 FOG")
    assert deadhand.load_position(address(page)["position"]) == view
    expect(moves).to_have_count(len({each.same for each in deadhand.analyse(view)}))
    assert_accessible(page)
    moves.first.get_by_role("button", expanded=True).click()
    expect(moves.nth(2)).to_be_in_viewport(ratio=1)
    tap(page, "hand:Y1", "lane:1")
    expect(page.locator(".analysis-news")).to_contain_text("yellow 1 in lane 1")
    ranked(page).first.get_by_role("button", name="Try it").click()
    expect(page.locator(".analysis-news")).to_contain_text("The hand of Player 2 is unknown")
    action(page, "back").click()
    expect(page.locator(".analysis-news")).to_contain_text("yellow 1 in lane 1")
    assert address(page)["moves"] == "play Y1 1"
    action(page, "edit").click()
    expect(page.get_by_role("button", name="Lane 1, Player 1: yellow 1")).to_be_visible()


def test_troublez_is_keyed_in_thought_about_and_played_on(visit):
    page = visit("/analysis/troublez", size=PHONE)
    page.get_by_role("button", name="Row 1:").press("Enter")
    for key in ("Tab", "Enter", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Row 1: red 1, green 2")).to_be_visible()
    pick(page, "BARRICADE")
    page.get_by_label("The Barricade covers").select_option("red 1")
    action(page, "details").click()
    page.get_by_role("dialog").get_by_role("switch").check()
    assert_accessible(page)
    action(page, "close").click()
    action(page, "analyse").click()

    expect(ranked(page)).to_have_count(2)
    wanted = position("game: troublez\noption final_hordes: true\nrow 1: [R1] G2 BARRICADE")
    assert deadhand.load_position(address(page)["position"]) == wanted
    action(page, "longer").click()
    expect(page.get_by_role("progressbar", name="Depth 5/5")).to_be_attached()
    assert_accessible(page)
    action(page, "play-on").click()
    action(page, "easy").click()
    expect(page.locator(".analysis-moves")).to_have_count(0)
    tap(page, "take:1")
    page.wait_for_url(lambda url: "%2Cflip" in url)  # The bot has answered.
    expect(page.locator(".board[data-at-rest] [data-lit]").first).to_be_attached()
    action(page, "back").click()
    page.wait_for_url(lambda url: "moves=" not in url)


def test_a_pasted_text_that_cannot_be_read_is_kept_until_it_is_mended(visit):
    page, typed = visit("/analysis", size=PHONE, language="ru"), "Deadhand position 1\nигра: troublez\nряд 1: к9\nend"
    action(page, "text").click()
    page.locator("textarea").fill(typed)
    action(page, "read").click()
    expect(page.get_by_role("alert")).to_contain_text("3")
    page.reload()
    expect(page.locator("textarea")).to_have_value(typed)
    assert_accessible(page)
    page.locator("textarea").fill(typed.replace("к9", "к2 к2"))
    action(page, "read").click()
    expect(page.locator(".editor-rows .card")).to_have_count(2)
    expect(page.locator(".editor-side .editor-refusal")).to_contain_text("ряду 1")


def test_the_cards_of_three_sides_can_be_read_above_the_ranking(visit):
    text = position("game: lawn\nplayers: 3\nlane 3: B5 B6 | G9 | Y1 Y2 Y3\nhand: B7").to_text()
    page = visit(f"/analysis?{urlencode({'position': text})}", size=PHONE)
    ranked(page)
    assert page.locator(".laid").first.bounding_box()["height"] >= 15


def test_stop_keeps_the_ranking_so_far(visit):
    page = visit(None, size=PHONE)
    held = []
    page.route("**/api/analysis/rankings?*", lambda route: held.append(route))
    text = position("game: troublez\nrow 1: R1").to_text()
    page.goto(f"/analysis?{urlencode({'position': text})}")
    ranked(page)
    with page.expect_request("**/rankings?*"):
        action(page, "longer").click()
    with page.expect_event("requestfailed"):
        action(page, "stop").click()
    expect(action(page, "longer")).to_be_focused()
    expect(ranked(page)).to_have_count(2)


def test_a_replay_a_review_and_the_referee_lead_to_their_own_positions(visit, server):
    game, views = bot_game("troublez", ("random", "easy"), 1)
    room, _ = opened(server, cut_short(game, 20).game)
    page = visit(f"/r/{room}/replay?move=8&seat={2 - views[9].seat}", size=PHONE)
    action(page, "next").click()
    action(page, "analyse").click()
    ranked(page)
    assert deadhand.load_position(address(page)["position"]) == views[9]
    page.go_back()
    expect(page.get_by_role("slider")).to_have_value("9")
    page.goto(f"/review/{room}")
    page.get_by_label("Whose").select_option(index=1, timeout=COMPILING_MS)
    action(page, "next").click()
    place = page.get_by_role("slider").input_value()
    action(page, "analyse").click()
    ranked(page)
    assert deadhand.load_position(address(page)["position"]) == views[int(place)]
    page.go_back()
    expect(page.get_by_role("slider")).to_have_value(place)
    page.goto("/referee/troublez?v=1&row=R1+G3+BARRICADE&card=B5&joins=right-end")
    action(page, "analyse").click()
    wanted = position("game: troublez\noption joins: right-end\nrow 1: R1 [G3]\nstep: place\nflipped: B5")
    assert deadhand.load_position(address(page)["position"]) == wanted
    page.goto("/referee/lawn?v=1&side=B5+B6&side=G9&pool=true")
    action(page, "analyse").click()
    expect(page.get_by_role("button", name="Lane 5, Player 2: green 9, Pool")).to_be_visible()

"""Whole games against a bot, from the front page to the ending."""

import json

import pytest
from playwright.sync_api import expect

import deadhand
from deadhand.core.game import deal_of
from deadhand.text.speaker import Speaker
from harness.browser.launch import PHONE, http
from harness.browser.playing import MANUAL, action, click_to_the_end, hand, tab_to, type_to_the_end
from harness.browser.traffic import Traffic, leaks

FIRST_LOAD_BYTES = 500_000


def finished_game(page):
    return deadhand.load_record(http.get(page.url.replace("/r/", "/api/rooms/") + "/record").raise_for_status().text)


def assert_ending_agrees(page, game):
    speaker = Speaker(names=["You", "Easy bot"], you=0)
    expect(page.locator(".ending h2")).to_have_text(speaker.word(game.view(0).prompt))
    assert sorted(map(int, page.locator(".standing-score").all_inner_texts())) == sorted(game.scores)
    assert page.locator(".log li").all_text_contents() == [speaker.word(event) for event in game.events(0)]


def test_one_click_starts_lawn_and_it_is_played_to_the_end_across_a_reload_with_nothing_hidden_sent(visit):
    page = visit(None, settings=MANUAL, reduced_motion="reduce")
    traffic = Traffic(page)
    page.goto("/")
    page.get_by_role("button", name="Play Lawn").click()
    assert click_to_the_end(page, clicks=20) == 20
    expect(page.locator(".board[data-at-rest] [data-lit]").first).to_be_visible()
    before = hand(page), page.locator(".log li").all_text_contents()
    page.reload()
    assert (hand(page), page.locator(".log li").all_text_contents()) == before
    click_to_the_end(page)

    game = finished_game(page)
    assert_ending_agrees(page, game)
    assert len(traffic.texts) > len(game.history)
    assert leaks(traffic.texts, game, 0) == []

    # The audit can fail: it catches the seed, and a card that the bot was dealt.
    first = next(json.loads(text) for text in traffic.texts if json.loads(text).get("view"))
    secret = deal_of(game).shuffles["troop"][0][7]
    assert leaks([*traffic.texts, json.dumps(first | {"extra": secret})], game, 0)
    assert leaks([*traffic.texts, json.dumps({"extra": deal_of(game).seed})], game, 0)


def test_troublez_is_played_to_the_end_on_a_phone(visit):
    page = visit(size=PHONE, settings=MANUAL)
    page.get_by_role("button", name="Play Troublez").click()
    assert click_to_the_end(page) > 20
    assert_ending_agrees(page, finished_game(page))


@pytest.mark.parametrize("game", ["lawn", "troublez"])
def test_a_whole_game_needs_only_the_keyboard(visit, game):
    page = visit(settings=MANUAL, reduced_motion="reduce")
    expect(action(page, "play")).to_be_visible()
    tab_to(page, f'[data-game="{game}"] [data-action="play"]')
    page.keyboard.press("Enter")
    assert type_to_the_end(page) > 15
    assert_ending_agrees(page, finished_game(page))
    expect(page.get_by_role("log", include_hidden=True).locator("p").last).to_have_text(
        page.locator(".ending h2").inner_text()
    )

    first_room = page.url
    tab_to(page, '[data-action="onward"]')
    page.keyboard.press("Enter")
    expect(page).not_to_have_url(first_room)
    expect(page.locator(".board")).to_be_visible()


def test_the_front_page_and_a_first_game_load_less_than_500_kb(visit):
    page = visit()
    page.get_by_role("button", name="Play Lawn").click()
    hand(page)
    entries = "[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]"
    assert 50_000 < sum(page.evaluate(f"{entries}.map((entry) => entry.transferSize)")) < FIRST_LOAD_BYTES

"""Both tutorials can be finished by someone who only follows the pointing hand."""

import pytest
from playwright.sync_api import expect

from deadhand.coach.interface import coached_games
from deadhand.coach.lessons.answers import lessons_of
from harness.browser.launch import PHONE
from harness.browser.tapping import at_rest, spot, tap
from tests.browser.axe import assert_accessible


def reach(page, step):
    page.wait_for_selector(f'.teacher[data-step="{step}"]')


def follow_the_hand(page):
    """Tap at the fingertip until it has nothing more to point at in this step."""
    fingertip = """() => {
        const pointer = document.querySelector(".board .pointer:not([hidden])");
        return pointer && pointer.getBoundingClientRect().toJSON();
    }"""
    while tip := page.evaluate(fingertip):
        step = page.get_attribute(".teacher", "data-step")
        page.touchscreen.tap(tip["x"], tip["y"])
        at_rest(page)
        if page.locator("dialog[open]").count():
            page.get_by_role("button", name="Close").click()
            page.wait_for_selector(f'.teacher:not([data-step="{step}"])')
        if page.get_attribute(".teacher", "data-step") != step:
            return


@pytest.mark.parametrize("game", coached_games())
def test_a_whole_tutorial_is_finished_by_following_the_hand(visit, game):
    page = visit(None, size=PHONE, reduced_motion="reduce")
    page.clock.install()
    page.goto(f"/learn/{game}")
    for lesson in lessons_of(game).values():
        page.wait_for_url(f"**/learn/{game}/{lesson.id}")
        for index, step in enumerate(lesson.steps):
            reach(page, index)
            if step.quiz:
                page.clock.fast_forward(10_000)
            follow_the_hand(page)
        reach(page, "done")
        page.locator(".onward").click()
    page.wait_for_url(f"**/new/{game}")
    page.goto("/learn")
    expect(page.locator(".lesson-tile[data-done]")).to_have_count(len(lessons_of(game)))
    assert_accessible(page)


def test_a_wrong_answer_gets_the_rules_reason_or_a_nudge_and_then_the_hand(visit):
    page = visit("/learn/lawn/win", size=PHONE, dark=True)
    reach(page, 0)
    assert_accessible(page)
    tap(page, "hand:Y5")
    spot(page, "lane:3").click()
    expect(page.locator(".callout")).to_contain_text("The brain of lane 3 is eaten")
    expect(page.locator(".pointer .picture")).to_be_visible()
    tap(page, "lane:9")
    expect(page.locator(".callout")).to_contain_text("That is allowed")
    tap(page, "hand:Y5", "lane:5", "brain:5")
    reach(page, "done")
    expect(page.locator("[data-winning]")).to_have_count(3)
    assert_accessible(page)


def test_an_unknown_lesson_is_named(visit, expected_errors):
    expected_errors.append("404")
    expect(visit("/learn/lawn/juggling").get_by_role("alert")).to_have_text("There is no lesson “lawn/juggling”.")

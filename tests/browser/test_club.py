"""From the front page to a rating, on two phones."""

import re

from playwright.sync_api import expect

from harness.browser.launch import PHONE
from harness.browser.playing import action, from_menu
from tests.browser.axe import assert_accessible

HOSTILE = "<img src=x onerror=alert(1)>{n}$&"


def test_strangers_find_a_rated_game_and_one_lists_and_erases_themselves(visit):
    ann, bo = (visit("/", size=PHONE, language=language, reduced_motion="reduce") for language in ("ru", "zh"))
    action(ann, "find").click()
    ann.locator("[name=player]").fill(HOSTILE)
    action(ann, "find").click()
    expect(ann.locator(".wait")).to_be_visible()
    ann.reload()
    action(ann, "meanwhile").click()
    expect(action(ann, "waiting")).to_be_visible()

    action(bo, "find").click()
    expect(bo.locator(".waiters")).to_contain_text(HOSTILE)
    assert_accessible(bo)
    bo.locator("[name=player]").fill("波")
    action(bo, "join").click()
    expect(bo).to_have_url(re.compile("/r/"))
    expect(ann).to_have_url(bo.url)
    expect(action(bo, "menu")).to_be_visible()
    expect(action(bo, "undo")).to_have_count(0)
    from_menu(bo, "resign")
    action(bo, "confirm").click()
    expect(bo.locator(".rating-line")).to_contain_text("1421（−79）")

    ann.locator(".rating-line a").click()
    expect(ann.locator(".recent li")).to_contain_text("+79")
    expect(ann.locator(".head-to-head tbody")).to_have_text("波100")
    assert_accessible(ann)
    action(ann, "membership").click()
    ann.get_by_role("switch").check()
    action(ann, "save").click()
    expect(ann.locator(".standing")).to_contain_text("Место 1")

    bo.goto("/club")
    expect(bo.locator(".leaders li")).to_contain_text([HOSTILE])
    assert_accessible(bo)
    bo.locator(".leaders a").click()
    action(bo, "replay").click()
    expect(bo.locator(".replay-side")).to_be_visible()

    action(ann, "membership").click()
    action(ann, "erase").click()
    action(ann, "confirm").click()
    expect(ann.locator(".leaders")).to_contain_text("Пока ни у кого")

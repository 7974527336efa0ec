"""What players see of the operator: the club word, a site without lists, and removals."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from deadhand.text.templates import template
from harness.browser.launch import PHONE
from harness.server.servers import DEADHAND, threaded_server
from tests.browser.axe import assert_accessible


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('club')}/rooms.db"
    with threaded_server(database, club_word="Ёжик в тумане", listing=False) as site:
        yield site


def test_the_word_is_asked_once_a_guest_needs_none_and_both_hear_of_a_removal(club, visit, expected_errors):
    expected_errors.append("403")
    host = visit("/new/lawn?with=friend", url=club.url, size=PHONE, language="ru")
    start, word = host.locator("[data-action=start]"), host.locator("dialog input")
    expect(start).to_be_visible()
    expect(host.get_by_text(template("web.new.listed", "ru"))).to_have_count(0)
    start.click()
    host.locator("dialog [data-action=close]").click()
    expect(host.locator(".toast")).to_contain_text("нужно слово клуба")
    start.click()
    word.fill("ёжик")
    word.press("Enter")
    expect(host.locator("dialog [role=alert]")).to_have_text("Это не слово клуба.")
    assert_accessible(host)
    word.fill("Ежик в тумане. ")
    word.press("Enter")
    host.wait_for_url(re.compile("/r/"))
    link = host.url

    guest = visit(link, url=club.url, size=PHONE, language="zh")
    guest.get_by_role("textbox", name="名字").fill("小明")
    guest.get_by_role("textbox", name="名字").press("Enter")
    expect(host.get_by_text("小明").first).to_be_visible()
    guest.goto("about:blank")
    with host.expect_response("**/notices"):
        subprocess.run([*DEADHAND, "rooms", "remove", link, "--yes", "--db", club.server.settings.database], check=True)
        expect(host.locator(".problem [role=alert]")).to_contain_text("удалил эту комнату")
    guest.goto("/")
    expect(guest.locator("dialog")).to_contain_text("已被删除")

    host.goto("/new/lawn?with=friend")
    start.click()
    host.wait_for_url(re.compile("/r/"))

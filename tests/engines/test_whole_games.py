"""Whole games in Firefox and WebKitGTK. Only `xvfb-run -a pytest tests/engines` runs them, as .ci/run does."""

import json

import pytest

import deadhand
from deadhand.text.speaker import Speaker
from harness.browser.engines import ENGINES, open_tab
from harness.browser.launch import Server
from harness.browser.playing import MANUAL, click_to_the_end
from harness.browser.site import FileServer, build

SETTINGS = json.dumps({"version": 1, "data": MANUAL | {"pace": 0, "language": "en", "sound": True}})
WATCH = """() => {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
}"""
RECORD = """async () => {
  const { fetchRecord } = await import(new URL("net/rooms.js", document.querySelector("script[type=module]").src));
  return fetchRecord(decodeURIComponent(location.href).match(/\\/r\\/([\\w-]+)/)[1]);
}"""


@pytest.fixture(scope="module", params=ENGINES)
def tab(request):
    with open_tab(request.param) as opened:
        yield opened


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with FileServer(build(tmp_path_factory.mktemp("site"))) as running:
        yield running


def play_from_the_front_page(tab, url, game):
    tab.driver.get(url)
    tab.evaluate("(settings) => localStorage.setItem('deadhand.settings', settings)", SETTINGS)
    tab.driver.refresh()
    tab.evaluate(WATCH)
    tab.find(f'[data-game="{game}"] [data-action="play"]').click()
    tab.find(".board")
    assert 20 < click_to_the_end(tab) < 2000
    assert tab.evaluate("() => window.faults") == []


def assert_the_ending_agrees_with_the_record(tab):
    game, speaker = deadhand.load_record(tab.evaluate(RECORD)), Speaker(names=["You", "Easy bot"], you=0)
    assert game.is_over
    assert tab.texts(".ending h2") == [speaker.word(game.view(0).prompt)]
    assert sorted(map(int, tab.texts(".standing-score"))) == sorted(game.scores)


@pytest.mark.parametrize("game", ["lawn", "troublez"])
def test_a_game_against_a_bot_is_played_to_the_end(tab, server, game):
    play_from_the_front_page(tab, server.url, game)
    assert_the_ending_agrees_with_the_record(tab)


def test_a_game_on_the_static_site_is_played_to_the_end(tab, site):
    play_from_the_front_page(tab, site.url, "troublez")
    assert_the_ending_agrees_with_the_record(tab)

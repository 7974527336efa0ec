"""An evening's event on phones and on a projector."""

from playwright.sync_api import expect

from harness.browser.party import DEVICE
from harness.browser.playing import action
from harness.events.party import join, play_an_event
from harness.events.phones import Phone
from harness.server.client import Site
from tests.browser.axe import assert_accessible

_FITS = """() => [...document.querySelectorAll("tr, .qr, h1, .screen-foot")].every((part) => {
  const box = part.getBoundingClientRect(), sheet = part.closest(".screen-sheet")?.getBoundingClientRect();
  return box.right <= (sheet?.right ?? innerWidth) + 1 && box.bottom <= (sheet?.bottom ?? innerHeight) + 1;
})"""


def test_five_browsers_one_late_and_one_leaving_end_on_the_same_standings(visit, server):
    """With a thin deck. `python -m benchmarks event_browsers --long` adds Lawn."""
    pages = [visit(None, url=server.lan_url, language=it, **DEVICE) for it in ("en", "ru", "zh", "en", "ru")]
    state = play_an_event(server, pages, "Troublez", rounds=2, zombies=6)
    assert state["moves"] >= 2 * 2 * 6, "in each round the deck runs out twice"
    assert sorted(row["played"] for row in state["standings"]) == [1, 1, 2, 2, 2]
    assert_accessible(pages[0])


def test_a_table_reports_two_ways_and_the_projector_shows_64_players_live(visit, server):
    with Site(server.url) as site:
        olga = Phone([site]).organise("troublez", real_cards=True)
        ann = visit(None, language="ru", **DEVICE)
        join(ann, f"/e/{olga.event}", "<b>Аня</b>")
        bo = olga.invite("Bo")
        for number in range(62):
            olga.ask("POST", "/entrants", name=f"{'Konstantin' * (number % 4)} {number}", phone=False)
        screen = visit(f"/e/{olga.event}/screen", size={"width": 1280, "height": 720})
        olga.ask("POST", "/rounds", round=1)

        action(ann, "report").click()
        for place, group in enumerate(ann.locator("dialog fieldset").all()):
            group.get_by_role("radio").nth(place).check()
        action(ann, "send").click()
        expect(screen.locator("tbody tr").first).to_contain_text("<b>Аня</b>")
        expect(screen.locator("tbody tr .points").first).to_have_text("1")
        bo.ask("PUT", "/rounds/1/tables/1/report", places=[2, 1, 3, 4])
        expect(ann.locator(".event-own")).to_contain_text("Ответы расходятся")
        expect(screen.locator("tbody tr .points").first).to_have_text("0")
        assert_accessible(ann)

    expect(screen.locator("tbody tr")).to_have_count(64)
    expect(screen.get_by_alt_text("QR code")).to_be_visible()
    assert screen.evaluate(_FITS)

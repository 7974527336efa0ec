"""The set-up form reads an owner's list or file, and says back what it read."""

from playwright.sync_api import expect


def test_a_list_and_a_file_fill_in_the_deck(visit, expected_errors):
    expected_errors.append("422.*/api/decks/")
    page = visit("/new/troublez")
    page.locator("summary").click()
    report, axes = page.locator("#deck-read"), page.get_by_label("Axe", exact=True)
    page.locator("#deck-list").fill("Red zombie 1: 4 cards\nhatchets 3")
    page.locator("[data-action=read-deck]").click()
    expect(report).to_contain_text("Line 2")
    expect(axes).to_have_value("7")

    page.locator("#deck-list").fill("Red zombie 1: 4 cards\n斧子 3张")
    page.locator("[data-action=read-deck]").click()
    expect(report).to_contain_text("7 cards: 4 zombies")
    expect(axes).to_have_value("3")

    file = {"name": "deck.csv", "mimeType": "text/csv", "buffer": "красный 1;4\nтопор;9\n".encode("cp866")}
    page.locator("#deck-file").set_input_files(file)
    expect(report).to_contain_text("✗")
    report.locator("select").select_option("cp866")
    expect(report).to_contain_text("13 cards")
    axes.fill("2")
    expect(report).to_be_empty()

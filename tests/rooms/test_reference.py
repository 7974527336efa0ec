"""What pages are told before any game."""

from deadhand.games import GAMES
from deadhand.rooms.answers.reference import catalogue, info, rules
from tests.rooms.rig import plain, refusal


def test_info_describes_options_that_every_room_accepts(site):
    for name, game in site.ask(info)["games"].items():
        for players in game["players"]:
            for preset in game["presets"].values():
                options = game["defaults"][str(players)] | preset
                assert site.room(name, ["human"] * players, options=options).room["options"] == options


def test_info_follows_the_ruleset_s_defaults_presets_and_deck(site):
    ruleset, told = GAMES["troublez"], site.ask(info)["games"]["troublez"]
    assert told["choices"]["2"]["joins"] == ["either-end", "right-end"]
    assert (told["defaults"]["2"]["joins"], told["former"]) == ("either-end", {"joins": "right-end"})
    assert told["presets"] == plain(ruleset.presets)
    (deck,) = ruleset.decks(ruleset.settle(2, {})).values()
    assert told["defaults"]["2"]["deck"] == {card: deck.count(card) for card in deck}


def test_words_and_rules_are_given_for_what_is_known(site):
    assert site.ask(catalogue, language="en")["server.not-your-turn"] == "It is not your turn."
    assert site.ask(rules, game="lawn")["game"] == "lawn"
    assert refusal(site, catalogue, language="fr") == (404, "input.unknown-language")
    assert refusal(site, rules, game="chess") == (404, "setup.unknown-game")

"""What every game must do, under every kind of set-up."""

import json
import pickle
import random
from collections import Counter
from functools import cache

import pytest

import deadhand
from deadhand.games import GAMES, insights
from deadhand.text.languages import LANGUAGES
from deadhand.text.speaker import Speaker
from tests.playing import SETUPS, every_setup, finished, random_play


def cards_in(game):
    state = game._state
    if game.name == "lawn":
        piles = [*state.decks.values(), *state.hands, game.view(None).face_up]
    else:
        waiting = [state.flipped] if game.view(None).step == "place" else []
        stocked = [pile for stock in state.stocks for pile in stock]
        piles = [state.deck, state.discards, state.effects, waiting, *stocked, *(row.cards for row in state.rows)]
    return Counter(card for pile in piles for card in pile)


def everything(game):
    return game.record(), [game.view(seat).to_dict() for seat in range(game.players)], game.events(0)


@cache
def moves_of(name):
    """Moves that are legal somewhere."""
    games = [deadhand.new_game(name, players, seed, o) for n, players, o in SETUPS if n == name for seed in range(2)]
    return sorted({move for game in games for _ in random_play(game) for move in game.legal_moves()})


@every_setup
def test_cards_are_conserved_and_no_position_is_a_dead_end(name, players, options):
    for seed in range(8):
        game = deadhand.new_game(name, players, seed, options)
        whole = Counter(card for deck in GAMES[name].decks(game.options).values() for card in deck)
        for _ in random_play(game, seed):
            legal = game.legal_moves()
            assert cards_in(game) == whole
            assert len(set(legal)) == len(legal)
            assert bool(legal) != game.is_over == (game.to_act is None) == bool(game.winners)
        assert game.winners == sorted(game.winners)
        assert len(game.scores) == players


@every_setup
def test_a_refused_move_says_why_and_changes_nothing(name, players, options):
    rng, game = random.Random(1), deadhand.new_game(name, players, 1, options)
    for _ in random_play(game):
        if rng.random() * len(game.history) > 40:
            continue
        before = everything(game)
        for move in {*rng.sample(moves_of(name), 6), "", "nonsense", "take 0"} - set(game.legal_moves()):
            with pytest.raises(deadhand.MoveError) as caught:
                game.play(move)
            assert Speaker(rng.choice(LANGUAGES)).word(caught.value.reason)
            assert game.is_over or any(legal in str(caught.value) for legal in game.legal_moves())
        assert everything(game) == before


@every_setup
def test_every_legal_move_reads_as_itself_in_any_case(name, players, options):
    game = deadhand.new_game(name, players, 2, options)
    for _ in random_play(game):
        for move in game.legal_moves()[::5]:
            assert game.check(move.lower()) == game.check(move.upper()) == move


@every_setup
def test_a_record_round_trips_at_any_point_and_goes_on_as_the_first_would(name, players, options):
    game = deadhand.new_game(name, players, 3, options)
    for count, _ in enumerate(random_play(game)):
        if count % 13 == 0 or game.is_over:
            loaded = deadhand.load_record(game.record())
            assert everything(loaded) == everything(game)
            assert everything(finished(loaded, count)) == everything(finished(game.copy(), count))


@every_setup
def test_a_copy_is_independent(name, players, options):
    game = deadhand.new_game(name, players, 4, options)
    for count, _ in enumerate(random_play(game)):
        if count % 17 == 0:
            before = everything(game)
            finished(game.copy(), count)
            assert everything(game) == before


@every_setup
def test_every_prompt_and_event_has_words_in_every_language(name, players, options):
    for seed, language in enumerate(LANGUAGES):
        game, speaker = deadhand.new_game(name, players, seed, options), Speaker(language, you=0)
        for _ in random_play(game, seed):
            view = game.view(game.to_act)
            assert speaker.word(view.prompt)
            assert json.loads(json.dumps(data := [view.to_dict(), insights(view)])) == data
        assert all("{" not in speaker.word(event) for seat in (0, 1) for event in game.events(seat))


@every_setup
def test_a_view_dealt_out_gives_the_same_view_and_can_be_played_on(name, players, options):
    game = deadhand.new_game(name, players, 5, options)
    for count, _ in enumerate(random_play(game, 5)):
        for seat in (count % players, None):
            dealt = game.view(seat).deal(count)
            assert dealt.view(seat) == game.view(seat)
            assert cards_in(dealt) == cards_in(game)
    assert finished(deadhand.new_game(name, players, 5, options).view(0).deal()).is_over


@every_setup
def test_games_that_differ_only_in_hidden_cards_give_equal_views_and_events(name, players, options):
    for seed, stop in enumerate((1, 9, 30, 55, 80)):
        game = deadhand.new_game(name, players, seed, options)
        start = {deck: list(orders[0]) for deck, orders in game._state.dealer.done.items()}
        for _ in random_play(game, seed):
            if len(game.history) == stop or len(game._state.dealer.done.get("main", ())) > 1:
                break
        if len(game._state.dealer.done.get("main", ())) > 1:
            continue  # After a reshuffle the seed matters, and the twin has another.
        for seat in (*range(players), None):
            twin = hidden_twin(game, start, seat, random.Random(seed))
            assert twin.record() != game.record()
            assert json.dumps(twin.view(seat).to_dict()) == json.dumps(game.view(seat).to_dict())
            assert repr(twin.view(seat)) == repr(game.view(seat))
            assert twin.events(seat) == game.events(seat)


def hidden_twin(game, start, seat, rng):
    """The same moves from another seed and another deal, with all the cards that `seat` never saw shuffled."""
    renamed = {}
    if game.name == "troublez":
        flips = sum(move == "flip" for _, move in game.history)
        rest = start["main"][flips:]
        decks = {"main": start["main"][:flips] + rng.sample(rest, len(rest))}
    else:
        own = [word for mover, move in game.history if mover == seat for word in move.split()]
        seen = {*game.view(seat).face_up, *game.view(seat).hand, *own}
        if any(game.view(None).character_used):
            seen |= {"DAVE", "ZOMBOSS"}  # A card that was returned must not turn into one that cannot be.
        for deck in start.values():
            hidden = [card for card in deck if card not in seen]
            renamed |= zip(hidden, rng.sample(hidden, len(hidden)), strict=True)
        decks = {name: [renamed.get(card, card) for card in deck] for name, deck in start.items()}
    twin = deadhand.new_game(game.name, game.players, 999, game.options, decks)
    for _, move in game.history:
        twin.play(" ".join(renamed.get(word, word) for word in move.split()))
    return twin


@pytest.mark.parametrize("name", GAMES)
def test_changing_what_a_game_hands_out_does_not_change_the_game(name):
    game = deadhand.new_game(name, seed=1)
    game.play(game.legal_moves()[0])
    before = everything(game)
    for handed in (game.legal_moves(), game.options, game.history, game.view(0).options, game.events(0)[0].args):
        handed.clear()
    game.view(0).options.get("deck", {}).clear()
    assert everything(game) == before


@pytest.mark.parametrize("name", GAMES)
def test_games_views_and_errors_can_be_sent_to_another_process(name):
    game = deadhand.new_game(name, seed=1)
    with pytest.raises(deadhand.MoveError) as caught:
        game.play("done")
    twin, view, error = pickle.loads(pickle.dumps((game, game.view(0), caught.value)))
    assert (twin.record(), view, str(error)) == (game.record(), game.view(0), str(caught.value))

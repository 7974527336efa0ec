"""Real games brought to a chosen moment, and opened in a browser."""

import random

from deadhand import new_game
from deadhand.games.lawn.cards import SPECIALS, TROOPS
from harness.browser.launch import http
from harness.browser.rooms import Room
from harness.browser.tapping import at_rest


class Staged(Room):
    """A room that goes on from `game`. The page has the seat that is to act; the test moves for the others."""

    def __init__(self, server, visit, game, **device):
        super().__init__(server.url, game)
        self.page = visit(self.link(game.to_act), **device)
        at_rest(self.page)

    def play(self, seat, *moves):
        headers = {"Authorization": f"Bearer {self.tokens[seat]}"}
        for move in moves:
            body = {"move": move, "version": self.state()["version"]}
            http.post(f"{self.api}/moves", json=body, headers=headers).raise_for_status()


def after(game, moves):
    for move in moves:
        game.play(move)
    return game


def lawn_holding(special):
    """Seat 0 is to play and holds `special`. It has G1 in lane 1, and its opponent has Y1 in lane 2."""
    specials = [special, *(card for card in SPECIALS if card != special)]
    first = ["G1", "G2", "G3", "G4", "O5", "P6", "B7", "Y1"]
    troops = [*first, *(card for card in TROOPS if card not in first)]
    game = new_game("lawn", decks={"troop": troops, "special": specials})
    return after(game, ["play G1 1", "draw special", "play Y1 2", "draw troop"])


def troublez_with(top, moves, players=2, options=None):
    """A game whose deck begins with the cards `top`, after `moves`."""
    deck = [card for card, count in new_game("troublez").options["deck"].items() for _ in range(count)]
    for card in top.split():
        deck.remove(card)
    game = new_game("troublez", players, options=options, decks={"main": [*top.split(), *deck]})
    return after(game, moves.split(", ") if moves else [])


def full_lawn_of_three():
    """Three players with every troop but the last few in the lanes, and no brain eaten."""
    game, rng = new_game("lawn", 3, seed=3), random.Random(3)
    while len(game.view(None).face_up) < 57 or game.view(None).step != "play":
        game.play(rng.choice([move for move in game.legal_moves() if not move.startswith("claim")]))
    return game


def crowded_pool():
    """Lane 5 has the Pool, the Fog and four cards a side; seat 0 holds nine cards, part way through a Plantern."""
    specials = ["POOL", "SUN", "FOG", "TWIN", "PLANTERN", "DAVE", "GLOVE", "SHOVEL", "BARROW", "ZOMBOSS"]
    troops = list(TROOPS)
    random.Random(5).shuffle(troops)
    game = new_game("lawn", decks={"troop": troops, "special": specials})
    mine, theirs = troops[:7], troops[7:14]
    plays = [
        (f"{mine[0]} 5", f"{theirs[0]} 5"),
        ("POOL 5", "SUN 4"),
        ("FOG 5", "TWIN 4"),
        *((f"{mine[n]} 5", f"{theirs[n]} 5") for n in (1, 2, 3)),
    ]
    for turn, play in enumerate(play for pair in plays for play in pair):
        game.play(f"play {play}")
        if "done" in game.legal_moves():
            game.play("done")
        game.play("draw special" if turn < 5 else "draw troop")
    return after(game, ["play PLANTERN", "draw special", "draw special", "draw troop"])


def six_with_long_rows():
    """Six players with zombies in stock, a row of ten cards, and a flipped card that fits only the last row."""
    stocks = "R1 G2 B4 R2 G3 B5 G1 R3 B4 G4 R5 B1 B2 R4 G5 B3 G4 R2"
    turn = "flip, place 1, flip, place 1, flip, place 1, flip, place 2, flip, place 2, flip, place 3"
    turns = ", ".join([f"{turn}, take 1, take 2, take 3"] * 3)
    long_row = "R5 BARRICADE R1 G2 AXE B3 NET R4 SHOTGUN G5 G1 AXE B2 NET R3 SHOTGUN B1 G3"
    building = [
        "flip, place 1, flip, cover 1 R5",
        *["flip, place 1"] * 8,
        *["flip, place 2"] * 6,
        "flip, place 3, flip",
    ]
    return troublez_with(f"{stocks} {long_row}", f"{turns}, {', '.join(building)}", 6, {"colours": "free"})

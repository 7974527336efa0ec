"""What Lawn gives to positions, rankings and seats' records."""

from deadhand.core.study import Study
from deadhand.games.lawn import position_text
from deadhand.games.lawn.cards import BIT, CHARACTERS, COLOURS, NUMBERS
from deadhand.games.lawn.lane import LANES
from deadhand.games.lawn.setting_up import view_of
from deadhand.games.lawn.view import LawnView
from deadhand.games.lawn.witness import LawnWitness


def effects(view: LawnView) -> dict[str, object]:
    """Claims may come in any order. Other moves are alike if a symmetry of the position turns one into the other:
    the mirror, two colours that lie alike, or the two characters in one hand."""
    places: dict[str, object] = {card: card for card in (*view.face_up, *view.known_in_rival_hand)}
    places |= {card: card for card in view.known_tops["troop"]}
    places |= dict.fromkeys(view.hand, "hand") | dict.fromkeys(view.discards, "discards")
    colours = {colour: tuple(places.get(f"{colour}{number}") for number in NUMBERS) for colour in COLOURS}
    mirrored = view.lanes == view.lanes[::-1]

    def essence(word: str) -> object:
        if word in BIT:
            return colours[word[0]], word[1:]
        if word.isdigit() and mirrored:
            return min(int(word), LANES + 1 - int(word))
        return "character" if word in CHARACTERS and word in view.hand else word

    return {move: "claim" if move.startswith("claim") else (*map(essence, move.split()),) for move in view.legal_moves}


STUDY = Study(
    words=position_text.WORDS,
    steps=position_text.STEPS,
    read=position_text.read,
    view_of=view_of,
    effects=effects,
    witness=LawnWitness,
)

"""`deadhand judge` for one claim that is typed on the command line."""

import re
from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from deadhand.cli.terminal.chips import chips
from deadhand.cli.terminal.screen import BAD, GOOD, Screen
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import tidy
from deadhand.games.lawn.cards import SCENES
from deadhand.games.lawn.judge import Claim, judge, read_claim
from deadhand.games.lawn.notation import read_cards

_VERSUS = re.compile(r"\b(?:vs?\b\.?|versus|against|против)|[|/对]", re.IGNORECASE)


def typed_claim(
    sides: Sequence[str], visible: Sequence[str], *, fog: bool, pool: bool, completed_first: str | None
) -> Claim:
    """The claim in `B5 B6 B7 vs G9`, or in two quoted arguments. A scene may be named among a side's cards."""
    texts = _VERSUS.split(tidy(" ".join(sides)))
    if len(texts) == 1:  # With no "vs", only two arguments tell for certain where one side ends.
        texts = list(sides)
    if len(texts) != 2:
        raise InputError(say("judge.usage"))
    mine, theirs = map(cards_in, texts)
    return read_claim(
        {
            "mine": [card for card in mine if card not in SCENES],
            "theirs": [card for card in theirs if card not in SCENES],
            "visible": [card for text in visible for card in cards_in(text)],
            "fog": fog or "FOG" in mine + theirs,
            "pool": pool or "POOL" in mine + theirs,
            "completed_first": completed_first,
        }
    )


def cards_in(text: str) -> list[str]:
    """The cards in a list that may be longer than a move can be."""
    return [card for part in re.split(r"(?<=[0-9])[\s,]+", text) for card in read_cards(part)]


def show_ruling(screen: Screen, claim: Claim) -> None:
    """The lane, the verdict and its reason, and the witness of a claim that fails."""
    verdict = judge(claim)
    scenes = ["FOG"] * claim.fog + ["POOL"] * claim.pool
    lines = [
        (screen.speaker("rules.label.you"), claim.mine),
        (screen.speaker("rules.label.rival"), claim.theirs),
        *([(screen.speaker("judge.scenes"), tuple(scenes))] if scenes else []),
        *([(screen.speaker("judge.witness"), verdict.counter)] if verdict.counter else []),
    ]
    column = max(cell_len(title) for title, _ in lines) + 2
    for title, cards in lines:
        screen.listing(title, chips(screen, "lawn", cards) or [Text("—")], column=column)
    screen.blank()
    screen.tell(say("judge.yes" if verdict.claim else "judge.no"), GOOD if verdict.claim else BAD)
    screen.tell(verdict.reason)

"""`deadhand judge` for one claim: the lane is typed on the command line, and the referee asks for the rest."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rich.cells import cell_len
from rich.text import Text

from deadhand.cli.terminal.cards import faces
from deadhand.cli.terminal.keyboard import Keyboard
from deadhand.cli.terminal.screen import BAD, FAINT, GOOD, Screen
from deadhand.coach.lawn.dispute import Dispute, read_dispute, side_name
from deadhand.coach.lawn.questions import CardQuestion, TieQuestion, next_step
from deadhand.coach.short_answers import plain_answer, read_yes_or_no
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt, tidy
from deadhand.games.lawn.cards import ALL_TROOPS, in_order, troops_in
from deadhand.games.lawn.proof import Verdict

_VERSUS = re.compile(r"\b(?:vs?\b\.?|versus|against|против)|[|/对]", re.IGNORECASE)
_SIDES = {"mine": 0, "me": 0, "我": 0, "моя": 0, "theirs": 1, "对方": 1, "чужая": 1, "1": 0, "2": 1, "3": 2}


def typed_dispute(
    sides: Sequence[str], visible: Sequence[str] | None, *, fog: bool, pool: bool, completed_first: str | None
) -> Dispute:
    """The lane in `B5 B6 B7 vs G9`, or in quoted arguments. Given `visible`, no other troop is face up."""
    texts = _VERSUS.split(tidy(" ".join(sides)))
    if len(texts) == 1:  # With no "vs", each argument is a side; three single cards are more likely one side.
        texts = [] if len(sides) == 3 and " " not in "".join(sides) else list(sides)
    if len(texts) not in (2, 3):
        raise InputError(say("judge.usage"))
    first = None if completed_first is None else _SIDES.get(plain_answer(completed_first))
    if completed_first is not None and first is None:
        raise InputError(say("judge.bad-first", value=excerpt(completed_first)))
    face_up = [part for text in visible or () for part in _parts(text)]
    dispute = read_dispute(texts, fog=fog, pool=pool, face_up=face_up, first=first)
    return dispute if visible is None else _nothing_else(dispute)


def hold_dialogue(screen: Screen, dispute: Dispute) -> None:
    """Show the lane, ask what matters, and give the verdict with its proof or its witness."""
    _show_lane(screen, dispute)
    keyboard = Keyboard(screen)
    while not isinstance(step := next_step(dispute), Verdict):
        screen.blank()
        screen.tell(step.why, FAINT)
        try:
            dispute = _ask(screen, keyboard, dispute, step)
        except EOFError:
            if isinstance(step, TieQuestion):
                raise InputError(say("judge.tie", value=step.value.message)) from None
            screen.tell(say("referee.ask.no-answer"), FAINT)
            dispute = _nothing_else(dispute)
    screen.blank()
    screen.tell(say("judge.yes" if step.claim else "judge.no"), GOOD if step.claim else BAD)
    screen.tell(step.reason)
    if step.counter:
        screen.listing(screen.speaker("judge.witness"), faces(screen, "lawn", step.counter))
    elif step.claim and dispute.face_up:
        screen.listing(screen.speaker("referee.answers.face-up"), faces(screen, "lawn", in_order(dispute.face_up)))


def _ask(screen: Screen, keyboard: Keyboard, dispute: Dispute, question: CardQuestion | TieQuestion) -> Dispute:
    """Repeat a question until its answer can be read."""
    if isinstance(question, CardQuestion):
        form = say("referee.ask.yes-or-no")
    else:
        form = say("referee.ask.which", sides=tuple(side + 1 for side in question.sides))
    while True:
        screen.tell(say("game.sentences", parts=(question.message, form)), "bold")
        try:
            line = keyboard.ask()
            keyboard.echo(line)
            return _answered(dispute, question, line)
        except InputError as error:
            screen.tell(error.reason, lead=Text("✗ ", BAD))


def _answered(dispute: Dispute, question: CardQuestion | TieQuestion, line: str) -> Dispute:
    if isinstance(question, TieQuestion):
        if (first := _SIDES.get(plain_answer(line))) not in question.sides:
            raise InputError(say("referee.ask.unclear-first", sides=tuple(side + 1 for side in question.sides)))
        return replace(dispute, first=first)
    if (face_up := read_yes_or_no(line)) is not None:
        return question.answered(dispute, face_up)
    try:
        named = read_dispute(["", ""], face_up=_parts(line)).face_up
    except InputError:
        named = frozenset()
    if not named:
        raise InputError(say("referee.ask.unclear"))
    named -= {card for side in dispute.sides for card in side}
    return replace(dispute, face_up=dispute.face_up | named, hidden=dispute.hidden - named)


def _nothing_else(dispute: Dispute) -> Dispute:
    return replace(dispute, hidden=frozenset(troops_in(ALL_TROOPS & ~dispute.laid)))


def _parts(text: str) -> list[str]:
    """A list of cards may be longer than a move can be, so it is read piece by piece."""
    return re.split(r"(?<=[0-9])[\s,]+", text)


def _show_lane(screen: Screen, dispute: Dispute) -> None:
    lines = [(screen.speaker.word(side_name(index)), side) for index, side in enumerate(dispute.sides)]
    if scenes := ("FOG",) * dispute.fog + ("POOL",) * dispute.pool:
        lines.append((screen.speaker("judge.scenes"), scenes))
    column = max(cell_len(title) for title, _ in lines) + 2
    for title, cards in lines:
        screen.listing(title, faces(screen, "lawn", cards) or [Text("—")], column=column)

"""`deadhand judge --batch`: one JSON object a line, in and out."""

import json
from typing import BinaryIO, TextIO

from deadhand.cli.lines import read_lines
from deadhand.core.errors import InputError
from deadhand.core.files import reading
from deadhand.core.message import say
from deadhand.core.userjson import is_aside, read_json
from deadhand.core.usertext import tidy
from deadhand.games.lawn.judge import judge, read_claim
from deadhand.text.speaker import Speaker


def judge_batch(source: BinaryIO, out: TextIO, speaker: Speaker) -> bool:
    """Answer each line as soon as it arrives, and say whether all of them could be judged."""
    sound = True
    escaped = not (out.encoding or "").lower().startswith("utf")
    for number, line in enumerate(read_lines(source, reading().encoding), 1):
        if isinstance(line, str) and is_aside(tidy(line)):
            continue
        try:
            if isinstance(line, InputError):
                raise line
            if line.strip() in ("[", "{"):
                raise InputError(say("cli.json.one-a-line"))
            verdict = judge(read_claim(read_json(line.strip().strip("`"))))
            answer = {"claim": verdict.claim, "counter": verdict.counter, "reason": speaker.word(verdict.reason)}
        except InputError as error:
            sound = False
            answer = {"error": speaker.word(say("input.at-line", line=number, why=error.reason))}
        print(json.dumps(answer, ensure_ascii=escaped), file=out, flush=True)
    return sound

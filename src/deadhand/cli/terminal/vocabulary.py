"""The words for what a player may type besides a move: those on any of our screens, and their everyday forms."""

import re

_WORDS = {
    "help": "help,?,帮助,помощь,справка,помоги,помогите",
    "rules": "rules,rule,规则,правила",
    "save": "save,save the record,保存,保存棋谱,保存对局,保存游戏,"
    "сохранить,сохраняю,сохрани,сохранить запись,сохранить партию,сохранить игру",
    "moves": "moves,走法,ходы",
    "hint": "hint,hints,提示,建议,подсказка,подсказку,подсказки,подскажи",
    "odds": "odds,概率,шансы",
    "board": "board,look,hand,table,to the table,牌桌,回到牌桌,手牌,стол,к столу,рука",
    "undo": "undo,u,take back,ask to take back,悔棋,请求悔棋,撤销,"
    "отмена,отменить,отменяю,отменить ход,отменяю ход,вернуть ход,попросить вернуть ход",
    "resign": "resign,i resign,give up,认输,我认输,投降,сдаться,сдаюсь,я сдаюсь",
    "quit": "quit,q,exit,leave,退出,离开,выход,выйти,выхожу,ухожу",
}
_ANSWERS = {
    "yes": "y,yes,agree,是,是的,好,同意,确定,д,да,давай,давайте,согласен,согласна,точно",
    "next": ",next,下一步,дальше",
    "back": "b,back,-,one move back,上,上一步,назад,ход назад",
    "end": "e,end,to the end,末,结尾,跳到结尾,конец,в конец",
    "quit": _WORDS["quit"],
}
_MARKS = "/:.!。\"'“”«»「」【】 "


def request_in(line: str) -> tuple[str, str] | None:
    """The request in a tidied line, and its topic or file name. None if the line is not one."""
    if name := _named(_WORDS, line):
        return name, ""
    word, _, rest = re.sub("^(规则|帮助):?(?=[^ ])", r"\1 ", line).partition(" ")  # Chinese needs no space.
    name = _named(_WORDS, word)
    return (name, rest if name == "save" else rest.strip(_MARKS)) if name in ("help", "rules", "save") else None


def answer_in(line: str) -> str | None:
    """`yes` to a question, or where to go in a replay."""
    return _named(_ANSWERS, line)


def _named(table: dict[str, str], text: str) -> str | None:
    plain = text.lower().strip(_MARKS + "?") or text.lstrip("/:")
    return next((name for name, words in table.items() if plain in words.split(",")), None)

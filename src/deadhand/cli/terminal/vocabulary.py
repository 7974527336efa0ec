"""The words for what a player may type besides a move."""

_REQUESTS = {
    "help": "help ? 帮助 помощь справка",
    "rules": "rules rule 规则 правила",
    "save": "save 保存 сохранить",
    "moves": "moves 走法 ходы",
    "hint": "hint 提示 подсказка",
    "odds": "odds 概率 шансы",
    "board": "board look hand 牌桌 стол",
    "undo": "undo u 悔棋 撤销 отмена отменить",
    "resign": "resign 认输 сдаться",
    "quit": "quit q exit 退出 выход выйти",
}


def request_in(line: str) -> tuple[str, str] | None:
    """The request in a line, and its argument. None if the line is not one."""
    word, _, rest = line.partition(" ")
    for name, words in _REQUESTS.items():
        if word.lower().lstrip("/:") in words.split() and (not rest or name in ("help", "rules", "save")):
            return name, rest
    return None

"""Short answers as people type them, in any of our languages."""

from deadhand.core.usertext import tidy

_YES = frozenset(["y", "yes", "yeah", "yep", "true", "是", "是的", "对", "有", "能", "可以", "д", "да"])
_NO = frozenset(["n", "no", "nope", "false", "否", "不", "不是", "没", "没有", "不能", "н", "нет"])


def plain_answer(text: str) -> str:
    """Lower case, without the punctuation that may close it."""
    return tidy(text).lower().rstrip(".!。 ")


def read_yes_or_no(text: str) -> bool | None:
    """None if the text is neither."""
    word = plain_answer(text)
    return True if word in _YES else False if word in _NO else None

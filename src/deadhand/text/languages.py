"""The languages that we speak, and choosing one."""

import locale
import os
import sys

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt, tidy

LANGUAGES = ("en", "zh", "ru")

_NAMES = {"english": "en", "chinese": "zh", "中文": "zh", "cn": "zh", "russian": "ru", "русский": "ru"}


def match_language(tag: str) -> str | None:
    """Our language for a tag such as `ru`, `zh-CN`, `ru_RU.UTF-8` or Windows' `Russian_Russia`."""
    words = tidy(tag).lower().replace("-", " ").replace("_", " ").replace(".", " ").split()
    first = _NAMES.get(words[0], words[0]) if words else None
    return first if first in LANGUAGES else None


def choose_language(asked: str | None = None) -> str:
    """The language asked for, else the locale's, else English."""
    if asked is not None:
        if (language := match_language(asked)) is None:
            raise InputError(say("input.unknown-language", name=excerpt(asked), known=LANGUAGES))
        return language
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if tags := os.environ.get(variable):
            return next(filter(None, map(match_language, tags.split(":"))), "en")
    return match_language((locale.getlocale()[0] or "") if sys.platform == "win32" else "") or "en"

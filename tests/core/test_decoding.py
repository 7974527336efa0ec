import pytest

from deadhand.core.decoding import decode
from deadhand.core.errors import InputError
from deadhand.table.table import Seat, Table

NAMES = {
    ("en", "cp1252"): ["João", "Zoë", "Müller", "Åsa"],
    ("ru", "cp1251"): ["ИВАН", "Мария", "Я", "Пётр"],
    ("zh", "gb18030"): ["小明", "李", "欧阳娜娜"],
}


def record_of(name):
    return Table.start("lawn", [Seat(name), Seat()], seed=1).record()


@pytest.mark.parametrize(("language", "encoding"), NAMES)
def test_a_record_is_read_in_the_code_page_of_its_readers_language_and_they_are_told(language, encoding):
    for record in map(record_of, NAMES[language, encoding]):
        decoded = decode(record.encode(encoding), language)
        assert decoded.text == record
        assert f"read as {encoding}" in str(decoded.notice)


@pytest.mark.parametrize("language", ["en", "ru", "zh"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_is_read_whatever_the_language(language, encoding):
    for name in ["Ann", "👩\u200d🚀", "علی\u200cرضا", "ÀÉÎÕÜ", *(name for names in NAMES.values() for name in names)]:
        decoded = decode(record_of(name).encode(encoding), language)
        assert decoded.text == record_of(name)
        assert decoded.is_guess == encoding.endswith(("le", "be"))


@pytest.mark.parametrize(("text", "language", "encoding"), [("斧头 7", "zh", "gbk"), ("“R1” 4", "en", "cp1252")])
def test_a_short_list_is_read_in_its_code_page(text, language, encoding):
    assert decode(text.encode(encoding), language).text == text


def test_a_named_encoding_is_taken_without_a_guess():
    assert decode("谢谢".encode("gbk"), "ru", " CP936") == ("谢谢", "gbk", False)  # These bytes are also UTF-8.


@pytest.mark.parametrize("name", ["", "klingon", "zip", "punycode", "a\0b", "\ud800", "undefined", "utf-8"], ids=ascii)
def test_an_encoding_that_is_unknown_or_does_not_fit_is_refused(name):
    with pytest.raises(InputError, match="encoding"):
        decode("ИВАН".encode("cp1251"), "ru", name)

"""One side of `tr(english, chinese)` means what the call meant."""

import pytest

from tools import editions


def built(tmp_path, code, language):
    source = tmp_path / "chapter.md"
    source.write_text(f"```python\n{code}\n```\n", encoding="utf-8")
    return editions.cells_in(source, language)[0].source


@pytest.mark.parametrize(
    ("code", "english", "chinese"),
    [
        ('x = tr(\n    "a"\n    "b",\n    "甲"\n    "乙",\n)', "ab", "甲乙"),
        ('if True:\n    x = tr(\n    "a"\n    "b",\n    "甲"\n    "乙")', "ab", "甲乙"),
        ('x = 2 * tr("a" + "b", "甲" + "乙")', "abab", "甲乙甲乙"),
        ('x = tr("a" + tr("b", "丙"), "甲" + tr("c", "乙"))', "ab", "甲乙"),
    ],
)
def test_an_argument_keeps_the_brackets_that_it_needs(tmp_path, code, english, chinese):
    for language, expected in [("en", english), ("zh", chinese)]:
        names = {}
        exec(built(tmp_path, code, language), names)
        assert names["x"] == expected


def test_a_plain_string_gains_no_brackets(tmp_path):
    code = 'print(tr("a", "甲"), tr("b", "乙"))  # both || 两个'
    assert built(tmp_path, code, "zh") == 'print("甲", "乙")  # 两个'

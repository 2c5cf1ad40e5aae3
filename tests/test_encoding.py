import pytest

from prlearn.encoding import encoding_of

ENGLISH = 'template = "precision_from_matrix"\n' * 300


@pytest.mark.parametrize("before", ["", ENGLISH])
@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("作业", "gbk"),
        ("张伟", "gbk"),
        ("作业", "utf-8"),
        ("作业", "utf-16"),
        ("précision", "utf-8-sig"),
        ("précision", "cp1252"),
        ("Week 1 – the filter’s recall", "cp1252"),
    ],
)
def test_a_few_words_among_much_ascii_are_read_rightly(before, words, encoding):
    text = f'{before}title = "{words}"\n{ENGLISH}'
    data = text.encode(encoding)
    assert data.decode(encoding_of(data)) == text

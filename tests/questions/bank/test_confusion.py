import pytest
from sklearn import metrics

from tests.questions.reading import draws, labels, matrix


def test_precision_from_matrix():
    for q in draws("precision_from_matrix"):
        expected = metrics.precision_score(*labels(matrix(q.prompt)), pos_label=0)
        assert q.answer == pytest.approx(expected)

from statistics import harmonic_mean

import pytest
from sklearn.metrics import f1_score

from tests.questions.reading import draws, labels, matrix, numbers


def test_f1_from_rates_is_their_harmonic_mean():
    for q in draws("f1_from_rates"):
        assert q.answer == pytest.approx(harmonic_mean(numbers(q.prompt)))


def test_f1_from_counts_agrees_with_scikit_learn():
    for q in draws("f1_from_counts"):
        assert q.answer == pytest.approx(f1_score(*labels(matrix(q.prompt)), pos_label=0))


def test_the_misses_give_back_the_stated_f1():
    for q in draws("misses_from_f1"):
        flagged, precision, f1 = numbers(q.prompt)
        tp = round(flagged * precision)
        assert tp / flagged == pytest.approx(precision)
        assert harmonic_mean([precision, tp / (tp + q.answer)]) == pytest.approx(f1)


def test_always_saying_yes_agrees_with_scikit_learn():
    for q in draws("f1_of_always_yes"):
        total, paying = map(int, numbers(q.prompt))
        y_true = [1] * paying + [0] * (total - paying)
        assert q.answer == pytest.approx(f1_score(y_true, [1] * total))

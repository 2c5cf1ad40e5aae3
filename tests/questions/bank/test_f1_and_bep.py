from statistics import harmonic_mean

import pytest
from sklearn.metrics import precision_recall_curve

from tests.questions.reading import draws, numbers, scored


def test_the_bep_and_the_stated_best_f1_lie_on_scikit_learns_curve():
    for q in draws("bep_beside_best_f1"):
        precisions, recalls, thresholds = precision_recall_curve(*scored(q.prompt))
        points = list(zip(precisions.tolist(), recalls.tolist(), strict=True))
        assert [q.answer] == pytest.approx([p for p, r in points if p == r > 0])
        _, best_f1, threshold = numbers(q.prompt)
        f1s = [harmonic_mean(point) for point in points]
        assert best_f1 == pytest.approx(max(f1s), abs=5e-4)
        assert f1s[list(thresholds).index(threshold)] == pytest.approx(max(f1s))

import numpy as np
import pytest
from matplotlib.figure import Figure
from sklearn.metrics import fbeta_score

import prlearn as pr
from prlearn.plots import means


@pytest.fixture
def ax():
    return Figure().subplots()


@pytest.mark.parametrize(
    ("precision", "recall", "expected"), [(0.9, 0.1, [0.5, 0.3, 0.18]), (0, 0, [0, 0, 0])]
)
def test_the_three_means_are_marked_at_the_given_recall(ax, precision, recall, expected):
    pr.plots.three_means(precision=precision, recall=recall, ax=ax)
    marked = [line.get_xydata()[line.get_markevery()[0]] for line in ax.lines[:3]]
    np.testing.assert_allclose(marked, [[recall, mean] for mean in expected])


def test_a_contour_of_f2_weighs_recall_four_times_as_much(ax):
    means.draw_contours(2, ax)
    lines = ax.collections[1]
    assert lines.levels[4] == pytest.approx(0.5)
    recall, precision = lines.get_paths()[4].vertices.T
    np.testing.assert_allclose(5 / (1 / precision + 4 / recall), 0.5, atol=1e-3)


def test_f_by_threshold_agrees_with_scikit_learn_and_stars_the_peak(ax):
    truth, scores = np.array([0, 0, 1, 1, 0]), np.array([0.9, 0.7, 0.5, 0.3, 0.1])
    means.draw_f_by_threshold(pr.sweep(truth, scores), 2, ax)
    curve, star = ax.lines
    expected = [fbeta_score(truth, scores >= at, beta=2) for at in curve.get_xdata()]
    np.testing.assert_allclose(curve.get_ydata(), expected)
    np.testing.assert_allclose(star.get_xydata(), [[0.3, 10 / 12]])

import numpy as np
import pytest
from matplotlib.figure import Figure
from sklearn.metrics import roc_auc_score, roc_curve

import prlearn as pr


def draw(curves):
    ax = Figure().subplots()
    pr.plots.roc_curves(curves, ax=ax)
    ax.figure.draw_without_rendering()
    return ax.lines[-1].get_xydata(), [text.get_text() for text in ax.get_legend().get_texts()]


def test_the_vertices_are_scikit_learns_and_a_tie_is_one_slanted_step():
    truth, scores = [1, 1, 0, 0], [3, 2, 2, 1]
    points, legend = draw({"A": pr.sweep(truth, scores)})
    fpr, tpr, _ = roc_curve(truth, scores, drop_intermediate=False)
    assert points.tolist() == np.column_stack([fpr, tpr]).tolist()
    assert legend == ["A · AUC 0.875"]


def test_a_long_curve_is_thinned_but_keeps_its_ends_and_its_area():
    random = np.random.RandomState(0)
    truth = random.rand(200_000) < 0.1
    scores = random.normal(truth, 1)
    scores[(scores > 0) & (scores < 1)] = 0.5
    points, _ = draw({"A": pr.sweep(truth, scores)})
    assert len(points) <= 4002
    assert points[[0, -1]].tolist() == [[0, 0], [1, 1]]
    area = np.trapezoid(points[:, 1], points[:, 0])
    assert area == pytest.approx(roc_auc_score(truth, scores), abs=1e-4)


@pytest.mark.parametrize(("label", "missing"), [(0, "positives"), (1, "negatives")])
def test_one_class_draws_no_curve_and_says_why(label, missing):
    points, legend = draw({"A": pr.sweep([label, label], [1, 2])})
    assert len(points) == 0
    assert legend == [f"A (undefined: no {missing})"]


def test_names_stay_plain_text():
    _, legend = draw({r"_$\oops$": pr.sweep([0, 1], [1, 2])})
    assert legend == [r"_$\oops$ · AUC 1.000"]


@pytest.mark.parametrize("curves", [{}, {"A": [1, 2]}, pr.sweep([0, 1], [1, 2])])
def test_anything_but_named_sweeps_is_refused(curves):
    with pytest.raises(ValueError, match="named sweeps"):
        pr.plots.roc_curves(curves)

import math

import numpy as np
import pytest
from matplotlib.figure import Figure
from sklearn import metrics

import prlearn as pr
from prlearn.plots.cost_plane import cost_lines

each_explorer = pytest.mark.parametrize("name", ["LinkedCurves", "CostPlane"])


@pytest.mark.parametrize("shift", [-100, -1, 0, 1, 100])
@pytest.mark.parametrize("size", [4, 20, 500])
def test_the_envelope_is_the_lowest_of_all_the_lines(size, shift):
    truth = np.arange(size) % 3 == 0
    scores = (np.random.RandomState(size).normal(size=size) + shift * truth).round(1)
    fpr, tpr, _ = metrics.roc_curve(truth, scores, drop_intermediate=False)
    x = np.linspace(0, 1, 501)
    lowest = (np.outer(x, 1 - tpr) + np.outer(1 - x, fpr)).min(axis=1)
    lines = cost_lines(pr.sweep(truth, scores))
    assert np.interp(x, lines.x, lines.y) == pytest.approx(lowest)
    assert lines.area == pytest.approx(np.trapezoid(lowest, x), abs=1e-5)


def test_the_still_picture_reweights_the_negatives():
    truth, scores = pr.datasets.inbox()
    expected = metrics.average_precision_score(truth, scores, sample_weight=np.where(truth, 1, 11))
    figure = Figure()
    pr.explore.LinkedCurves(prevalence=0.01)._draw(figure)
    assert f"AP {expected:.3f}" in figure.axes[1].get_legend().get_texts()[0].get_text()


@each_explorer
@pytest.mark.parametrize("label", [0, 1])
def test_one_class_is_refused(name, label):
    with pytest.raises(ValueError, match="both positives and negatives"):
        getattr(pr.explore, name)([label, label], [0.2, 0.7])


@each_explorer
def test_an_infinite_threshold_lands_past_the_top_score(name):
    assert 1 < getattr(pr.explore, name)([0, 1], [0, 1], threshold=math.inf).threshold < 2


@pytest.mark.parametrize(
    ("name", "trait", "value"),
    [
        ("LinkedCurves", "prevalence", 0),
        ("LinkedCurves", "prevalence", 1),
        ("LinkedCurves", "prevalence", math.nan),
        ("LinkedCurves", "threshold", math.nan),
        ("CostPlane", "probability_cost", 1.5),
    ],
)
def test_a_value_out_of_range_is_refused(name, trait, value):
    with pytest.raises(ValueError, match=f"{trait} must be"):
        getattr(pr.explore, name)(**{trait: value})

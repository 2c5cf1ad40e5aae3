import numpy as np
import pytest
from matplotlib.figure import Figure

import prlearn as pr

TRUTH, SCORES = [1, 0, 1, 0], [0.9, 0.6, 0.4, 0.1]


@pytest.fixture
def ax():
    return Figure().subplots()


def test_score_line_counts_a_score_on_the_threshold_as_flagged(ax):
    pr.plots.score_line(TRUTH, SCORES, threshold=0.4, names="abcd", ax=ax)
    assert {text.get_text() for text in ax.texts} == {*"abcd", "TP 2", "FP 1", "FN 0", "TN 1"}
    assert [line.get_mfc() == "white" for line in ax.lines[:4]] == [False, False, False, True]


def test_score_line_wants_a_name_for_every_score(ax):
    with pytest.raises(ValueError, match="one name for each"):
        pr.plots.score_line(TRUTH, SCORES, names="ab", ax=ax)


def test_each_metric_holds_its_value_up_to_the_next_score(ax):
    pr.plots.metrics_by_threshold(TRUTH, SCORES, ax=ax)
    precision, recall = (steps.get_data() for steps in ax.patches)
    np.testing.assert_allclose(precision.edges[:-1], [0, 0.1, 0.4, 0.6, 0.9])
    np.testing.assert_allclose(precision.values, [1 / 2, 2 / 3, 1 / 2, 1, np.nan])
    np.testing.assert_allclose(recall.values, [1, 1, 1 / 2, 1 / 2, 0])


def test_cost_curve_adds_up_the_bill_and_marks_its_minimum(ax):
    pr.plots.cost_curve(TRUTH, SCORES, cost_fp=1, cost_fn=10, ax=ax)
    assert ax.patches[0].get_data().values.tolist() == [2, 1, 11, 10, 20]
    assert ax.lines[-1].get_xydata().tolist() == [[0.4, 1]]


def test_flagging_nothing_is_marked_past_the_top_score(ax):
    pr.plots.cost_curve([0, 1], [1.0, 0.2], cost_fp=10, cost_fn=1, ax=ax)
    assert 1 < ax.lines[-1].get_xydata()[0, 0] < ax.get_xlim()[1]
    assert "flag nothing" in ax.get_title()

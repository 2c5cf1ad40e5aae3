import numpy as np
import pytest
from sklearn.metrics import precision_recall_curve

import prlearn as pr


def heights(name):
    """scikit-learn's precision at the moment each positive is found, from the first to the last."""
    truth, scores = pr.datasets.three_learners()
    precision, recall, _ = precision_recall_curve(truth, scores[name])
    return precision[:-1][np.diff(recall) < 0][::-1]


def test_a_encloses_c():
    lead = heights("A") - heights("C")
    assert len(lead) == 100
    assert (lead >= 0).all()
    assert (lead > 0).sum() > 90


def test_a_and_b_cross_once_with_b_ahead_first():
    lead = np.sign(heights("A") - heights("B"))
    decided = lead[lead != 0]
    assert decided[0] == -1
    assert np.count_nonzero(np.diff(decided)) == 1


@pytest.mark.parametrize(("name", "hits"), [("A", 78), ("B", 72), ("C", 64)])
def test_break_even_points(name, hits):
    truth, scores = pr.datasets.three_learners()
    assert (truth.sum(), len(truth)) == (100, 400)
    assert truth[np.argsort(-scores[name])[:100]].sum() == hits

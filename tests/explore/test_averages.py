import numpy as np
import pytest

import prlearn as pr


def test_an_array_of_counts_becomes_plain_lists():
    averages = pr.explore.Averages(np.array([[10, 0], [8, 2]]))
    averages.counts = np.eye(2, dtype=int)
    assert averages.counts == [[1, 0], [0, 1]]


def test_the_number_of_classes_is_fixed():
    with pytest.raises(ValueError, match="3 by 3"):
        pr.explore.Averages().counts = [[1, 2], [3, 4]]


def test_an_unknown_metric_lists_the_choices():
    with pytest.raises(ValueError, match='"precision", "recall" or "f1"'):
        pr.explore.Averages(metric="accuracy")

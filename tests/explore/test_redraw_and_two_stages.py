import numpy as np
import pytest
from sklearn.metrics import average_precision_score

import prlearn as pr
from prlearn.explore.two_stages import catalogue


def test_the_true_area_is_what_a_huge_test_set_gives():
    truth = np.arange(500_000) % 10 == 0
    scores = np.random.RandomState(1).normal(np.where(truth, 0.6, 0.3), 0.2)
    expected = average_precision_score(truth, scores)
    assert pr.explore.Redraw()._data["true_area"] == pytest.approx(expected, abs=0.006)


def test_each_curve_encloses_its_area_and_more_positives_scatter_less():
    test_sets = pr.explore.Redraw()._data["test_sets"].values()
    for size in test_sets:
        assert np.mean(size["curves"], axis=1) == pytest.approx(size["areas"], abs=0.01)
    spreads = [np.std(size["areas"]) for size in test_sets]
    assert spreads == sorted(spreads, reverse=True)


def test_the_ranker_is_sharper_than_the_first_stage():
    liked, scores = catalogue()
    assert (len(liked), liked.sum()) == (10_000, 50)
    first_stage = average_precision_score(liked, -np.arange(10_000))
    assert average_precision_score(liked, scores) > first_stage + 0.2


@pytest.mark.parametrize(
    ("name", "trait", "value"),
    [
        ("Redraw", "positives", 31),
        ("Redraw", "draws", 0),
        ("Redraw", "draws", 51),
        ("TwoStages", "candidates", 9),
        ("TwoStages", "candidates", 10_001),
        ("TwoStages", "k", 0),
        ("TwoStages", "k", 51),
    ],
)
def test_a_value_out_of_range_is_refused_by_name(name, trait, value):
    with pytest.raises(ValueError, match=f"Give {trait} "):
        getattr(pr.explore, name)(**{trait: value})

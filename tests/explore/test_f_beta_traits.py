import math

import pytest

import prlearn as pr


@pytest.mark.parametrize("explorer", [pr.explore.FContours, pr.explore.BestThreshold])
@pytest.mark.parametrize("beta", [0, -1, 1000, math.nan, math.inf, "two"])
def test_a_bad_beta_is_refused_at_the_start_and_later(explorer, beta):
    with pytest.raises(ValueError, match="beta must be"):
        explorer(beta=beta)
    made = explorer(beta=2)
    with pytest.raises(ValueError, match="beta must be"):
        made.beta = beta
    assert made.beta == 2


@pytest.mark.parametrize("rate", ["precision", "recall"])
def test_a_percentage_is_refused_with_the_remedy(rate):
    with pytest.raises(ValueError, match=f"{rate} must be.*Write 90% as"):
        pr.explore.FContours(**{rate: 90})


def test_no_threshold_is_best_without_positives():
    with pytest.raises(ValueError, match="no positives"):
        pr.explore.BestThreshold([0, 0, 0], [0.9, 0.5, 0.1])

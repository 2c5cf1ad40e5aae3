import math

import pytest

import prlearn as pr
from prlearn.explore.separation import WIDEST, idealised_inbox


@pytest.mark.parametrize("separation", [0, 1.5, WIDEST])
def test_separation_is_in_standard_deviations_and_scores_fit_the_axis(separation):
    is_spam, scores = idealised_inbox(separation)
    gap = scores[is_spam].mean() - scores[~is_spam].mean()
    assert gap / scores[~is_spam].std() == pytest.approx(separation, abs=0.01)
    assert 0 < scores.min() < scores.max() < 1


@pytest.mark.parametrize("value", [-1, math.inf, math.nan])
@pytest.mark.parametrize(
    ("name", "trait"),
    [
        ("Separation", "separation"),
        ("Separation", "threshold"),
        ("Costs", "cost_fp"),
        ("Costs", "cost_fn"),
    ],
)
def test_an_impossible_setting_is_named(name, trait, value):
    with pytest.raises(ValueError, match=trait):
        getattr(pr.explore, name)(**{trait: value})

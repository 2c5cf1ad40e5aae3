import numpy as np
import pytest

import prlearn as pr
from prlearn.plots import fishing


def test_it_opens_on_three_carp_in_ten_fish():
    assert pr.explore.Pond().confusion == pr.Confusion(tp=3, fp=7, fn=17, tn=23)


def test_hidden_minnows_are_true_negatives():
    pond = pr.explore.Pond()
    pond.extra_minnows = 1000
    assert pond.confusion == pr.Confusion(tp=3, fp=7, fn=17, tn=1023)


def test_widening_the_first_cast_moves_precision_both_ways_and_ends_at_the_prevalence():
    casts = [fishing.in_net(fishing.FIRST_CENTRE, radius) for radius in range(73, 281)]
    precisions = [fishing.IS_CARP[caught].mean() for caught in casts]
    assert np.diff(precisions).min() < 0 < np.diff(precisions).max()
    assert casts[-1].all()
    assert precisions[-1] == 0.4


def test_no_net_holds_every_carp_and_no_minnow():
    centres = np.mgrid[0:521, 0:341].reshape(2, -1, 1)
    distances = np.hypot(*(centres - fishing.PLACES.T[:, None, :]))
    farthest_carp = distances[:, fishing.IS_CARP].max(axis=1)
    nearest_minnow = distances[:, ~fishing.IS_CARP].min(axis=1)
    assert (nearest_minnow < farthest_carp).all()


@pytest.mark.parametrize(
    ("trait", "value", "message"),
    [
        ("centre", 100, "a pair"),
        ("centre", (600, 10), "from 0 to 520"),
        ("radius", float("nan"), "from 15 to 280"),
        ("radius", "big", "from 15 to 280"),
        ("extra_minnows", -1, "from 0 to"),
    ],
)
def test_a_bad_setting_says_what_is_allowed(trait, value, message):
    with pytest.raises(ValueError, match=message):
        setattr(pr.explore.Pond(), trait, value)

import numpy as np
import pytest
from matplotlib.figure import Figure

import prlearn as pr
from prlearn.language import using


@pytest.fixture(autouse=True)
def english():
    with using("en"):
        yield


def titles(explorer):
    figure = Figure()
    explorer._draw(figure)
    return [ax.get_title() for ax in figure.axes]


def test_the_still_pictures_show_the_present_state():
    assert titles(pr.explore.DoNothing(spam=250)) == [
        "With 25.0% spam, doing nothing is 75.0% accurate"
    ]
    assert titles(pr.explore.FourCells(tp=0, fp=0)) == [
        "Precision = 0 / (0 + 0) = undefined",
        "Recall = 0 / (0 + 4) = 0.000",
    ]


def test_numpy_counts_become_plain_numbers():
    assert type(pr.explore.FourCells(tp=np.int64(3)).tp) is int


@pytest.mark.parametrize(
    ("explorer", "trait", "value", "remedy"),
    [
        ("DoNothing", "spam", 1001, "from 0 to 1000"),
        ("DoNothing", "spam", 0.01, "whole number"),
        ("FourCells", "fn", -1, "0 or more"),
        ("FourCells", "tn", 10**10, "or less"),
        ("FourCells", "metric", "f2", "precision, recall"),
    ],
)
def test_a_bad_setting_is_refused_with_the_remedy(explorer, trait, value, remedy):
    make = getattr(pr.explore, explorer)
    with pytest.raises(ValueError, match=remedy):
        make(**{trait: value})
    with pytest.raises(ValueError, match=remedy):
        setattr(make(), trait, value)

import json

import pytest

from prlearn.explore import RankingSteps, ThreeCurves
from prlearn.language import using

OWN = ["ham", "spam", "ham", "spam"], [3, 3, -1, 8]


@pytest.mark.parametrize(
    ("make", "remedy"),
    [
        (lambda: RankingSteps(step=11), "0 to 10"),
        (lambda: RankingSteps(step=-1), "0 to 10"),
        (lambda: RankingSteps([0, 1]), "both"),
        (lambda: RankingSteps([0, 0], [1, 2]), "at least one positive"),
        (lambda: ThreeCurves([0, 0], [1, 2]), "at least one positive"),
        (lambda: ThreeCurves([0, 1]), "both"),
        (lambda: ThreeCurves(recall=90), "0 to 1"),
        (lambda: ThreeCurves([0, 1], dict.fromkeys("ABCD", (1, 2))), "one to three"),
    ],
)
def test_bad_input_says_what_to_do(make, remedy):
    with using("en"), pytest.raises(ValueError, match=remedy):
        make()


@pytest.mark.parametrize("kind", [RankingSteps, ThreeCurves])
def test_own_scores_give_strict_json_and_a_picture(kind):
    explorer = kind(*OWN, positive="spam")
    json.dumps(explorer._data, allow_nan=False)
    assert explorer._repr_mimebundle_()[0]["image/png"]


def test_three_curves_sends_only_the_cuts_that_find_a_positive():
    (learner,) = ThreeCurves(*OWN, positive="spam")._data["learners"]
    assert (learner["tp"], learner["fp"]) == ([1, 2], [0, 1])

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics

import prlearn as pr

pytestmark = pytest.mark.filterwarnings("error", "ignore:A single label was found")


@pytest.mark.parametrize("classes", [[-1, 0, 3, 10], ["cat", "dog", "Dog", "鲫鱼"]])
@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.data())
def test_agrees_with_scikit_learn(classes, data):
    label = st.sampled_from(classes)
    rows = data.draw(st.lists(st.tuples(label, label), min_size=1, max_size=30))
    truth, predicted = zip(*rows, strict=True)
    m = pr.ConfusionMatrix.from_labels(truth, predicted)
    assert list(m.labels) == sorted({*truth, *predicted})
    assert m.counts.tolist() == metrics.confusion_matrix(truth, predicted).tolist()
    assert [[[c.tn, c.fp], [c.fn, c.tp]] for c in m.per_class.values()] == (
        metrics.multilabel_confusion_matrix(truth, predicted).tolist()
    )
    for name in ("macro", "micro", "weighted"):
        average = getattr(m, name)
        actual = average.precision, average.recall, average.f1
        expected = metrics.precision_recall_fscore_support(
            truth, predicted, average=name, zero_division=0
        )
        assert actual == pytest.approx(expected[:3])
        assert {type(value) for value in actual} == {float}


def test_gaps_between_labels_are_not_classes():
    m = pr.ConfusionMatrix.from_labels([0, 3, 3], [0, 3, 3])
    assert (m.labels, m.macro.precision) == ((0, 3), 1)


def test_a_class_with_no_counts_in_a_typed_matrix_is_still_a_class():
    assert pr.ConfusionMatrix([[4, 0], [0, 0]]).macro.precision == 0.5


def test_manning_raghavan_and_schuetze():
    pair = [pr.Confusion(tp=10, fp=10, fn=10, tn=970), pr.Confusion(tp=90, fp=10, fn=10, tn=890)]
    assert pr.macro(pair).precision == pytest.approx(0.7)
    assert round(pr.micro(pair).precision, 3) == 0.833


def test_jurafsky_and_martin():
    m = pr.ConfusionMatrix([[8, 5, 3], [10, 60, 30], [1, 50, 200]])
    assert (round(m.macro.precision, 2), round(m.micro.precision, 2)) == (0.60, 0.73)


def test_the_two_things_called_macro_f1():
    macro = pr.ConfusionMatrix([[10, 0], [8, 2]], labels=["a", "b"]).macro
    assert (round(macro.f1, 4), round(macro.f1_of_means, 4)) == (0.5238, 0.6774)


def test_both_macro_f1s_are_zero_when_everything_is_wrong():
    macro = pr.ConfusionMatrix([[0, 3], [2, 0]]).macro
    assert (macro.f1, macro.f1_of_means) == (0, 0)


def test_micro_is_undefined_where_macro_counts_zero():
    silent = [pr.Confusion(tp=0, fp=0, fn=2, tn=3)] * 2
    assert math.isnan(pr.micro(silent).precision)
    assert pr.macro(silent).precision == 0


def test_averages_take_a_dict_or_any_iterable():
    per_class = pr.ConfusionMatrix([[45, 45], [0, 10]]).per_class
    assert pr.macro(per_class).recall == 0.75
    assert pr.micro(c for c in per_class.values()).recall == 0.55


def test_a_matrix_is_a_value_with_its_own_counts():
    counts = np.array([[1, 2], [3, 4]])
    m = pr.ConfusionMatrix(counts, labels=np.array(["a", "b"]))
    counts[0, 0] = 9
    assert repr(m) == "ConfusionMatrix([[1, 2], [3, 4]], labels=['a', 'b'])"
    assert {m} == {pr.ConfusionMatrix([[1, 2], [3, 4]], labels=["a", "b"])}
    assert m != pr.ConfusionMatrix([[1, 2], [3, 4]])
    with pytest.raises(ValueError, match="read-only"):
        m.counts[0, 0] = 9

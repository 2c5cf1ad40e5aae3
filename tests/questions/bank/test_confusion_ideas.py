import numpy as np
import pytest
from sklearn import metrics

from tests.questions.reading import draws, labels, numbers

OUTCOMES = {
    "genuine, and the model lets it through": "TN",
    "genuine, and the model blocks it": "FP",
    "fraudulent, and the model lets it through": "FN",
    "fraudulent, and the model blocks it": "TP",
    "a cold, and the test finds no flu": "TN",
    "a cold, and the test reports flu": "FP",
    "has flu, and the test finds no flu": "FN",
    "has flu, and the test reports flu": "TP",
    "stranger looks at it, and it stays locked": "TN",
    "stranger looks at it, and it unlocks": "FP",
    "owner looks at it, and it stays locked": "FN",
    "owner looks at it, and it unlocks": "TP",
}
CLAIMS = {
    "precision of 100% means that every positive": False,
    "precision of 100% means that there were no false alarms": True,
    "recall of 100% means that every positive": True,
    "recall of 100% means that there were no false alarms": False,
    "accuracy of 98% and a recall of 0": True,
    "the more accurate always finds more": False,
}


def looked_up(table, q):
    (right,) = (answer for phrase, answer in table.items() if phrase in q.prompt)
    return right


def test_do_nothing_baseline():
    for q in draws("do_nothing_baseline"):
        total, rare = map(int, numbers(q.prompt))
        expected = metrics.accuracy_score(np.arange(total) < rare, np.zeros(total, dtype=bool))
        assert q.answer == pytest.approx(expected)


def test_name_the_outcome():
    for q in draws("name_the_outcome"):
        assert looked_up(OUTCOMES, q) in q.options[q.answer]


def test_what_a_metric_promises():
    for q in draws("what_a_metric_promises"):
        assert q.answer is looked_up(CLAIMS, q)


def test_which_metrics_notice():
    def measured(counts):
        is_spam, flagged = (side == 0 for side in labels(counts))
        return {
            "Accuracy": np.mean(is_spam == flagged),
            "Error rate": np.mean(is_spam != flagged),
            "Precision": is_spam[flagged].mean(),
            "Recall": flagged[is_spam].mean(),
        }

    for q in draws("which_metrics_notice"):
        *cells, more = map(int, numbers(q.prompt))
        counts = np.reshape(cells, (2, 2))
        before = measured(counts)
        counts[int("real emails" in q.prompt), int("through" in q.prompt)] += more
        changed = {name for name, value in measured(counts).items() if value != before[name]}
        assert {q.options[letter] for letter in q.answer} == changed

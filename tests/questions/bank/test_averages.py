import re

import pytest
from sklearn import metrics

from tests.questions.reading import draws, labels, matrix, rows


def test_one_class_against_rest():
    for q in draws("one_class_against_rest"):
        name, cell = re.search(r"\*\*(\w+)\*\*.*What is (\w+)", q.prompt).groups()
        index = rows(q.prompt)[0].index(f"Predicted {name}") - 1
        counts = metrics.multilabel_confusion_matrix(*labels(matrix(q.prompt)))[index]
        assert q.answer == counts.ravel()[["TN", "FP", "FN"].index(cell)]


@pytest.mark.parametrize(
    "question_id",
    ["macro_from_four_classes", "micro_from_four_classes", "weighted_from_four_classes"],
)
def test_an_average_of_four_classes(question_id):
    for q in draws(question_id):
        average, metric = re.search(r"What is the (\w+) (\w+)", q.prompt).groups()
        score = getattr(metrics, f"{metric}_score")
        assert matrix(q.prompt).sum() == 100
        assert q.answer == pytest.approx(score(*labels(matrix(q.prompt)), average=average))

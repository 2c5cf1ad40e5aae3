"""Several classes, runs or data sets in one number: macro, micro and weighted averages."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from prlearn import display
from prlearn.language import tr
from prlearn.metrics import inputs
from prlearn.metrics.confusion import Confusion, ratio

Confusions = Iterable[Confusion] | Mapping[Any, Confusion]


def macro(confusions: Confusions) -> "Macro":
    """Compute each metric on each matrix, then take the mean: every matrix counts alike."""
    return Macro(_named(confusions))


def micro(confusions: Confusions) -> "Micro":
    """Add the matrices up, then compute each metric: every sample counts alike."""
    return Micro(_named(confusions))


@dataclass(frozen=True, repr=False)
class Average:
    """Precision, recall and F1 over several binary matrices."""

    _confusions: dict[Any, Confusion]

    @property
    def precision(self) -> float:
        """The averaged precision."""
        return self._average("precision")

    @property
    def recall(self) -> float:
        """The averaged recall."""
        return self._average("recall")

    @property
    def f1(self) -> float:
        """The averaged F1."""
        return self._average("f1")

    def _average(self, metric: str) -> float:
        raise NotImplementedError

    def __repr__(self) -> str:
        values = f"precision={self.precision:.4f}, recall={self.recall:.4f}, f1={self.f1:.4f}"
        return f"{type(self).__name__}({values})"


class Micro(Average):
    """The metrics of the matrices' sum."""

    def _sum(self) -> Confusion:
        cells = np.sum([(c.tp, c.fp, c.fn, c.tn) for c in self._confusions.values()], axis=0)
        return Confusion(tp=cells[0], fp=cells[1], fn=cells[2], tn=cells[3])

    def _average(self, metric: str) -> float:
        return float(getattr(self._sum(), metric))

    def _repr_html_(self) -> str:
        heading = tr(
            "Micro average: add up the counts, then divide", "微平均：先把计数相加，再求比值"
        )
        total = self._sum()
        sums = [
            (cell.upper(), f"{_added(counts)} = {sum(counts)}")
            for cell in ("tp", "fp", "fn")
            for counts in [[getattr(c, cell) for c in self._confusions.values()]]
        ]
        workings = [(name, total._workings()[metric][1]) for metric, name in _metrics().items()]
        return display.panel(display.paragraph(heading), display.table(sums + workings))


class Mean(Average):
    """A mean of the matrices' own metrics, in which an undefined one counts as 0."""

    def _weights(self) -> list[int]:
        raise NotImplementedError

    def _terms(self, metric: str) -> list[tuple[int, float]]:
        values = np.nan_to_num([getattr(c, metric) for c in self._confusions.values()])
        return list(zip(self._weights(), values.tolist(), strict=True))

    def _average(self, metric: str) -> float:
        total = math.fsum(weight * value for weight, value in self._terms(metric))
        return ratio(total, sum(self._weights()))

    def _undefined_notes(self) -> str:
        reasons = {
            "precision": tr("never predicted", "从未被预测到"),
            "recall": tr("absent from the truth", "真实标记中没有"),
            "f1": tr("absent, and never predicted", "真实标记和预测结果中都没有"),
        }
        notes = []
        for metric, name in _metrics().items():
            classes = self._confusions.items()
            if undefined := [str(label) for label, c in classes if math.isnan(getattr(c, metric))]:
                which, why = display.listing(undefined, limit=len(undefined)), reasons[metric]
                notes.append(
                    tr(
                        f"{name} is undefined for {which} ({why}), and counts as 0.",
                        f"{name}：{which} 的值无定义（{why}），按 0 计入。",
                    )
                )
        return "".join(map(display.paragraph, notes))


class Macro(Mean):
    """The plain mean over the matrices. `f1` is the mean of their F1 values, as in scikit-learn."""

    @property
    def f1_of_means(self) -> float:
        """The harmonic mean of macro precision and macro recall: the macro-F1 of Zhou's book."""
        p, r = self.precision, self.recall
        return 2 * p * r / (p + r) if p + r else 0.0

    def _weights(self) -> list[int]:
        return [1] * len(self._confusions)

    def _repr_html_(self) -> str:
        heading = tr("Macro average: the mean of each one's metric", "宏平均：先各自计算，再取平均")
        names = _metrics() | {"f1": tr("Mean of the F1 values", "各 F1 的平均")}
        rows = []
        for metric, name in names.items():
            terms = _added(display.number(value) for _, value in self._terms(metric))
            mean = display.number(self._average(metric))
            rows.append((name, f"({terms}) / {len(self._confusions)} = {mean}"))
        p, r, f1 = map(display.number, (self.precision, self.recall, self.f1_of_means))
        working = f"2PR / (P + R) = 2 × {p} × {r} / ({p} + {r})" if self.f1_of_means else "P = R"
        rows.append((tr("F1 of the means", "平均之后的 F1"), f"{working} = {f1}"))
        return display.panel(
            display.paragraph(heading), display.table(rows), self._undefined_notes()
        )


class Weighted(Mean):
    """The mean over the classes, each weighted by its number of samples in the truth."""

    def _weights(self) -> list[int]:
        return [c.tp + c.fn for c in self._confusions.values()]

    def _repr_html_(self) -> str:
        heading = tr(
            "Weighted average: each class counts by its size", "加权平均：以各类的样本数为权重"
        )
        rows = []
        for metric, name in _metrics().items():
            terms = _added(f"{size} × {display.number(v)}" for size, v in self._terms(metric))
            mean = display.result(self._average(metric), tr("there are no samples", "没有样本"))
            rows.append((name, f"({terms}) / {sum(self._weights())} = {mean}"))
        return display.panel(
            display.paragraph(heading), display.table(rows), self._undefined_notes()
        )


class ConfusionMatrix:
    """Counts for any number of classes, with the truth in rows and the predictions in columns."""

    def __init__(self, counts: ArrayLike, *, labels: Iterable[Any] | None = None) -> None:
        self._counts = inputs.square_of_counts(counts)
        self._counts.flags.writeable = False
        self._labels = inputs.class_names(labels, len(self._counts))

    @classmethod
    def from_labels(cls, y_true: ArrayLike, y_pred: ArrayLike) -> Self:
        """Count the outcomes. The classes are those in the truth or the predictions, sorted."""
        truth, predicted = inputs.labels_and_predictions(y_true, y_pred)
        labels = inputs.distinct(truth, predicted)
        counts = np.zeros((len(labels), len(labels)), dtype=int)
        np.add.at(counts, (np.searchsorted(labels, truth), np.searchsorted(labels, predicted)), 1)
        return cls(counts, labels=labels)

    @property
    def counts(self) -> NDArray[np.int64]:
        """`counts[i, j]` samples of class `labels[i]` were predicted to be `labels[j]`."""
        return self._counts

    @property
    def labels(self) -> tuple[Any, ...]:
        """The classes, in the order of the rows and of the columns."""
        return self._labels

    @property
    def per_class(self) -> dict[Any, Confusion]:
        """Each class against the rest."""
        tp = self.counts.diagonal()
        fp = self.counts.sum(axis=0) - tp
        fn = self.counts.sum(axis=1) - tp
        tn = self.counts.sum() - tp - fp - fn
        return {
            label: Confusion(tp=tp[i], fp=fp[i], fn=fn[i], tn=tn[i])
            for i, label in enumerate(self.labels)
        }

    @property
    def macro(self) -> Macro:
        """The average in which every class counts alike."""
        return Macro(self.per_class)

    @property
    def micro(self) -> Micro:
        """The average in which every sample counts alike. All three metrics equal the accuracy."""
        return Micro(self.per_class)

    @property
    def weighted(self) -> Weighted:
        """The average in which a class counts by its number of samples in the truth."""
        return Weighted(self.per_class)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, ConfusionMatrix):
            return NotImplemented
        return self.labels == other.labels and np.array_equal(self.counts, other.counts)

    def __hash__(self) -> int:
        return hash((self.labels, self.counts.tobytes()))

    def __repr__(self) -> str:
        return f"ConfusionMatrix({self.counts.tolist()}, labels={list(self.labels)})"

    def _repr_html_(self) -> str:
        matrix = display.table(
            [(label, *row) for label, row in zip(self.labels, self.counts, strict=True)],
            header=(tr("Truth ↓  Predicted →", "真实 ↓　预测 →"), *self.labels),
        )
        rows: list[tuple[object, ...]] = [
            (
                label,
                f"{c.tp} / {c.tp + c.fp} = {display.number(c.precision)}",
                f"{c.tp} / {c.tp + c.fn} = {display.number(c.recall)}",
                f"{2 * c.tp} / {2 * c.tp + c.fp + c.fn} = {display.number(c.f1)}",
            )
            for label, c in self.per_class.items()
        ]
        for name, average in (
            (tr("Macro average", "宏平均"), self.macro),
            (tr("Micro average", "微平均"), self.micro),
            (tr("Weighted average", "加权平均"), self.weighted),
        ):
            rows.append((name, *(display.number(getattr(average, m)) for m in _metrics())))
        metrics = display.table(rows, header=("", *_metrics().values()))
        return display.panel(matrix, metrics, self.macro._undefined_notes())


def _named(confusions: Confusions) -> dict[Any, Confusion]:
    """The matrices under their own names, or else numbered from 1."""
    named = {}
    if isinstance(confusions, Mapping):
        named = dict(confusions)
    elif isinstance(confusions, Iterable):
        named = {f"#{number}": c for number, c in enumerate(confusions, start=1)}
    if not named or not all(isinstance(c, Confusion) for c in named.values()):
        example = "[pr.Confusion(tp=2, fp=1, fn=2, tn=5), ...]"
        raise ValueError(
            tr(
                f"Pass a list or a dict of one or more Confusion objects, such as {example}.",
                f"请传入由一个或多个 Confusion 组成的列表或字典，例如 {example}。",
            )
        )
    return named


def _metrics() -> dict[str, str]:
    return {"precision": tr("Precision", "查准率"), "recall": tr("Recall", "查全率"), "f1": "F1"}


def _added(terms: Iterable[object]) -> str:
    return " + ".join(map(str, terms))

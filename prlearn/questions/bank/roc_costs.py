"""Chapter 9: Zhou's cost-sensitive error rate and normalised cost."""

from fractions import Fraction

from prlearn.language import tr
from prlearn.questions import ask, mistakes
from prlearn.questions.catalogue import template
from prlearn.questions.content import Content, Slip
from prlearn.questions.draw import Draw
from prlearn.questions.mistakes import Mistake
from prlearn.questions.writing import decimal, equals, matrix_table, share

PRICES_LEFT_OUT = Mistake("prices_left_out", "The costs left out", "没有计入代价")
COST_NOT_AVERAGED = Mistake(
    "cost_not_averaged", "The total cost given for the mean", "把总代价当成平均代价"
)
TPR_FOR_FNR = Mistake("tpr_for_fnr", "TPR used for FNR", "把真正例率当成假反例率")


def _swapped(value: float | Fraction) -> Slip:
    return mistakes.COSTS_SWAPPED(
        value,
        tr(
            "The costs changed places. The cost of a miss belongs with the positives, and that of a false alarm with the negatives.",
            "两种代价放反了。漏报的代价跟着正例，误报的代价跟着反例。",
        ),
    )


@template("The cost-sensitive error rate", "代价敏感错误率", section="9.6", level=2)
def cost_sensitive_error_rate(draw: Draw) -> Content:
    c = draw.confusion()
    miss, alarm = draw.pick([4, 5, 8, 10]), draw.integer(1, 3)
    total, bill = c.tp + c.fp + c.fn + c.tn, miss * c.fn + alarm * c.fp
    return ask.number(
        share(bill, total),
        [
            _swapped(share(alarm * c.fn + miss * c.fp, total)),
            PRICES_LEFT_OUT(
                share(c.fn + c.fp, total),
                tr(
                    "That is the plain error rate. Weight each error by its cost.",
                    "这是普通的错误率。每个错误都要乘上它的代价。",
                ),
            ),
            COST_NOT_AVERAGED(
                bill,
                tr(
                    "That is the total cost. The rate is the cost per sample.",
                    "这是总代价。代价敏感错误率是平均每个样本的代价。",
                ),
            ),
        ],
        tolerance=0.005,
        prompt=tr("A model inspects welds.", "某模型用于检查焊缝。")
        + matrix_table(c, tr("faulty", "有缺陷"), tr("sound", "合格"))
        + tr(
            f"Passing a faulty weld costs {miss}, and rejecting a sound one costs {alarm}. What is the cost-sensitive error rate?",
            f"放过一条有缺陷的焊缝，代价为 {miss}；错判一条合格的焊缝，代价为 {alarm}。代价敏感错误率是多少？",
        ),
        hints=[
            tr(
                "It is the error rate, with each error counted at its cost.",
                "它与错误率的算法相同，只是每个错误按其代价计数。",
            ),
            tr(
                "Add up the cost of the misses and of the false alarms, then divide by all the welds.",
                "把漏报和误报的代价加起来，再除以焊缝总数。",
            ),
        ],
        solution=tr(
            f"There are {c.fn} misses and {c.fp} false alarms among {total} welds.",
            f"{total} 条焊缝中，漏报 {c.fn} 条，误报 {c.fp} 条。",
        )
        + f"\n\nE = ({c.fn} × {miss} + {c.fp} × {alarm})/{total} {equals(share(bill, total))}",
    )


@template("A point in the cost plane", "代价平面上的一个点", section="9.6", level=3)
def normalised_cost_of_roc_point(draw: Draw) -> Content:
    fpr, tpr = Fraction(draw.integer(1, 4), 10), Fraction(draw.integer(12, 19), 20)
    p, miss, alarm = draw.pick(
        [(Fraction(1, 5), miss, 1) for miss in (6, 12, 16)]
        + [(Fraction(1, 10), miss, 1) for miss in (3, 6, 21)]
        + [(Fraction(1, 4), 9, 2), (Fraction(2, 5), 9, 2)]
    )

    def position(cost_fn: int, cost_fp: int) -> Fraction:
        return p * cost_fn / (p * cost_fn + (1 - p) * cost_fp)

    def height(x: Fraction) -> Fraction:
        return (1 - tpr) * x + fpr * (1 - x)

    x = position(miss, alarm)
    weight = f"{decimal(p)} × {miss}"
    return ask.rate(
        height(x),
        [
            _swapped(height(position(alarm, miss))),
            TPR_FOR_FNR(
                tpr * x + fpr * (1 - x),
                tr(
                    "You charged for the positives found. It is the missed ones that cost: FNR = 1 − TPR.",
                    "你给找到的正例算了代价。有代价的是漏掉的正例：FNR = 1 − TPR。",
                ),
            ),
            PRICES_LEFT_OUT(
                height(p),
                tr(
                    "You used the prevalence as x, which gives the plain error rate. The costs belong in x too.",
                    "你直接拿正例比例当 x，算出的是普通的错误率。x 里还要计入代价。",
                ),
            ),
        ],
        prompt=tr(
            f"A classifier has FPR = {decimal(fpr)} and TPR = {decimal(tpr)}. The prevalence is {decimal(p)}, a miss costs {miss} and a false alarm costs {alarm}. What is its normalised cost, the height of its line in the cost plane?",
            f"某分类器的 FPR = {decimal(fpr)}，TPR = {decimal(tpr)}。正例比例为 {decimal(p)}，漏报的代价为 {miss}，误报的代价为 {alarm}。它的归一化代价，即代价平面上对应线段在此处的高度，是多少？",
        ),
        hints=[
            tr(
                "First find x: the positives' share of the cost if every sample were judged wrongly.",
                "先求正例概率代价 x：假如全部判错，正例的代价占总代价的多少。",
            ),
            tr(
                "The line runs from (0, FPR) to (1, FNR). Find its height at x.",
                "线段从 (0, FPR) 连到 (1, FNR)，求它在 x 处的高度。",
            ),
        ],
        solution=tr(
            "The prevalence and the costs fix x, and the classifier fixes the line.",
            "正例比例和代价决定 x，分类器决定线段。",
        )
        + f"\n\nx = {weight}/({weight} + {decimal(1 - p)} × {alarm}) {equals(x)}"
        + f"\n\ny = FNR × x + FPR × (1 − x) = {decimal(1 - tpr)} × {decimal(x)} + {decimal(fpr)} × {decimal(1 - x)} {equals(height(x))}",
    )

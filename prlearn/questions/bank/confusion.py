"""Chapter 1: the four cells, accuracy, precision and recall."""

from prlearn.language import tr
from prlearn.questions import ask, mistakes
from prlearn.questions.catalogue import template
from prlearn.questions.content import Content
from prlearn.questions.draw import Draw
from prlearn.questions.writing import equals, matrix_table, share


@template("Precision from a matrix", "由混淆矩阵求查准率", section="1.4", level=1)
def precision_from_matrix(draw: Draw) -> Content:
    c = draw.confusion()
    precision = share(c.tp, c.tp + c.fp)
    return ask.rate(
        precision,
        [
            mistakes.PRECISION_RECALL_SWAPPED(
                share(c.tp, c.tp + c.fn),
                tr(
                    f"{c.tp}/{c.tp + c.fn} is the recall: you divided by all the spam. "
                    "Precision divides by all that was flagged.",
                    f"{c.tp}/{c.tp + c.fn} 是查全率：你除以了全部垃圾邮件。"
                    "查准率的分母是所有被判为垃圾邮件的邮件。",
                ),
            ),
            mistakes.ACCURACY_FOR_PRECISION(
                share(c.tp + c.tn, c.total),
                tr(
                    "That is the accuracy, over every email. Precision looks only at the flagged ones.",
                    "这是准确率 (accuracy)，统计的是全部邮件。查准率只看被判为垃圾邮件的那些。",
                ),
            ),
            mistakes.TOTAL_AS_DENOMINATOR(
                share(c.tp, c.total),
                tr(
                    f"You divided by all {c.total} emails. Only the flagged ones belong below the line.",
                    f"你除以了全部 {c.total} 封邮件。分母里只应有被判为垃圾邮件的那些。",
                ),
            ),
        ],
        prompt=tr(f"A filter sorted {c.total} emails.", f"某过滤器处理了 {c.total} 封邮件。")
        + matrix_table(c, tr("spam", "垃圾邮件"), tr("not spam", "正常邮件"))
        + tr(
            "Spam is the positive class. What is the filter's precision?",
            "以垃圾邮件为正例，它的查准率是多少？",
        ),
        hints=[
            tr(
                "Precision asks: when the filter says spam, how often is it right?",
                "查准率问的是：过滤器判为垃圾邮件时，有多大比例判对了？",
            ),
            tr(
                "You need just one column: the emails predicted to be spam.",
                "只需要看一列：预测为垃圾邮件的那一列。",
            ),
        ],
        solution=tr(
            f"The filter flagged {c.tp} + {c.fp} emails, and {c.tp} of them were spam.",
            f"被判为垃圾邮件的有 {c.tp} + {c.fp} 封，其中 {c.tp} 封确实是垃圾邮件。",
        )
        + f"\n\nP = TP / (TP + FP) = {c.tp}/{c.tp + c.fp} {equals(precision)}",
    )
